//! Compiler drivers: find the compiler or interpreter for a source, and use it to make an
//! executable.

mod build;
mod c;
mod c_compiler;
mod discovery;
mod headers;
mod installations;
pub(crate) mod java;
mod python;
mod rust;
mod tools;

pub(crate) use build::BuiltSource;
pub(crate) use tools::{Compiled, Toolchain};
