//! Answers what the server would, with the same routes.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use quadrille::game::{Analyser, Game, Position};
use quadrille::judge::Problem;
use quadrille::message::Language;
use quadrille::{Control, Progress, message, sliding, twenty48};
use quadrille_api::record::Statement;
use quadrille_api::{Context, QUICK_ROUTES, ROUTES, Refusal, Route, Words};
use serde_json::{Value, json};

const SOLVES: bool = cfg!(feature = "solvers");

pub(crate) fn answer(name: &str, body: &str, report_progress: fn(&str)) -> String {
    let routes: &[Route] = if SOLVES { &ROUTES } else { &QUICK_ROUTES };
    let refuse = |code, cause| json!(Refusal::new(code, &cause, Language::English)).to_string();
    match (name, routes.iter().find(|route| route.name == name)) {
        ("words", _) => json!(Words::new(None)).to_string(),
        ("problems?lang=en", _) if SOLVES => problems(Language::English),
        ("problems?lang=zh", _) if SOLVES => problems(Language::Chinese),
        (_, None) => refuse("absent", message!("api-absent")),
        (_, Some(route)) => {
            let reviewed = AtomicUsize::new(0);
            let control = Control::new().on_progress(move |progress| {
                progress_message(progress, &reviewed)
                    .inspect(|it| report_progress(&it.to_string()));
            });
            let answer = route.answer(
                body.as_bytes(),
                Context { new_analyser: &new_analyser, language: Language::English, control },
            );
            answer.unwrap_or_else(|cause| refuse("malformed", cause))
        }
    }
}

/// The prefixes of the names of the files that a request may read. The browser loads files
/// asynchronously and WebAssembly cannot wait for that, so the host loads them before the request.
pub(crate) fn files_for(body: &str) -> Vec<String> {
    let request: Value = serde_json::from_str(body).unwrap_or_default();
    let game = request["game"].as_str().filter(|_| SOLVES);
    let game = game.and_then(|text| Game::read(text.as_bytes()).ok());
    match game.as_ref().map(|game| (game.start(), game.start().size())) {
        Some((Position::Twenty48(_), size)) => {
            twenty48::Solver::shipped_file(size).map(String::from).into_iter().collect()
        }
        Some((Position::Sliding(_), (width, height))) => {
            vec![format!("sliding-{}x{}", width.min(height), width.max(height))]
        }
        _ => Vec::new(),
    }
}

fn problems(language: Language) -> String {
    json!(Problem::all().map(|problem| Statement::of(problem, language)).collect::<Vec<_>>())
        .to_string()
}

fn new_analyser() -> Analyser {
    static SLIDING: LazyLock<Arc<sliding::Solver>> = LazyLock::new(Arc::default);
    if !SOLVES {
        unreachable!("no quick route needs an analyser");
    }
    Analyser::new(twenty48::Solver::new(Default::default()), SLIDING.clone())
}

/// The progress as the id of one of the page's messages, and the number to put into it.
/// `reviewed` counts the moves of a review.
fn progress_message(progress: Progress, reviewed: &AtomicUsize) -> Option<Value> {
    match progress {
        Progress::Bounds { lower_bound, .. } => Some(json!(["page-at-least", lower_bound])),
        Progress::Building { fraction, .. } => {
            Some(json!(["page-building", (100.0 * fraction).min(100.0) as u8]))
        }
        Progress::MoveReviewed => {
            Some(json!(["page-reviewing", reviewed.fetch_add(1, Ordering::Relaxed) + 1]))
        }
        Progress::TableTrouble { .. } => Some(json!(["page-smaller-tables", 0])),
        _ => None,
    }
}
