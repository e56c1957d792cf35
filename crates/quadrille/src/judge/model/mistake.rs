//! The identity of a known mistake. Each puzzle lists its own, and the message catalogue describes
//! them.

use crate::message::Message;

/// A known mistake in a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    id: &'static str,
    subject: Option<Subject>,
}

/// The kind of code that a mistake is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Subject {
    /// The size of the array that holds a queue.
    QueueSize,
    /// The statements that read the input.
    Reading,
}

impl Mistake {
    /// `id` is `mistake-` and the name.
    pub(crate) const fn new(id: &'static str) -> Self {
        Self { id, subject: None }
    }

    pub(crate) const fn about(self, subject: Subject) -> Self {
        Self { subject: Some(subject), ..self }
    }

    /// The kind of code to look at, unless following the wrong output back leads there.
    pub fn subject(self) -> Option<Subject> {
        self.subject
    }

    /// A short name that stays the same, such as `merges-again`.
    pub fn name(self) -> &'static str {
        self.id.trim_start_matches("mistake-")
    }

    /// What is wrong, and how to fix it, in any language.
    pub fn message(self) -> Message {
        Message::new(self.id)
    }
}
