//! XTU-OJ 1239, 2048.

use super::case::{MergeCase, Statement, read_board, read_direction, write_board};
use super::fast;
use crate::judge::answer::{Description, FastPath, Format, Framing, Output, Streams};
use crate::judge::judges::Judge;
use crate::text::InputError;
use crate::twenty48::Board;

pub(crate) struct Xtu1239;

impl Format for Xtu1239 {
    type Case = MergeCase;

    const FRAMING: Framing = Framing::Counted;
    const FAST_PATH: Option<FastPath> = Some(fast::answer);
    const STATEMENT: Statement = Statement { has_any_side: false, ends_in_empty_line: true };
    const JUDGE: Judge = Judge { minds_final_newline: true, ..Judge::UNKNOWN };
    const MOST_CASES: Option<usize> = Some(100);
    const DESCRIPTION: Description = Description {
        name: "xtu1239",
        other_names: &[],
        title: "problem-xtu1239-title",
        format: "problem-xtu1239-format",
        example: "2\n2 2 2 2\n8 8 16 0\n2 0 2 4\n0 0 0 2\nLEFT\n\
                  2 0 4 2\n2 0 4 0\n2 8 0 4\n0 0 4 2\nDOWN\n",
    };

    fn read(streams: &mut Streams) -> Result<Option<MergeCase>, InputError> {
        let reader = &mut streams.reader;
        let board = read_board(reader, 4)?;
        let direction = read_direction(reader)?;
        MergeCase::checked(reader, board, direction).map(Some)
    }

    fn write_case(case: &MergeCase, output: &mut Output) {
        write_board(&case.board, output);
        output.line(case.direction.name());
    }

    fn write_answer(_: u64, board: &Board, output: &mut Output) {
        write_board(board, output);
        output.line("");
    }
}
