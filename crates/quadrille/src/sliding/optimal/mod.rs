//! Iterative-deepening A* (IDA*), which proves that a solution is the shortest.
//!
//! One *iteration* is a depth-first search for a solution of exactly one length. It skips every
//! node whose lower bound shows that it cannot reach the goal in time. The driver runs iterations
//! of rising length, so the first solution is a shortest one.
//!
//! Each lower bound has a search of its own. The standard puzzle uses pattern databases, or linear
//! conflicts on boards too large for tables. The variants use colourings, or else crossings.

mod automaton;
pub(super) mod crossings;
pub(super) mod with_colourings;
mod with_conflicts;
pub(super) mod with_crossings;
mod with_patterns;

pub(super) use automaton::Automata;
pub(super) use with_conflicts::{ConflictSearch, lower_bound};
pub(super) use with_patterns::{Iteration, iterate};
