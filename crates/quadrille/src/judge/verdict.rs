//! A judge's verdicts.

use super::compare::Likeness;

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
    pub(crate) fn of(likeness: Likeness) -> Self {
        match likeness {
            Likeness::Same | Likeness::LacksFinalNewline => Self::Accepted,
            Likeness::Different => Self::WrongAnswer,
            Likeness::OtherWhiteSpace => Self::PresentationError,
        }
    }
}
