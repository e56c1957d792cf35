//! A test: an input with its answer.

use std::sync::Arc;

use quadrille::judge::{self, AnyCase, Origin, Relaxation};
use quadrille::message::Message;
use quadrille::text;

/// An input with its answer. Copies share their bytes.
#[derive(Clone, Debug)]
pub(crate) struct Test {
    /// Its file or its seed, if it belongs to a problem of the user's own.
    pub(crate) name: Option<Message>,
    /// The very bytes that the program reads.
    pub(crate) input: Arc<[u8]>,
    /// The judge's output. With a checker others may be right too, and it need not be an output at all.
    pub(crate) answer: Arc<[u8]>,
    pub(crate) origin: Origin,
    /// The cases that the input holds. There are none where its format is not known.
    pub(crate) cases: Arc<[AnyCase]>,
    /// Which of a package's settings it is judged by.
    pub(crate) group: usize,
}

/// Tests with the same key get the same verdict for the same output.
pub(crate) type TestKey = (Arc<[u8]>, Arc<[u8]>, usize);

impl Test {
    /// A test without a name, in a format that is not known.
    pub(crate) fn new(input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> Self {
        Self {
            name: None,
            input: input.as_ref().into(),
            answer: answer.as_ref().into(),
            origin: Origin::Designed,
            cases: Arc::default(),
            group: 0,
        }
    }

    /// The answer as text.
    pub(crate) fn expected(&self) -> String {
        text::decode(&self.answer)
    }

    pub(crate) fn key(&self) -> TestKey {
        (self.input.clone(), self.answer.clone(), self.group)
    }

    pub(crate) fn relaxation(&self) -> Option<Relaxation> {
        self.origin.relaxation()
    }
}

impl From<judge::Test> for Test {
    fn from(test: judge::Test) -> Self {
        Self {
            origin: test.origin,
            cases: test.cases.into(),
            ..Self::new(test.input, test.expected)
        }
    }
}
