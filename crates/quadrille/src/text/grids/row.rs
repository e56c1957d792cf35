//! A row of words, and what the text says about its place in a board.

use std::borrow::Cow;

use super::label::Label;
use super::notation::{LETTER, Notation};
use super::prose::Outline;
use super::tokens::bitboard;
use super::word::{Value, Word};
use crate::message;
use crate::text::error::{InputError, Setting};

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
        let (is_run, is_column, follows_comment, label) = Default::default();
        Self { words, role, is_run, is_column, label, spacing: 0, follows_comment }
    }

    /// Its text from the first word to the last, if those are on one line.
    pub(super) fn text(&self) -> &str {
        let bytes = self.start().bytes().start..self.words[self.len() - 1].bytes().end;
        self.start().line().get(bytes).unwrap_or_default()
    }

    pub(super) fn outline(&self) -> Outline {
        let tile = self.words.iter().take(2).find(|word| matches!(word.value, Value::Cell(1..)));
        let tile = tile
            .filter(|tile| self.is_run || tile.is_letter())
            .and_then(|tile| tile.text().chars().next());
        Outline { cells: self.len(), characters: tile.map(|tile| (self.text().len(), tile)) }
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

    /// Whether it stands in a box or in brackets, which leave no doubt where its cells are.
    pub(super) fn is_framed(&self) -> bool {
        self.start().line().trim_start().starts_with('|')
            || self.start().line().contains(['[', '{'])
    }

    /// Whether this row of empty fields is no row of the board of `other`, even with a slip.
    pub(super) fn is_foreign_to(&self, other: &Self) -> bool {
        let has_tabs = |row: &Self| row.start().line().contains('\t');
        self.len().abs_diff(other.len()) > 1 || has_tabs(self) && !has_tabs(other)
    }

    /// Whether it has an empty field between two cells, where that cannot be a margin.
    pub(super) fn has_gaps_between(&self) -> bool {
        let inner = self.words.iter().skip_while(|word| word.is_empty());
        !inner.skip_while(|word| !word.is_empty()).all(Word::is_empty)
    }

    /// Whether it could hold the labels of a table's columns: `0 1 2`, `1 2 3` or `A B C`.
    pub(super) fn counts_up(&self) -> bool {
        let from = |first| self.filled().zip(first..).all(|(word, at)| word.number() == Some(at));
        let is_letter = |(word, at): (&Word, u32)| matches!(word.text().as_bytes(), [letter] if u32::from(letter.to_ascii_lowercase()) == at);
        from(0) || from(1) || self.filled().zip(u32::from(b'a')..).all(is_letter)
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
        let is_as_long = self.len() == other.len()
            || self.filled().count() == other.filled().count()
                && (self.has_empty_fields() == other.has_empty_fields()
                    || self.has_zero()
                    || other.has_zero());
        let has_gap =
            || self.len().abs_diff(other.len()) < 2 && gap_in_line(&[self, other]).is_some();
        (is_as_long && self.is_run == other.is_run || has_gap())
            && other.role != Role::Title
            && !(other.filled().all(Word::is_letter) && !other.is_empty() && self.has_numbers())
    }

    /// Whether a comment, or more than `spacing` empty lines, separate it from the row above.
    pub(super) fn is_apart(&self, spacing: u32) -> bool {
        self.spacing > spacing || self.follows_comment
    }

    pub(super) fn has_unknown(&self) -> bool {
        self.words.iter().any(|word| word.value == Value::Unknown)
    }
}

/// The row and the column of a gap that is mere space. The cells of all rows must stand in columns,
/// so that the space shows which one is left out.
pub(super) fn gap_in_line(rows: &[&Row]) -> Option<(usize, usize)> {
    let counts = || rows.iter().map(|row| row.filled().count());
    let (width, short) = (counts().max()?, counts().enumerate().min_by_key(|it| it.1)?.0);
    let lacks_one = counts().sum::<usize>() + 1 == width * rows.len();
    (lacks_one && !rows.iter().any(|row| row.has_zero())).then_some(())?;
    let full = rows[usize::from(short == 0)];
    let overlap = |(own, other): &(&Word, &Word)| {
        own.bytes().start < other.bytes().end && other.bytes().start < own.bytes().end
    };
    let gap = rows[short].filled().zip(full.filled()).take_while(overlap).count();
    let mut columns = Vec::from_iter(full.filled().map(Word::bytes));
    for (index, row) in rows.iter().enumerate() {
        for (at, word) in row.filled().enumerate() {
            let column = &mut columns[at + usize::from(index == short && at >= gap)];
            *column = column.start.min(word.bytes().start)..column.end.max(word.bytes().end);
        }
    }
    let are_apart =
        columns.windows(2).all(|pair| pair[0].end + usize::from(!full.is_run) <= pair[1].start);
    // Editors strip the space at the end of a line. Only letters that touch may do without it.
    let is_there =
        rows[short].start().line().len() > columns[gap].start || full.is_run && !full.has_numbers();
    (are_apart && is_there).then_some((short, gap))
}

/// Fails at the first word that is no cell.
pub(super) fn check_cells<'a>(
    words: impl Iterator<Item = &'a Word> + Clone,
    notation: &Notation,
) -> Result<(), InputError> {
    let Some(word) = words.clone().find(|word| word.value == Value::Unknown) else { return Ok(()) };
    let error = word.unexpected(message!(notation.in_words));
    if words.clone().all(|word| word.is_empty() || (notation.is_exponent)(word.text())) {
        Err(error.with_hint(message!("input-exponents-hint")).with_setting(Setting::Exponents))
    } else if word.text().starts_with("0x") && words.count() == 1 {
        Err(bitboard(word, notation))
    } else {
        Err(error)
    }
}
