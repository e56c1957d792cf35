//! Builds a user's program, runs it within limits, and finds its faulty line. The program has the
//! user's own rights, unless its runner has a [`Confinement`]. An edited copy never has them.
//!
//! The crate knows no puzzle. It serves Quadrille's own front ends, and may change with them. A
//! front end must call [`serve_as_warden`] before anything else, because every program runs under a
//! copy of the front end's own process.

#![warn(unreachable_pub)]

mod budgets;
mod diagnose;
mod error;
mod exam;
mod host;
mod judge;
pub mod locate;
mod neutralize;
mod options;
mod place;
pub mod problem;
mod process;
pub mod project;
pub mod repair;
mod result;
mod run;
mod shrink;
mod source;
mod syntax;
mod test;
mod toolchain;
mod verdict;

pub use error::{Error, Result};
pub use exam::Exam;
pub use host::StandIn;
pub use judge::judge;
pub use options::Options;
pub use place::{Confidence, Place};
pub use process::{Confinement, Limits, Program, Runner, serve_as_warden};
pub use result::{Failure, Report};
pub use run::{Ending, Run};
pub use source::{Language, Source};
pub use test::Test;
pub use toolchain::{Build, Built, Settings};
pub use verdict::PassCount;
