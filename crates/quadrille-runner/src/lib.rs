//! Builds a user's program, runs it within limits, and finds its faulty line. The program has the
//! user's own rights, unless its runner has a [`Confinement`]. An edited copy never has them.
//!
//! The crate knows no puzzle. It serves Quadrille's own front ends, and may change with them. A
//! front end must call [`serve_as_warden`] before anything else, because every program runs under a
//! copy of the front end's own process.

#![warn(unreachable_pub)]

mod exam;
mod host;
pub mod jury;
pub mod locate;
mod neutralize;
mod place;
mod process;
pub mod project;
pub mod repair;
mod source;
mod syntax;
mod toolchain;

pub use exam::{Exam, Test};
pub use host::StandIn;
pub use place::{Confidence, Place};
pub use process::{Confinement, Limits, Program, Runner, serve_as_warden};
pub use source::{Language, Source};
pub use toolchain::{Build, Built, Settings};
