//! Searches for a small edit that makes a program pass every test.
//!
//! The `operators` list some ten thousand edits, and `rank` orders them by how often people need
//! each, by what the failing runs reached and by what the tools said. `screen` tries them on one
//! failing test, and the few that mend it on more. In C, C++ and Java a `schema` holds a thousand
//! edits in one compilation. What passes is built and tested in full by `verify`. Every edited
//! program runs in `isolation` from the user's files.

mod diff;
mod edit;
mod gaps;
mod isolation;
mod mutants;
mod operators;
mod outcome;
mod panel;
mod queue;
mod rank;
mod schema;
mod screen;
mod search;
mod slots;
mod verify;

pub use mutants::{Mutant, for_each_mutant};
pub use outcome::{Repair, Request, repair};

#[cfg(all(test, unix))]
mod tests;
