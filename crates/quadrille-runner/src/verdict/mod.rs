//! The first stage of a check: runs the tests in order, as a judge does, to reach the verdict.

mod count;
mod first_failure;
mod trials;

pub use count::PassCount;
pub(crate) use first_failure::first_failure;
pub(crate) use trials::{Trial, Trials};
