//! The options, the result and the error of answering one input file.

use std::{fmt, io};

use crate::control::Control;
use crate::message;
use crate::text::InputError;

/// How [`Problem::answer_stream`](crate::judge::Problem::answer_stream) behaves.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AnswerOptions {
    /// Ask for each part of the input first, in the problems whose classic program does.
    pub prompts: bool,
    /// A person is typing: stop after the last case, and do not wait for the end of the file.
    pub interactive: bool,
    /// Once this is cancelled or out of time, the run ends, even in the middle of a search.
    pub control: Control,
}

/// What a finished run did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answered {
    /// How many cases were answered.
    pub cases: u64,
    /// How many notes there were beyond the first ten, which are all that get reported.
    pub notes_left_out: u64,
}

/// Why a run stopped early. The answers before that point were written.
#[derive(Debug)]
#[non_exhaustive]
pub enum AnswerError {
    /// The input is wrong or could not be read.
    Input(InputError),
    /// The output could not be written.
    Output(io::Error),
    /// [`AnswerOptions::control`] was cancelled or ran out of time.
    Stopped,
}

impl fmt::Display for AnswerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Output(_) => message!("error-cannot-write-answer").fmt(f),
            Self::Stopped => message!("error-stopped").fmt(f),
        }
    }
}

impl std::error::Error for AnswerError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Self::Output(error) = self { Some(error) } else { None }
    }
}

impl From<InputError> for AnswerError {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for AnswerError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
