//! The examples that the chances of the moves that are not advised are fitted to.
//!
//! Each such move is made, and the advice is followed for a few moves. The chance of the advised move
//! in the position that this reaches is the target, which is far less noisy than the end of the game.

use quadrille::Direction;
use quadrille::twenty48::{Advice, Board, ChanceTerms, Game, Solver};

use super::runs::{self, End};

/// The advice is followed for so many moves.
const HORIZON: usize = 16;

pub struct OtherMove {
    advice: Advice,
    way: Direction,
    advised: ChanceTerms,
    outcome: Outcome,
}

enum Outcome {
    Known(f64),
    Open(Box<ChanceTerms>),
}

/// The legal moves that are not the advised one.
pub fn ways(advice: &Advice) -> impl Iterator<Item = Direction> {
    let is_other = |way: &Direction| advice.value(*way).is_some() && advice.best() != Some(*way);
    Direction::ALL.into_iter().filter(is_other)
}

impl OtherMove {
    pub fn all(solver: &mut Solver, board: &Board, seed: u64) -> Vec<Self> {
        let advice = solver.advise(board).expect("it is playable");
        let advised = advice.chance_terms().expect("the game goes on");
        let example = |way| {
            let mut game = Game::from_board(board.clone(), 4 * seed + way as u64);
            let outcome = match runs::run_after(solver, &mut game, way, HORIZON) {
                End::Made => Outcome::Known(1.0),
                End::Lost => Outcome::Known(0.0),
                End::Open => {
                    let later = solver.advise(game.board()).expect("it is playable");
                    Outcome::Open(later.chance_terms().expect("the game goes on").into())
                }
            };
            Self { advice, way, advised, outcome }
        };
        ways(&advice).map(example).collect()
    }

    /// Its terms and its target, if `advised_chance` gives the chance of an advised move.
    pub fn target(&self, advised_chance: impl Fn(&ChanceTerms) -> f64) -> (ChanceTerms, f64) {
        let terms = self.advice.other_chance_terms(self.way, advised_chance(&self.advised));
        let target = match &self.outcome {
            Outcome::Known(chance) => *chance,
            Outcome::Open(later) => advised_chance(later),
        };
        (terms.expect("it is another legal move"), target)
    }
}
