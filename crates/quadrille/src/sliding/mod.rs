//! The sliding-tile puzzle: a frame of tiles with one gap.
//!
//! ```
//! use quadrille::Direction;
//! use quadrille::sliding::{Board, Effort, Order, Puzzle, Solver};
//!
//! let tiles = [1, 2, 3, 0, 4, 6, 7, 5, 8].map(|tile| (tile > 0).then_some(tile));
//! let mut board = Board::new(3, tiles.to_vec())?;
//! let goal = board.sorted(Order::GapLast);
//! let solution = Solver::default().solve(&Puzzle::new(&board, &goal)?, Effort::Optimal)?;
//! assert_eq!(solution.moves(), [Direction::Right, Direction::Down, Direction::Right]);
//!
//! for &direction in solution.moves() {
//!     board.slide(direction)?;
//! }
//! assert_eq!(board, goal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod compact;
mod general;
mod heuristic;
mod job;
mod metric;
mod notation;
mod optimal;
mod pattern;
mod position;
mod puzzle;
mod short;
mod shuffle;
mod solution;
mod solver;
mod watch;

pub use board::{Board, IllegalMove};
pub use compact::{compact, read_moves};
pub use heuristic::Heuristic;
pub use metric::Metric;
pub(crate) use notation::name_of;
pub use notation::{Boards, Tile};
#[cfg(not(target_os = "unknown"))]
pub(crate) use pattern::purpose_of;
pub use puzzle::{Order, Puzzle, PuzzleError, Unsolvable};
pub use solution::{Effort, Solution};
pub use solver::{Solver, SolverOptions};
pub use watch::Progress;

#[cfg(test)]
mod tests;
