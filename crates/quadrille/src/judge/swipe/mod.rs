//! What the 2048 problems share: their case, and how a board is read and written.

mod cases;
mod explain;
mod variants;

use super::case::{Case, Circumstance, Measure};
use super::exchange::Output;
use super::explain::Story;
use super::language::Language;
use super::liberty::Liberty;
use super::svg::Svg;
use super::variant::Variant;
use crate::grid::Direction;
use crate::random::Random;
use crate::text::{InputError, Reader};
use crate::twenty48::Board;

/// How the 2048 problems differ.
pub(super) struct Statement {
    /// Boards are 1×1 to 20×20, and not always 4×4.
    pub(super) has_any_side: bool,
    pub(super) ends_in_empty_line: bool,
}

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
            board.clone().slide(direction).map_err(|overflow| {
                reader.error(format!("{overflow}, and this move would merge them"))
            })?;
        }
        Ok(Self { board, direction })
    }
}

impl Case for Swipe {
    type Answer = Board;
    type Statement = Statement;

    fn answer(&self) -> Board {
        let mut board = self.board.clone();
        board.slide(self.direction).expect("the reader checked the sums");
        board
    }

    fn designed(statement: &Statement) -> Vec<Self> {
        cases::designed(statement)
    }

    fn random(statement: &Statement, random: &mut Random, liberty: Option<Liberty>) -> Self {
        cases::random(statement, random, liberty)
    }

    fn liberties(_: &Statement) -> &'static [Liberty] {
        &[Liberty::OddTiles]
    }

    fn takes(&self, _: &Statement, liberty: Liberty) -> bool {
        liberty == Liberty::OddTiles
            && !self.board.tiles().iter().all(|&tile| cases::is_usual(tile))
    }

    fn smaller(&self, statement: &Statement) -> Vec<Self> {
        cases::smaller(self, statement)
    }

    fn variants(statement: &Statement) -> Vec<Variant<Self>> {
        variants::all(statement)
    }

    fn circumstances(&self) -> Vec<Circumstance> {
        let merges = self.board.empty_cells().count() != self.answer().empty_cells().count();
        let mut found = vec![Circumstance::Direction(self.direction)];
        found.extend(merges.then_some(Circumstance::TilesMerge));
        found
    }

    fn measure(&self) -> (Measure, u64) {
        (Measure::LargestTile, self.answer().largest_tile())
    }

    fn tell(&self, _: &Statement, language: Language) -> Story {
        explain::story(self, language)
    }

    fn draw(&self, _: &Statement, language: Language) -> Svg {
        explain::picture(self, language)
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
