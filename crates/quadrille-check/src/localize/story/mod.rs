//! The story of a failure: runs an instrumented copy of the program on the shrunk input, and follows
//! the first wrong character back to its causes. It gives every wrong program a place.

mod difference;
mod guess;
mod instrument;
mod narrate;
mod probes;
mod slice;
mod stage;
mod streams;
mod trace;

pub(crate) use stage::story;
