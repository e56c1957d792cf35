//! The learnt judges of positions: n-tuple networks, whose weights add up to a danger.
//!
//! 4×4 has the network of `shape`, and any other size has one of `tuples`.

mod danger;
mod design;
pub(super) mod disorder;
mod file;
mod lens;
pub(super) mod shape;
mod tuples;
mod weights;

pub(super) use danger::{DISCOUNT, DOUBLING, FIRST_DANGER, danger, risk, safety};
pub(super) use design::Design;
pub use file::WeightsError;
pub(super) use file::{Origin, encode};
pub(super) use lens::{Classic, Lens, Network};
pub(super) use tuples::Tuples;
pub use weights::Weights;
pub(super) use weights::{Judge, shipped_file};
