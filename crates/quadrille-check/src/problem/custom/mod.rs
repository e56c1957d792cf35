//! A problem of the user's own: a folder of tests or a package, and the programs that go with it.
//!
//! Those programs are the *jury's*: a reference solution, a generator, input validators, and a checker,
//! which packages call an output validator. They are the user's own, so they are confined only
//! if they were pasted into the page, where they may have come by a link.

mod bytes;
mod checker;
mod comparison;
mod counts;
mod derived;
mod folder;
mod generator;
mod hydro;
mod judging;
mod jury_program;
mod package;
mod pairs;
mod pasted;
mod polygon;
mod problem;
mod resources;
mod sanity;
mod scheme;
mod setup;
mod simpler;
mod yaml;

pub use pasted::{PastedTests, Sample};
pub(crate) use problem::CustomProblem;
pub(crate) use resources::Resources;
