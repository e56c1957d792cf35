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
//!
//! [`Solver`] proves lengths by IDA* on pattern databases. Where a proof would take too long, it
//! finds short solutions by beam search.

mod assignment;
mod beam;
mod constructive;
mod driver;
mod heuristic;
mod monitor;
mod optimal;
mod pattern;
mod rules;
mod solution;
mod solver;

pub use beam::Trainer;
pub use heuristic::Heuristic;
#[cfg(not(target_os = "unknown"))]
pub(crate) use pattern::purpose_of;
pub use rules::attempt::{Attempt, Moves};
pub use rules::board::{Board, IllegalMove};
pub use rules::compact::{compact, read_moves};
pub use rules::goal::{Goal, Order};
pub use rules::metric::Metric;
pub use rules::moves::Notation;
pub(crate) use rules::notation::name_of;
pub use rules::notation::{Boards, Tile};
pub use rules::numbered::NumberedGoal;
pub use rules::puzzle::{Puzzle, PuzzleError, Unsolvable};
pub use rules::remedy::Remedy;
pub use solution::{Effort, Solution};
pub use solver::{Solver, SolverOptions};

#[cfg(test)]
mod tests;
