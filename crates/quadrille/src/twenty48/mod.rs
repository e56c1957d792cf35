//! 2048, on a board of any size and with tiles of up to 64 bits.
//!
//! ```
//! use quadrille::{Direction, twenty48::{Board, Game}};
//!
//! let mut board = Board::new(4, vec![2, 2, 2, 2])?;
//! assert_eq!(board.slide(Direction::Left)?.points, 8);
//! assert_eq!(board.tiles(), [4, 4, 0, 0]);
//!
//! let mut game = Game::new(4, 4, 7)?;
//! for direction in Direction::ALL.into_iter().cycle() {
//!     if game.board().is_over() {
//!         break;
//!     }
//!     game.play(direction)?;
//! }
//! assert!(game.score() > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod game;

pub use board::{Board, Slide, TileOverflow};
pub use game::{Game, Spawn, Turn};
