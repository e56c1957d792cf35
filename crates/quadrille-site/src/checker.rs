//! The requests of the engine that checks programs.

use std::time::Duration;

use quadrille::message::Language;
use quadrille::{Control, Threads};
use quadrille_api::{CheckRequest, Context, DECODE, Refusal};
use quadrille_check::{Options, SourceLanguage};
use serde_json::json;

/// A browser has one core for the search, and its compiler is slower. Stop ends the search sooner.
const SEARCH_TIME: Duration = Duration::from_secs(60);

/// Each event of a check goes to `report`, and its reply is empty.
pub(crate) fn answer(route: &str, body: &str, report: fn(&str)) -> String {
    let language = Language::English;
    let answer = if route == DECODE.name {
        let new_analyser = &|| unreachable!("decoding needs no analyser");
        DECODE.answer(body.as_bytes(), Context { new_analyser, language, control: Control::new() })
    } else {
        let mut options = Options::default();
        options.search_time = SEARCH_TIME;
        options.threads = Threads::new(1);
        let request = CheckRequest::parse(body.as_bytes());
        request
            .map(|request| request.run(options, move |event| report(&event)))
            .map(|()| "{}".into())
    };
    answer.unwrap_or_else(|cause| json!(Refusal::new("malformed", &cause, language)).to_string())
}

/// The names of the compilers that a request needs. One that will be refused needs none.
pub(crate) fn files_for(body: &str) -> Vec<String> {
    let Ok(request) = CheckRequest::parse(body.as_bytes()) else { return Vec::new() };
    let compilers = request.languages().map(|language| match language {
        SourceLanguage::C | SourceLanguage::Cpp => Some("clang".into()),
        SourceLanguage::Python => Some("python".into()),
        SourceLanguage::Java | SourceLanguage::Rust => None,
    });
    compilers.collect::<Option<_>>().unwrap_or_default()
}
