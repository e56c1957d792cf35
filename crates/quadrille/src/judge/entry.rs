//! A problem's format and cases, wired to each engine and with their types erased.

use std::io;

use super::answer::{self, AnswerError, Description, Format, Framing, Output, Streams};
use super::builtin::{BuiltIn, Diagnose};
use super::case::Case;
use super::check::{self, CheckOptions, Report, Runner};
use super::explain::{self, Explain, Listener};
use super::generate::{self, TestOptions};
use super::grade::{self, Grade};
use super::suite::{self, RANDOM_FILES, Suite};
use crate::text::InputError;

pub(crate) struct Entry {
    pub(crate) description: Description,
    pub(crate) framing: Framing,
    pub(crate) promises_one_case: bool,
    pub(crate) has_many_answers: bool,
    pub(crate) fits: fn(&[u8]) -> bool,
    pub(crate) answer_all: fn(&mut Streams) -> Result<u64, AnswerError>,
    pub(crate) explain_all: fn(&mut Streams, &mut Listener) -> Result<(), InputError>,
    pub(crate) generate: fn(TestOptions, u64, &mut Output),
    pub(crate) suite: fn(TestOptions) -> Suite,
    pub(crate) grade: fn(&str, &str) -> Result<Grade, InputError>,
    pub(crate) check: fn(&CheckOptions, &Runner) -> io::Result<Report>,
}

impl Entry {
    pub(crate) const fn of<F: Format<Case: Diagnose + Explain>>() -> Self {
        Self {
            description: F::DESCRIPTION,
            framing: F::FRAMING,
            promises_one_case: F::PROMISES_ONE_CASE,
            has_many_answers: F::Case::HAS_MANY_ANSWERS,
            fits: answer::fits::<F>,
            answer_all: answer::answer_all::<F>,
            explain_all: explain::explain_all::<F>,
            generate: generate::write_random::<F>,
            suite: |options| {
                suite::suite(&BuiltIn::<F>::SUBJECT, generate::plan::<F>(options, RANDOM_FILES))
            },
            grade: grade::grade::<F>,
            check: |options, run| check::check(&BuiltIn::<F>::SUBJECT, options, run),
        }
    }
}
