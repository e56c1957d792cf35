//! What a judge format has to say about itself, and the one loop that answers them all.

use std::borrow::Borrow;
use std::sync::atomic::Ordering;

use super::case::Case;
use super::compare::Likeness;
use super::exchange::{AnswerError, Exchange, Output};
use super::fast::FastPath;
use crate::text::{InputError, counted, is_blank};

/// With less than this at hand, the next read may wait, so the answers so far are sent first.
const NEARLY_DRAINED: usize = 1024;

/// The words that describe a problem to its users.
pub(super) struct Sheet {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) format: &'static str,
    pub(super) example: &'static str,
}

/// How a file tells where its cases end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    /// There is one case.
    Single,
    /// The number of cases comes first.
    Counted,
    /// Cases run until an end mark or the end of the file.
    Open,
}

pub(super) type AnswerOf<F> = <<F as Format>::Case as Case>::Answer;

pub(super) trait Format: 'static {
    type Case: Case;

    const SHEET: Sheet;
    const FRAMING: Framing;
    /// What the problem's statement allows, as far as its puzzle's formats differ.
    const STATEMENT: <Self::Case as Case>::Statement;
    /// What ends an [`Open`](Framing::Open) file.
    const END_MARK: &'static str = "";
    /// Whether the judge is known to reject output that lacks its last newline.
    const MINDS_FINAL_NEWLINE: bool = false;
    /// Whether the statement's inputs have one case, whatever `read` takes.
    const PROMISES_ONE_CASE: bool = matches!(Self::FRAMING, Framing::Single);
    /// Answers many cleanly written cases at once. All that it declines goes through `read`.
    const FAST_PATH: Option<FastPath> = None;

    /// Reads one case. `None` stands for an [`Open`](Framing::Open) file's end mark.
    fn read(exchange: &mut Exchange) -> Result<Option<Self::Case>, InputError>;

    /// Writes a case as `read` reads it.
    fn write_case(case: &Self::Case, output: &mut Output);

    /// Writes the answer to case `number`, which counts from 1.
    fn write_answer(number: u64, answer: &AnswerOf<Self>, output: &mut Output);

    /// Reads and solves one case. A format overrides this if its cases can be too long to hold.
    fn answer_next(exchange: &mut Exchange) -> Result<Option<AnswerOf<Self>>, InputError> {
        Ok(Self::read(exchange)?.and_then(|case| case.answer_unless(&exchange.options.stop)))
    }

    /// How a program's output for `cases` compares with the `expected` one.
    fn compare(cases: &[Self::Case], expected: &str, actual: &str) -> Likeness {
        Case::compare(&Self::STATEMENT, cases, expected, actual)
    }

    /// The line and column, from 1, of the first difference that counts, in each of the outputs.
    fn first_difference(
        cases: &[Self::Case],
        expected: &str,
        actual: &str,
    ) -> Option<[(usize, usize); 2]> {
        Case::first_difference(&Self::STATEMENT, cases, expected, actual).map(|place| [place; 2])
    }
}

/// Writes a whole input file of `count` cases.
pub(super) fn write_input<F: Format>(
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

pub(super) fn input_of<F: Format>(cases: &[F::Case]) -> String {
    Output::collect(|output| write_input::<F>(cases.len() as u64, cases.iter(), output))
}

/// The output of a program that finds each case's answer with `solve`.
pub(super) fn output_of<F: Format>(
    cases: &[F::Case],
    solve: impl Fn(&F::Case) -> AnswerOf<F>,
) -> String {
    Output::collect(|output| {
        for (number, case) in (1..).zip(cases) {
            F::write_answer(number, &solve(case), output);
        }
    })
}

/// Walks through a file's cases and checks that there are as many as it promises.
pub(super) struct Cases {
    promised: Option<u64>,
    pub(super) done: u64,
}

impl Cases {
    pub(super) fn begin<F: Format>(exchange: &mut Exchange) -> Result<Self, InputError> {
        let promised = match F::FRAMING {
            Framing::Single => Some(1),
            Framing::Counted => Some(exchange.reader.number("the number of cases", 0..=u64::MAX)?),
            Framing::Open => None,
        };
        Ok(Self { promised, done: 0 })
    }

    fn remaining(&self) -> u64 {
        self.promised.map_or(u64::MAX, |promised| promised - self.done)
    }

    /// What `read` makes of the next case, or `None` after the last.
    pub(super) fn next<F: Format, T>(
        &mut self,
        exchange: &mut Exchange,
        read: fn(&mut Exchange) -> Result<Option<T>, InputError>,
    ) -> Result<Option<T>, InputError> {
        if self.remaining() == 0 {
            return self.expect_end::<F>(exchange).map(|()| None);
        }
        let number = self.done + 1;
        let case = match (F::FRAMING, self.promised) {
            (Framing::Counted, Some(promised)) => {
                if !exchange.reader.has_more()? {
                    return Err(exchange.reader.ended(miscount(promised, self.done)));
                }
                read(exchange).map_err(|error| match error.ended_early() {
                    true => error.with_hint(format!(
                        "{} and part of case {number}",
                        miscount(promised, self.done)
                    )),
                    false => error,
                })?
            }
            _ => read(exchange)?,
        };
        self.done += u64::from(case.is_some());
        Ok(case)
    }

    fn expect_end<F: Format>(&self, exchange: &mut Exchange) -> Result<(), InputError> {
        let nothing_typed = || exchange.reader.at_hand().iter().all(|&byte| is_blank(byte));
        if exchange.options.interactive && nothing_typed() {
            return Ok(());
        }
        let Err(stray_text) = exchange.reader.expect_end(&counted(self.done, "case")) else {
            return Ok(());
        };
        exchange.reader.unread();
        let mut found = self.done;
        if F::FRAMING == Framing::Counted && !exchange.options.interactive {
            while F::read(exchange).is_ok() {
                found += 1;
            }
        }
        if found == self.done {
            return Err(stray_text);
        }
        Err(InputError::new(stray_text.place().clone(), miscount(self.done, found)))
    }
}

fn miscount(promised: u64, found: u64) -> String {
    format!("the first line promises {}, but the file has {found}", counted(promised, "case"))
}

/// Answers every case, and counts in `answered` those that it got through.
pub(super) fn answer_all<F: Format>(
    exchange: &mut Exchange,
    answered: &mut u64,
) -> Result<(), AnswerError> {
    let mut cases = Cases::begin::<F>(exchange)?;
    loop {
        if let Some(fast_path) = F::FAST_PATH {
            cases.done += fast_path.run(exchange, cases.done, cases.remaining());
        }
        *answered = cases.done;
        if exchange.reader.at_hand().len() < NEARLY_DRAINED || exchange.output.has_failed() {
            exchange.output.flush()?;
        }
        let answer = cases.next::<F, _>(exchange, F::answer_next)?;
        if exchange.options.stop.load(Ordering::Relaxed) {
            return Err(AnswerError::Stopped);
        }
        let Some(answer) = answer else { return Ok(()) };
        F::write_answer(cases.done, &answer, &mut exchange.output);
    }
}

/// Every case of an input.
pub(super) fn read_all<F: Format>(input: &str) -> Result<Vec<F::Case>, InputError> {
    let exchange = &mut Exchange::quiet(input.as_bytes());
    let mut cases = Cases::begin::<F>(exchange)?;
    std::iter::from_fn(|| cases.next::<F, _>(exchange, F::read).transpose()).collect()
}

/// Every case of an input that is known to be valid.
pub(super) fn parse<F: Format>(input: &str) -> Vec<F::Case> {
    read_all::<F>(input).expect("the input is our own")
}

/// Notes text after an end mark, as far as it can be seen without waiting.
pub(super) fn note_text_after(mark: &str, exchange: &mut Exchange) {
    if let Some(at) = exchange.reader.at_hand().iter().position(|&byte| !is_blank(byte)) {
        exchange.reader.skip(at);
        exchange.note(|reader| (reader.place(), format!("all that follows `{mark}` is ignored")));
    }
}
