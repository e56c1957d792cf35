//! The rules of the puzzle and its notation. Nothing here searches.
//!
//! The whole solver uses these terms:
//!
//! - The *home* of a tile, or of the gap, is its cell in the goal.
//! - A *frame* is the board's size together with the gap's home. Tables depend on nothing else.
//! - A *step* moves the gap to a neighbouring cell. Its *way* is the index of its direction: up,
//!   down, left, right. So `way ^ 1` is the opposite way, and `way / 2` is the axis.
//! - A *move* is one step, or in the multi-tile metric a *run* of steps in one direction.
//! - The *standard* puzzle has distinct tiles and counts single steps. A *variant* has equal tiles,
//!   or counts runs.

pub(super) mod attempt;
pub(super) mod board;
pub(super) mod compact;
pub(super) mod goal;
pub(super) mod metric;
pub(super) mod moves;
pub(super) mod notation;
pub(super) mod numbered;
pub(super) mod position;
pub(super) mod puzzle;
pub(super) mod remedy;
mod shorten;
mod shuffle;
pub(super) mod variant;
