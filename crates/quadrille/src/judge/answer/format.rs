//! The [`Format`] trait: how one judge problem's input is read and its output is written.

use super::fast::FastPath;
use super::output::Output;
use super::streams::Streams;
use crate::judge::case::Case;
use crate::judge::compare::{Compare, Comparison, Likeness};
use crate::judge::judges::Judge;
use crate::text::InputError;

/// The words that describe a problem to its users.
pub(crate) struct Description {
    pub(crate) name: &'static str,
    /// Other names by which users may ask for the problem.
    pub(crate) other_names: &'static [&'static str],
    /// The id of the title in the message catalogue.
    pub(crate) title: &'static str,
    /// The id of the format's description.
    pub(crate) format: &'static str,
    pub(crate) example: &'static str,
}

/// How a file tells where its cases end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Framing {
    /// There is one case.
    Single,
    /// The number of cases comes first.
    Counted,
    /// Cases run until an end mark or the end of the file.
    Open,
}

pub(crate) type AnswerOf<F> = <<F as Format>::Case as Case>::Answer;

/// One judge problem. Its `Case` brings the solver, the tests, the fault models and the
/// explanation, so a format adds only the reading and writing of text.
pub(crate) trait Format: 'static {
    type Case: Case;

    const DESCRIPTION: Description;
    const FRAMING: Framing;
    /// The details in which this problem's statement differs from others with the same type of
    /// case.
    const STATEMENT: <Self::Case as Case>::Statement;
    /// What ends an [`Open`](Framing::Open) file.
    const END_MARK: &'static str = "";
    const JUDGE: Judge = Judge::UNKNOWN;
    /// How many cases the largest test has. It is set where the statement bounds their number, or
    /// where each is quick to solve.
    const MOST_CASES: Option<usize> = None;
    /// Whether the statement promises exactly one case, even if `read` accepts more.
    const PROMISES_ONE_CASE: bool = matches!(Self::FRAMING, Framing::Single);
    /// Whether [`compare`](Self::compare) reads the answer out of any sentence.
    const IGNORES_WORDING: bool = false;
    /// Answers many cleanly written cases at once. All that it declines goes through `read`.
    const FAST_PATH: Option<FastPath> = None;

    /// Reads one case. `None` stands for an [`Open`](Framing::Open) file's end mark.
    fn read(streams: &mut Streams) -> Result<Option<Self::Case>, InputError>;

    /// Writes a case as `read` reads it.
    fn write_case(case: &Self::Case, output: &mut Output);

    /// Writes the answer to case `number`, which counts from 1.
    fn write_answer(number: u64, answer: &AnswerOf<Self>, output: &mut Output);

    /// Reads and solves one case. A format overrides this if its cases can be too long to hold.
    fn answer_next(streams: &mut Streams) -> Result<Option<AnswerOf<Self>>, InputError> {
        Ok(Self::read(streams)?.and_then(|case| case.answer_unless(&streams.options.control)))
    }

    /// How a program's output for `cases` compares with the `expected` one.
    fn compare(_: &[Self::Case], expected: &str, actual: &str, compare: Compare) -> Comparison {
        Comparison::of_text(expected, actual, compare)
    }
}

/// [`Format::compare`], as strict about the final newline as this judge is.
pub(crate) fn judge<F: Format>(
    cases: &[F::Case],
    expected: &str,
    actual: &str,
    compare: Compare,
) -> Comparison {
    let mut comparison = F::compare(cases, expected, actual, compare);
    if F::JUDGE.minds_final_newline && comparison.likeness == Likeness::LacksFinalNewline {
        comparison.likeness = Likeness::OtherWhiteSpace;
    }
    comparison
}
