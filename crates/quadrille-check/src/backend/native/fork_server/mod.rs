//! Fork server: runs a program many times without starting it anew. Starting a process or a virtual
//! machine would otherwise take most of the time in the search for a repair.
//!
//! A *harness* is a small program in the user's language, and a *server* is a running harness. For
//! C and C++ it forks a child for each run, or on Windows resets the program's variables; for Python
//! and Java it reloads the program within its own process. It reads one request for each run, as a line with tabs between the fields:
//!
//! ```text
//! run  PROGRAM  MICROSECONDS  WANTS_COVERAGE  EDIT SLOT SLOT …
//! ```
//!
//! `PROGRAM` is the path of the Python file or of the Java classes. `MICROSECONDS` is the time
//! limit, and `WANTS_COVERAGE` is 1 if coverage is wanted. A program may hold many mutants at once
//! (mutant schemata): `EDIT` is the number of the mutant to run, and each `SLOT` is a place in the
//! source that this mutant changes.
//!
//! The server runs the program with the file `.input` as its input and `.output` as its output, and
//! replies `ENDING MICROSECONDS HIT HIT …`. The ending is `ok`, `crash`, `timeout`, or `stuck` for
//! a timeout after which the server must be restarted. The hits are the slots that the run reached,
//! or in Python the lines. After a timeout without coverage, Python and Java give the lines on the
//! stack instead. A server that wants to be replaced adds the word `last`.
//!
//! These runs guide the search, and let quick tests pass. A test fails only in a fresh process.

mod harness;
mod server;

pub(crate) use harness::{NativeHarness, PATTERN_INIT};
