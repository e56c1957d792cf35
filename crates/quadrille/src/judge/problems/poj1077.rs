//! POJ 1077, Eight.

use crate::grid::Direction;
use crate::judge::exchange::{Exchange, Output};
use crate::judge::format::{Format, Framing, Sheet};
use crate::judge::shuffle::{self, Shuffle, Statement};
use crate::text::InputError;

pub(in crate::judge) struct Poj1077;

impl Format for Poj1077 {
    type Case = Shuffle;

    const FRAMING: Framing = Framing::Open;
    const STATEMENT: Statement = Statement {
        side: 3,
        gap: "x",
        letters: ['u', 'd', 'l', 'r'],
        unsolvable: "unsolvable",
        most_moves: usize::MAX,
        longest_shuffle: 200,
    };
    const PROMISES_ONE_CASE: bool = true;
    const SHEET: Sheet = Sheet {
        name: "poj1077",
        title: "POJ 1077, Eight: solve a 3x3 board",
        format: "\
Input: the tiles 1 to 8 and `x` for the gap, row by row. Further boards may
follow. The goal is 1 to 8 in order, with the gap last.

Output: one line for each board: l, r, u and d for where the gap goes, or
`unsolvable`. Many answers are right. Quadrille prints a shortest one.",
        example: "1 2 3 x 4 6 7 5 8\n",
    };

    fn read(exchange: &mut Exchange) -> Result<Option<Shuffle>, InputError> {
        let reader = &mut exchange.reader;
        reader.has_more()?.then(|| Shuffle::read(reader, &Self::STATEMENT)).transpose()
    }

    fn write_case(board: &Shuffle, output: &mut Output) {
        board.write(&Self::STATEMENT, " ", output);
    }

    fn write_answer(_: u64, moves: &Option<Vec<Direction>>, output: &mut Output) {
        shuffle::write_answer(&Self::STATEMENT, moves.as_deref(), output);
    }
}
