//! An episode of the sliding puzzle.

use std::sync::Arc;

use pyo3::prelude::*;
use quadrille::Control;
use quadrille::game::{Analyser, Position, SlidingState};
use quadrille::sliding::{Board, Tile};
use quadrille::{Direction, message};

use super::episode::{Episode, Plan};
use crate::arguments::{self, within};
use crate::fault::{Fault, Result};
use crate::sliding::{read_board, read_goal};
use crate::source::Source;

/// How each episode's board is chosen.
#[derive(Clone)]
enum Start {
    /// Uniformly among the solvable boards.
    Even,
    /// By this many random moves from the goal.
    Walk(u32),
    /// It is always this board.
    Given(Arc<Board<Tile>>),
}

#[derive(Clone)]
pub struct Sliding {
    start: Start,
    goal: Arc<Board<Tile>>,
    board: Board<Tile>,
    plan: Plan,
}

impl Sliding {
    pub fn new(
        size: &Bound<PyAny>,
        board: Option<&Bound<PyAny>>,
        goal: &Bound<PyAny>,
        shuffle: Option<i128>,
    ) -> Result<Self> {
        let goal = read_goal(goal, None)?;
        let (start, [board, goal]) = match board {
            Some(board) => {
                let pair = read_board(&Source::one("board", board)?, goal.as_ref(), None)?;
                (Start::Given(pair[0].clone().into()), pair)
            }
            None => {
                let dealt = Position::sliding(arguments::size(size)?, false, 0);
                let Position::Sliding(state) =
                    dealt.map_err(|it| Fault::of("size", it.message()))?
                else {
                    unreachable!("it was dealt as one")
                };
                let moves = shuffle.map(|moves| within("shuffle", moves, 1..=1_000_000));
                let goal = goal
                    .map_or(state.goal().clone(), |it| it.for_board(state.board()).into_owned());
                (moves.transpose()?.map_or(Start::Even, Start::Walk), [state.board().clone(), goal])
            }
        };
        let state = SlidingState::with_repeats(board.clone(), goal);
        let state = state.map_err(|error| Fault::of("goal", error.message()))?;
        if let (Start::Given(_), Some(reason)) = (&start, state.puzzle().obstacle()) {
            return Err(Fault::of(
                "board",
                message!("result-unsolvable", reason = reason.message()),
            ));
        }
        Ok(Self { start, goal: Arc::new(state.goal().clone()), board, plan: Plan::default() })
    }
}

impl Episode for Sliding {
    type Number = i32;

    const ACTIONS: usize = 4;

    fn shape(&self) -> Vec<usize> {
        vec![self.board.height(), self.board.width()]
    }

    fn highest(&self) -> usize {
        self.board.tiles().iter().map(number).fold(0, i32::max) as usize
    }

    fn restart(&mut self, seed: u64) {
        self.plan = Plan::default();
        self.board = match &self.start {
            Start::Even => self.goal.shuffled(seed).expect("its size was checked"),
            Start::Walk(moves) => self.goal.walked(*moves, seed).expect("its size was checked"),
            Start::Given(board) => Board::clone(board),
        };
    }

    fn act(&mut self, action: usize) -> f64 {
        if self.board.slide(Direction::ALL[action]).is_ok() {
            self.plan.follow(action);
        }
        -1.0
    }

    fn is_over(&self) -> bool {
        self.board == *self.goal
    }

    fn legal(&self) -> u32 {
        let (gap, width, height) = (self.board.gap(), self.board.width(), self.board.height());
        let bit = |way| u32::from(gap.neighbour(way, width, height).is_some()) << way as u32;
        Direction::ALL.into_iter().map(bit).sum()
    }

    fn observe(&self, numbers: &mut [i32]) {
        numbers.iter_mut().zip(self.board.tiles()).for_each(|(it, tile)| *it = number(tile));
    }

    fn advise(&mut self, analyser: &mut Analyser, control: &Control) -> Result<Option<usize>> {
        let state = || SlidingState::with_repeats(self.board.clone(), Board::clone(&self.goal));
        Ok(self
            .plan
            .next(analyser, control, || Position::Sliding(state().expect("it is a puzzle"))))
    }
}

/// A tile's number in an observation. The gap is 0, and letters count from 1.
fn number(tile: &Option<Tile>) -> i32 {
    match *tile {
        None => 0,
        Some(Tile::Number(number)) => number as i32,
        Some(Tile::Letter(letter)) => letter as i32 - '@' as i32,
    }
}
