//! The problem that a program is checked on: a built-in one, a folder of tests, or a package.

mod built_in;
mod custom;
mod input;
mod interface;
mod zipped;

pub(crate) use built_in::BuiltIn;
pub(crate) use custom::{CustomProblem, Resources};
pub use custom::{PastedTests, Sample};
pub(crate) use interface::Problem;
pub(crate) use zipped::unpack;
