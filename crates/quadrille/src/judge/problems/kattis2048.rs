//! The problem "2048" on Kattis.

use crate::grid::Direction;
use crate::judge::exchange::{Exchange, Output};
use crate::judge::format::{Format, Framing, Sheet};
use crate::judge::swipe::{Statement, Swipe, read_board, write_board};
use crate::text::InputError;
use crate::twenty48::Board;

/// By their numbers in the input.
const DIRECTIONS: [Direction; 4] =
    [Direction::Left, Direction::Up, Direction::Right, Direction::Down];

pub(in crate::judge) struct Kattis2048;

impl Format for Kattis2048 {
    type Case = Swipe;

    const FRAMING: Framing = Framing::Single;
    const STATEMENT: Statement = Statement { has_any_side: false, ends_in_empty_line: false };
    const SHEET: Sheet = Sheet {
        name: "kattis2048",
        title: "Kattis, 2048: one move on one board",
        format: "\
Input: 16 integers (0 is empty), then 0 (left), 1 (up), 2 (right) or 3 (down).

A move packs every line toward the wall. Equal neighbours merge, the pair
nearest the wall first, each tile at most once. Nothing spawns.

Output: four rows with single spaces between tiles.",
        example: "2 2 2 2\n8 8 16 0\n0 4 4 4\n2 0 0 2\n2\n",
    };

    fn read(exchange: &mut Exchange) -> Result<Option<Swipe>, InputError> {
        let reader = &mut exchange.reader;
        let board = read_board(reader, 4)?;
        let direction = DIRECTIONS[reader.number("a direction", 0..=3)? as usize];
        Swipe::checked(reader, board, direction).map(Some)
    }

    fn write_case(swipe: &Swipe, output: &mut Output) {
        write_board(&swipe.board, output);
        let number = DIRECTIONS.iter().position(|&known| known == swipe.direction);
        output.line(&number.expect("all are listed").to_string());
    }

    fn write_answer(_: u64, board: &Board, output: &mut Output) {
        write_board(board, output);
    }
}
