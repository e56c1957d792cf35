//! All that one picture of the screen is drawn from.

use quadrille::message::{Language, Message};

use super::session::Session;
use crate::io::saves::Saves;

pub struct Screen<'a> {
    pub session: &'a Session,
    pub saves: Option<&'a Saves>,
    pub language: Language,
    pub has_colour: bool,
}

impl Screen<'_> {
    /// The message with this id, which has no blanks.
    pub(super) fn say(&self, id: &'static str) -> String {
        Message::new(id).text(self.language)
    }
}
