//! 2048: the rules on a board of any size, and a player for boards up to 8×8.
//!
//! ```
//! use quadrille::{Direction, twenty48::{Board, Game, Level, Solver}};
//!
//! let mut board = Board::new(4, vec![2, 2, 2, 2])?;
//! assert_eq!(board.slide(Direction::Left)?.points, 8);
//! assert_eq!(board.tiles(), [4, 4, 0, 0]);
//!
//! let (mut game, mut solver) = (Game::new(4, 4, 7)?, Solver::new(Level::default()));
//! while !game.board().is_won() {
//!     let Some(best) = solver.advise(game.board())?.best() else { break };
//!     game.play(best)?;
//! }
//! assert_eq!(game.board().largest_tile(), 2048);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Terms that the modules below share:
// - A tile's *rank* is its logarithm to base 2, and 0 is an empty cell.
// - An *afterstate*, `after` in the code, is the board after a move and before its spawn.
// - A *way* is a direction, or its index in `Direction::ALL`.
// - A position's *risk* is the discounted chance of losing, and its *logit* is the logarithm of the
//   odds of that. `network/logit.rs` defines both.

mod advice;
mod autoplay;
mod board;
mod endgame;
mod formation;
mod game;
mod network;
mod notation;
mod quick;
mod review;
mod search;
mod solver;
mod train;

pub use advice::{Advice, Chances, Knowledge};
pub use autoplay::Played;
pub(crate) use board::landing::{Landing, landings};
pub use board::{Board, Slide, TileOverflow};
pub use endgame::Endgame;
pub use game::{Game, Spawn, Turn};
pub use network::{Weights, WeightsError};
pub use notation::Boards;
pub use quick::QuickGame;
pub use review::{Ending, Mistake, Review};
pub use search::estimate::{CHANCE_INPUTS, ChanceTerms};
pub use search::exact::ExactValues;
pub(crate) use solver::ranks_of;
pub use solver::{Level, Solver, Unplayable};
pub use train::{CheckpointError, Trainer};

#[cfg(test)]
mod tests;
