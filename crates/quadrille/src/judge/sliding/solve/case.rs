//! The case of the problems that ask for a solution: a square board of numbers, to be put in order.

use std::sync::LazyLock;

use crate::control::Control;
use crate::grid::Direction;
use crate::judge::answer::Output;
use crate::judge::case::Case;
use crate::message;
use crate::sliding::{Board, Effort, Order, Puzzle, Solver, Unsolvable, name_of};
use crate::text::{InputError, Reader, parse_number};

/// One solver for the whole process, so that its tables serve every case.
static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);

/// The details in which these problems' statements differ.
#[derive(Clone, Copy)]
pub(crate) struct Statement {
    pub(crate) side: usize,
    pub(crate) goal: Order,
    /// How the input writes the gap.
    pub(crate) gap: &'static str,
    /// The letters that an answer has for up, down, left and right.
    pub(crate) letters: [char; 4],
    /// The line to print for a board that has no solution.
    pub(crate) unsolvable: &'static str,
    /// The longest solution that the judge takes.
    pub(crate) most_moves: usize,
    /// The longest scramble in a test. Accepted programs may take seconds on longer ones.
    pub(crate) longest_scramble: usize,
    /// The most moves that a solvable board needs.
    pub(crate) longest_solution: usize,
}

impl Statement {
    /// The 8-puzzle, as most judges pose it.
    pub(crate) const EIGHT: Self = Self {
        side: 3,
        goal: Order::GapLast,
        gap: "x",
        letters: ['u', 'd', 'l', 'r'],
        unsolvable: "unsolvable",
        most_moves: usize::MAX,
        longest_scramble: 200,
        longest_solution: 31,
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SolveCase {
    pub(crate) board: Board<u32>,
    pub(crate) goal: Order,
}

impl SolveCase {
    pub(crate) fn read(reader: &mut Reader, statement: &Statement) -> Result<Self, InputError> {
        let cells = statement.side.pow(2);
        let gap = statement.gap;
        let mut tiles = Vec::with_capacity(cells);
        while tiles.len() < cells {
            let word = reader.word()?.unwrap_or_default();
            let tile = match parse_number(word.as_bytes()) {
                _ if word.eq_ignore_ascii_case(gap) => None,
                Some(number) if (1..cells as u64).contains(&number) => Some(number as u32),
                _ => {
                    return Err(reader.expected(message!(
                        "judge-tile-or-gap",
                        most = cells - 1,
                        gap
                    )));
                }
            };
            if tiles.contains(&tile) {
                let tile = name_of(tile);
                return Err(reader.error(message!("judge-repeated", tile)));
            }
            tiles.push(tile);
        }
        Ok(Self::new(statement, tiles))
    }

    /// `tiles` must fill the statement's board, with each tile once.
    pub(crate) fn new(statement: &Statement, tiles: Vec<Option<u32>>) -> Self {
        let board = Board::new(statement.side, tiles).expect("the tiles make a square");
        Self { board, goal: statement.goal }
    }

    /// Writes the tiles, with `row_end` between the rows.
    pub(crate) fn write(&self, statement: &Statement, row_end: &str, output: &mut Output) {
        let word = |tile: &Option<u32>| tile.map_or(statement.gap.into(), |tile| tile.to_string());
        let rows = self.board.rows().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" "));
        output.line(&rows.collect::<Vec<_>>().join(row_end));
    }

    pub(crate) fn solved(statement: &Statement) -> Self {
        let tiles = (1..statement.side.pow(2) as u32).map(Some).chain([None]).collect();
        let case = Self::new(statement, tiles);
        Self { board: case.board.sorted(case.goal), ..case }
    }

    pub(super) fn puzzle(&self) -> Puzzle {
        Puzzle::new(&self.board, &self.board.sorted(self.goal)).expect("every tile is there once")
    }

    pub(super) fn solution(&self) -> Result<Vec<Direction>, Unsolvable> {
        SOLVER.solve(&self.puzzle(), Effort::Optimal).map(|solution| solution.moves().to_vec())
    }

    /// The board after `moves`, if all are legal.
    pub(crate) fn after(&self, moves: impl IntoIterator<Item = Direction>) -> Option<Self> {
        let mut board = self.board.clone();
        let is_legal = moves.into_iter().all(|direction| board.slide(direction).is_ok());
        is_legal.then_some(Self { board, goal: self.goal })
    }
}

pub(crate) fn write_answer(
    statement: &Statement,
    moves: Option<&[Direction]>,
    output: &mut Output,
) {
    let spelled = |moves: &[Direction]| {
        moves.iter().map(|&way| statement.letters[way as usize]).collect::<String>()
    };
    output.line(&moves.map_or(statement.unsolvable.into(), spelled));
}

impl Case for SolveCase {
    /// A shortest solution, if there is one.
    type Answer = Option<Vec<Direction>>;
    type Statement = Statement;

    const HAS_MANY_ANSWERS: bool = true;

    fn answer(&self) -> Self::Answer {
        self.solution().ok()
    }

    fn answer_unless(&self, control: &Control) -> Option<Self::Answer> {
        match SOLVER.solve_with(&self.puzzle(), Effort::Optimal, control) {
            Ok(solution) => solution.is_optimal().then(|| Some(solution.moves().to_vec())),
            Err(_) => Some(None),
        }
    }
}
