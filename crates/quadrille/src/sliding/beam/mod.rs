//! Short solutions without a proof, for boards of any size.

mod anytime;
mod distances;
mod large;
mod learnt;
mod patterns;
mod search;
pub(super) mod variant;
mod variant_score;

pub(super) use anytime::{Attempt, width_growth};
pub use learnt::Trainer;
pub(super) use search::Beam;
