//! A place in the user's source that is worth a look.

use quadrille::message;
use quadrille::message::Message;

/// How many places are shown.
const MOST_PLACES: usize = 3;

/// How sure it is that the fault is at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// Something is wrong in this very line, or an edit of it passes every test.
    Sure,
    /// The fault shows here, or an edit here mends nearly every test.
    Likely,
    /// There is a sign of it, and no proof.
    Possible,
}

impl Confidence {
    /// `sure`, `likely` or `possible`.
    pub fn code(self) -> &'static str {
        ["sure", "likely", "possible"][self as usize]
    }
}

/// What points at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evidence {
    /// A crash, a sanitizer, or a compile error that is told in plain words.
    Fault,
    /// A beginner's slip that has nothing to do with the problem, such as a prompt.
    Accident,
    /// An error in the compiler's own words.
    CompilerError,
    /// A warning of the compiler, which right programs may get too.
    CompilerWarning,
    /// An edit here makes tests pass.
    Edit,
    /// The line takes part in the wrong output, or is the kind of code that a named mistake is about.
    Story,
}

/// The kind of fault or accident that a tool has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    CompileError,
    Warning,
    Crash,
    StackOverflow,
    Spins,
    BadIndex,
    WritesPast,
    ReadsPast,
    BadMemory,
    Container,
    Undefined,
    Overflow,
    OpensFile,
    StrayOutput,
    OtherWords,
    WindowsHeader,
    WindowsFunction,
    MicrosoftFunction,
    FullWidth,
    Python2,
    WhiteSpace,
}

impl Cause {
    /// Its name in a class's marks.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::CompileError => "compile-error",
            Self::Warning => "warning",
            Self::Crash => "crash",
            Self::StackOverflow => "stack-overflow",
            Self::Spins => "spins",
            Self::BadIndex => "bad-index",
            Self::WritesPast => "writes-past",
            Self::ReadsPast => "reads-past",
            Self::BadMemory => "bad-memory",
            Self::Container => "container",
            Self::Undefined => "undefined",
            Self::Overflow => "overflow",
            Self::OpensFile => "opens-file",
            Self::StrayOutput => "stray-output",
            Self::OtherWords => "other-words",
            Self::WindowsHeader => "windows-header",
            Self::WindowsFunction => "windows-function",
            Self::MicrosoftFunction => "microsoft-function",
            Self::FullWidth => "full-width",
            Self::Python2 => "python-2",
            Self::WhiteSpace => "white-space",
        }
    }
}

/// A line, and the reason to look at it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Place {
    /// It counts from 1.
    pub line: usize,
    /// One or two sentences.
    pub why: Message,
    /// How sure it is.
    pub confidence: Confidence,
    /// What kind of thing `why` tells of.
    pub evidence: Evidence,
    pub(crate) cause: Option<Cause>,
}

impl Place {
    /// A place where a tool has found a fault.
    pub(crate) fn new(line: usize, confidence: Confidence, why: Message) -> Self {
        Self { line, why, confidence, evidence: Evidence::Fault, cause: None }
    }

    pub(crate) fn caused_by(self, cause: Cause) -> Self {
        Self { cause: Some(cause), ..self }
    }

    pub(crate) fn with_evidence(self, evidence: Evidence) -> Self {
        Self { evidence, ..self }
    }

    /// A sentence with the place's `label`, such as `main.c:13`, its confidence and its reason.
    pub fn described(&self, label: String) -> Message {
        let id = match self.confidence {
            Confidence::Sure => "check-place-sure",
            Confidence::Likely => "check-place-likely",
            Confidence::Possible => "check-place-possible",
        };
        message!(id, place = label, why = self.why.clone())
    }

    /// The surest few of `places`, each line once. Equally sure ones keep their order.
    pub(crate) fn best(mut places: Vec<Self>) -> Vec<Self> {
        places.sort_by_key(|place| place.confidence);
        let mut best: Vec<Self> = Vec::new();
        for place in places {
            if best.len() < MOST_PLACES && best.iter().all(|known| known.line != place.line) {
                best.push(place);
            }
        }
        best
    }
}
