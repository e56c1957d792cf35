//! Errors and notes that point at a place in the input.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::message;
use crate::message::Message;

/// How much of a long line is shown on each side of the caret, in characters.
pub(super) const CONTEXT: usize = 60;

/// A place in the input, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: u64,
    column: u64,
    before: String,
    after: String,
    /// The text was decoded as GBK, which may have been the wrong encoding.
    is_gbk: bool,
}

impl Place {
    /// `before` and `after` are what is at hand of the line, on each side of the place.
    pub(super) fn new(line: u64, column: u64, before: &str, after: &str, is_gbk: bool) -> Self {
        let start = before.char_indices().nth_back(CONTEXT - 1).map_or(0, |(start, _)| start);
        let mut before = before[start..].to_owned();
        if column > CONTEXT as u64 + 1 {
            before.insert(0, '…');
        }
        Self { line, column, before, after: shortened(after, CONTEXT), is_gbk }
    }

    /// Most other encodings also pass for GBK. Their characters then come out wrong, so an error
    /// on a line with such a character says what to do about it.
    fn encoding_hint(&self) -> Option<Message> {
        let is_ascii = |text: &str| text.trim_matches('…').is_ascii();
        let may_be_misread = self.is_gbk && !(is_ascii(&self.before) && is_ascii(&self.after));
        may_be_misread.then(|| message!("input-read-as-gbk"))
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
        message!("input-place", line = self.line, column = self.column).fmt(f)
    }
}

/// Input that is wrong or ambiguous: where, what was found and what was expected.
///
/// ```
/// use quadrille::monocycle::Picture;
///
/// let error = Picture::read("S..\n.T".as_bytes()).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 3: expected a row of 3 cells, found 2");
/// assert_eq!(error.place().snippet(), "2 | .T\n  |   ^");
/// ```
// Boxed, so that results stay small on the paths that read millions of numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    place: Place,
    cause: Message,
    hint: Option<Message>,
    setting: Option<Setting>,
    ended_early: bool,
}

/// Something that a reader can be told besides the text. Each front end has its own way to say it,
/// or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// The number of columns.
    Width,
    /// That the tiles of 2048 are written as exponents.
    Exponents,
    /// The characters of a maze's walls and roads.
    Legend,
}

impl InputError {
    #[cold]
    pub(crate) fn new(place: Place, cause: impl Into<Message>) -> Self {
        let hint = place.encoding_hint();
        Self(Box::new(Details {
            place,
            cause: cause.into(),
            hint,
            setting: None,
            ended_early: false,
        }))
    }

    pub(crate) fn with_hint(mut self, hint: Message) -> Self {
        let hint = match self.0.place.encoding_hint() {
            Some(second) => message!("input-two-hints", first = hint, second),
            None => hint,
        };
        self.0.hint = Some(hint);
        self
    }

    pub(crate) fn with_setting(mut self, setting: Setting) -> Self {
        self.0.setting = Some(setting);
        self
    }

    /// If a setting could make the input readable, adds the caller's `advice` on how to give that
    /// setting to the hint.
    #[must_use]
    pub fn advised(mut self, advice: impl FnOnce(Setting) -> Option<Message>) -> Self {
        if let Some(second) = self.0.setting.take().and_then(advice) {
            self.0.hint = Some(match self.0.hint.take() {
                Some(first) => message!("input-two-hints", first, second),
                None => second,
            });
        }
        self
    }

    pub(super) fn at_end_of_file(mut self) -> Self {
        self.0.ended_early = true;
        self
    }

    /// Whether more text could have made the input right.
    pub(crate) fn ended_early(&self) -> bool {
        self.0.ended_early
    }

    /// Where the input goes wrong.
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &Message {
        &self.0.cause
    }

    /// Advice, such as another problem that the file fits.
    pub fn hint(&self) -> Option<&Message> {
        self.0.hint.as_ref()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place(), self.message())
    }
}

impl std::error::Error for InputError {}

/// Something odd in the input that did not stop the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    place: Place,
    remark: Message,
}

impl Note {
    pub(crate) fn new(place: Place, remark: Message) -> Self {
        Self { place, remark }
    }

    /// Where the oddity stands.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// What is odd and how it was read, without the place.
    pub fn message(&self) -> &Message {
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
