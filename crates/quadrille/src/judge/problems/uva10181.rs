//! UVa 10181, 15-Puzzle Problem.

use crate::grid::Direction;
use crate::judge::exchange::{Exchange, Output};
use crate::judge::format::{Format, Framing, Sheet};
use crate::judge::shuffle::{self, Shuffle, Statement};
use crate::text::InputError;

pub(in crate::judge) struct Uva10181;

impl Format for Uva10181 {
    type Case = Shuffle;

    const FRAMING: Framing = Framing::Counted;
    const STATEMENT: Statement = Statement {
        side: 4,
        gap: "0",
        letters: ['U', 'D', 'L', 'R'],
        unsolvable: "This puzzle is not solvable.",
        most_moves: 50,
        longest_shuffle: 28,
    };
    const SHEET: Sheet = Sheet {
        name: "uva10181",
        title: "UVa 10181, 15-Puzzle Problem: solve each 4x4 board",
        format: "\
Input: N, then N boards of 16 integers, with 0 for the gap. The goal is 1 to 15
in order, with the gap last.

Output: one line for each board: at most 50 of L, R, U and D for where the gap
goes, or `This puzzle is not solvable.` Many answers are right. Quadrille prints
a shortest one, even where that is longer than 50.",
        example: "2\n1 2 3 4\n5 0 7 8\n9 6 10 12\n13 14 11 15\n\
                  1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0\n",
    };

    fn read(exchange: &mut Exchange) -> Result<Option<Shuffle>, InputError> {
        Shuffle::read(&mut exchange.reader, &Self::STATEMENT).map(Some)
    }

    fn write_case(board: &Shuffle, output: &mut Output) {
        board.write(&Self::STATEMENT, "\n", output);
    }

    fn write_answer(_: u64, moves: &Option<Vec<Direction>>, output: &mut Output) {
        shuffle::write_answer(&Self::STATEMENT, moves.as_deref(), output);
    }
}
