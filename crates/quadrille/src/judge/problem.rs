//! The public handle on a judge problem.

use std::fmt;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;

use super::answer::{AnswerError, AnswerOptions, Answered, Description, Framing, Output, Streams};
use super::compare::Compare;
use super::entry::Entry;
use super::explain::Explanation;
use super::generate::TestOptions;
use super::grade::Grade;
use super::judges::Judge;
use super::oracle::Oracle;
use super::problems::ALL;
use super::suite::Suite;
use crate::message;
use crate::message::{Language, Message};

use crate::text::{InputError, Note};

/// A problem of an online judge, with its exact input and output format.
///
/// ```
/// use quadrille::judge::{Problem, Verdict};
///
/// let problem = Problem::find("poj1077").unwrap();
/// assert_eq!(problem.answer("1 2 3 4 5 6 7 x 8")?, "r\n");
/// assert_eq!(problem.grade("1 2 3 4 5 6 7 x 8", "lrr\n")?.verdict, Verdict::Accepted);
/// # Ok::<(), quadrille::text::InputError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Problem(&'static Entry);

impl Problem {
    /// Every problem.
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().map(Self)
    }

    /// The problem with this name. Letter case, hyphens, underscores and spaces are ignored.
    /// `独轮车` is another name of `monocycle`.
    pub fn find(name: &str) -> Option<Self> {
        let name = name.replace(['-', '_', ' '], "");
        Self::all().find(|problem| {
            let Description { name: short, other_names, .. } = &problem.0.description;
            other_names.iter().chain([short]).any(|known| known.eq_ignore_ascii_case(&name))
        })
    }

    /// The short name, such as `uva227`.
    pub fn name(self) -> &'static str {
        self.0.description.name
    }

    /// One line that says which problem this is.
    pub fn title(self, language: Language) -> String {
        Message::new(self.0.description.title).text(language)
    }

    /// The input and output format, in prose.
    pub fn format(self, language: Language) -> String {
        Message::new(self.0.description.format).text(language)
    }

    /// A small valid input.
    pub fn example(self) -> &'static str {
        self.0.description.example
    }

    /// Whether one input holds any number of cases, and not exactly one.
    pub fn has_many_cases(self) -> bool {
        self.0.framing != Framing::Single
    }

    /// Whether outputs other than [`answer`](Self::answer)'s are right too.
    pub fn has_many_answers(self) -> bool {
        self.0.has_many_answers
    }

    /// Whether the answer may stand in any sentence, and after any prompts.
    pub fn ignores_wording(self) -> bool {
        self.0.ignores_wording
    }

    /// What [`grade`](Self::grade) judges in an output, and what it does not.
    pub fn what_is_judged(self) -> Message {
        message!(match self.0.judge.usual_compare() {
            _ if self.ignores_wording() => "check-judged-last-line",
            _ if self.has_many_answers() => "check-judged-moves",
            Compare::Exact => "check-judged-exactly",
            Compare::Lines => "check-judged-lines",
            Compare::Tokens => "check-judged-tokens",
        })
    }

    /// What is known of the real judge.
    pub fn judge(self) -> Judge {
        self.0.judge
    }

    /// The judge's output for `input`.
    ///
    /// # Errors
    /// If the input is wrong or ambiguous.
    pub fn answer(self, input: &str) -> Result<String, InputError> {
        let mut output = Vec::new();
        match self.answer_stream(input.as_bytes(), &mut output, AnswerOptions::default(), drop) {
            Ok(_) => Ok(String::from_utf8(output).expect("answers are UTF-8")),
            Err(AnswerError::Input(error)) => Err(error),
            Err(_) => unreachable!("a vector takes every write, and nobody can stop this run"),
        }
    }

    /// Writes the judge's output as the input arrives. Memory does not grow with the number of
    /// cases, and neither stream needs to be buffered. `on_note` is called for input that is
    /// irregular but still has a defined answer.
    ///
    /// # Errors
    /// If the input is wrong or ambiguous, or the output fails. Earlier answers are still written.
    pub fn answer_stream(
        self,
        input: impl Read,
        output: impl Write,
        options: AnswerOptions,
        on_note: impl FnMut(Note),
    ) -> Result<Answered, AnswerError> {
        let mut streams = Streams::new(input, output, options, on_note);
        let outcome = (self.0.answer_all)(&mut streams);
        streams.output.flush()?;
        match outcome {
            Ok(cases) => Ok(Answered { cases, notes_left_out: streams.notes_left_out() }),
            Err(AnswerError::Input(error)) => Err(self.with_suggestion(error, &streams).into()),
            Err(error) => Err(error),
        }
    }

    /// Hands `on_case` the explanation of each case in turn, until it breaks off.
    ///
    /// # Errors
    /// If the input is wrong or ambiguous.
    pub fn explain(
        self,
        input: impl Read,
        on_note: impl FnMut(Note),
        mut on_case: impl FnMut(Explanation) -> ControlFlow<()>,
    ) -> Result<(), InputError> {
        let mut streams = Streams::new(input, io::sink(), AnswerOptions::default(), on_note);
        (self.0.explain_all)(&mut streams, &mut on_case)
            .map_err(|error| self.with_suggestion(error, &streams))
    }

    /// Writes a valid random input with this many `cases`; by default 10, or one where the statement
    /// or the format has no more. The same options give the same bytes on every platform.
    ///
    /// # Errors
    /// If the output fails.
    pub fn generate(
        self,
        options: TestOptions,
        cases: Option<u64>,
        output: impl Write,
    ) -> io::Result<()> {
        let mut output = Output::new(output);
        let usual = if self.0.promises_one_case { 1 } else { 10 };
        (self.0.testing().generate)(
            options,
            cases.filter(|_| self.has_many_cases()).unwrap_or(usual),
            &mut output,
        );
        output.flush()
    }

    /// A whole test set: the example, designed edge cases and random ones.
    pub fn suite(self, options: TestOptions) -> Suite {
        self.suite_for(options, Compare::Exact)
    }

    /// The same tests, with the mistakes that they catch on a judge that compares in this way.
    pub fn suite_for(self, options: TestOptions, compare: Compare) -> Suite {
        Suite::new(self.oracle(), options, compare)
    }

    /// What the judge makes of `output` as the answer to `input`.
    ///
    /// # Errors
    /// If the input is wrong or ambiguous.
    pub fn grade(self, input: &str, output: &str) -> Result<Grade, InputError> {
        (self.0.grade)(input, output).map(|(grade, _)| grade)
    }

    /// Where many answers are right, why the moves in `output` are no answer to `input`. There is
    /// none if they are, or if the input is wrong.
    pub fn objection(self, input: &str, output: &str) -> Option<Message> {
        self.has_many_answers().then(|| (self.0.grade)(input, output).ok()?.1)?
    }

    /// Another problem whose format `input` has. It may be only the start of a file.
    pub fn other_for(self, input: &[u8]) -> Option<Self> {
        Self::all().find(|&other| other != self && other.fits(input))
    }

    /// What it takes to test a program on this problem. The `quadrille-check` crate does that.
    pub fn oracle(self) -> &'static dyn Oracle {
        self.0.testing().oracle
    }

    fn with_suggestion(self, error: InputError, streams: &Streams) -> InputError {
        match self.other_for(streams.reader.opening()) {
            Some(other) => error.with_hint(message!("judge-fits-other", problem = other.name())),
            None => error,
        }
    }

    /// Whether `prefix`, which may be cut short, holds a case of this problem and nothing wrong.
    fn fits(self, prefix: &[u8]) -> bool {
        let whole_lines = &prefix[..memchr::memrchr(b'\n', prefix).unwrap_or(prefix.len())];
        [prefix, whole_lines].into_iter().any(self.0.fits)
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Problem {}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Problem").field(&self.name()).finish()
    }
}
