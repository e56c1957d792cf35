//! The constraints on the layout of an explanation's picture.

use crate::message::Language;

/// What a picture is drawn for.
#[derive(Clone, Copy)]
pub(crate) struct Canvas {
    pub(crate) language: Language,
    /// On a phone there is room for two boards across, and for no sentence.
    pub(crate) is_narrow: bool,
}
