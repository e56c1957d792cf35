//! An episode of the sliding puzzle.

use std::collections::HashMap;
use std::sync::Arc;

use pyo3::prelude::*;
use quadrille::game::{Analyser, Move, Position, SlidingState};
use quadrille::sliding::{Board, Goal, Puzzle, Tile};
use quadrille::{Control, Direction, message};

use super::episode::{Episode, Plan, bad_observation, ensure_size};
use crate::arguments::{self, within};
use crate::fault::{Fault, Result};
use crate::sliding::{read_board, read_goal};
use crate::source::Source;

const USUAL_SIZE: (usize, usize) = (4, 4);

/// The arguments of `SlidingEnv`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings<'py> {
    size: Option<Bound<'py, PyAny>>,
    board: Option<Bound<'py, PyAny>>,
    goal: Bound<'py, PyAny>,
    shuffle: Option<i128>,
}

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
    pub fn new(settings: &Settings) -> Result<Self> {
        let size = settings.size.as_ref().map(arguments::size).transpose()?;
        let width = size.map(|(width, _)| width);
        let goal = read_goal(&settings.goal, width)?;
        let (start, [board, goal]) = match (&settings.board, settings.shuffle) {
            (Some(_), Some(_)) => {
                return Err(Fault::of("shuffle", message!("python-shuffle-with-board")));
            }
            (Some(board), None) => {
                let pair = read_board(&Source::one("board", board)?, goal.as_ref(), width)?;
                size.map_or(Ok(()), |size| ensure_size("board", size_of(&pair[0]), size))?;
                (Start::Given(pair[0].clone().into()), pair)
            }
            (None, shuffle) => {
                let size = size.unwrap_or(match &goal {
                    Some(Goal::Given(goal)) => size_of(goal),
                    _ => USUAL_SIZE,
                });
                let dealt = Position::sliding(size, false, 0);
                let Position::Sliding(state) =
                    dealt.map_err(|it| Fault::of("size", it.message()))?
                else {
                    unreachable!("it was dealt as one")
                };
                let moves = shuffle.map(|moves| within("shuffle", moves, 1..=1_000_000));
                let goal = goal
                    .map_or(state.goal().clone(), |it| it.for_board(state.board()).into_owned());
                ensure_size("goal", size_of(&goal), size)?;
                (moves.transpose()?.map_or(Start::Even, Start::Walk), [goal.clone(), goal])
            }
        };
        let goal = Arc::new(goal);
        let mut episode = Self { start, board: board.clone(), goal, plan: Plan::default() };
        episode.set("board", board)?;
        Ok(episode)
    }

    /// Goes on from `board`, if that can reach the goal.
    fn set(&mut self, name: &str, board: Board<Tile>) -> Result<()> {
        let puzzle = Puzzle::with_repeats(&board, &self.goal);
        if let Some(reason) = puzzle.map_err(|it| Fault::of(name, it.message()))?.obstacle() {
            return Err(Fault::of(name, message!("result-unsolvable", reason = reason.message())));
        }
        (self.board, self.plan) = (board, Plan::default());
        Ok(())
    }
}

fn size_of(board: &Board<Tile>) -> (usize, usize) {
    (board.width(), board.height())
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

    fn set_board(&mut self, board: &Bound<PyAny>) -> Result<()> {
        let goal = Goal::Given(Board::clone(&self.goal));
        let [board, _] = read_board(&Source::one("board", board)?, Some(&goal), None)?;
        self.set("board", board)
    }

    fn set_observation(&mut self, numbers: &[i64]) -> Result<()> {
        let known: HashMap<i64, _> =
            self.goal.tiles().iter().map(|tile| (number(tile).into(), *tile)).collect();
        let unknown = |number: &i64| message!("error-not-in-goal", tile = number.to_string());
        let tile =
            |number| known.get(number).copied().ok_or_else(|| bad_observation(unknown(number)));
        let board = Board::new(self.goal.width(), numbers.iter().map(tile).collect::<Result<_>>()?);
        self.set("observation", board.map_err(bad_observation)?)
    }

    fn hidden_state(&self) -> Vec<u8> {
        self.plan.to_bytes()
    }

    fn set_hidden_state(&mut self, state: &[u8]) -> Option<()> {
        self.plan = Plan::from_bytes(state, Self::ACTIONS)?;
        Some(())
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
        Ok(self.plan.next(control, || {
            let state = SlidingState::with_repeats(self.board.clone(), Board::clone(&self.goal));
            let hint = analyser.hint(&Position::Sliding(state.expect("it is a puzzle")), control);
            let action = |chosen| match chosen {
                Move::Slide(direction) => direction as u8,
                Move::Ride(_) => unreachable!("tiles only slide"),
            };
            hint.moves.into_iter().map(action).collect()
        }))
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
