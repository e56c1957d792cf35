//! Builds a user's program, and runs it within limits of time, memory and output. This is no
//! sandbox: the program has the user's own rights.
//!
//! The crate knows no puzzle. It serves Quadrille's own front ends, and may change with them.
//!
//! ```
//! # #[cfg(unix)] {
//! use std::time::Duration;
//!
//! use quadrille_runner::{Limits, Program, Runner};
//!
//! let program = Program::typed("sort".into(), Vec::new());
//! let limits = Limits { time: Duration::from_secs(60), memory_megabytes: 512 };
//! let run = Runner::default().run(&program, "b\na\n", limits).unwrap();
//! assert_eq!(run.output, b"a\nb\n");
//! # }
//! ```

#![warn(unreachable_pub)]

mod build;
mod java;
mod program;
mod supervise;
mod system;
mod workshop;

pub use program::Program;
pub use supervise::{Limits, Runner};
pub use workshop::Built;
