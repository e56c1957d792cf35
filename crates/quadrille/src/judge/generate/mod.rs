//! Makes the tests of a judge problem.

mod generator;
mod plan;
mod relaxation;
mod test;

pub(crate) use generator::Generate;
pub use generator::{stretches, without};
pub(crate) use plan::{own_test, plan, test_of, write_random};
pub use relaxation::Relaxation;
pub use test::{Origin, Test, TestOptions};
