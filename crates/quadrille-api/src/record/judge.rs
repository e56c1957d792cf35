//! The judge problems and their test suites.

use quadrille::judge::{Mistake, Problem, Suite};
use quadrille::message::Language;
use serde::Serialize;

/// A problem, with its format and an example.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statement {
    name: &'static str,
    title: String,
    format: String,
    example_input: &'static str,
    example_output: String,
}

impl Statement {
    pub fn of(problem: Problem, language: Language) -> Self {
        Self {
            name: problem.name(),
            title: problem.title(language),
            format: problem.format(language),
            example_input: problem.example(),
            example_output: problem.answer(problem.example()).expect("an example is valid"),
        }
    }
}

/// The result of `gen --suite`.
#[derive(Serialize)]
pub struct SuiteSummary {
    tests: usize,
    caught: Vec<&'static str>,
    missed: Vec<&'static str>,
}

impl SuiteSummary {
    pub fn of(suite: &Suite) -> Self {
        Self {
            tests: suite.files.len(),
            caught: names(&suite.caught),
            missed: names(&suite.missed),
        }
    }
}

pub(super) fn names(mistakes: &[Mistake]) -> Vec<&'static str> {
    mistakes.iter().map(|mistake| mistake.name()).collect()
}
