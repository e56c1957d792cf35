//! A relaxation of a statement's constraints. It lets in inputs that Quadrille answers, but that the
//! statement does not promise or that accepted programs disagree on.

use crate::message;
use crate::message::Message;

/// One way in which an input goes beyond its statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relaxation {
    id: &'static str,
    implied: Option<&'static str>,
    /// The statement does not rule such inputs out, so failing on them is worth a warning.
    pub is_unmentioned: bool,
}

impl Relaxation {
    /// `id` is the id of the message that describes such an input.
    pub(crate) const fn new(id: &'static str) -> Self {
        Self { id, implied: None, is_unmentioned: false }
    }

    pub(crate) const fn unmentioned(id: &'static str) -> Self {
        Self { is_unmentioned: true, ..Self::new(id) }
    }

    /// Declares that every case with this relaxation also needs `other`.
    pub(crate) const fn implying(self, other: Self) -> Self {
        Self { implied: Some(other.id), ..self }
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        self == other || self.implied == Some(other.id)
    }

    /// What such an input has, as a noun phrase.
    pub fn message(self) -> Message {
        message!(self.id)
    }
}
