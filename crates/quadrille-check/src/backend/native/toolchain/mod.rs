//! Turns a source file into something that runs.

mod build;
mod c;
mod headers;
pub(crate) mod java;
mod python;
mod rust;
mod tools;

pub(crate) use build::BuiltSource;
pub(crate) use tools::{Compiled, Toolchain};
