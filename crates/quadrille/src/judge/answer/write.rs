//! Serialisation: writes whole input and output files from a list of cases.

use std::borrow::Borrow;

use super::format::{AnswerOf, Format, Framing};
use super::output::Output;
use crate::judge::case::Case;

/// Writes a whole input file of `count` cases.
pub(crate) fn write_input<F: Format>(
    count: u64,
    cases: impl Iterator<Item = impl Borrow<F::Case>>,
    output: &mut Output,
) {
    if F::FRAMING == Framing::Counted {
        output.line(&count.to_string());
    }
    for case in cases {
        F::write_case(case.borrow(), output);
        if output.has_failed() {
            return;
        }
    }
    output.text(F::END_MARK);
}

pub(crate) fn input_of<F: Format>(cases: &[F::Case]) -> String {
    Output::collect(|output| write_input::<F>(cases.len() as u64, cases.iter(), output))
}

/// The right output for these cases.
pub(crate) fn output_of<F: Format>(cases: &[F::Case]) -> String {
    written::<F>(cases.iter().map(Case::answer).collect())
}

/// The output that gives these answers.
pub(crate) fn written<F: Format>(answers: Vec<AnswerOf<F>>) -> String {
    Output::collect(|output| {
        (1..).zip(&answers).for_each(|(number, answer)| F::write_answer(number, answer, output));
    })
}
