//! The backend that uses this machine's own compilers and processes.

mod adapter;
pub(crate) mod fork_server;
mod isolation;
pub(crate) mod neutralize;
#[cfg(not(target_os = "unknown"))]
mod pasted;
pub(crate) mod process;
mod sanitizers;
mod source_file;
pub(crate) mod toolchain;

pub(crate) use adapter::{NativeBackend, NativeProgram};
#[cfg(not(target_os = "unknown"))]
pub(crate) use pasted::paste_backend;
