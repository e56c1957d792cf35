//! Splits a source into tokens. A syntax tree is of little use for a source that does not parse.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::source::SourceLanguage;

const COMMON: &str =
    r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|[-+*/%=!<>]=|&&|\|\||<<|>>|\+\+|--|->|::|\S"#;

static C_TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"(//.*|/\*(?s:.*?)\*/|\u{{feff}})|{COMMON}")));

static PYTHON_TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(r#"(#.*|\u{{feff}})|"""(?s:.*?)"""|'''(?s:.*?)'''|{COMMON}"#))
});

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// A name, a number, a literal or a sign. A quote that is not closed in its line stands alone.
#[derive(Clone, Copy, Default)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
    /// It counts from 1.
    pub(super) line: usize,
}

impl Token<'_> {
    pub(super) fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub(super) fn range(self) -> Range<usize> {
        self.start..self.end()
    }

    pub(super) fn is_name(self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
    }

    pub(super) fn is_any(self, texts: &[&str]) -> bool {
        texts.contains(&self.text)
    }
}

/// The tokens of `text`, without its comments.
pub(super) fn tokens(text: &str, language: SourceLanguage) -> Vec<Token<'_>> {
    let token = if language == SourceLanguage::Python { &PYTHON_TOKEN } else { &C_TOKEN };
    let mut tokens = Vec::new();
    let mut previous = Token { line: 1, ..Token::default() };
    for captures in token.captures_iter(text).filter(|captures| captures.get(1).is_none()) {
        let found = captures.get(0).expect("a match has a whole");
        let line = previous.line + text[previous.start..found.start()].matches('\n').count();
        previous = Token { text: found.as_str(), start: found.start(), line };
        tokens.push(previous);
    }
    tokens
}

/// Where a line, from 1, stands in `text`, without its line end.
pub(super) fn line_range(text: &str, line: usize) -> Range<usize> {
    let start = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    start..start + text[start..].lines().next().map_or(0, str::len)
}

pub(super) fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub(super) fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}
