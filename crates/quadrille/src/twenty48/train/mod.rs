//! Temporal-difference learning of an n-tuple network by self-play. A seed fixes every bit of the
//! result.
//!
//! Whole games would spend nearly all their moves in safe positions, and would seldom reach the
//! late ones. So the trainer plays short *episodes*. Each starts from a position that an earlier
//! episode reached, and crosses one *stage*: on 4×4, 256 more in the sum of the tiles. A
//! *curriculum* keeps those positions and chooses the stage to play next.

mod batches;
mod block;
mod checkpoint;
mod classic;
mod classic_curriculum;
mod curriculum;
mod learner;
mod quantise;
mod recipe;
mod trainer;

pub use checkpoint::CheckpointError;
pub use trainer::Trainer;

#[cfg(test)]
mod tests;
