//! The trait that each route implements, and the context in which a request is answered.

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

/// What the server or the site provides for answering a request.
pub struct Context<'a> {
    /// Makes the solvers.
    pub new_analyser: &'a (dyn Fn() -> Analyser + Sync),
    /// The language of the answer, unless the request has a `lang`.
    pub language: Language,
    /// Receives the progress of a long search. It is cancelled when the client stops waiting.
    pub control: Control,
}
