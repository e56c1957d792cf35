//! Learns a network from self-play. A seed fixes every bit.
//!
//! Whole games would spend nearly all their moves in calm positions, and would reach the late ones
//! seldom. So the trainer plays short episodes. Each starts from a position that an earlier episode
//! reached, and crosses one *stage*: on 4×4, 256 more in the sum of the tiles.

mod batches;
mod checkpoint;
mod classic;
mod classic_curriculum;
mod curriculum;
mod learner;
mod quantise;
mod trainer;

pub use checkpoint::CheckpointError;
pub use trainer::Trainer;

#[cfg(test)]
mod tests;
