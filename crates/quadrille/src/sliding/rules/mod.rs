//! The rules of the puzzle and its notation. Nothing here searches.

pub(super) mod board;
pub(super) mod compact;
pub(super) mod goal;
pub(super) mod metric;
pub(super) mod notation;
pub(super) mod position;
pub(super) mod puzzle;
mod shuffle;
pub(super) mod variant;
