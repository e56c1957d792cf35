//! The case of UVa 227: a 5×5 frame of letters, and moves of its gap.

use crate::grid::Direction;
use crate::judge::case::Case;
use crate::judge::generate::Relaxation;
use crate::sliding::Board;

pub(crate) const SIDE: usize = 5;

/// The most characters in a move list of the default tests, line ends included. With its `0`, a
/// line end and a NUL, such a list still fits the 101-byte buffers of some accepted programs.
pub(super) const LONGEST_MOVE_LIST: usize = 98;

/// The answer to a puzzle with an illegal move.
pub(super) const NO_CONFIGURATION: &str = "This puzzle has no final configuration.\n";

// A relaxation lets a test go beyond the statement in one way. These change only how a case is
// written.
pub(super) const STRIPPED_ROW: Relaxation = Relaxation::new("check-beyond-stripped-row");
pub(super) const TRAILING_SPACES: Relaxation = Relaxation::new("check-beyond-trailing-spaces");
pub(super) const EMPTY_LINES: Relaxation = Relaxation::new("check-beyond-empty-lines");
pub(super) const TEXT_AFTER_ZERO: Relaxation = Relaxation::new("check-beyond-text-after-zero");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MovesCase {
    pub(super) board: Board<char>,
    /// All that is written before the `0`. In a generated case that may include white space.
    pub(super) moves: Vec<char>,
    /// How the case is laid out when it is written, if not as the statement has it.
    pub(super) quirk: Option<Relaxation>,
}

impl MovesCase {
    pub(crate) fn new(board: Board<char>, moves: Vec<char>) -> Self {
        Self { board, moves, quirk: None }
    }

    /// The case as an input file has it.
    pub(crate) fn written(&self) -> String {
        let mut text = String::new();
        for row in self.board.rows().map(spelled) {
            text += &match self.quirk {
                Some(STRIPPED_ROW) => format!("{}\n", row.trim_end()),
                Some(TRAILING_SPACES) => format!("{row}  \n"),
                Some(EMPTY_LINES) => format!("{row}\n\n"),
                _ => format!("{row}\n"),
            };
        }
        text.extend(&self.moves);
        text + if self.quirk == Some(TEXT_AFTER_ZERO) { "0 AB\n" } else { "0\n" }
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = char> {
        self.moves.iter().copied().filter(|letter| !letter.is_whitespace())
    }

    /// The board after the first `count` of `moves`, or the index of the one that is illegal.
    pub(super) fn after(&self, count: usize) -> Result<Board<char>, usize> {
        let letters = self.moves[..count].iter().enumerate().filter(|(_, l)| !l.is_whitespace());
        letters.into_iter().try_fold(self.board.clone(), |board, (at, &letter)| {
            after_move(board, letter).ok_or(at)
        })
    }

    pub(super) fn first_illegal(&self) -> Option<usize> {
        self.after(self.moves.len()).err()
    }

    pub(super) fn with_moves(&self, moves: Vec<char>) -> Self {
        Self { moves, ..self.clone() }
    }
}

impl Case for MovesCase {
    /// The final configuration, if there is one.
    type Answer = Option<Board<char>>;
    type Statement = ();

    fn answer(&self) -> Self::Answer {
        self.after(self.moves.len()).ok()
    }
}

/// A row as the input has it.
pub(super) fn spelled(row: &[Option<char>]) -> String {
    row.iter().map(|tile| tile.unwrap_or(' ')).collect()
}

/// Where the gap goes: *above*, *below*, *left* or *right*.
pub(crate) fn direction_of(letter: char) -> Option<Direction> {
    match letter.to_ascii_uppercase() {
        'A' => Some(Direction::Up),
        'B' => Some(Direction::Down),
        'L' => Some(Direction::Left),
        'R' => Some(Direction::Right),
        _ => None,
    }
}

/// The board after one move, or `None` if the letter is no move or the move is illegal.
#[inline]
pub(crate) fn after_move(mut board: Board<char>, letter: char) -> Option<Board<char>> {
    board.slide(direction_of(letter)?).ok()?;
    Some(board)
}
