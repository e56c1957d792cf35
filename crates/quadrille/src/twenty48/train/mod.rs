//! Learns the 4×4 network from self-play, on one thread, so that a seed fixes every bit.
//!
//! Whole games would spend nearly all their moves in calm positions, and would reach the late ones
//! seldom. So the trainer plays short stints. Each starts from a position that an earlier stint
//! reached, and crosses one *stage*: 256 more in the sum of the tiles.

mod checkpoint;
mod learner;
mod quantise;
mod stages;
mod trainer;

pub use checkpoint::CheckpointError;
pub use trainer::Trainer;

#[cfg(test)]
mod tests;
