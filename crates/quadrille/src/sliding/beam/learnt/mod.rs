//! A learnt evaluation function: a small neural network that tells the beam which boards lead to
//! short solutions.

mod bounded;
mod evaluator;
mod model;
mod network;
#[cfg(test)]
mod tests;
mod train;

pub(super) use bounded::search_within;
pub(super) use evaluator::{search, suits};
pub(super) use network::SIDE;
pub use train::Trainer;
