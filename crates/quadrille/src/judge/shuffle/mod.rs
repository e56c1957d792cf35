//! The case of the problems that ask for a solution: a square board of numbers, to be put in order.

mod explain;
mod replay;

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::case::{Case, Circumstance, Measure};
use super::compare::Likeness;
use super::exchange::Output;
use super::explain::Story;
use super::language::Language;
use super::liberty::Liberty;
use super::svg::Svg;
use super::variant::Variant;
use crate::grid::Direction;
use crate::random::Random;
use crate::sliding::{Board, Effort, Order, Progress, Puzzle, Solver, Unsolvable};
use crate::text::{InputError, Reader, parse_number};

/// One solver for the whole process, so that its tables serve every case.
static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);

/// How the problems differ.
pub(super) struct Statement {
    pub(super) side: usize,
    pub(super) gap: &'static str,
    /// For up, down, left and right.
    pub(super) letters: [char; 4],
    pub(super) unsolvable: &'static str,
    /// The longest solution that the judge takes.
    pub(super) most_moves: usize,
    /// The longest shuffle in a test. Accepted programs may take seconds on longer ones.
    pub(super) longest_shuffle: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Shuffle(Board<u32>);

impl Shuffle {
    pub(super) fn read(reader: &mut Reader, statement: &Statement) -> Result<Self, InputError> {
        let (cells, gap) = (statement.side.pow(2), statement.gap);
        let mut tiles = Vec::with_capacity(cells);
        while tiles.len() < cells {
            let word = reader.word()?.unwrap_or_default();
            let tile = match parse_number(word.as_bytes()) {
                _ if word.eq_ignore_ascii_case(gap) => None,
                Some(number) if (1..cells as u64).contains(&number) => Some(number as u32),
                _ => {
                    return Err(
                        reader.expected(format!("a tile from 1 to {}, or `{gap}`", cells - 1))
                    );
                }
            };
            if tiles.contains(&tile) {
                let name = tile.map_or("the gap".into(), |tile| format!("tile {tile}"));
                return Err(reader.error(format!("{name} appears twice on this board")));
            }
            tiles.push(tile);
        }
        Ok(Self(Board::new(statement.side, tiles).expect("every tile is there once")))
    }

    /// Writes the tiles, with `row_end` between the rows.
    pub(super) fn write(&self, statement: &Statement, row_end: &str, output: &mut Output) {
        let word = |tile: &Option<u32>| tile.map_or(statement.gap.into(), |tile| tile.to_string());
        let rows = self.0.rows().map(|row| Vec::from_iter(row.iter().map(word)).join(" "));
        output.line(&Vec::from_iter(rows).join(row_end));
    }

    fn solved(side: usize) -> Self {
        let tiles = (1..side.pow(2) as u32).map(Some).chain([None]).collect();
        Self(Board::new(side, tiles).expect("the tiles make a square"))
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::new(&self.0, &self.0.sorted(Order::GapLast)).expect("every tile is there once")
    }

    fn solution(&self) -> Result<Vec<Direction>, Unsolvable> {
        SOLVER.solve(&self.puzzle(), Effort::Optimal).map(|solution| solution.moves().to_vec())
    }

    /// The board after `moves`, if all are legal.
    fn after(&self, moves: impl IntoIterator<Item = Direction>) -> Option<Self> {
        let mut board = self.0.clone();
        moves.into_iter().all(|direction| board.slide(direction).is_ok()).then_some(Self(board))
    }

    /// The board with tiles 1 and 2 exchanged, which is solvable only if this one is not.
    fn twin(&self) -> Self {
        let swapped = |tile: &Option<u32>| tile.map(|tile| if tile <= 2 { 3 - tile } else { tile });
        Self(
            Board::new(self.0.width(), self.0.tiles().iter().map(swapped).collect())
                .expect("the shape is the same"),
        )
    }

    fn shuffled(side: usize, moves: usize, random: &mut Random) -> Self {
        let (mut shuffle, mut last) = (Self::solved(side), Direction::Up);
        for _ in 0..moves {
            let ways = Direction::ALL.into_iter().filter(|&way| way != last.opposite());
            let mut choices: Vec<_> =
                ways.filter_map(|way| Some((shuffle.after([way])?, way))).collect();
            (shuffle, last) = choices.swap_remove(random.below(choices.len()));
        }
        shuffle
    }
}

pub(super) fn write_answer(
    statement: &Statement,
    moves: Option<&[Direction]>,
    output: &mut Output,
) {
    let spelled = |moves: &[Direction]| {
        String::from_iter(moves.iter().map(|&way| statement.letters[way as usize]))
    };
    output.line(&moves.map_or(statement.unsolvable.into(), spelled));
}

impl Case for Shuffle {
    /// A shortest solution, if there is one.
    type Answer = Option<Vec<Direction>>;
    type Statement = Statement;

    const HAS_MANY_ANSWERS: bool = true;

    fn answer(&self) -> Self::Answer {
        self.solution().ok()
    }

    fn answer_unless(&self, stop: &AtomicBool) -> Option<Self::Answer> {
        let watcher = |_: Progress| match stop.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        match SOLVER.solve_watched(&self.puzzle(), Effort::Optimal, watcher) {
            Ok(solution) => solution.is_optimal().then(|| Some(solution.moves().to_vec())),
            Err(_) => Some(None),
        }
    }

    fn compare(statement: &Statement, cases: &[Self], _: &str, actual: &str) -> Likeness {
        replay::compare(statement, cases, actual)
    }

    fn first_difference(
        statement: &Statement,
        cases: &[Self],
        _: &str,
        actual: &str,
    ) -> Option<(usize, usize)> {
        replay::first_wrong_line(statement, cases, actual).map(|index| (index + 1, 1))
    }

    fn designed(statement: &Statement) -> Vec<Self> {
        use Direction::{Left, Up};
        let solved = Self::solved(statement.side);
        let moves: [&[Direction]; 5] =
            [&[Left], &[Up], &[Up, Up], &[Up, Left], &[Left, Left, Up, Up]];
        let near = moves.into_iter().filter_map(|moves| solved.after(moves.iter().copied()));
        near.flat_map(|shuffle| [shuffle.clone(), shuffle.twin()]).collect()
    }

    fn random(statement: &Statement, random: &mut Random, liberty: Option<Liberty>) -> Self {
        loop {
            let moves =
                if liberty.is_some() { 0 } else { random.between(4, statement.longest_shuffle) };
            let shuffle = Self::shuffled(statement.side, moves, random);
            if shuffle.keeps_within(statement, liberty) {
                return if moves > 0 && random.percent(20) { shuffle.twin() } else { shuffle };
            }
        }
    }

    fn liberties(_: &Statement) -> &'static [Liberty] {
        &[Liberty::NoMoves]
    }

    fn takes(&self, statement: &Statement, liberty: Liberty) -> bool {
        liberty == Liberty::NoMoves && *self == Self::solved(statement.side)
    }

    /// Boards on the way to the goal, or to the goal's unsolvable twin.
    fn smaller(&self, _: &Statement) -> Vec<Self> {
        let moves = self.answer().or_else(|| self.twin().answer()).unwrap_or_default();
        (1..=moves.len())
            .rev()
            .filter_map(|count| self.after(moves[..count].iter().copied()))
            .collect()
    }

    fn variants(_: &Statement) -> Vec<Variant<Self>> {
        Vec::new()
    }

    fn circumstances(&self) -> Vec<Circumstance> {
        self.puzzle().obstacle().map(|_| Circumstance::NoSolution).into_iter().collect()
    }

    fn measure(&self) -> (Measure, u64) {
        (Measure::Moves, self.answer().map_or(0, |moves| moves.len() as u64))
    }

    fn tell(&self, statement: &Statement, language: Language) -> Story {
        explain::story(self, statement, language)
    }

    fn draw(&self, statement: &Statement, language: Language) -> Svg {
        explain::picture(self, statement, language)
    }
}
