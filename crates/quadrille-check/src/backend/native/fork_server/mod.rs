//! Runs a program many times without starting it anew, which is what takes the time in a search.
//!
//! A *host* is a small program in the user's language. It is told one line for each run, with tabs
//! between the fields:
//!
//! ```text
//! run  PROGRAM  MICROSECONDS  WANTS_HITS  EDIT SLOT SLOT …
//! ```
//!
//! It runs the program from `.input` to `.output`, and answers `ENDING MICROSECONDS HIT HIT …`. The
//! ending is `ok`, `crash`, `timeout`, or `stuck` for a timeout that the host does not survive. The
//! hits are the slots that were reached, or in Python the lines. After a timeout, Python's and
//! Java's hosts give the lines of the stack instead. No verdict rests on a host's run.

mod harness;
mod server;

pub(crate) use harness::{NativeHarness, PATTERN_INIT};
