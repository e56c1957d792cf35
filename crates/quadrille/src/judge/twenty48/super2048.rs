//! Super 2048, from round A of Google Kick Start 2014.

use std::time::Duration;

use super::case::{MergeCase, Statement, read_board, read_direction, write_board};
use crate::judge::answer::{Description, Format, Framing, Output, Streams};
use crate::judge::judges::Judge;
use crate::message;
use crate::text::InputError;
use crate::twenty48::Board;

pub(crate) struct Super2048;

impl Format for Super2048 {
    type Case = MergeCase;

    const FRAMING: Framing = Framing::Counted;
    const STATEMENT: Statement = Statement { has_any_side: true, ends_in_empty_line: false };
    const JUDGE: Judge =
        Judge { time_limit: Duration::from_secs(30), memory_megabytes: 1024, ..Judge::KATTIS };
    const MOST_CASES: Option<usize> = Some(100);
    const DESCRIPTION: Description = Description {
        name: "super2048",
        other_names: &[],
        title: "problem-super2048-title",
        format: "problem-super2048-format",
        example: "2\n3 right\n2 2 2\n4 0 4\n8 2 0\n2 up\n0 2\n4 2\n",
    };

    fn read(streams: &mut Streams) -> Result<Option<MergeCase>, InputError> {
        let reader = &mut streams.reader;
        let side = reader.number(message!("judge-side"), 1..=Board::MAX_SIDE as u64)? as usize;
        let direction = read_direction(reader)?;
        let board = read_board(reader, side)?;
        MergeCase::checked(reader, board, direction).map(Some)
    }

    fn write_case(case: &MergeCase, output: &mut Output) {
        output.line(&format!("{} {}", case.board.width(), case.direction.name().to_lowercase()));
        write_board(&case.board, output);
    }

    fn write_answer(number: u64, board: &Board, output: &mut Output) {
        output.text("Case #");
        output.number(number);
        output.line(":");
        write_board(board, output);
    }
}
