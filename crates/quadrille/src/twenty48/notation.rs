//! Reads positions as people and programs have them.

use std::io::Read;

use super::board::Board;
use super::board::ranks::LONGEST_SIDE;
use super::solver::{is_playable_side, rank_of};
use crate::message;
use crate::message::Message;
use crate::text::grids::{
    Beside, Grid, Grids, Kind, Notation, SHORTEST_BOARD_RUN, is_gap, whole_number,
};
use crate::text::{InputError, Note};

const KIND: Kind = Kind::Rectangle { usual: 4, longest: LONGEST_SIDE };

const TILES: Notation = Notation {
    cell: |word, _| {
        let tile = whole_number(word).or_else(|| thousands(word));
        tile.filter(|&tile| rank_of(tile).is_ok()).or_else(|| empty(word))
    },
    is_run: |word| {
        word.len() >= SHORTEST_BOARD_RUN && word.bytes().all(|byte| b"0248._".contains(&byte))
    },
    in_words: "input-twenty48-cell",
    kind: KIND,
    // No game gets past 2^20, so a larger number is a slip in a tile.
    is_exponent: |word| {
        let is_run = word.len() >= SHORTEST_BOARD_RUN && (EXPONENTS.is_run)(word);
        is_run || (EXPONENTS.cell)(word, Beside::Numbers).is_some_and(|tile| tile <= 1 << 20)
    },
};

const EXPONENTS: Notation = Notation {
    cell: |word, _| {
        let digit = || u64::from_str_radix(word, 16).ok().filter(|_| word.len() == 1);
        let tile = |exponent: u64| (exponent < 63).then(|| (1u64 << exponent) & !1);
        whole_number(word).or_else(digit).map_or_else(|| empty(word), tile)
    },
    is_run: |word| {
        word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_hexdigit() || b"._".contains(&byte))
    },
    in_words: "input-twenty48-exponent",
    kind: KIND,
    is_exponent: |_| false,
};

/// A tile that is written as `16k`. That counts in 1024s, or in whole thousands as `65k` does.
fn thousands(word: &str) -> Option<u64> {
    let count = u64::from(word.strip_suffix(['k', 'K'])?.parse::<u32>().ok().filter(|&it| it > 0)?);
    let tile = (1000 * count).next_power_of_two();
    (tile == 1024 * count || tile / 1000 == count).then_some(tile)
}

fn empty(word: &str) -> Option<u64> {
    (is_gap(word) || word.eq_ignore_ascii_case("x")).then_some(0)
}

/// The positions in a text, each on one line or as a grid. It ends after the first error,
/// and a text without any position is one.
///
/// Tiles are powers of two. An empty cell is `0`, `.`, an empty field or another of its usual
/// spellings. The shape comes from the rows, which may be lines, or be marked by brackets or
/// slashes. The original game's `gameState` is read too. No text is waited for after a position on
/// one line or a square of the usual width, so a program can send one and wait for its answer.
///
/// ```
/// use quadrille::twenty48::Boards;
///
/// let board = Boards::new("2 . 4\n. 8 .\n. . 2".as_bytes(), Some(3)).next().unwrap()?;
/// assert_eq!((board.height(), board.largest_tile()), (3, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Boards<'a> {
    grids: Grids<'a>,
    /// A width that no board can have, until that has been said.
    bad_width: Option<usize>,
    is_refused: bool,
}

impl<'a> Boards<'a> {
    /// Boards of this `width` from 2 to 8, where one line may hold 2 to 8 rows. With `None` the
    /// rows tell the width, and a board on one line is square.
    pub fn new(source: impl Read + 'a, width: Option<usize>) -> Self {
        let bad_width = width.filter(|&width| !is_playable_side(width));
        Self { grids: Grids::new(source, width, TILES), bad_width, is_refused: bad_width.is_some() }
    }

    /// Reads each tile as its exponent: a number, or a hexadecimal digit. 0 is an empty cell.
    ///
    /// ```
    /// let mut boards = quadrille::twenty48::Boards::new("A000120000000003".as_bytes(), None).exponents();
    /// assert_eq!(boards.next().unwrap()?.tiles()[..6], [1024, 0, 0, 0, 2, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn exponents(mut self) -> Self {
        self.grids.set_notation(EXPONENTS);
        self
    }

    /// For text that a person is typing: after an error, the next position is read.
    #[must_use]
    pub fn typed(mut self) -> Self {
        self.grids.set_typed();
        self
    }

    /// The number that stood before the last position.
    pub fn id(&self) -> Option<u64> {
        self.grids.id()
    }

    /// What the reader has assumed about the last position, such as a shape that is not square.
    pub fn note(&self) -> Option<&Note> {
        self.grids.note()
    }

    /// Whether more text has arrived. If not, the next position may have to be waited for.
    pub fn has_text_at_hand(&self) -> bool {
        self.grids.has_text_at_hand()
    }

    /// An error at the start of the last position, such as that it is too large for its use.
    pub fn fault(&mut self, cause: impl Into<Message>) -> InputError {
        self.grids.fault(cause)
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_refused {
            let width = self.bad_width.take()?;
            return Some(Err(self.grids.fault(message!("input-twenty48-width", width))));
        }
        self.grids.next(|Grid { width, cells, .. }, _| {
            Ok(Board::new(width, cells).expect("the rows are whole"))
        })
    }
}
