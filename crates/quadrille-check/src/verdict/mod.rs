//! The first stage of a check: runs the tests in order, as a judge does, to reach the verdict.

mod count;
mod first_failure;
mod trials;
mod warm_passes;
mod warm_runs;

pub(crate) use count::PassCount;
pub(crate) use first_failure::first_failure;
pub(crate) use trials::{Trial, Trials};
pub(crate) use warm_passes::WarmPasses;
pub(crate) use warm_runs::WarmRuns;
