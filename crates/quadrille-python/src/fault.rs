//! Turns the library's messages into Python exceptions and warnings, in the current language.

use std::ffi::CString;

use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;
use quadrille::message;
use quadrille::message::Message;
use quadrille::text::{InputError, Place};

use crate::language;

pub type Result<T> = std::result::Result<T, Fault>;

/// An exception. One that is made from a message is a `ValueError`.
pub struct Fault(pub PyErr);

impl From<Fault> for PyErr {
    fn from(fault: Fault) -> Self {
        fault.0
    }
}

impl From<PyErr> for Fault {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Message> for Fault {
    fn from(message: Message) -> Self {
        Self(PyValueError::new_err(worded(&message)))
    }
}

impl Fault {
    /// An error at a line and column in the text of the argument `name`.
    pub fn in_text(name: &str, error: &InputError) -> Self {
        let mut text = worded(&located(name, error.place(), error.message()));
        if let Some(hint) = error.hint() {
            text += &format!("\n{}{}", worded(&message!("command-hint")), worded(hint));
        }
        Self(PyValueError::new_err(text))
    }

    /// An error about the argument `name` as a whole.
    pub fn of(name: &str, cause: impl Into<Message>) -> Self {
        message!("python-about", name, cause = cause.into()).into()
    }
}

pub fn located(name: &str, place: &Place, remark: &Message) -> Message {
    let (line, column, snippet) = (place.line(), place.column(), place.snippet());
    message!("command-located", name, line, column, remark = remark.clone(), snippet)
}

pub fn worded(message: &Message) -> String {
    message.text(language::current())
}

/// Issues each note as a `UserWarning`, attributed to the line of the user's code that made the
/// call.
pub fn warn(py: Python, notes: impl IntoIterator<Item = Message>) -> PyResult<()> {
    let category = py.get_type::<PyUserWarning>();
    let warn = |note| PyErr::warn(py, &category, &CString::new(worded(&note))?, 2);
    notes.into_iter().try_for_each(warn)
}
