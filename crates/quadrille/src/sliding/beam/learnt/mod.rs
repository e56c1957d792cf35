//! A learnt evaluation function: a small neural network that tells the beam which boards lead to
//! short solutions.

mod bounded;
mod guide;
mod network;
#[cfg(test)]
mod tests;
mod train;

pub(super) use bounded::search_within;
pub(super) use guide::{search, suits};
pub(super) use network::SIDE;
pub use train::Trainer;
