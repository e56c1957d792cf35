//! What the 2048 problems share: their case, and how a board is read and written.

use crate::grid::Direction;
use crate::judge::answer::Output;
use crate::judge::case::Case;
use crate::message;
use crate::text::{InputError, Reader};
use crate::twenty48::Board;

/// The details in which the 2048 problems' statements differ.
pub(crate) struct Statement {
    /// Whether boards range from 1×1 to 20×20. Otherwise they are always 4×4.
    pub(crate) has_any_side: bool,
    pub(crate) ends_in_empty_line: bool,
}

/// A board and one move, after which nothing spawns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MergeCase {
    pub(crate) board: Board,
    pub(crate) direction: Direction,
}

impl MergeCase {
    /// Makes the case that `reader` has just read. It is an error there if a merge would overflow.
    pub(crate) fn checked(
        reader: &mut Reader,
        board: Board,
        direction: Direction,
    ) -> Result<Self, InputError> {
        if board.largest_tile() > u64::MAX / 2 {
            board
                .clone()
                .slide(direction)
                .map_err(|overflow| reader.error(message!("judge-overflow", overflow)))?;
        }
        Ok(Self { board, direction })
    }
}

impl Case for MergeCase {
    type Answer = Board;
    type Statement = Statement;

    fn answer(&self) -> Board {
        let mut board = self.board.clone();
        board.slide(self.direction).expect("the reader checked the sums");
        board
    }
}

/// Reads `side` × `side` tiles, where `side` is within the limits of a board.
pub(crate) fn read_board(reader: &mut Reader, side: usize) -> Result<Board, InputError> {
    read_tiles(reader, side, u64::MAX)
}

/// Like [`read_board`], where no tile is above `most`.
pub(crate) fn read_tiles(reader: &mut Reader, side: usize, most: u64) -> Result<Board, InputError> {
    // Only a little is reserved, so that a huge size at the top of a short file cannot use up the
    // memory.
    let mut tiles = Vec::with_capacity((side * side).min(1024));
    for _ in 0..side * side {
        tiles.push(reader.number(message!("input-tile"), 0..=most)?);
    }
    Ok(Board::new(side, tiles).expect("the tiles make a square"))
}

pub(crate) fn read_direction(reader: &mut Reader) -> Result<Direction, InputError> {
    reader.keyword(
        message!("judge-direction"),
        &Direction::ALL.map(|direction| (direction.name(), direction)),
    )
}

/// Writes each row on a line, with single spaces between the tiles.
pub(crate) fn write_board(board: &Board, output: &mut Output) {
    for row in board.rows() {
        for (col, &tile) in row.iter().enumerate() {
            output.number(tile);
            output.text(if col + 1 < row.len() { " " } else { "\n" });
        }
    }
}
