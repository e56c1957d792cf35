//! The problem that a program is checked on: a built-in one, a folder of tests, or a package.

mod built_in;
mod custom;
mod interface;

pub use built_in::BuiltIn;
pub use custom::CustomProblem;
pub use interface::Problem;
