//! The backend that uses this machine's own compilers and processes.

mod adapter;
pub(crate) mod fork_server;
mod isolation;
pub(crate) mod neutralize;
pub(crate) mod process;
mod sanitizers;
mod source_file;
pub(crate) mod toolchain;

pub(crate) use adapter::{NativeBackend, NativeProgram};
