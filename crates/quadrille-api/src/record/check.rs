//! The verdict on a program.

use quadrille::judge::Verdict;
use quadrille::message::Language;
use quadrille_runner::{Ending, Report};
use serde::Serialize;

use super::judge::names;

/// The result of `check`.
#[derive(Default, Serialize)]
pub struct Checked<'a> {
    verdict: Option<&'a str>,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    diagnosis: Option<String>,
    mistakes: Vec<&'a str>,
    crash: Option<&'a str>,
    beyond_statement: bool,
    passed: usize,
    warnings: Vec<String>,
    saved: Option<&'a str>,
    lines: Vec<Line>,
    fix: Option<&'a str>,
    test: Option<String>,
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
    pub fn of(report: &'a Report, saved: Option<&'a str>, language: Language) -> Self {
        let (verdict, passed, warnings) =
            (Some(Verdict::Accepted.code()), report.passed, Vec::new());
        let accepted = Self { verdict, passed, warnings, saved, ..Self::default() };
        let Some(failure) = &report.failure else { return accepted };
        Self {
            verdict: Some(failure.verdict.code()),
            input: Some(&failure.input),
            expected: Some(&failure.expected),
            actual: Some(&failure.actual),
            diagnosis: Some(failure.diagnosis_text(language)),
            test: failure.test_name.as_ref().map(|name| name.text(language)),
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
        Self { verdict: Some("CE"), diagnosis: Some(complaint.into()), ..Self::default() }
    }

    /// For a submission that could not be judged.
    pub fn without_verdict(cause: &'a str) -> Self {
        Self { diagnosis: Some(cause.into()), ..Self::default() }
    }
}
