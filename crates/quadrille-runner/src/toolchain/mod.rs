//! Turns a source file into something that runs.

mod build;
mod headers;
pub(crate) mod java;
mod native;
mod python;
mod rust;
mod workshop;

pub(crate) use build::BuiltSource;
pub(crate) use workshop::{Compiled, Workshop};
