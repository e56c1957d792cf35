//! The learnt judges of positions: n-tuple networks, whose weights add up to a logit.
//!
//! 4×4 has the network of `shape`, and any other size has one of `tuples`.

mod architecture;
pub(super) mod disorder;
mod features;
mod file;
mod header;
mod logit;
pub(super) mod shape;
mod tuples;
mod weights;

pub(super) use architecture::Architecture;
pub(super) use features::{Classic, Features, Network};
pub use file::WeightsError;
pub(super) use file::encode;
pub(super) use header::{Header, Origin};
pub(super) use logit::{BIAS, DISCOUNT, DOUBLING, logit, risk, survival};
pub(super) use tuples::Tuples;
pub use weights::Weights;
pub(super) use weights::{Evaluator, shipped_file};
