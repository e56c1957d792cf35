//! What each student has achieved, in the terms that the table, the sheet and the pages share.

use quadrille::judge::{Mistake, Problem, Verdict};
use quadrille::message;
use quadrille::message::{Language, Message};

use super::folder::Entry;
use crate::error::Result;
use crate::place::{Confidence, Evidence, Place};
use crate::result::{CheckResult, Failure};
use crate::source::Source;

/// The marks of a class.
#[derive(Clone)]
#[non_exhaustive]
pub struct Grades {
    /// The problem's short name, or that of its folder.
    pub problem: String,
    /// The problem, if it is one of Quadrille's own.
    pub built_in: Option<Problem>,
    /// How many tests there are.
    pub tests: usize,
    /// One for each student, and then one for each file that is no source.
    pub marks: Vec<Mark>,
    /// How many students have no mark, because the work was cancelled.
    pub unfinished: usize,
    /// What is odd about the class's folder or the problem's files.
    pub warnings: Vec<Message>,
}

/// One row of the marks.
#[derive(Clone)]
#[non_exhaustive]
pub struct Mark {
    /// The name of the student's file or folder.
    pub name: String,
    /// The result, or else why there is no verdict.
    pub graded: Result<Graded, Message>,
    /// There is a source, but the machine or the problem's programs have failed.
    pub is_our_trouble: bool,
    /// It stands for a file that is no source, and so for no student.
    pub is_stray: bool,
}

/// A student's source, and what has been found out about it.
#[derive(Clone)]
#[non_exhaustive]
pub struct Graded {
    /// The source.
    pub source: Source,
    /// The result of its check.
    pub result: CheckResult,
}

impl Grades {
    /// The headings of the columns that every list of marks has.
    pub fn headings(language: Language) -> [String; 5] {
        ["grade-submission", "grade-verdict", "grade-passed", "grade-mistake", "grade-line"]
            .map(|id| message!(id).text(language))
    }

    /// How many tests a mark has passed and how many there are, such as `148/150`.
    pub fn score(&self, mark: &Mark) -> String {
        mark.result().map(|result| format!("{}/{}", result.passed, self.tests)).unwrap_or_default()
    }
}

impl Mark {
    /// The `outcome` is the check's, or else why the entry has no source to check.
    pub(crate) fn new(entry: &Entry, outcome: Result<Result<Graded>, &Message>) -> Self {
        let is_our_trouble = matches!(outcome, Ok(Err(_)));
        let graded = outcome
            .map_err(Message::clone)
            .and_then(|checked| checked.map_err(|error| error.message()));
        Self { name: entry.name.clone(), graded, is_our_trouble, is_stray: false }
    }

    pub(crate) fn of_stray(entry: &Entry) -> Self {
        let cause = entry.source.as_ref().expect_err("a stray is no source");
        Self { is_stray: true, ..Self::new(entry, Err(cause)) }
    }

    /// The result of its check, if it has a verdict.
    pub fn result(&self) -> Option<&CheckResult> {
        self.graded.as_ref().ok().map(|graded| &graded.result)
    }

    /// The verdict, if there is one.
    pub fn verdict(&self) -> Option<Verdict> {
        self.result().map(|result| result.verdict)
    }

    /// Whether the verdict is AC.
    pub fn is_accepted(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    /// The number of the line that is most worth a look for its [`mistake`](Self::mistake), or nothing.
    pub fn line(&self) -> String {
        let has_cause = !self.causes().is_empty();
        let fits = |place: &&Place| !(has_cause && place.evidence == Evidence::Accident);
        let place = self.result().and_then(|result| result.lines.iter().find(fits));
        place.map(|place| place.line.to_string()).unwrap_or_default()
    }

    /// The names of its known mistakes, or else of its accident, or else of the test that it fails.
    pub fn mistake(&self, language: Language) -> String {
        let known: Vec<_> = self.causes().iter().copied().map(Mistake::name).collect();
        if !known.is_empty() {
            return known.join(", ");
        }
        let test = || Some(self.failure()?.test.name.as_ref()?.text(language));
        self.accident().map(|(name, _)| name.into()).or_else(test).unwrap_or_default()
    }

    /// One sentence on how it has fared.
    pub fn heading(&self) -> Message {
        match &self.graded {
            Ok(graded) => graded.result.heading(),
            Err(cause) => message!("grade-no-verdict", cause = cause.clone()),
        }
    }

    fn causes(&self) -> &[Mistake] {
        self.failure().map_or(&[], |failure| &failure.causes)
    }

    pub(super) fn failure(&self) -> Option<&Failure> {
        self.result()?.failure.as_ref()
    }

    /// The name and the reason of what a tool, and no search, has found in a failing program's line.
    pub(super) fn accident(&self) -> Option<(&'static str, &Message)> {
        let place = self.result().filter(|result| !result.is_accepted())?.lines.first()?;
        let is_found_by_tool =
            place.confidence == Confidence::Sure && place.evidence != Evidence::Edit;
        let code = place.why.code();
        // All errors that are told in plain words share one name.
        let code = if code.starts_with("compile-") { "locate-compile-error" } else { code };
        is_found_by_tool.then(|| (code.trim_start_matches("locate-"), &place.why))
    }
}
