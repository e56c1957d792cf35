//! The input, the output and the notes of one run, bundled so that a format can use all three.

use std::io::{self, Read, Write};

use super::options::AnswerOptions;
use super::output::Output;
use crate::message;
use crate::message::Message;
use crate::text::{Note, Place, Reader, is_blank};

/// The most notes that are reported, so that a file with a million odd rows does not flood the
/// terminal.
const MOST_NOTES: u64 = 10;

pub(crate) struct Streams<'a> {
    pub(crate) reader: Reader<'a>,
    pub(crate) output: Output<'a>,
    pub(crate) options: AnswerOptions,
    on_note: Box<dyn FnMut(Note) + 'a>,
    notes: u64,
}

impl<'a> Streams<'a> {
    pub(crate) fn new(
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

    /// Streams whose output and notes go nowhere.
    pub(crate) fn quiet(input: impl Read + 'a) -> Self {
        Self::new(input, io::sink(), AnswerOptions::default(), drop)
    }

    /// Reports a remark. `describe` is not called once there have been too many.
    pub(crate) fn note(&mut self, describe: impl FnOnce(&mut Reader) -> (Place, Message)) {
        self.notes += 1;
        if self.notes <= MOST_NOTES {
            let (place, remark) = describe(&mut self.reader);
            (self.on_note)(Note::new(place, remark));
        }
    }

    /// Reports a note if text follows the end `mark`. It looks only at input that has already
    /// arrived, so that it never blocks.
    pub(crate) fn note_text_after(&mut self, mark: &str) {
        if let Some(at) = self.reader.at_hand().iter().position(|&byte| !is_blank(byte)) {
            self.reader.skip(at);
            self.note(|reader| (reader.place(), message!("judge-text-after-end", mark)));
        }
    }

    pub(crate) fn notes_left_out(&self) -> u64 {
        self.notes.saturating_sub(MOST_NOTES)
    }

    /// Asks for the next part of the input, if prompts are wanted.
    pub(crate) fn prompt(&mut self, prompt: &str) {
        if self.options.prompts {
            self.output.line(prompt);
            self.output.pass_on();
        }
    }
}
