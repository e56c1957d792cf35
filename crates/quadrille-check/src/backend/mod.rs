//! The one seam between the stages of a check and the machine.
//!
//! A stage asks a [`Backend`] to build a source, and the resulting [`Program`] to run on an input within
//! limits. It never starts a process, opens a file or reads a clock itself, so the same stages can work
//! with any backend. The `native` one uses the machine's own compilers and processes, and the `browser`
//! one runs compilers and programs as WebAssembly.

#[cfg(target_os = "unknown")]
pub(crate) mod browser;
mod diagnostics;
mod dialects;
mod interface;
pub(crate) mod native;

#[cfg(test)]
pub(crate) use diagnostics::diagnostics;
pub(crate) use interface::{
    Backend, Build, BuildSettings, Compilation, END_OF_PRELUDE, Flavour, ForkServer, Harness,
    Observation, PasteBackend, Program, RunRequest, Sandbox, Tool,
};
