//! What the commands print with `--json`, one type for each shape. The routes use the same types.
//!
//! Only `explain` is not here: its steps differ by puzzle, so each has its type beside that puzzle's
//! explanation in the library.

// The fields are named as in the JSON, and the manual describes them.
#![allow(missing_docs)]

#[cfg(feature = "check")]
mod check;
#[cfg(feature = "check")]
mod grade;
mod judge;
mod position;
mod review;
mod solver;

#[cfg(feature = "check")]
pub use check::Checked;
#[cfg(feature = "check")]
pub use grade::Graded;
pub use judge::{Statement, SuiteSummary};
pub(crate) use position::maze_rows;
pub use position::{Cell, MazeSnapshot, ReplayedMove, SlidingSnapshot, Snapshot, Twenty48Snapshot};
pub use review::{ReviewedMistake, ReviewedMove};
pub use solver::{
    Advice, AutoplaySummary, BestMove, Cost, ExactMove, MazeRoute, SlidingSolution, Table, Trained,
};
