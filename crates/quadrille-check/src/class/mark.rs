//! What each student has achieved, in the terms that the table, the sheet and the pages share.

use quadrille::judge::{Mistake, Problem, Verdict};
use quadrille::message;
use quadrille::message::{Language, Message};

use super::choice::listed;
use super::folder::Student;
use crate::error::Error;
use crate::place::{Cause, Confidence, Evidence, Place};
use crate::result::{CheckResult, Failure};
use crate::source::Source;

/// The marks of a class.
#[derive(Clone)]
#[non_exhaustive]
pub struct Grades {
    /// The homework's problems.
    pub tasks: Vec<Task>,
    /// One for each student: those of the roster in its order, and then the others.
    pub rows: Vec<Row>,
    /// How many students have no row, because the work was cancelled.
    pub unfinished: usize,
    /// What is odd about the class's files or the problems'.
    pub warnings: Vec<Message>,
}

/// One problem of a homework.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Task {
    /// The problem's short name, or that of its folder.
    pub name: String,
    /// The problem, if it is one of Quadrille's own.
    pub built_in: Option<Problem>,
    /// How many tests there are.
    pub tests: usize,
    /// What it is worth.
    pub points: f64,
    /// Whether its package says what each test is worth. Otherwise all are worth the same.
    pub has_own_scoring: bool,
}

/// One student's marks.
#[derive(Clone)]
#[non_exhaustive]
pub struct Row {
    /// Who they are.
    pub student: Student,
    /// One for each problem.
    pub marks: Vec<Mark>,
    /// The name of each of their files that is no part of a program that was judged, and why.
    pub unjudged: Vec<(String, Message)>,
}

/// One student's mark for one problem.
#[derive(Clone)]
#[non_exhaustive]
pub struct Mark {
    /// The result, or else why there is no verdict.
    pub graded: Result<Graded, Message>,
    /// The points, to two decimals. There are none where the teacher has to decide.
    pub score: Option<f64>,
    /// The points that the program would get without its accidents, if those are more.
    pub score_without_accidents: Option<f64>,
    /// The path in the download of the try that counts.
    pub file: Option<String>,
    /// The paths of all tries.
    pub tries: Vec<String>,
    /// Whether the learning system or the file's name says that it came late.
    pub is_late: bool,
    /// There is a source, but the machine or the problem's programs have failed.
    pub is_our_trouble: bool,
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

impl Task {
    /// How its points are given.
    pub fn rule(&self) -> Message {
        let (name, points) = (quadrille::text::printable(&self.name), self.points.to_string());
        if self.has_own_scoring {
            message!("grade-rule-of-package", name, points)
        } else {
            message!("grade-rule", name, points, tests = self.tests)
        }
    }
}

impl Row {
    /// The sum of the scores, unless one of them is left to the teacher.
    pub fn total(&self) -> Option<f64> {
        self.marks.iter().map(|mark| mark.score).sum::<Option<f64>>().map(rounded)
    }

    /// The total that the programs would get without their accidents, if that is more.
    pub fn total_without_accidents(&self) -> Option<f64> {
        let scores = self.marks.iter().map(|mark| mark.score_without_accidents.or(mark.score));
        scores.sum::<Option<f64>>().map(rounded).filter(|&total| Some(total) > self.total())
    }

    /// Whether any try that counts came late.
    pub fn is_late(&self) -> bool {
        self.marks.iter().any(|mark| mark.is_late)
    }

    /// The most tries at any one problem.
    pub fn tries(&self) -> usize {
        self.marks.iter().map(|mark| mark.tries.len()).max().unwrap_or(0)
    }

    /// The names of the first few files that were not judged.
    pub(super) fn unjudged_names(&self) -> String {
        // A report matters more than what a build has left.
        let mut names: Vec<_> = self.unjudged.iter().map(|(name, _)| &**name).collect();
        names.sort_by_key(|name| name.contains('/'));
        listed(names.into_iter())
    }

    /// A warning for each mark that is left to the teacher.
    pub fn remarks(&self) -> Vec<Message> {
        let open = self.marks.iter().filter(|mark| mark.score.is_none() && !mark.is_our_trouble);
        let name = quadrille::text::printable(&self.student.submission);
        let remark = |mark: &Mark| {
            Some(message!(
                "grade-not-judged",
                name = &name,
                cause = mark.graded.as_ref().err()?.clone()
            ))
        };
        let mut remarks: Vec<_> = open.filter_map(remark).collect();
        remarks.dedup();
        remarks
    }
}

impl Mark {
    pub(super) fn without_score(cause: Message) -> Self {
        Self {
            graded: Err(cause),
            score: None,
            score_without_accidents: None,
            file: None,
            tries: Vec::new(),
            is_late: false,
            is_our_trouble: false,
        }
    }

    pub(super) fn of_nothing(cause: Message) -> Self {
        Self { score: Some(0.0), ..Self::without_score(cause) }
    }

    pub(super) fn of_trouble(error: &Error) -> Self {
        Self { is_our_trouble: true, ..Self::without_score(error.message()) }
    }

    pub(super) fn of_result(graded: Graded, points: f64) -> Self {
        let [score, without_accidents] =
            [graded.result.score.share, graded.result.score.without_accidents]
                .map(|share| rounded(share * points));
        Self {
            graded: Ok(graded),
            score: Some(score),
            score_without_accidents: Some(without_accidents).filter(|&more| more > score),
            ..Self::without_score(message!("grade-no-program"))
        }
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

    /// The names of the accidents without which it would score more.
    pub fn accidents(&self) -> Vec<&'static str> {
        let result = self.result().filter(|_| self.score_without_accidents.is_some());
        result.iter().flat_map(|result| &result.score.accidents).map(|cause| cause.name()).collect()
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
        self.finding().map(|(cause, _)| cause.name().into()).or_else(test).unwrap_or_default()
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

    /// What a tool, and no search, has found in a failing program's line, and the reason given there.
    pub(super) fn finding(&self) -> Option<(Cause, &Message)> {
        let result = self.result().filter(|result| !result.is_accepted())?;
        let place = result.lines.first()?;
        let is_confirmed = place.cause.is_some_and(|cause| result.score.accidents.contains(&cause));
        let is_rejected = result.verdict == Verdict::CompileError;
        let cause = place.cause.or(is_rejected.then_some(Cause::CompileError))?;
        (place.confidence == Confidence::Sure || is_confirmed).then_some((cause, &place.why))
    }
}

fn rounded(points: f64) -> f64 {
    (100.0 * points).round() / 100.0
}
