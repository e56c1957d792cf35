//! The backend that uses this machine's own compilers and processes.

mod backend;
mod isolation;
mod sanitizers;

pub(crate) use backend::{NativeBackend, NativeProgram};
