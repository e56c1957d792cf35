//! What a program did on one input.

use std::time::Duration;

use quadrille::judge::{Likeness, Verdict};
use quadrille::text;
use serde::{Deserialize, Serialize};

use crate::error::Result;

/// Of an output that is past the limit, only so many bytes are kept.
pub(crate) const KEPT_OF_FLOOD: usize = 4096;

/// How many lines of standard error are shown with a crash.
const MOST_CRASH_LINES: usize = 6;

/// Runs the checked program once, on an input and with a time limit.
pub(crate) type RunProgram<'a> = dyn Fn(&[u8], Duration) -> Result<Run> + Sync + 'a;

/// What one run may use.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Limits {
    /// Processor time.
    pub(crate) time: Duration,
    /// Memory, in units of 2²⁰ bytes.
    pub(crate) memory_megabytes: u64,
}

/// What a program did on one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// Its standard output.
    pub output: Vec<u8>,
    /// How it ended.
    pub ending: Ending,
    /// How long it took, without the time that it waited for a processor.
    pub time: Duration,
    /// Its exit status, if it ended by itself and not by a signal.
    pub(crate) status: Option<i32>,
    /// The end of its standard error.
    pub(crate) errors: Vec<u8>,
}

impl Run {
    pub(crate) fn new(output: Vec<u8>, ending: Ending, time: Duration) -> Self {
        Self { output, ending, time, status: None, errors: Vec::new() }
    }

    /// Callers keep many runs in memory, and read standard error only after a crash.
    pub(crate) fn without_idle_stderr(mut self) -> Self {
        if matches!(self.ending, Ending::Success | Ending::TimedOut | Ending::Flooded) {
            self.errors = Vec::new();
        }
        self
    }

    /// The end of its standard error as text.
    ///
    /// Each line is decoded on its own, because a compiler writes its own lines in one encoding and
    /// quotes the source's lines in theirs.
    pub(crate) fn stderr(&self) -> String {
        self.errors.split_inclusive(|&byte| byte == b'\n').map(text::decode).collect()
    }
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

/// The output limit in bytes: what the problem has `allowed`, 1 MiB, or eight times the input.
pub(crate) fn most_output(allowed: u64, input: &[u8]) -> u64 {
    allowed.max(1 << 20).max(8 * input.len() as u64)
}

/// The lines of standard error that tell of a crash, each after a line end.
pub(crate) fn crash_excerpt(error_output: &str) -> String {
    let lines: Vec<_> = error_output.trim_end().lines().collect();
    // Java's trace begins with what matters, and the others end with it.
    let thrown = lines.iter().position(|line| line.starts_with("Exception in thread"));
    let first = thrown.unwrap_or(lines.len().saturating_sub(MOST_CRASH_LINES));
    let excerpt = lines[first..].iter().take(MOST_CRASH_LINES);
    excerpt.map(|line| format!("\n{line:.200}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn standard_error_may_mix_encodings() {
        let lines = ["error: ‘m’ undeclared\n".as_bytes(), b"  3 | m = 0; // \xce\xde\xbd\xe2\n"];
        let run =
            Run { errors: lines.concat(), ..Run::new(Vec::new(), Ending::Success, Duration::ZERO) };
        assert_eq!(run.stderr(), "error: ‘m’ undeclared\n  3 | m = 0; // 无解\n");
    }
}
