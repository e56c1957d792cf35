//! What every request is, and what it is answered with.

use quadrille::Control;
use quadrille::game::Analyser;
use quadrille::message::Language;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::fault::Failure;

pub(crate) trait Request: DeserializeOwned {
    /// The route's name.
    const NAME: &str;
    /// Whether it may take long.
    const SOLVES: bool;

    type Answer: Serialize;

    fn answer(self, context: &Context) -> Result<Self::Answer, Failure>;
}

/// What a front end lends to a request.
pub struct Context<'a> {
    /// Makes the solvers.
    pub new_analyser: &'a (dyn Fn() -> Analyser + Sync),
    /// The language of the answer, unless the request has a `lang`.
    pub language: Language,
    /// Hears how a long search gets on, and is cancelled once nobody waits for the answer.
    pub control: Control,
}
