//! The trait that a type of case implements to be explained, and the sequence of steps that it
//! returns.

use serde::Serialize;

use super::canvas::Canvas;
use crate::judge::case::Case;
use crate::message::Language;
use crate::picture::Figure;

pub(crate) trait Explain: Case {
    /// The fields that a step has in JSON, beside its text.
    type Facts: Serialize;

    fn tell(&self, statement: &Self::Statement, language: Language) -> Story<Self::Facts>;

    fn draw(&self, statement: &Self::Statement, canvas: Canvas) -> Figure;
}

/// A case told step by step.
pub(crate) struct Story<Facts> {
    /// The situation at the start; it may include a drawing.
    pub(crate) opening: String,
    pub(crate) steps: Vec<Step<Facts>>,
    /// One sentence that leads to the answer.
    pub(crate) summary: String,
}

#[derive(Serialize)]
pub(crate) struct Step<Facts> {
    #[serde(flatten)]
    pub(crate) facts: Facts,
    pub(crate) text: String,
}
