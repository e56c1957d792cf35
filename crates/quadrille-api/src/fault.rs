//! What can go wrong with a request, and its JSON.

use quadrille::message::{Language, Message};
use quadrille::text::InputError;
use serde::Serialize;

pub(crate) enum Failure {
    /// The request itself is invalid, which is the client's bug and not the user's mistake.
    Malformed(Message),
    /// What a person typed, pasted or linked is wrong.
    Wrong(Message),
    /// Like `Wrong`, with the line and the column of the mistake.
    WrongText(InputError),
}

impl<Cause: Into<Message>> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::Wrong(cause.into())
    }
}

/// An error as JSON.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fault {
    /// Identifies the error. It is the same in every language and in later releases.
    code: &'static str,
    cause: String,
    hint: Option<String>,
    line: Option<u64>,
    column: Option<u64>,
    snippet: Option<String>,
}

impl Fault {
    pub(crate) fn new(cause: &Message, language: Language) -> Self {
        Self { code: cause.code(), cause: cause.text(language), ..Self::default() }
    }

    pub(crate) fn in_text(error: &InputError, language: Language) -> Self {
        let place = error.place();
        Self {
            hint: error.hint().map(|hint| hint.text(language)),
            line: Some(place.line()),
            column: Some(place.column()),
            snippet: Some(place.snippet()),
            ..Self::new(error.message(), language)
        }
    }
}

/// The whole answer to a request that has failed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    pub(crate) error: Fault,
}

impl Refusal {
    /// An error that the server or the site raises before or around a route, such as a timeout.
    pub fn new(code: &'static str, cause: &Message, language: Language) -> Self {
        Self { error: Fault { code, ..Fault::new(cause, language) } }
    }
}
