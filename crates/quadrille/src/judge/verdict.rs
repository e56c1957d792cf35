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
    /// It crashed.
    RuntimeError,
    /// It printed too much.
    OutputLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It does not compile.
    CompileError,
}

impl Verdict {
    /// `AC`, `WA`, `PE`, `TLE`, `RE`, `OLE`, `MLE` or `CE`.
    pub fn code(self) -> &'static str {
        ["AC", "WA", "PE", "TLE", "RE", "OLE", "MLE", "CE"][self as usize]
    }

    /// The verdict on a program that ended well, by how alike its output is to the right one.
    pub fn of(likeness: Likeness) -> Self {
        match likeness {
            Likeness::Same | Likeness::LacksFinalNewline => Self::Accepted,
            Likeness::Different => Self::WrongAnswer,
            Likeness::OtherWhiteSpace => Self::PresentationError,
        }
    }
}
