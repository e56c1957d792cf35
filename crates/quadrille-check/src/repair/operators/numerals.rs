//! How the right output writes its numbers, and the conversions that write them so.

use std::sync::LazyLock;

use regex_lite::{Match, Regex};

static NUMERAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:\B-)?\d+(?:\.\d+)?").expect("the pattern is valid"));

/// An output has few styles of number, and its start shows them.
const MOST_NUMERALS: usize = 200;
const MOST_STYLES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Plain,
    /// So many digits follow the point.
    Decimals(usize),
    /// Zeros fill this width.
    Zeros(usize),
    /// Spaces fill this width.
    Spaces(usize),
}

pub(super) fn numerals(output: &str) -> Vec<Match<'_>> {
    NUMERAL.find_iter(output).take(MOST_NUMERALS).collect()
}

/// The styles of the numbers in an output, each once.
pub(super) fn styles(output: &str) -> Vec<Style> {
    let mut styles = Vec::new();
    for numeral in numerals(output) {
        let before = &output[..numeral.start()];
        let spaces = before.len() - before.trim_end_matches(' ').len();
        let mut own = vec![Style::of(numeral.as_str())];
        if spaces > 1 || spaces == 1 && before.trim_end_matches(' ').lines().last().is_none() {
            own.push(Style::Spaces(spaces + numeral.len()));
        }
        own.retain(|style| !styles.contains(style));
        styles.extend(own);
    }
    styles.truncate(MOST_STYLES);
    styles
}

/// The style of the first number with a decimal point.
pub(super) fn decimals(output: &str) -> Option<Style> {
    styles(output).into_iter().find(|style| matches!(style, Style::Decimals(_)))
}

impl Style {
    pub(super) fn of(numeral: &str) -> Self {
        match numeral.split_once('.') {
            Some((_, decimals)) => Self::Decimals(decimals.len()),
            None if numeral.len() > 1 && numeral.starts_with('0') => Self::Zeros(numeral.len()),
            None => Self::Plain,
        }
    }

    /// What stands between `%` and the letter of a conversion.
    fn flags(self) -> String {
        match self {
            Self::Plain => String::new(),
            Self::Decimals(count) => format!(".{count}"),
            Self::Zeros(width) => format!("0{width}"),
            Self::Spaces(width) => width.to_string(),
        }
    }

    /// `conversion` in this style, unless the type of its value rules that out.
    pub(super) fn applied_to(self, conversion: &str) -> Option<String> {
        let flags = self.flags();
        let has_decimals = matches!(self, Self::Decimals(_));
        if let Some(field) = conversion.strip_prefix('{') {
            let value = field.split([':', '}']).next()?;
            let colon = if self == Self::Plain { "" } else { ":" };
            let letter = if has_decimals { "f" } else { "" };
            return Some(format!("{{{value}{colon}{flags}{letter}}}"));
        }
        let length: String = conversion.matches(['h', 'l', 'L', 'z']).collect();
        match conversion.chars().last()? {
            'f' | 'e' | 'g' if self == Self::Decimals(6) => Some(format!("%{length}f")),
            'f' | 'e' | 'g' if has_decimals => Some(format!("%{flags}{length}f")),
            'f' | 'e' | 'g' => Some(format!("%{flags}.0{length}f")),
            'd' | 'x' | 'X' if !has_decimals => Some(format!("%{flags}{length}d")),
            letter @ ('i' | 'u') if !has_decimals => Some(format!("%{flags}{length}{letter}")),
            _ => None,
        }
    }
}
