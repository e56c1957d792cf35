//! A test: one input file with its right output.

use super::relaxation::Relaxation;
use crate::judge::case::AnyCase;

/// Which test inputs are made.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct TestOptions {
    /// Decides the random inputs.
    pub seed: u64,
    /// Add inputs that the statement does not promise, or on which accepted programs disagree.
    pub strict: bool,
}

/// Where a test comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// It is the statement's example.
    Example,
    /// Someone chose it, to try an edge case.
    Designed,
    /// It is random, and within the statement.
    Random,
    /// It goes beyond the statement in this way.
    Beyond(Relaxation),
}

impl Origin {
    /// How such a test goes beyond the statement, if it does.
    pub fn relaxation(self) -> Option<Relaxation> {
        if let Self::Beyond(relaxation) = self { Some(relaxation) } else { None }
    }
}

/// One input file, and its right output.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Test<C = AnyCase> {
    /// Where it comes from.
    pub origin: Origin,
    /// The cases that the input holds.
    pub cases: Vec<C>,
    /// The input.
    pub input: String,
    /// The judge's output.
    pub expected: String,
}
