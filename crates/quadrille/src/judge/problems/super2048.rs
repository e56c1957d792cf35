//! Super 2048, from round A of Google Kick Start 2014.

use crate::judge::exchange::{Exchange, Output};
use crate::judge::format::{Format, Framing, Sheet};
use crate::judge::swipe::{Statement, Swipe, read_board, read_direction, write_board};
use crate::text::InputError;
use crate::twenty48::Board;

pub(in crate::judge) struct Super2048;

impl Format for Super2048 {
    type Case = Swipe;

    const FRAMING: Framing = Framing::Counted;
    const STATEMENT: Statement = Statement { has_any_side: true, ends_in_empty_line: false };
    const SHEET: Sheet = Sheet {
        name: "super2048",
        title: "Google Kick Start 2014, Super 2048: one move on boards of any size",
        format: "\
Input: T, then T cases. Each is N and a direction (left, right, up or down),
then N rows of N integers (0 is empty).

A move packs every line toward the wall. Equal neighbours merge, the pair
nearest the wall first, each tile at most once. Nothing spawns.

Output: `Case #k:` and N rows with single spaces between tiles. There are no
empty lines.",
        example: "2\n3 right\n2 2 2\n4 0 4\n8 2 0\n2 up\n0 2\n4 2\n",
    };

    fn read(exchange: &mut Exchange) -> Result<Option<Swipe>, InputError> {
        let reader = &mut exchange.reader;
        let side = reader.number("the board's side", 1..=Board::MAX_SIDE as u64)? as usize;
        let (direction, board) = (read_direction(reader)?, read_board(reader, side)?);
        Swipe::checked(reader, board, direction).map(Some)
    }

    fn write_case(swipe: &Swipe, output: &mut Output) {
        output.line(&format!("{} {}", swipe.board.width(), swipe.direction.name().to_lowercase()));
        write_board(&swipe.board, output);
    }

    fn write_answer(number: u64, board: &Board, output: &mut Output) {
        output.line(&format!("Case #{number}:"));
        write_board(board, output);
    }
}
