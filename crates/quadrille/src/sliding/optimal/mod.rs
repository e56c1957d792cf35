//! Searches that prove a length: iterative-deepening A*.

mod automaton;
pub(super) mod crossings;
pub(super) mod with_colourings;
mod with_conflicts;
pub(super) mod with_crossings;
mod with_patterns;

pub(super) use automaton::Automata;
pub(super) use with_conflicts::{PlainSearch, lower_bound};
pub(super) use with_patterns::{Iteration, iterate};
