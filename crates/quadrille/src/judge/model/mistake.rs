//! The identity of a known mistake. Each puzzle lists its own, and the message catalogue describes
//! them.

use crate::message::Message;

/// A known mistake in a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    id: &'static str,
}

impl Mistake {
    /// `id` is `mistake-` and the name.
    pub(crate) const fn new(id: &'static str) -> Self {
        Self { id }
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
