//! What a check reports.

use quadrille::judge::{Mistake, Verdict};
use quadrille::message;
use quadrille::message::{Language, Message};

use crate::place::{Cause, Evidence, Place};
use crate::run::Ending;
use crate::test::Test;

/// All that has been found out about one program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckResult {
    /// The judge's verdict.
    pub verdict: Verdict,
    /// How many tests passed before the first failure. In a class, it is how many pass in all.
    pub passed: usize,
    /// The compiler's errors, if the verdict is a compile error.
    pub compile_errors: Option<String>,
    /// How the program fails, if it compiles and is not accepted.
    pub failure: Option<Failure>,
    /// Up to three lines that are worth a look, the best first.
    pub lines: Vec<Place>,
    /// How the wrong output comes about on the shrunk input, in the order in which it happens.
    pub story: Vec<Step>,
    /// An edit that passes every test.
    pub fix: Option<Fix>,
    /// For a compile error without a `fix`: an edit that makes the source compile, and no more.
    pub compiling_edit: Option<CompilingEdit>,
    /// What is not right, whatever the verdict.
    pub warnings: Vec<Message>,
    /// It is worked out only in a class.
    pub(crate) score: Score,
}

/// The share of a problem's points that a program gets.
#[derive(Clone, Debug, Default)]
pub(crate) struct Score {
    pub(crate) share: f64,
    /// The share that it would get without the `accidents`.
    pub(crate) without_accidents: f64,
    pub(crate) accidents: Vec<Cause>,
}

/// The test that decides a verdict other than AC.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FailedTest {
    /// How the program fails on it.
    pub verdict: Verdict,
    /// Its number, from 1.
    pub number: usize,
    /// Its file or its seed, if it belongs to a problem of one's own.
    pub name: Option<Message>,
}

/// A small input that a program fails on, and what is known about why.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The test that the input was shrunk from.
    pub test: FailedTest,
    /// The shrunk input as text.
    pub input: String,
    /// The judge's output for it.
    pub expected: String,
    /// The program's output, with CRLF as `\n`.
    pub actual: String,
    /// How the program ended on it.
    pub ending: Ending,
    /// The line and column, from 1, of the first difference: in `expected`, and in `actual`.
    pub first_difference: Option<[(usize, usize); 2]>,
    /// The known mistakes that explain the program's behaviour; none if it is not certain.
    pub mistakes: Vec<Mistake>,
    /// Sentences that give the mistakes with their fixes, or else what is known.
    pub diagnosis: Vec<Message>,
    /// Whether only strict tests have such an input.
    pub is_beyond_statement: bool,
    /// Those of the `mistakes` that cause this very failure, and which the lines are about.
    pub(crate) causes: Vec<Mistake>,
    pub(crate) shrunk: Test,
}

/// An edit after which the source compiles, but is not known to pass every test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CompilingEdit {
    /// The edit as a unified diff.
    pub diff: String,
    /// The whole edited source.
    pub source: String,
    /// The verdict on the edited program as a sentence, if it fails one of the problem's tests.
    pub failure: Option<Message>,
}

impl CompilingEdit {
    /// A sentence that says how far the edit gets.
    pub fn message(&self) -> Message {
        match self.failure.clone() {
            Some(failure) => message!("compile-still-fails", failure),
            None => message!("compile-unconfirmed"),
        }
    }
}

/// An edit of the source. The user's file itself is never changed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fix {
    /// The edit as a unified diff.
    pub diff: String,
    /// The whole edited source.
    pub source: String,
    /// The tests that it has passed.
    pub tests: PassedTests,
}

/// How many tests of each kind an edit has passed.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PassedTests {
    /// The problem's own tests, by which the edit was found.
    pub suite: usize,
    /// Random tests that played no part in finding it.
    pub fresh: usize,
    /// Inputs that were derived from the given ones, and answered by the reference.
    pub derived: usize,
    /// The derived inputs on which it differs from the reference. They may lie outside the statement.
    pub differing: usize,
}

impl PassedTests {
    /// A sentence that says how far the edit has been tested.
    pub fn message(&self) -> Message {
        let Self { suite, fresh, derived, differing } = *self;
        if differing > 0 {
            message!("repair-passes-some-derived", suite, derived, differing)
        } else if derived > 0 {
            message!("repair-passes-derived", suite, derived)
        } else if fresh > 0 {
            message!("repair-passes-fresh", suite, fresh)
        } else {
            message!("repair-passes-suite", suite)
        }
    }
}

/// One step in the story of a wrong output.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The line of the source, from 1.
    pub line: usize,
    /// What that line did, with the values that it had.
    pub what: Message,
}

impl Step {
    /// The step as a sentence that starts with its line.
    pub fn message(&self) -> Message {
        message!("story-step", line = self.line, what = self.what.clone())
    }
}

impl CheckResult {
    pub(crate) fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            passed: 0,
            compile_errors: None,
            failure: None,
            lines: Vec::new(),
            story: Vec::new(),
            fix: None,
            compiling_edit: None,
            warnings: Vec::new(),
            score: Score::default(),
        }
    }

    /// Whether the verdict is AC.
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// One sentence that spells the verdict out.
    pub fn heading(&self) -> Message {
        match &self.failure {
            Some(failure) => failure.test.heading(),
            None if self.is_accepted() => message!("check-accepted", passed = self.passed),
            None => message!("check-compile-error"),
        }
    }

    /// The compiler's errors, unless the `lines` tell of them in plain words.
    pub fn unexplained_errors(&self) -> Option<&str> {
        let is_quoted = |place: &Place| place.evidence == Evidence::CompilerError;
        self.compile_errors.as_deref().filter(|_| self.lines.first().is_none_or(is_quoted))
    }

    /// The diagnosis as one paragraph, or the compiler's errors.
    pub fn diagnosis(&self, language: Language) -> Option<String> {
        let Some(failure) = &self.failure else { return self.compile_errors.clone() };
        let sentences: Vec<_> = failure.diagnosis.iter().map(|each| each.text(language)).collect();
        Some(sentences.join(&message!("word-between-sentences").text(language)))
    }
}

impl FailedTest {
    /// Such as "Wrong answer on test 5."
    pub fn heading(&self) -> Message {
        let meaning = message!(match self.verdict {
            // A checker may say so of any flaw of form.
            Verdict::PresentationError if self.name.is_some() => "check-wrong-form",
            Verdict::PresentationError => "check-presentation-error",
            Verdict::TimeLimit => "check-time-limit",
            Verdict::RuntimeError => "check-runtime-error",
            Verdict::OutputLimit => "check-output-limit",
            Verdict::MemoryLimit => "check-memory-limit",
            _ => "check-wrong-answer",
        });
        match self.name.clone() {
            Some(name) => message!("check-on-named-test", meaning, number = self.number, name),
            None => message!("check-on-test", meaning, number = self.number),
        }
    }
}

impl Failure {
    /// The very bytes of the shrunk input, which may be in any encoding.
    pub fn input_bytes(&self) -> &[u8] {
        &self.shrunk.input
    }

    /// How the program crashed or ran out of memory, if it did.
    pub fn crash(&self) -> Option<&str> {
        match &self.ending {
            Ending::Crashed(how) | Ending::OutOfMemory(how) => Some(how),
            _ => None,
        }
    }
}

/// Hears each part of a result as soon as it is certain, so that a front end can show it early.
pub trait Listener {
    /// A test has failed, and its input is about to be shrunk.
    fn failed(&mut self, _test: &FailedTest) {}

    /// The result is complete, apart from its lines, its fix and some of its warnings.
    fn judged(&mut self, _result: &CheckResult) {}

    /// Whether to call [`located`](Self::located). The story is then told even if an edit is sure,
    /// which takes a little longer.
    fn wants_lines_early(&self) -> bool {
        false
    }

    /// The result has its story and the lines that need no search. The search for an edit is next.
    fn located(&mut self, _result: &CheckResult) {}
}

/// Hears nothing.
impl Listener for () {}
