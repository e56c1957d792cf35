//! The list of requests, from JSON to JSON. `docs/playing.md` describes them.

use quadrille::message;
use quadrille::message::Message;
use serde::Serialize;
use serde_json::Value;

use crate::fault::{Failure, Fault, Refusal};
use crate::games::{Act, Deal, HintRequest, Solve};
use crate::judge::JudgeRequest;
use crate::link::Link;
use crate::paste::Paste;
use crate::request::{Context, Request};
use crate::review::ReviewRequest;
use crate::words::LanguageCode;

/// Every kind of request that has a body.
pub static ROUTES: [Route; 8] = {
    let [deal, open, act, read] = QUICK_ROUTES;
    [
        deal,
        open,
        act,
        read,
        Route::of::<HintRequest>(),
        Route::of::<Solve>(),
        Route::of::<JudgeRequest>(),
        Route::of::<ReviewRequest>(),
    ]
};

/// The routes that need no solver. The site's first WebAssembly module has only these, which keeps
/// its download small.
pub const QUICK_ROUTES: [Route; 4] =
    [Route::of::<Deal>(), Route::of::<Link>(), Route::of::<Act>(), Route::of::<Paste>()];

/// One kind of request.
pub struct Route {
    /// The server has it at `/api/NAME`.
    pub name: &'static str,
    /// Whether it may take long.
    pub solves: bool,
    handle: fn(Value, &Context) -> Result<String, Failure>,
}

impl Route {
    pub(crate) const fn of<R: Request>() -> Self {
        let handle = |request, context: &Context| {
            let request: R = parsed(serde_json::from_value(request)).map_err(Failure::Malformed)?;
            Ok(json(&request.answer(context)?))
        };
        Self { name: R::NAME, solves: R::SOLVES, handle }
    }

    /// Answers the request in `body`. A mistake in what the user typed is an `Ok` answer with an
    /// `error` field.
    ///
    /// # Errors
    /// If `body` is no such request.
    pub fn answer(&self, body: &[u8], mut context: Context) -> Result<String, Message> {
        let mut request: Value = parsed(serde_json::from_slice(body))?;
        if let Some(code) = request.as_object_mut().and_then(|fields| fields.remove("lang")) {
            context.language = parsed(serde_json::from_value::<LanguageCode>(code))?.into();
        }
        let error = match (self.handle)(request, &context) {
            Ok(answer) => return Ok(answer),
            Err(Failure::Malformed(cause)) => return Err(cause),
            Err(Failure::Wrong(cause)) => Fault::new(&cause, context.language),
            Err(Failure::WrongText(error)) => Fault::in_text(&error, context.language),
        };
        Ok(json(&Refusal { error }))
    }
}

pub(crate) fn parsed<T>(result: serde_json::Result<T>) -> Result<T, Message> {
    result.map_err(|error| message!("api-malformed", cause = error.to_string()))
}

pub(crate) fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("an answer is plain data")
}
