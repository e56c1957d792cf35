//! Takes bytes as they arrive, and gives clean UTF-8.

use std::io::{self, Read};

use super::clean::Cleaner;
use super::encoding::Stream;
use crate::message;
use crate::message::Message;

/// The most that one read asks for. It stays in the second-level cache.
pub(super) const CHUNK: usize = 128 << 10;

/// The room that [`Source::read`] needs: decoding at most triples a chunk.
pub(super) const ROOM: usize = 3 * CHUNK + 64;

const PAGE: usize = 4096;

/// Why no more text will come.
pub(super) enum Stop {
    EndOfFile,
    /// The bytes are no text.
    NotText(Message),
    Unreadable(Message),
}

pub(super) struct Source<'a> {
    bytes: Box<dyn Read + 'a>,
    /// `None` until the first bytes are there.
    stream: Option<Stream>,
    cleaner: Cleaner,
    /// The start of a line, which waits for its end.
    partial_line: Vec<u8>,
    decoded: String,
    /// The last read looked like the end of what its sender had to say.
    pub(super) seems_paused: bool,
    /// The last read was interrupted, which is how a source says that nothing is coming.
    pub(super) has_timed_out: bool,
}

impl<'a> Source<'a> {
    pub(super) fn new(bytes: impl Read + 'a) -> Self {
        Self {
            bytes: Box::new(bytes),
            stream: None,
            cleaner: Cleaner::default(),
            partial_line: Vec::new(),
            decoded: String::new(),
            seems_paused: false,
            has_timed_out: false,
        }
    }

    /// Starts afresh after a fault.
    pub(super) fn resume(&mut self) {
        (self.stream, self.cleaner) = (None, Cleaner::default());
    }

    /// Reads once and leaves clean text, perhaps none, at the start of `room`.
    pub(super) fn read(&mut self, room: &mut [u8]) -> (usize, Option<Stop>) {
        let partial_line = self.partial_line.len();
        let read = self.bytes.read(&mut room[partial_line..CHUNK]);
        self.has_timed_out =
            read.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::Interrupted);
        let fresh = match read {
            Ok(fresh) => fresh,
            Err(_) if self.has_timed_out => return (0, None),
            Err(cause) => {
                return (0, Some(Stop::Unreadable(message!("input-unreadable", cause = &cause))));
            }
        };
        let (is_last, arrived) = (fresh == 0, &room[partial_line..partial_line + fresh]);
        let line_end = memchr::memrchr2(b'\n', b'\r', arrived).map(|at| partial_line + at + 1);
        // A buffer cuts the text anywhere, and at a whole number of pages.
        self.seems_paused = partial_line + fresh < CHUNK
            && !fresh.is_multiple_of(PAGE)
            && arrived.iter().rev().take(2).any(|byte| b"\n\r".contains(byte));
        let may_wait = line_end.is_none() && !is_last && partial_line + fresh < CHUNK;
        if may_wait && self.stream.as_ref().is_none_or(Stream::is_open) {
            self.partial_line.extend_from_slice(arrived);
            return (0, None);
        }
        room[..partial_line].copy_from_slice(&self.partial_line);
        self.partial_line.clear();

        let mut bytes = &room[..partial_line + fresh];
        let stream = self.stream.get_or_insert_with(|| Stream::new(bytes));
        if stream.is_open() {
            let (lines, rest) = bytes.split_at(line_end.unwrap_or(bytes.len()));
            self.partial_line.extend_from_slice(rest);
            bytes = lines;
            if self.cleaner.passes(bytes) && !is_last {
                return (bytes.len(), None);
            }
        }
        self.decoded.clear();
        let decoded = stream.decode(bytes, &mut self.decoded, is_last);
        let (written, fault) = self.cleaner.clean(&self.decoded, room);
        let undecoded = decoded.err().map(|encoding| message!("input-not-text", encoding));
        (written, fault.or(undecoded).map(Stop::NotText).or(is_last.then_some(Stop::EndOfFile)))
    }
}
