//! Grading of one output: its verdict, and the place where it first goes wrong.

use super::answer::{Format, Output, judge, output_of, read_all};
use super::case::Case;
use super::compare::Basis;
use super::verdict::Verdict;
use crate::message::Message;
use crate::text::InputError;

/// What the judge makes of one output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Accepted, a wrong answer or a presentation error.
    pub verdict: Verdict,
    /// Unless it is accepted, the line and column, from 1, of the first difference that counts:
    /// in the judge's output, and in this one.
    pub first_difference: Option<[(usize, usize); 2]>,
    /// The case, from 1, to whose answer that difference belongs.
    pub case: Option<u64>,
}

/// A grade and, for a problem with many right answers, the reason why this one is wrong.
pub(crate) type Reasoned = (Grade, Option<Message>);

pub(crate) fn grade<F: Format>(input: &str, output: &str) -> Result<Reasoned, InputError> {
    let cases = read_all::<F>(input)?;
    let actual = output.replace("\r\n", "\n");
    // Solutions are replayed, so the costly search for our own is not needed.
    let expected = if F::Case::HAS_MANY_ANSWERS { String::new() } else { output_of::<F>(&cases) };
    let comparison = judge::<F>(&cases, &expected, &actual, F::JUDGE.usual_compare());
    let verdict = Verdict::of(comparison.likeness);
    let first_difference = comparison.first_difference.filter(|_| verdict != Verdict::Accepted);
    let case = first_difference.map(|[(line, _), _]| case_of::<F>(&cases, &expected, line));
    let objection = if let Basis::Replay(objection) = comparison.basis { objection } else { None };
    Ok((Grade { verdict, first_difference, case }, objection))
}

/// The case whose answer has this `line` of the `expected` output, or else the last.
fn case_of<F: Format>(cases: &[F::Case], expected: &str, line: usize) -> u64 {
    if F::Case::HAS_MANY_ANSWERS {
        return line.min(cases.len()).max(1) as u64;
    }
    // Empty lines part the answers, and belong to none.
    let is_filled = |line: &&str| !line.trim().is_empty();
    let mut lines = expected.lines().take(line).filter(is_filled).count();
    let is_reached = |&(number, case): &(u64, &F::Case)| {
        let answer = Output::collect(|output| F::write_answer(number, &case.answer(), output));
        lines = lines.saturating_sub(answer.lines().filter(is_filled).count());
        lines == 0
    };
    (1..).zip(cases).find(is_reached).map_or(cases.len().max(1) as u64, |(number, _)| number)
}
