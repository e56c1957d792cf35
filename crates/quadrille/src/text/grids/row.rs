//! A row of words, and what the text says about its place in a board.

use std::borrow::Cow;

use super::notation::{LETTER, Notation};
use super::word::{Value, Word};
use crate::message;
use crate::text::error::InputError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A line of prose, kept as one word.
    Title,
    /// A line by itself. The rows around it tell which board it belongs to.
    Unmarked,
    /// One of the rows that brackets or slashes hold together.
    Marked,
    /// The last of those.
    LastMarked,
}

/// What stands before a board on its first line.
#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    pub(super) id: Option<u64>,
    /// As in `int board[2][3]`.
    pub(super) sides: Option<(u64, u64)>,
}

#[derive(Clone)]
pub(super) struct Row {
    /// There is at least one.
    pub(super) words: Vec<Word>,
    pub(super) role: Role,
    /// Its cells are written without separators.
    pub(super) is_run: bool,
    /// It is a column of its board.
    pub(super) is_column: bool,
    pub(super) label: Label,
    /// The empty lines and rules above it.
    pub(super) spacing: u32,
    pub(super) follows_comment: bool,
}

impl Row {
    pub(super) fn new(mut words: Vec<Word>, role: Role) -> Self {
        // A board may have a million rows of one cell.
        words.shrink_to_fit();
        let (is_run, is_column, follows_comment) = (false, false, false);
        Self {
            words,
            role,
            is_run,
            is_column,
            label: Label::default(),
            spacing: 0,
            follows_comment,
        }
    }

    pub(super) fn start(&self) -> &Word {
        &self.words[0]
    }

    /// The number of its fields, with the empty ones.
    pub(super) fn len(&self) -> usize {
        self.words.len()
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &Word> + Clone {
        self.words.iter().filter(|word| !word.is_empty())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.words.iter().any(|word| matches!(word.value, Value::Cell(1..LETTER)))
    }

    pub(super) fn has_zero(&self) -> bool {
        self.words.iter().any(|word| word.value == Value::Cell(0))
    }

    /// Whether it has an empty field, apart from what a final separator leaves.
    pub(super) fn has_empty_fields(&self) -> bool {
        self.words[..self.len() - 1].iter().any(Word::is_empty)
    }

    /// Whether it writes its gaps as zeros, so that an empty field is not a gap.
    pub(super) fn writes_zeros(&self) -> bool {
        self.has_zero() && !self.has_empty_fields()
    }

    /// The ways to read this row as a whole board: with and without its empty fields, the likelier
    /// first.
    pub(super) fn interpretations(&self) -> Vec<Cow<'_, [Word]>> {
        let (fields, filled) = (Cow::from(&self.words), || self.filled().cloned().collect());
        match self.words.iter().any(Word::is_empty) && !self.is_empty() {
            false => vec![fields],
            true if self.has_zero() => vec![filled(), fields],
            true => vec![fields, filled()],
        }
    }

    /// Whether the two can be rows of one board. Empty fields may be cells or padding.
    pub(super) fn is_compatible(&self, other: &Self) -> bool {
        let has_letters = |row: &Self| row.words.iter().any(Word::is_letter);

        let is_foreign = |a: &Self, b: &Self| has_letters(a) && !a.has_numbers() && b.has_numbers();
        // A lone number is no row among a spreadsheet's, though one of those may have just one tile.
        let is_lone =
            |a: &Self, b: &Self| a.len() == 1 && !a.has_zero() && b.len() > 2 && !b.has_zero();
        let is_as_long = self.len() == other.len()
            || self.filled().count() == other.filled().count()
                && !is_lone(self, other)
                && !is_lone(other, self);
        (is_as_long && self.is_run == other.is_run
            || self.space_against(other).or_else(|| other.space_against(self)).is_some())
            && other.role != Role::Title
            && !is_foreign(self, other)
            && !is_foreign(other, self)
    }

    /// Whether a comment, or more than `spacing` empty lines, separate it from the row above.
    pub(super) fn is_apart(&self, spacing: u32) -> bool {
        self.spacing > spacing || self.follows_comment
    }

    pub(super) fn has_unknown(&self) -> bool {
        self.words.iter().any(|word| word.value == Value::Unknown)
    }

    /// The index of the cell of `full` above or below which this row has only spaces, if it is one
    /// cell short and its other cells line up.
    pub(super) fn space_against(&self, full: &Self) -> Option<usize> {
        let (own, others) = (Vec::from_iter(self.filled()), Vec::from_iter(full.filled()));
        (own.len() + 1 == others.len() && !self.has_zero() && !full.has_zero()).then_some(())?;
        let overlap = |(own, other): (&&Word, &&Word)| {
            own.bytes().start < other.bytes().end && other.bytes().start < own.bytes().end
        };
        let at = own.iter().zip(&others).take_while(|&pair| overlap(pair)).count();
        // Editors strip the space at the end of a line. Only letters that touch may do without it.
        let is_there = full.is_run || self.start().line().len() > others[at].bytes().start;
        (is_there && own[at..].iter().zip(&others[at + 1..]).all(overlap)).then_some(at)
    }
}

/// Fails at the first word that is no cell.
pub(super) fn check_cells(words: &[Word], notation: &Notation) -> Result<(), InputError> {
    let unknown = words.iter().find(|word| word.value == Value::Unknown);
    unknown.map_or(Ok(()), |word| Err(word.unexpected(message!(notation.in_words))))
}
