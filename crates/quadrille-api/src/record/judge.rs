//! The judge problems, their test suites, and the verdict on a program.

use quadrille::judge::{Ending, Mistake, Problem, Report, Suite, Verdict};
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

/// The result of `check`.
#[derive(Default, Serialize)]
pub struct Checked<'a> {
    verdict: Option<&'a str>,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    diagnosis: Option<&'a str>,
    mistakes: Vec<&'a str>,
    crash: Option<&'a str>,
    beyond_statement: bool,
    passed: usize,
    warnings: Vec<String>,
    saved: Option<&'a str>,
    lines: Vec<Line>,
    fix: Option<&'a str>,
    test: Option<&'a str>,
}

/// The result of `grade` for one submission.
#[derive(Serialize)]
pub struct Graded<'a> {
    pub submission: &'a str,
    #[serde(flatten)]
    pub checked: Checked<'a>,
    pub total: usize,
}

/// A line of a program that is worth a look.
#[derive(Serialize)]
pub struct Line {
    pub line: usize,
    pub why: String,
    pub confidence: &'static str,
}

impl<'a> Checked<'a> {
    /// `saved` is the file that holds the failing input.
    pub fn of(report: &'a Report, saved: Option<&'a str>) -> Self {
        let (verdict, passed, warnings) =
            (Some(Verdict::Accepted.code()), report.passed, report.warnings.clone());
        let accepted = Self { verdict, passed, warnings, saved, ..Self::default() };
        let Some(failure) = &report.failure else { return accepted };
        Self {
            verdict: Some(failure.verdict.code()),
            input: Some(&failure.input),
            expected: Some(&failure.expected),
            actual: Some(&failure.actual),
            diagnosis: Some(&failure.diagnosis),
            mistakes: names(&failure.mistakes),
            crash: match &failure.ending {
                Ending::Crashed(how) | Ending::OutOfMemory(how) => Some(how),
                _ => None,
            },
            beyond_statement: failure.is_beyond_statement,
            ..accepted
        }
    }

    /// With all warnings, and with what is known of the source.
    pub fn located(self, warnings: Vec<String>, lines: Vec<Line>, fix: Option<&'a str>) -> Self {
        Self { warnings, lines, fix, ..self }
    }

    pub fn compile_error(complaint: &'a str) -> Self {
        Self { verdict: Some("CE"), diagnosis: Some(complaint), ..Self::default() }
    }

    /// For a submission that could not be judged.
    pub fn without_verdict(cause: &'a str) -> Self {
        Self { diagnosis: Some(cause), ..Self::default() }
    }

    /// With the file or the seed of the test that decided the verdict.
    pub fn decided_by(self, test: Option<&'a str>) -> Self {
        Self { test, ..self }
    }
}

fn names(mistakes: &[Mistake]) -> Vec<&'static str> {
    mistakes.iter().map(|mistake| mistake.name()).collect()
}
