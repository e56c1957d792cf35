//! The verdict on a program.

use quadrille::judge::Verdict;
use quadrille::message::Language;
use quadrille_check::{CheckResult, Place};
use serde::Serialize;

use super::judge::names;

/// The result of `check`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    story: Vec<Step>,
    fix: Option<&'a str>,
    fix_tests: Option<FixTests>,
    compiling_edit: Option<&'a str>,
    test: Option<String>,
}

/// A line of a program that is worth a look.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Line {
    line: usize,
    why: String,
    confidence: &'static str,
}

/// One step in the story of a wrong output.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Step {
    line: usize,
    what: String,
}

/// How many tests of each kind an edit has passed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FixTests {
    suite: usize,
    fresh: usize,
    derived: usize,
    differing: usize,
}

impl<'a> Checked<'a> {
    /// `saved` is the file that holds the failing input.
    pub fn of(result: &'a CheckResult, saved: Option<&'a str>, language: Language) -> Self {
        let failure = result.failure.as_ref();
        let line = |place: &Place| Line {
            line: place.line,
            why: place.why.text(language),
            confidence: place.confidence.code(),
        };
        Self {
            verdict: Some(result.verdict.code()),
            input: failure.map(|failure| &*failure.input),
            expected: failure.map(|failure| &*failure.expected),
            actual: failure.map(|failure| &*failure.actual),
            diagnosis: result.diagnosis(language),
            mistakes: failure.map(|failure| names(&failure.mistakes)).unwrap_or_default(),
            crash: failure.and_then(|failure| failure.crash()),
            beyond_statement: failure.is_some_and(|failure| failure.is_beyond_statement),
            passed: result.passed,
            warnings: result.warnings.iter().map(|warning| warning.text(language)).collect(),
            saved,
            lines: result.lines.iter().map(line).collect(),
            story: result
                .story
                .iter()
                .map(|step| Step { line: step.line, what: step.what.text(language) })
                .collect(),
            fix_tests: result.fix.as_ref().map(|fix| FixTests {
                suite: fix.tests.suite,
                fresh: fix.tests.fresh,
                derived: fix.tests.derived,
                differing: fix.tests.differing,
            }),
            fix: result.fix.as_ref().map(|fix| &*fix.diff),
            compiling_edit: result.compiling_edit.as_ref().map(|edit| &*edit.diff),
            test: failure
                .and_then(|failure| failure.test.name.as_ref())
                .map(|name| name.text(language)),
        }
    }

    pub(crate) fn with_verdict(verdict: Verdict) -> Self {
        Self { verdict: Some(verdict.code()), ..Self::default() }
    }

    pub(super) fn without_verdict(cause: String) -> Self {
        Self { diagnosis: Some(cause), ..Self::default() }
    }
}
