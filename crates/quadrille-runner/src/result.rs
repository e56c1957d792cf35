//! What a check reports.

use quadrille::judge::{Mistake, Verdict};
use quadrille::message;
use quadrille::message::{Language, Message};

use crate::run::Ending;

/// The result of testing a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many inputs passed, before the first failure if there is one.
    pub passed: usize,
    /// The first failure, or `None` if the program is accepted.
    pub failure: Option<Failure>,
    /// What is not right but would pass the judge.
    pub warnings: Vec<Message>,
}

/// A small input that a program fails on, and what is known about why.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// How it fails.
    pub verdict: Verdict,
    /// The number, from 1, of the test that decided the verdict.
    pub test_number: usize,
    /// That test's file or seed, if it belongs to a problem of one's own.
    pub test_name: Option<Message>,
    /// The shrunk input with its answer.
    pub shrunk: crate::test::Test,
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
}

impl Failure {
    /// The diagnosis as one paragraph.
    pub fn diagnosis_text(&self, language: Language) -> String {
        let sentences: Vec<_> = self.diagnosis.iter().map(|each| each.text(language)).collect();
        sentences.join(&message!("word-between-sentences").text(language))
    }
}
