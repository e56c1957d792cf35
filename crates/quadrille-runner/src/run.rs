//! What a program did on one input.

use std::time::Duration;

use quadrille::judge::{Likeness, Verdict};
use quadrille::text;

use crate::error::Result;

/// Runs the checked program once, on an input and with a time limit.
pub type RunProgram<'a> = dyn Fn(&[u8], Duration) -> Result<Run> + Sync + 'a;

/// What a program did on one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// Its standard output.
    pub output: Vec<u8>,
    /// How it ended.
    pub ending: Ending,
    /// How long it took, without the time that it waited for a processor.
    pub time: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with exit status 0.
    Success,
    /// In any other way of its own, which the text describes.
    Crashed(String),
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
    /// It used too much memory, as the text describes.
    OutOfMemory(String),
}

impl Ending {
    pub(crate) fn verdict(&self, likeness: Likeness) -> Verdict {
        match self {
            Self::Success => Verdict::of(likeness),
            Self::Crashed(_) => Verdict::RuntimeError,
            Self::TimedOut => Verdict::TimeLimit,
            Self::Flooded => Verdict::OutputLimit,
            Self::OutOfMemory(_) => Verdict::MemoryLimit,
        }
    }
}

/// A program's output as text, in which every judge forgives CRLF.
pub(crate) fn output_text(output: &[u8]) -> String {
    text::decode(output).replace("\r\n", "\n")
}
