//! A game of any of the three puzzles: a start and the moves made from it.
//!
//! Undo, redo, saving and replay are written here once, for every front end.
//!
//! ```
//! use quadrille::Direction;
//! use quadrille::game::{Game, Move, Position};
//!
//! let mut game = Game::new(Position::twenty48((4, 4), 7)?, 7);
//! assert!(game.play(Move::Slide(Direction::Left)));
//! let after = game.position().clone();
//! game.undo();
//!
//! let mut saved = Game::read(game.to_string().as_bytes())?;
//! saved.redo();
//! assert_eq!(saved.position(), &after);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyser;
mod generate;
mod history;
mod position;
mod saved;

pub use analyser::{Analyser, Hint, Lapse, Review};
pub use history::Game;
pub use position::{MonocycleState, Move, Position, SlidingState, Step, Twenty48State};

pub use crate::platform::entropy::fresh_seed;

#[cfg(test)]
mod tests;
