//! XTU-OJ 1239, 2048.

use crate::judge::exchange::{Exchange, Output};
use crate::judge::fast::FastPath;
use crate::judge::format::{Format, Framing, Sheet};
use crate::judge::swipe::{Statement, Swipe, read_board, read_direction, write_board};
use crate::text::InputError;
use crate::twenty48::Board;

pub(in crate::judge) struct Xtu1239;

impl Format for Xtu1239 {
    type Case = Swipe;

    const FRAMING: Framing = Framing::Counted;
    const FAST_PATH: Option<FastPath> = Some(FastPath::Xtu1239);
    const STATEMENT: Statement = Statement { has_any_side: false, ends_in_empty_line: true };
    const MINDS_FINAL_NEWLINE: bool = true;
    const SHEET: Sheet = Sheet {
        name: "xtu1239",
        title: "XTU-OJ 1239, 2048: one move on each of many boards",
        format: "\
Input: K, then K times 16 integers (0 is empty) and LEFT, RIGHT, UP or DOWN.
Any non-negative integer is a tile, as long as the sums fit 64 bits.

A move packs every line toward the wall. Equal neighbours merge, the pair
nearest the wall first, each tile at most once. Nothing spawns.

Output: four rows with single spaces between tiles, then an empty line after
every case, the last too.",
        example: "2\n2 2 2 2\n8 8 16 0\n2 0 2 4\n0 0 0 2\nLEFT\n\
                  2 0 4 2\n2 0 4 0\n2 8 0 4\n0 0 4 2\nDOWN\n",
    };

    fn read(exchange: &mut Exchange) -> Result<Option<Swipe>, InputError> {
        let reader = &mut exchange.reader;
        let (board, direction) = (read_board(reader, 4)?, read_direction(reader)?);
        Swipe::checked(reader, board, direction).map(Some)
    }

    fn write_case(swipe: &Swipe, output: &mut Output) {
        write_board(&swipe.board, output);
        output.line(swipe.direction.name());
    }

    fn write_answer(_: u64, board: &Board, output: &mut Output) {
        write_board(board, output);
        output.line("");
    }
}
