//! Beam search, which finds short solutions without a proof, on boards of any size.
//!
//! `search` is the beam itself. An *evaluator* scores boards for it: by a neural network
//! (`learnt`), by pattern databases (`patterns`), by distances (`distances`), or for the variants
//! (`variant`). Boards that are too large for these have a beam on a window around the gap
//! (`large`). `anytime` picks the method for a standard board, and repeats it with wider beams
//! while there is time.

mod anytime;
mod distances;
mod large;
mod learnt;
mod patterns;
mod search;
pub(super) mod variant;
mod variant_score;

pub(super) use anytime::{AnytimeBeam, width_growth};
pub use learnt::Trainer;
pub(super) use search::BeamOptions;
