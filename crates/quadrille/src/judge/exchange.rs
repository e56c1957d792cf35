//! The two ends of one run of a judge problem: what is read, and what is written back.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::text::{InputError, Note, Place, Reader};

/// Output is passed on in pieces of about this size, which stay in the second-level cache.
const OUTPUT_BYTES: usize = 256 << 10;

/// A file with a million odd rows should not bury the terminal.
const MOST_NOTES: u64 = 10;

/// How [`Problem::answer_stream`](super::Problem::answer_stream) behaves.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AnswerOptions {
    /// Ask for each part of the input first, in the problems whose classic program does.
    pub prompts: bool,
    /// A person is typing: stop after the last case, and do not wait for the end of the file.
    pub interactive: bool,
    /// Setting this, from any thread, ends the run even in the middle of a search.
    pub stop: Arc<AtomicBool>,
}

/// What a finished run did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answered {
    /// How many cases were answered.
    pub cases: u64,
    /// How many notes there were beyond the first ten, which are all that get reported.
    pub notes_left_out: u64,
}

/// Why a run stopped early. The answers before that point were written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AnswerError {
    /// The input is wrong or could not be read.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The output could not be written.
    #[error("cannot write the answer")]
    Output(#[from] io::Error),
    /// [`AnswerOptions::stop`] was set.
    #[error("it was stopped")]
    Stopped,
}

pub(super) struct Exchange<'a> {
    pub(super) reader: Reader<'a>,
    pub(super) output: Output<'a>,
    pub(super) options: AnswerOptions,
    on_note: Box<dyn FnMut(Note) + 'a>,
    notes: u64,
}

impl<'a> Exchange<'a> {
    pub(super) fn new(
        input: impl Read + 'a,
        output: impl Write + 'a,
        options: AnswerOptions,
        on_note: impl FnMut(Note) + 'a,
    ) -> Self {
        Self {
            reader: Reader::new(input),
            output: Output::new(output),
            options,
            on_note: Box::new(on_note),
            notes: 0,
        }
    }

    /// An exchange that only reads.
    pub(super) fn quiet(input: impl Read + 'a) -> Self {
        Self::new(input, io::sink(), AnswerOptions::default(), drop)
    }

    /// Reports a remark. `describe` is not called once there have been too many.
    pub(super) fn note(&mut self, describe: impl FnOnce(&mut Reader) -> (Place, String)) {
        self.notes += 1;
        if self.notes <= MOST_NOTES {
            let (place, remark) = describe(&mut self.reader);
            (self.on_note)(Note::new(place, remark));
        }
    }

    pub(super) fn notes_left_out(&self) -> u64 {
        self.notes.saturating_sub(MOST_NOTES)
    }

    /// Asks for the next part of the input, if prompts are wanted.
    pub(super) fn prompt(&mut self, prompt: &str) {
        if self.options.prompts {
            self.output.line(prompt);
            self.output.pass_on();
        }
    }
}

/// Buffered output. A failure is kept for [`flush`](Self::flush), so formats need not handle it.
pub(super) struct Output<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
    used: usize,
    failure: Option<io::Error>,
}

impl<'a> Output<'a> {
    pub(super) fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), buffer: Vec::new(), used: 0, failure: None }
    }

    /// All that `write` writes.
    pub(super) fn collect(write: impl FnOnce(&mut Output)) -> String {
        let mut bytes = Vec::new();
        let mut output = Output::new(&mut bytes);
        write(&mut output);
        output.pass_on();
        drop(output);
        String::from_utf8(bytes).expect("formats write UTF-8")
    }

    pub(super) fn text(&mut self, text: &str) {
        self.room(text.len())[..text.len()].copy_from_slice(text.as_bytes());
        self.used += text.len();
    }

    pub(super) fn line(&mut self, text: &str) {
        self.text(text);
        self.text("\n");
    }

    pub(super) fn number(&mut self, number: u64) {
        self.text(itoa::Buffer::new().format(number));
    }

    /// At least `bytes` of space to write into. Call [`keep`](Self::keep) afterwards.
    pub(super) fn room(&mut self, bytes: usize) -> &mut [u8] {
        if self.buffer.len() - self.used < bytes {
            if self.used >= OUTPUT_BYTES / 2 {
                self.pass_on();
            }
            let needed = (self.used + bytes).next_power_of_two();
            self.buffer.resize(self.buffer.len().max(needed), 0);
        }
        &mut self.buffer[self.used..]
    }

    /// Counts the first `bytes` of the last [`room`](Self::room) as written.
    pub(super) fn keep(&mut self, bytes: usize) {
        self.used += bytes;
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.pass_on();
        self.failure.take().map_or(Ok(()), Err)
    }

    fn pass_on(&mut self) {
        let written = &self.buffer[..std::mem::take(&mut self.used)];
        if self.failure.is_none() && !written.is_empty() {
            self.failure = self.sink.write_all(written).and_then(|()| self.sink.flush()).err();
        }
    }
}
