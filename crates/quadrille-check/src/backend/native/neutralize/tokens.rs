//! A lexer for C, C++ and Java. It tells apart only what renaming needs: identifiers, white space
//! with comments, and everything else.

use std::collections::HashSet;

/// What goes before each name that is not on an allow-list. No library has such names.
pub(super) const PREFIX: &str = "q_own_";

/// The file that takes any output and keeps none.
pub(super) const NULL_DEVICE: &str = if cfg!(windows) { "\"NUL\"" } else { "\"/dev/null\"" };

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Name(&'a str),
    /// White space, or a comment.
    Space(&'a str),
    /// A literal, or one punctuation mark.
    Other(&'a str),
}

impl Token<'_> {
    pub(super) fn is_space(&self) -> bool {
        matches!(self, Self::Space(_))
    }

    /// Appends the token to `text`. A comment keeps only its line ends, so no compiler can find
    /// code in it.
    pub(super) fn write(self, text: &mut String) {
        match self {
            Self::Name(token) | Self::Other(token) => text.push_str(token),
            Self::Space("\n") => text.push('\n'),
            Self::Space(space) if space.contains('\n') => {
                text.push_str("/*");
                text.extend(space.matches('\n'));
                text.push_str("*/");
            }
            Self::Space(_) => text.push(' '),
        }
    }
}

pub(super) fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "_$".contains(letter) || !letter.is_ascii()
}

/// The words of an allow-list, whose comments are lines that start with `#`.
pub(super) fn words(list: &str) -> HashSet<&str> {
    list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect()
}

/// The tokens of `text`, or else the first piece that compilers may read in more than one way.
pub(super) fn tokens(mut text: &str) -> Result<Vec<Token<'_>>, String> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let ambiguous = || text.lines().next().unwrap_or_default().to_owned();
        let token = if text.starts_with("//") {
            Token::Space(text.split('\n').next().unwrap_or_default())
        } else if let Some(comment) = text.strip_prefix("/*") {
            Token::Space(&text[..comment.find("*/").ok_or_else(ambiguous)? + "/**/".len()])
        } else if first == '"' || first == '\'' {
            Token::Other(literal(text, first).ok_or_else(ambiguous)?)
        } else if first.is_ascii_digit() {
            // Only some dialects take the quote in `1'000` for a part of the number.
            let (number, rest) = text.split_at(number_length(text));
            if rest.starts_with('\'') {
                return Err(ambiguous());
            }
            Token::Other(number)
        } else if is_in_name(first) {
            Token::Name(text.split(|letter| !is_in_name(letter)).next().unwrap_or_default())
        } else if first.is_whitespace() {
            Token::Space(&text[..1])
        } else if first == '\\' || first.is_control() {
            return Err(ambiguous());
        } else {
            Token::Other(&text[..1])
        };
        let (Token::Name(taken) | Token::Space(taken) | Token::Other(taken)) = token;
        text = &text[taken.len()..];
        tokens.push(token);
    }
    Ok(tokens)
}

/// The length of the number that `text` starts with, such as `1.e5f`.
fn number_length(text: &str) -> usize {
    let length = text.find(|letter| !is_in_name(letter) && letter != '.').unwrap_or(text.len());
    text[..length].find("..").unwrap_or(length)
}

/// The string or character that `text` starts with, if it ends in the same line.
fn literal(text: &str, quote: char) -> Option<&str> {
    let mut is_escaped = false;
    for (at, letter) in text.char_indices().skip(1).take_while(|&(_, letter)| letter != '\n') {
        if letter == quote && !is_escaped {
            return Some(&text[..=at]);
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    None
}
