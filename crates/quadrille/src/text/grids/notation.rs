//! What a puzzle tells the reader about its boards, and the spellings that the puzzles share.

use crate::text::words::parse_number;

/// The most cells that are read for one board, or for one row of a maze.
pub(super) const MOST_CELLS: usize = 1 << 20;

/// A run of at least this many characters is a whole board. A shorter one is a number or a row.
pub(crate) const SHORTEST_BOARD_RUN: usize = 9;

/// The cell of a tile with a letter is this plus the letter's code.
pub(crate) const LETTER: u64 = 1 << 32;

#[derive(Clone, Copy)]
pub(crate) struct Notation {
    /// The cell that a word spells, with 0 for a gap.
    pub(crate) cell: fn(&str, Beside) -> Option<u64>,
    /// Whether a word is a run: several cells without separators, one for each character.
    pub(crate) is_run: fn(&str) -> bool,
    /// The id of the message that says what a cell may be.
    pub(crate) in_words: &'static str,
    pub(crate) kind: Kind,
    /// Whether a word would be a cell or a run if the tiles were read as exponents.
    pub(crate) is_exponent: fn(&str) -> bool,
}

/// What else is on a word's line, which tells the gap `x` from the tile `X`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Beside {
    Nothing,
    Numbers,
    Letters,
}

/// What tells where a board ends, when the text has no mark for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Every tile occurs once, and there is one gap. So the tiles tell when a board is complete.
    Permutation,
    /// Any rectangle with sides from 2 to `longest` is a board, and most are `usual` squares.
    Rectangle { usual: usize, longest: usize },
    /// A text is one board, and `#` may be a wall.
    Maze,
}

/// Whether `word` is one of the usual spellings of a gap, other than a zero.
pub(crate) fn is_gap(word: &str) -> bool {
    const SIGNS: [&str; 10] = ["_", "__", ".", "..", "-", "--", "*", "·", "□", "空"];
    const NAMES: [&str; 9] =
        ["none", "null", "nil", "nan", "na", "undefined", "blank", "empty", "gap"];
    SIGNS.contains(&word)
        || word == "<NA>"
        || NAMES.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// `word` as a whole number, however a program prints one: `1024.`, `1.024e+03`, `0x400` or `1024u`.
#[inline]
pub(crate) fn whole_number(word: &str) -> Option<u64> {
    parse_number(word.as_bytes()).or_else(|| {
        let word = word.starts_with(|first: char| first.is_ascii_digit()).then_some(word)?;
        if let Some(digits) = word.strip_prefix("0x") {
            return u64::from_str_radix(digits, 16).ok();
        }
        let digits = word.trim_end_matches(['u', 'U', 'l', 'L']).replace(',', "");
        let real: f64 = digits.parse().ok()?;
        let whole = (real.fract() == 0.0 && real < 2f64.powi(53)).then_some(real as u64);
        parse_number(digits.as_bytes()).or(whole)
    })
}
