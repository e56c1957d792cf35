//! The set of tiles seen so far in a sliding board, which tells in linear time whether it is complete.

use std::collections::HashSet;

use super::notation::LETTER;
use super::row::Row;
use super::word::{Value, Word};

#[derive(Default)]
pub(super) struct TileSet {
    seen: HashSet<u64>,
    pub(super) cells: usize,
    numbers: u64,
    largest: u64,
    pub(super) has_gap: bool,
    pub(super) has_typo: bool,
}

impl TileSet {
    pub(super) fn of(words: &[Word]) -> Self {
        let mut tiles = Self::default();
        tiles.add(words);
        tiles
    }

    pub(super) fn add(&mut self, words: &[Word]) {
        self.seen.reserve(words.len());
        self.cells += words.len();
        for word in words {
            match word.value {
                Value::Empty => self.has_gap = true,
                Value::Unknown => self.has_typo = true,
                Value::Cell(cell) => {
                    self.has_typo |= !self.seen.insert(cell);
                    self.has_gap |= cell == 0;
                    if (1..LETTER).contains(&cell) {
                        (self.numbers, self.largest) = (self.numbers + 1, self.largest.max(cell));
                    }
                }
            }
        }
    }

    /// Whether no tile is missing or repeated.
    pub(super) fn is_complete(&self) -> bool {
        self.has_gap && !self.has_typo && self.numbers == self.largest
    }

    /// How many cells of `row` have been seen.
    pub(super) fn shared(&self, row: &Row) -> usize {
        let is_seen =
            |word: &&Word| matches!(word.value, Value::Cell(cell) if self.seen.contains(&cell));
        row.words.iter().filter(is_seen).count()
    }

    /// Whether most tiles of `row` have been seen, so that it starts another board. A single
    /// repeated tile is more likely a typo.
    pub(super) fn has_most_of(&self, row: &Row) -> bool {
        2 * self.shared(row) > row.filled().count()
    }
}
