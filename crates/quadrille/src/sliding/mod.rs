//! The sliding-tile puzzle: a frame of tiles with one gap.
//!
//! ```
//! use quadrille::{Direction, sliding::Board};
//!
//! let mut board = Board::new(2, vec![Some('A'), Some('B'), None, Some('C')])?;
//! board.slide(Direction::Right)?;
//! assert_eq!(board.tiles(), [Some('A'), Some('B'), Some('C'), None]);
//! assert!(board.slide(Direction::Down).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;

pub use board::{Board, IllegalMove};
