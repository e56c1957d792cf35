//! An episode of 2048.

use std::sync::Arc;

use pyo3::prelude::*;
use quadrille::Control;
use quadrille::Direction;
use quadrille::game::{Analyser, Position, Twenty48State};
use quadrille::twenty48::{Board, Game, QuickGame};

use super::episode::Episode;
use crate::fault::{Fault, Result};
use crate::source::Source;
use crate::{arguments, twenty48};

#[derive(Clone)]
pub struct Twenty48 {
    /// The board that each episode starts from. An empty one stands for the usual random start.
    start: Arc<Board>,
    game: QuickGame,
}

impl Twenty48 {
    pub fn new(size: &Bound<PyAny>, board: Option<&Bound<PyAny>>) -> Result<Self> {
        let start = match board {
            Some(board) => {
                twenty48::read(&Source::one("board", board)?, None, false, &mut Vec::new())?
                    .remove(0)
            }
            None => {
                let (width, height) = arguments::size(size)?;
                Position::twenty48((width, height), 0)
                    .map_err(|it| Fault::of("size", it.message()))?;
                Board::empty(width, height).expect("the size is playable")
            }
        };
        Ok(Self { game: game(&start, 0), start: start.into() })
    }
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

    #[inline]
    fn act(&mut self, action: usize) -> f64 {
        let points = self.game.play(Direction::ALL[action]);
        // Converting through `i64` is faster: that is one instruction, and 128 bits need a library
        // call.
        i64::try_from(points).map_or_else(|_| points as f64, |points| points as f64)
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

    fn advise(&mut self, analyser: &mut Analyser, control: &Control) -> Result<Option<usize>> {
        let state = Twenty48State::new(self.game.board(), 0).map_err(|it| it.message())?;
        let hint = analyser.hint(&Position::Twenty48(state), control);
        Ok(hint.advice.and_then(|advice| advice.best()).map(|way| way as usize))
    }
}
