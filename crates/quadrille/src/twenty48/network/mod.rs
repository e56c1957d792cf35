//! N-tuple networks, the learnt evaluation of afterstates.
//!
//! A tuple is a fixed list of cells. Its tiles, read as the digits of a number, index a table of
//! weights, and such an index is called an *entry*. The network's output is the sum of the weights
//! of all its tuples, and is the logit of losing.
//!
//! `shape` defines the tuples of 4×4, and `tuples` those of every other size.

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
