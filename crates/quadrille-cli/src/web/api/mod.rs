//! What the page can ask, from JSON to JSON. `docs/playing.md` lists the routes.

mod games;
mod judge;
mod link;
mod view;

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use quadrille::game::Coach;
use quadrille::text::InputError;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use judge::problems;

pub type Answer = Result<Value, Failure>;

pub struct Route {
    pub path: &'static str,
    /// Whether it may take long.
    pub solves: bool,
    pub answer: fn(&[u8], &Context) -> Answer,
}

pub static ROUTES: [Route; 6] = [
    Route { path: "/api/deal", solves: false, answer: |body, _| games::deal(parse(body)?) },
    Route { path: "/api/open", solves: false, answer: |body, _| games::open(parse(body)?) },
    Route { path: "/api/act", solves: false, answer: |body, _| games::act(parse(body)?) },
    Route { path: "/api/hint", solves: true, answer: |body, with| games::hint(parse(body)?, with) },
    Route {
        path: "/api/solve",
        solves: true,
        answer: |body, with| games::solve(parse(body)?, with),
    },
    Route {
        path: "/api/judge",
        solves: true,
        answer: |body, with| judge::judge(parse(body)?, with),
    },
];

pub struct Context<'a> {
    pub hire: &'a (dyn Fn() -> Coach + Sync),
    /// It is set once nobody waits for the answer.
    pub stop: Arc<AtomicBool>,
}

impl Context<'_> {
    fn goes_on(&self) -> bool {
        !self.stop.load(Ordering::Relaxed)
    }
}

pub enum Failure {
    /// The page never sends such a request.
    Malformed(String),
    /// What a person typed, pasted or linked is wrong.
    Input(Fault),
}

#[derive(Default, Serialize)]
pub struct Fault {
    cause: String,
    hint: Option<String>,
    line: Option<u64>,
    column: Option<u64>,
    snippet: Option<String>,
}

impl Failure {
    fn input(cause: impl Display) -> Self {
        Self::Input(Fault { cause: cause.to_string(), ..Fault::default() })
    }
}

impl From<&InputError> for Fault {
    fn from(error: &InputError) -> Self {
        let place = error.place();
        Self {
            cause: error.cause().into(),
            hint: error.hint().map(Into::into),
            line: Some(place.line()),
            column: Some(place.column()),
            snippet: Some(place.snippet()),
        }
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input(Fault::from(&error))
    }
}

fn parse<Request: DeserializeOwned>(body: &[u8]) -> Result<Request, Failure> {
    serde_json::from_slice(body).map_err(|error| Failure::Malformed(error.to_string()))
}
