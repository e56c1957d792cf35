//! Searches that prove a length: iterative-deepening A*.

mod automaton;
mod plain;
mod with_tables;

pub(super) use automaton::Automata;
pub(super) use plain::{PlainSearch, lower_bound};
pub(super) use with_tables::{Iteration, iterate};
