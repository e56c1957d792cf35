//! A known mistake in a solution. Each puzzle lists its own, and the catalogue words them.

use crate::message::{Language, Message};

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

    /// What is wrong, and how to fix it.
    pub fn advice(self, language: Language) -> String {
        Message::new(self.id).text(language)
    }
}
