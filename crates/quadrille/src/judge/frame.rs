//! The case of UVa 227: a 5×5 frame of letters, and moves of its gap.

use crate::grid::Direction;
use crate::sliding::Board;

pub(super) const SIDE: usize = 5;

/// A frame and the letters of its moves, as they were written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub(super) board: Board<char>,
    pub(super) moves: Vec<char>,
}

impl Frame {
    /// The final configuration, if there is one.
    pub(super) fn result(&self) -> Option<Board<char>> {
        self.moves.iter().try_fold(self.board.clone(), |board, &letter| after_move(board, letter))
    }
}

/// Where the gap goes: *above*, *below*, *left* or *right*.
pub(super) fn direction_of(letter: char) -> Option<Direction> {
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
pub(super) fn after_move(mut board: Board<char>, letter: char) -> Option<Board<char>> {
    board.slide(direction_of(letter)?).ok()?;
    Some(board)
}
