//! Type erasure: an [`Entry`] holds a problem's generic functions as plain function pointers, so
//! that problems with different types of case fit in one list.

use std::marker::PhantomData;

use super::answer::{self, AnswerError, Description, Format, Framing, Output, Streams};
use super::case::Case;
use super::explain::{self, Explain, Listener};
use super::generate::{self, TestOptions};
use super::grade::{self, Reasoned};
use super::judges::Judge;
use super::oracle::{Diagnose, Oracle, OracleOf};
use crate::platform::IS_SLIM;
use crate::text::InputError;

pub(crate) struct Entry {
    pub(crate) description: Description,
    pub(crate) framing: Framing,
    pub(crate) judge: Judge,
    pub(crate) promises_one_case: bool,
    pub(crate) has_many_answers: bool,
    pub(crate) ignores_wording: bool,
    pub(crate) fits: fn(&[u8]) -> bool,
    pub(crate) answer_all: fn(&mut Streams) -> Result<u64, AnswerError>,
    pub(crate) explain_all: fn(&mut Streams, &mut Listener) -> Result<(), InputError>,
    pub(crate) grade: fn(&str, &str) -> Result<Reasoned, InputError>,
    testing: Option<Testing>,
}

/// The generator and the oracle, which are left out of the build for browsers.
pub(crate) struct Testing {
    pub(crate) generate: fn(TestOptions, u64, &mut Output),
    pub(crate) oracle: &'static dyn Oracle,
}

impl Entry {
    pub(crate) const fn of<F: Format<Case: Diagnose + Explain>>() -> Self {
        Self {
            description: F::DESCRIPTION,
            framing: F::FRAMING,
            judge: F::JUDGE,
            promises_one_case: F::PROMISES_ONE_CASE,
            has_many_answers: F::Case::HAS_MANY_ANSWERS,
            ignores_wording: F::IGNORES_WORDING,
            fits: answer::fits::<F>,
            answer_all: answer::answer_all::<F>,
            explain_all: explain::explain_all::<F>,
            grade: grade::grade::<F>,
            testing: if IS_SLIM { None } else { Some(Testing::of::<F>()) },
        }
    }

    pub(crate) fn testing(&self) -> &Testing {
        self.testing.as_ref().expect("a slim engine tests no program")
    }
}

impl Testing {
    const fn of<F: Format<Case: Diagnose + Explain>>() -> Self {
        Self { generate: generate::write_random::<F>, oracle: &OracleOf::<F>(PhantomData) }
    }
}
