//! The problem "2048" on Kattis.

use super::case::{MergeCase, Statement, read_board, write_board};
use crate::grid::Direction;
use crate::judge::answer::{Description, Format, Framing, Output, Streams};
use crate::judge::judges::Judge;
use crate::message;
use crate::text::InputError;
use crate::twenty48::Board;

/// The directions, indexed by the numbers that stand for them in the input.
const DIRECTIONS: [Direction; 4] =
    [Direction::Left, Direction::Up, Direction::Right, Direction::Down];

pub(crate) struct Kattis2048;

impl Format for Kattis2048 {
    type Case = MergeCase;

    const FRAMING: Framing = Framing::Single;
    const STATEMENT: Statement = Statement { has_any_side: false, ends_in_empty_line: false };
    const JUDGE: Judge = Judge::KATTIS;
    const DESCRIPTION: Description = Description {
        name: "kattis2048",
        other_names: &[],
        title: "problem-kattis2048-title",
        format: "problem-kattis2048-format",
        example: "2 2 2 2\n8 8 16 0\n0 4 4 4\n2 0 0 2\n2\n",
    };

    fn read(streams: &mut Streams) -> Result<Option<MergeCase>, InputError> {
        let reader = &mut streams.reader;
        let board = read_board(reader, 4)?;
        let direction = DIRECTIONS[reader.number(message!("judge-direction"), 0..=3)? as usize];
        MergeCase::checked(reader, board, direction).map(Some)
    }

    fn write_case(case: &MergeCase, output: &mut Output) {
        write_board(&case.board, output);
        let number = DIRECTIONS.iter().position(|&known| known == case.direction);
        output.line(&number.expect("all are listed").to_string());
    }

    fn write_answer(_: u64, board: &Board, output: &mut Output) {
        write_board(board, output);
    }
}
