//! The state from which one frame of the terminal game is drawn.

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
    /// The text of a message that takes no arguments.
    pub(super) fn say(&self, id: &'static str) -> String {
        Message::new(id).text(self.language)
    }
}
