//! Why a command ends early.

use std::io;

use quadrille::message::Message;
use quadrille::text::InputError;
use quadrille::{ShapeError, message, monocycle, sliding, twenty48};

use super::name::Name;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

pub enum Failure {
    Message(Message),
    /// An error at a place in a named input.
    Input(Name, InputError),
    /// Standard output is a closed pipe, as after `| head`, so the command ends quietly.
    ClosedPipe,
}

impl Failure {
    /// The failure as part of a sentence.
    pub fn message(&self) -> Message {
        match self {
            Self::Message(message) => message.clone(),
            Self::Input(name, error) => {
                let (line, column) = (error.place().line(), error.place().column());
                let place = message!("input-place", line, column);
                let cause = error.message().clone();
                message!("command-in-file", name, place, cause)
            }
            Self::ClosedPipe => Message::from(&io::Error::from(io::ErrorKind::BrokenPipe)),
        }
    }
}

impl Name {
    pub fn blame(&self, error: InputError) -> Failure {
        Failure::Input(self.clone(), error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if is_closed_pipe(&error) { Self::ClosedPipe } else { Self::Message(Message::from(&error)) }
    }
}

/// Whether the reader of our output has left.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED)
}

impl From<quadrille_check::Error> for Failure {
    fn from(error: quadrille_check::Error) -> Self {
        match error {
            quadrille_check::Error::Input(name, error) => Name::of(name).blame(error),
            error => Self::Message(error.message()),
        }
    }
}

macro_rules! failures {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::Message(error.into())
            }
        }
    )*};
}

failures!(Message, ShapeError, monocycle::QueryError, sliding::PuzzleError, sliding::Unsolvable);
failures!(twenty48::Unplayable, twenty48::WeightsError, twenty48::CheckpointError);

pub trait Context<T> {
    /// Adds `what`, which says what could not be done, in front of the error's cause.
    fn context(self, what: Message) -> Result<T>;
}

impl<T, E: Into<Failure>> Context<T> for Result<T, E> {
    fn context(self, what: Message) -> Result<T> {
        self.map_err(|error| match error.into() {
            Failure::ClosedPipe => Failure::ClosedPipe,
            failure => message!("command-because", what, cause = failure.message()).into(),
        })
    }
}

/// Fails with a message of the catalogue, unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(quadrille::message!($($message)*).into());
        }
    };
}

pub(crate) use ensure;
