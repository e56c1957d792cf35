//! An episode of 2048.

use std::sync::Arc;

use pyo3::prelude::*;
use quadrille::game::{Analyser, Position, Twenty48State};
use quadrille::twenty48::{Board, Game, QuickGame};
use quadrille::{Control, Direction, message};

use super::episode::{Episode, bad_observation, ensure_size};
use crate::fault::{Fault, Result};
use crate::source::Source;
use crate::{arguments, twenty48};

const USUAL_SIZE: (usize, usize) = (4, 4);

/// The arguments of `Twenty48Env`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings<'py> {
    size: Option<Bound<'py, PyAny>>,
    board: Option<Bound<'py, PyAny>>,
}

#[derive(Clone)]
pub struct Twenty48 {
    /// The board that each episode starts from. An empty one stands for the usual random start.
    start: Arc<Board>,
    game: QuickGame,
}

impl Twenty48 {
    pub fn new(settings: &Settings) -> Result<Self> {
        let size = settings.size.as_ref().map(arguments::size).transpose()?;
        let start = match &settings.board {
            Some(board) => read(board, size)?,
            None => {
                let (width, height) = size.unwrap_or(USUAL_SIZE);
                Position::twenty48((width, height), 0)
                    .map_err(|it| Fault::of("size", it.message()))?;
                Board::empty(width, height).expect("the size is playable")
            }
        };
        Ok(Self { game: game(&start, 0), start: start.into() })
    }

    /// Goes on from `board` with the same spawns, unless its tiles could leave the observation space.
    fn set(&mut self, name: &str, board: Board) -> Result<()> {
        let sum: u128 = board.tiles().iter().map(|&tile| u128::from(tile)).sum();
        if sum >> self.highest() > 1 {
            return Err(Fault::of(name, message!("python-tiles-too-large")));
        }
        let spawns = self.game.spawn_state();
        self.game = QuickGame::new(&Game::from_board(board, 0)).map_err(|it| it.message())?;
        self.game.set_spawn_state(spawns);
        Ok(())
    }
}

/// The board of an argument, which must have `size` if that is given.
fn read(board: &Bound<PyAny>, size: Option<(usize, usize)>) -> Result<Board> {
    let (source, width) = (Source::one("board", board)?, size.map(|(width, _)| width));
    let board = twenty48::read(&source, width, false, &mut Vec::new())?.remove(0);
    size.map_or(Ok(()), |size| ensure_size("board", (board.width(), board.height()), size))?;
    Ok(board)
}

fn as_reward(points: u128) -> f64 {
    // Converting through `i64` is faster: that is one instruction, and 128 bits need a library call.
    i64::try_from(points).map_or_else(|_| points as f64, |points| points as f64)
}

fn game(start: &Board, seed: u64) -> QuickGame {
    let game = match start.largest_tile() {
        0 => Game::new(start.width(), start.height(), seed).expect("the size is playable"),
        _ => Game::from_board(start.clone(), seed),
    };
    QuickGame::new(&game).expect("the reader gives only playable boards")
}

impl Episode for Twenty48 {
    type Number = u8;

    const ACTIONS: usize = 4;

    fn shape(&self) -> Vec<usize> {
        vec![self.start.height(), self.start.width()]
    }

    /// The largest exponent that can arise. It takes a full board whose tiles double from cell to
    /// cell, starting at a 4 or at the largest given tile.
    fn highest(&self) -> usize {
        self.start.largest_tile().max(4).ilog2() as usize + self.start.tiles().len() - 1
    }

    fn restart(&mut self, seed: u64) {
        self.game = game(&self.start, seed);
    }

    fn set_board(&mut self, board: &Bound<PyAny>) -> Result<()> {
        self.set("board", read(board, Some((self.start.width(), self.start.height())))?)
    }

    fn set_observation(&mut self, numbers: &[i64]) -> Result<()> {
        let exponents = Vec::from_iter(numbers.iter().map(|&number| number as u64));
        let board = twenty48::board_of(self.start.width(), &exponents, true);
        self.set(
            "observation",
            board.ok_or_else(|| bad_observation(message!("python-not-exponents")))?,
        )
    }

    fn reseed(&mut self, seed: u64) {
        self.game.reseed(seed);
    }

    fn hidden_state(&self) -> Vec<u8> {
        self.game.spawn_state().to_le_bytes().into()
    }

    fn set_hidden_state(&mut self, state: &[u8]) -> Option<()> {
        self.game.set_spawn_state(u128::from_le_bytes(state.try_into().ok()?));
        Some(())
    }

    #[inline]
    fn act(&mut self, action: usize) -> f64 {
        as_reward(self.game.play(Direction::ALL[action]))
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.game.legal() == 0
    }

    #[inline]
    fn legal(&self) -> u32 {
        self.game.legal()
    }

    #[inline]
    fn observe(&self, numbers: &mut [u8]) {
        self.game.write_ranks(numbers);
    }

    fn afterstate(&self, action: usize, numbers: &mut [u8]) -> f64 {
        as_reward(self.game.afterstate(Direction::ALL[action], numbers))
    }

    fn advise(&mut self, analyser: &mut Analyser, control: &Control) -> Result<Option<usize>> {
        let state = Twenty48State::new(self.game.board(), 0).map_err(|it| it.message())?;
        let hint = analyser.hint(&Position::Twenty48(state), control);
        Ok(hint.advice.and_then(|advice| advice.best()).map(|way| way as usize))
    }
}
