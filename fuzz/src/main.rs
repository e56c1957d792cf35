//! Feeds the fuzzer's bytes to the reader that `READER` names. `fuzz/run` tries each in turn.
#![no_main]

mod stored;
mod typed;

use std::sync::{Arc, LazyLock};

use quadrille::game::Analyser;
use quadrille::judge::Problem;
use quadrille::message::Language;
use quadrille::{sliding, twenty48};
use quadrille_api::{Context, ROUTES};

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("READER is set"));

libfuzzer_sys::fuzz_target!(|data: &[u8]| match READER.as_str() {
    "maze" => typed::maze(data),
    "scenarios" => typed::scenarios(data),
    "sliding" => typed::sliding(data),
    "2048" => typed::twenty48(data),
    "game" => stored::game(data),
    "table" => stored::table(data),
    "weights" => stored::weights(data),
    "checkpoint" => stored::checkpoint(data),
    "http" => request(data),
    name => typed::judge(Problem::find(name).expect("READER names a reader"), data),
});

/// The first byte picks the route, and the rest is the body.
fn request(data: &[u8]) {
    static SLIDING: LazyLock<Arc<sliding::Solver>> = LazyLock::new(Arc::default);
    let Some((&route, body)) = data.split_first() else { return };
    let level = twenty48::Level::new(1).expect("1 is a level");
    let new_analyser = || Analyser::new(twenty48::Solver::new(level), SLIDING.clone());
    let route = &ROUTES[usize::from(route.wrapping_sub(b'0')) % ROUTES.len()];
    let _ = route.answer(
        body,
        Context {
            new_analyser: &new_analyser,
            language: Language::Chinese,
            control: quadrille::Control::new(),
        },
    );
}
