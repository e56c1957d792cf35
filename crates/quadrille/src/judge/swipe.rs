//! What the 2048 problems share: their case, and how a board is read and written.

use super::exchange::Output;
use crate::grid::Direction;
use crate::text::{InputError, Reader};
use crate::twenty48::Board;

/// A board and one move, after which nothing spawns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Swipe {
    pub(super) board: Board,
    pub(super) direction: Direction,
}

impl Swipe {
    /// The case whose last word was just read, unless its move overflows.
    pub(super) fn checked(
        reader: &mut Reader,
        board: Board,
        direction: Direction,
    ) -> Result<Self, InputError> {
        if board.largest_tile() > u64::MAX / 2 {
            board.clone().slide(direction).map_err(|overflow| reader.error(overflow))?;
        }
        Ok(Self { board, direction })
    }

    pub(super) fn result(&self) -> Board {
        let mut board = self.board.clone();
        board.slide(self.direction).expect("the reader checked the sums");
        board
    }
}

/// Reads `side` × `side` tiles, where `side` is within the limits of a board.
pub(super) fn read_board(reader: &mut Reader, side: usize) -> Result<Board, InputError> {
    // Past a small board, memory follows what was read and not what the header claims.
    let mut tiles = Vec::with_capacity((side * side).min(1024));
    for _ in 0..side * side {
        tiles.push(reader.number("a tile", 0..=u64::MAX)?);
    }
    Ok(Board::new(side, tiles).expect("the tiles make a square"))
}

pub(super) fn read_direction(reader: &mut Reader) -> Result<Direction, InputError> {
    reader.keyword("a direction", &Direction::ALL.map(|direction| (direction.name(), direction)))
}

/// Writes each row on a line, with single spaces between the tiles.
pub(super) fn write_board(board: &Board, output: &mut Output) {
    for row in board.rows() {
        for (col, &tile) in row.iter().enumerate() {
            output.number(tile);
            output.text(if col + 1 < row.len() { " " } else { "\n" });
        }
    }
}
