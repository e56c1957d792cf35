//! The public handle on a judge problem.

use std::fmt;
use std::io::{self, Read, Write};

use super::exchange::{AnswerError, AnswerOptions, Answered, Exchange};
use super::format::{self, Format, Sheet};
use super::problems::ALL;
use crate::text::{InputError, Note};

/// A [`Format`] with its types erased.
pub(super) struct Entry {
    sheet: Sheet,
    answer_all: fn(&mut Exchange, &mut u64) -> Result<(), AnswerError>,
}

impl Entry {
    pub(super) const fn of<F: Format>() -> Self {
        Self { sheet: F::SHEET, answer_all: format::answer_all::<F> }
    }
}

/// A problem of an online judge, with its exact input and output format.
#[derive(Clone, Copy)]
pub struct Problem(&'static Entry);

impl Problem {
    /// Every problem.
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().map(Self)
    }

    /// The problem with this name. Letter case, hyphens, underscores and spaces are ignored.
    pub fn find(name: &str) -> Option<Self> {
        let name = name.replace(['-', '_', ' '], "");
        Self::all().find(|problem| problem.name().eq_ignore_ascii_case(&name))
    }

    /// The short name, such as `uva227`.
    pub fn name(self) -> &'static str {
        self.0.sheet.name
    }

    /// One line that says which problem this is.
    pub fn title(self) -> &'static str {
        self.0.sheet.title
    }

    /// The input and output format, in prose.
    pub fn format(self) -> &'static str {
        self.0.sheet.format
    }

    /// A small valid input.
    pub fn example(self) -> &'static str {
        self.0.sheet.example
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
            Err(AnswerError::Output(_)) => unreachable!("a vector takes every write"),
        }
    }

    /// Writes the judge's output as the input arrives. Memory does not grow with the number of
    /// cases, and neither end needs a buffer. `on_note` hears of oddities that have a ruling.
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
        let mut exchange = Exchange::new(input, output, options, on_note);
        let mut cases = 0;
        let outcome = (self.0.answer_all)(&mut exchange, &mut cases);
        exchange.output.flush()?;
        match outcome {
            Ok(()) => Ok(Answered { cases, notes_left_out: exchange.notes_left_out() }),
            Err(AnswerError::Input(error)) => Err(self.with_suggestion(error, &exchange).into()),
            Err(error) => Err(error),
        }
    }

    fn with_suggestion(self, error: InputError, exchange: &Exchange) -> InputError {
        let opening = exchange.reader.opening();
        match Self::all().find(|&other| other != self && other.fits(opening)) {
            Some(other) => error.with_hint(format!("this input fits the problem `{other}`")),
            None => error,
        }
    }

    /// Whether `opening`, which may be cut short, holds a case of this problem and nothing wrong.
    fn fits(self, opening: &[u8]) -> bool {
        let whole_lines = &opening[..memchr::memrchr(b'\n', opening).unwrap_or(opening.len())];
        [opening, whole_lines].into_iter().any(|text| {
            let mut exchange = Exchange::new(text, io::sink(), AnswerOptions::default(), drop);
            let mut cases = 0;
            let is_clean = match (self.0.answer_all)(&mut exchange, &mut cases) {
                Err(AnswerError::Input(error)) => error.ended_early(),
                outcome => outcome.is_ok(),
            };
            is_clean && cases > 0
        })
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
