//! Errors and notes that point at a place in the input.

use std::fmt;

use unicode_width::UnicodeWidthStr;

/// How much of a long line is shown on each side of the caret, in characters.
pub(super) const CONTEXT: usize = 60;

/// A place in the input, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: u64,
    column: u64,
    before: String,
    after: String,
}

impl Place {
    /// `before` and `after` are what is at hand of the line, on each side of the place.
    pub(super) fn new(line: u64, column: u64, before: &str, after: &str) -> Self {
        let skipped = before.chars().count().saturating_sub(CONTEXT);
        let mut before: String = before.chars().skip(skipped).collect();
        if column > CONTEXT as u64 + 1 {
            before.insert(0, '…');
        }
        Self { line, column, before, after: shortened(after, CONTEXT) }
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// Two lines for a terminal: the numbered input line, and a caret under the place.
    pub fn snippet(&self) -> String {
        let (before, after) = (printable(&self.before), printable(&self.after));
        let number = self.line.to_string();
        let (margin, indent) = (number.len(), before.width());
        format!("{number} | {before}{after}\n{:margin$} | {:indent$}^", "", "")
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Input that is wrong or ambiguous: where, what was found and what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct InputError {
    // Boxed, so that results stay small on the paths that read millions of numbers.
    place: Box<Place>,
    cause: String,
    hint: Option<String>,
    ended_early: bool,
}

impl InputError {
    pub(crate) fn new(place: Place, cause: impl fmt::Display) -> Self {
        Self { place: Box::new(place), cause: cause.to_string(), hint: None, ended_early: false }
    }

    pub(crate) fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub(super) fn at_end_of_file(self) -> Self {
        Self { ended_early: true, ..self }
    }

    /// Whether more text could have made the input right.
    pub(crate) fn ended_early(&self) -> bool {
        self.ended_early
    }

    /// Where the input goes wrong.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Advice, such as another problem that the file fits.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }
}

/// Something odd in the input that did not stop the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    place: Place,
    remark: String,
}

impl Note {
    pub(crate) fn new(place: Place, remark: impl Into<String>) -> Self {
        Self { place, remark: remark.into() }
    }

    /// Where the oddity stands.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// What is odd and how it was read, without the place.
    pub fn remark(&self) -> &str {
        &self.remark
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.remark)
    }
}

/// One line of `text` that cannot steer a terminal: tabs become spaces, and other control and
/// text-direction characters are written as escapes.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown.push(' '),
            '\0'..='\x1f'
            | '\x7f'..='\u{9f}'
            | '\u{200e}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}' => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

/// A short piece of the user's text, for use inside a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", printable(&shortened(text, 24)))
}

fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
