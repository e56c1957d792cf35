//! Generate-and-validate program repair, the last stage of a check: it searches for a small edit that
//! makes the program pass every test.
//!
//! 1. The mutation `operators` list some ten thousand edits, each with a cost that says how unusual it is.
//! 2. `rank` orders them by that cost, by what the failing runs reached and by what the tools said.
//! 3. `screen` tries them on a `subset` of the tests in fork servers. In C, C++ and Java a mutant
//!    `schema` holds up to a thousand edits in one compilation.
//! 4. `verify` builds an edit that has passed as the judge would, and runs every test and fresh ones.
//!    Without those, it runs inputs that are derived from the given ones.
//! 5. If no edit passes, a `round` takes those that mend some tests or shorten the `distance` to the
//!    right output. It tries these `partial` fixes together, and the `search` starts again from the best
//!    few. Last come pairs of the likeliest edits.
//!
//! The work is counted in tries and done in a fixed order, so the same program gets the same edit on
//! any machine and with any number of threads, unless the search's time runs out first.

mod diff;
mod distance;
mod edit;
mod gaps;
mod mutants;
mod operators;
mod partial;
mod patch;
mod queue;
mod rank;
mod round;
mod schema;
mod screen;
mod search;
mod servers;
mod slots;
mod stage;
mod subset;
mod verify;

pub(crate) use diff::unified as unified_diff;
pub use mutants::Mutant;
pub(crate) use mutants::for_each_mutant;
pub(crate) use stage::{Request, repair};

#[cfg(all(test, unix))]
mod tests;
