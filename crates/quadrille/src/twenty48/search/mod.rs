//! The searches that value a position's moves.
//!
//! - `expectimax` evaluates positions with an n-tuple network. It is the usual player.
//! - `general` is expectimax with a `heuristic`, for the boards that have no network.
//! - `exact` solves boards of up to nine cells by dynamic programming.
//! - `estimate` turns a search's result into the chance of building the next large tile.

pub(super) mod estimate;
pub(super) mod exact;
pub(super) mod expectimax;
pub(super) mod general;
pub(super) mod heuristic;
