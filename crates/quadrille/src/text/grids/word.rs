//! A word of the input, with its value as a cell and its place for error messages.

use std::ops::Range;
use std::rc::Rc;

use super::notation::{Beside, Kind, LETTER, Notation, is_gap};
use crate::message;
use crate::message::Message;
use crate::text::error::{InputError, Place, quoted};
use crate::text::words::parse_number;

pub(super) struct Line {
    number: u64,
    /// The text, with each full-width or box-drawing character replaced by its ASCII equivalent.
    pub(super) text: Box<str>,
    /// The text as it came, if that differs.
    typed: Option<Box<str>>,
    is_gbk: bool,
}

impl Line {
    pub(super) fn new(number: u64, typed: &str, is_gbk: bool) -> Rc<Self> {
        Rc::new(if typed.is_ascii() {
            Self { number, text: typed.into(), typed: None, is_gbk }
        } else {
            let text = typed.chars().map(ascii_twin).collect();
            Self { number, text, typed: Some(typed.into()), is_gbk }
        })
    }

    /// Whether this is drawn between the rows of a box or a table.
    pub(super) fn is_rule(&self, kind: Kind) -> bool {
        let text = &*self.text;
        let mut others = text.chars().filter(|&sign| !"-=_*~+|:.' \t".contains(sign));
        if let Some(slip) = others.next() {
            // One wrong character leaves a long rule what it is.
            return others.next().is_none()
                && !slip.is_numeric()
                && kind != Kind::Maze
                && text.matches(['-', '=', '+']).count() > 5
                && !text.trim().contains([' ', '\t']);
        }
        let strokes = text.matches(['-', '=', '_', '*', '~', '+', ':']).count();
        let parts = Vec::from_iter(text.split([' ', '\t', '|']).filter(|part| !part.is_empty()));
        let gaps = parts.iter().filter(|part| is_gap(part)).count();
        // A table underlines each column with as many dashes as that is wide.
        let underlines = text.contains("|--|")
            || text.trim().split("  ").all(|part| part.bytes().all(|byte| byte == b'-'))
                && parts.iter().any(|part| part != &parts[0]);
        let may_be_row = 2 * gaps >= parts.len() && !underlines;
        match kind {
            Kind::Permutation => strokes > 1 && (!may_be_row || gaps > 1),
            Kind::Rectangle { .. } => strokes > 2 && !may_be_row,
            Kind::Maze => strokes > 2 && !may_be_row && !text.contains(['*', '.']),
        }
    }
}

/// The ASCII character that a full-width or box-drawing one stands for.
pub(crate) fn ascii_twin(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // All else that boxes are drawn with, and dashes.
        '─'..='╿' | '–' | '—' | '−' | '‾' => '-',
        _ => character,
    }
}

/// What a word is to the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// A field with nothing in it, which is a gap or mere padding.
    Empty,
    /// A tile, or 0 for a gap that is spelled out.
    Cell(u64),
    Unknown,
}

#[derive(Clone)]
pub(crate) struct Word {
    line: Rc<Line>,
    start: u32,
    end: u32,
    pub(crate) value: Value,
}

impl Word {
    pub(super) fn new(line: &Rc<Line>, bytes: Range<usize>, value: Value) -> Self {
        Self { line: line.clone(), start: bytes.start as u32, end: bytes.end as u32, value }
    }

    /// An empty field at this word's place.
    pub(super) fn emptied(&self) -> Self {
        Self { end: self.start, value: Value::Empty, ..self.clone() }
    }

    /// All from the start of this word to the end of `last`, which is on the same line.
    pub(super) fn through(&self, last: &Self) -> Self {
        Self { end: last.end, value: Value::Unknown, ..self.clone() }
    }

    /// A word for each character, where a space is an empty field.
    pub(super) fn characters(&self, notation: &Notation) -> Vec<Self> {
        let has_numbers = self.text().contains(|character| ('1'..='9').contains(&character));
        let beside = if has_numbers { Beside::Numbers } else { Beside::Letters };
        let word = |(at, character): (usize, char)| {
            let bytes = self.bytes().start + at..self.bytes().start + at + character.len_utf8();
            let value = match &self.line.text[bytes.clone()] {
                " " => Value::Empty,
                text => (notation.cell)(text, beside).map_or(Value::Unknown, Value::Cell),
            };
            Self::new(&self.line, bytes, value)
        };
        self.text().char_indices().map(word).collect()
    }

    pub(crate) fn text(&self) -> &str {
        &self.line.text[self.bytes()]
    }

    pub(super) fn line(&self) -> &str {
        &self.line.text
    }

    pub(super) fn line_number(&self) -> u64 {
        self.line.number
    }

    /// The word that `part` of its line is.
    pub(super) fn at(&self, part: &str) -> Self {
        let start = part.as_ptr().addr() - self.line().as_ptr().addr();
        Self::new(&self.line, start..start + part.len(), Value::Unknown)
    }

    pub(super) fn bytes(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(super) fn number(&self) -> Option<u64> {
        parse_number(self.text().as_bytes())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.value == Value::Empty
    }

    pub(super) fn is_letter(&self) -> bool {
        matches!(self.value, Value::Cell(LETTER..)) && self.number().is_none()
    }

    /// Whether this is no cell, but a word of some language: `Start`, `array` or `8-puzzle`.
    pub(super) fn is_name(&self) -> bool {
        self.value == Value::Unknown
            && self.text().contains(char::is_alphabetic)
            && !self.text().starts_with('#')
    }

    pub(crate) fn place(&self) -> Place {
        let (mut column, mut at, mut typed) =
            (self.bytes().start, self.bytes().start, &self.line.text);
        if let Some(other) = &self.line.typed {
            column = self.line.text[..at].chars().count();
            (at, typed) =
                (other.char_indices().nth(column).map_or(other.len(), |(at, _)| at), other);
        }
        Place::new(
            self.line.number,
            column as u64 + 1,
            &typed[..at],
            &typed[at..],
            self.line.is_gbk,
        )
    }

    pub(crate) fn error(&self, cause: impl Into<Message>) -> InputError {
        InputError::new(self.place(), cause)
    }

    /// An error that finds this word where `what` should be.
    pub(super) fn unexpected(&self, what: Message) -> InputError {
        self.error(message!("input-unexpected", what, found = quoted(self.text())))
    }
}
