//! The verdict on one output.

use super::case::Case;
use super::compare::Likeness;
use super::format::{Format, output_of, read_all};
use crate::text::InputError;

/// A judge's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Right on every input.
    Accepted,
    /// The output is wrong.
    WrongAnswer,
    /// Only white space differs.
    PresentationError,
    /// It ran out of time.
    TimeLimit,
    /// It crashed, or ran out of memory.
    RuntimeError,
    /// It printed too much.
    OutputLimit,
}

impl Verdict {
    /// `AC`, `WA`, `PE`, `TLE`, `RE` or `OLE`.
    pub fn code(self) -> &'static str {
        ["AC", "WA", "PE", "TLE", "RE", "OLE"][self as usize]
    }

    /// For a program that ended well.
    pub(super) fn of<F: Format>(likeness: Likeness) -> Self {
        match likeness {
            Likeness::Same => Self::Accepted,
            Likeness::LacksFinalNewline if !F::MINDS_FINAL_NEWLINE => Self::Accepted,
            Likeness::Different => Self::WrongAnswer,
            _ => Self::PresentationError,
        }
    }
}

/// What the judge makes of one output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Accepted, a wrong answer or a presentation error.
    pub verdict: Verdict,
    /// Unless it is accepted, the line and column, from 1, of the first difference that counts:
    /// in the judge's output, and in this one.
    pub first_difference: Option<[(usize, usize); 2]>,
}

pub(super) fn grade<F: Format>(input: &str, output: &str) -> Result<Grade, InputError> {
    let (cases, actual) = (read_all::<F>(input)?, output.replace("\r\n", "\n"));
    // Solutions are replayed, so the costly search for our own is not needed.
    let expected = if F::Case::HAS_MANY_ANSWERS {
        String::new()
    } else {
        output_of::<F>(&cases, Case::answer)
    };
    let verdict = Verdict::of::<F>(F::compare(&cases, &expected, &actual));
    let first_difference =
        F::first_difference(&cases, &expected, &actual).filter(|_| verdict != Verdict::Accepted);
    Ok(Grade { verdict, first_difference })
}
