//! The monocycle maze: the least time for a one-wheeler whose wheel changes colour as it rolls.
//!
//! [`Rules`] says what an action does and costs, and [`Solver`] finds a route through a [`Maze`].
//! [`Picture`] and [`Scenarios`] read mazes and queries from files.
//!
//! ```
//! use quadrille::Cell;
//! use quadrille::monocycle::{Goal, Heading, Picture, Pose, Rules, Solver};
//!
//! let picture = Picture::read("......\n.####.".as_bytes())?;
//! let start = Pose { cell: Cell::new(0, 0), heading: Heading::North, colour: 0 };
//! let goal = Goal { cell: Cell::new(0, 5), colour: 0 };
//! let route = Solver::new(Rules::default()).solve(picture.maze(), start, goal)?.unwrap();
//! assert_eq!((route.time(), route.to_string().as_str()), (6, "RFFFFF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bfs;
mod bitboard;
mod equal;
mod generate;
mod maze;
mod maze_file;
mod parents;
mod rules;
mod scenario;
mod solver;
mod weighted;

pub use bfs::bfs_levels;
pub(crate) use generate::perfect_maze;
pub use maze::Maze;
pub(crate) use maze::MazeBuilder;
pub use maze_file::{Legend, Picture};
pub use rules::{Action, Goal, Heading, Pose, Route, Rules};
pub use scenario::{Scenario, Scenarios};
pub(crate) use solver::check_query;
pub use solver::{QueryError, Solver};

#[cfg(test)]
mod tests;
