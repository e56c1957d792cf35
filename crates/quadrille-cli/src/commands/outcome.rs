//! The exit status of a command that did its work.

use std::process::ExitCode;

/// How a command ended, if its input and usage were right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Done,
    /// There is no solution, or a bug was found.
    Negative,
}

impl From<Outcome> for ExitCode {
    fn from(outcome: Outcome) -> Self {
        Self::from(u8::from(outcome == Outcome::Negative))
    }
}
