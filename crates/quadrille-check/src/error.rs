//! Why a check ends without a verdict.

use std::{fmt, io};

use quadrille::message::Message;
use quadrille::text::InputError;
use quadrille::{Stopped, message};

/// The result of any step of a check.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Trouble that is not the checked program's fault. A compile error or a crash is a verdict instead.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Error {
    /// The problem's files or programs are wrong, or need something that is not supported.
    Problem(Message),
    /// An input of one's own is wrong. The string is its file's name.
    Input(String, InputError),
    /// The submission cannot be read, or is of a kind that cannot be judged.
    Submission(Message),
    /// The machine has failed: a compiler is missing, for example, or the disk is full.
    Machine(Message),
    /// The caller has cancelled the work.
    Cancelled,
    /// A deadline has passed.
    OutOfTime,
}

impl Error {
    /// The error in either language.
    pub fn message(&self) -> Message {
        match self {
            Self::Problem(message) | Self::Submission(message) | Self::Machine(message) => {
                message.clone()
            }
            Self::Input(name, error) => {
                let place = message!(
                    "input-place",
                    line = error.place().line(),
                    column = error.place().column()
                );
                message!("command-in-file", name, place, cause = error.message().clone())
            }
            Self::Cancelled => Message::from(&io::Error::from(io::ErrorKind::Interrupted)),
            Self::OutOfTime => Message::from(&io::Error::from(io::ErrorKind::TimedOut)),
        }
    }

    /// Whether the work was told to end, as opposed to having failed.
    pub(crate) fn is_stop(&self) -> bool {
        matches!(self, Self::Cancelled | Self::OutOfTime)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Machine(Message::from(&error))
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::Cancelled => Self::Cancelled,
            Stopped::OutOfTime => Self::OutOfTime,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}

/// The outcome of a step that may fail without harm. Only an order to stop is still an error.
pub(crate) fn optional<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.is_stop() => Err(error),
        outcome => Ok(outcome.ok()),
    }
}

/// The outcome of work with a deadline, whose passing is no error.
pub(crate) fn in_time(outcome: Result<()>) -> Result<()> {
    if matches!(outcome, Err(Error::OutOfTime)) { Ok(()) } else { outcome }
}
