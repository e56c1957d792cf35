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

/// Why no more text will come.
pub(super) enum Stop {
    EndOfFile,
    Fault(Message),
}

pub(super) struct Source<'a> {
    bytes: Box<dyn Read + 'a>,
    /// `None` until the first bytes are there.
    stream: Option<Stream>,
    cleaner: Cleaner,
    /// The start of a line, which waits for its end.
    held: Vec<u8>,
    decoded: String,
}

impl<'a> Source<'a> {
    pub(super) fn new(bytes: impl Read + 'a) -> Self {
        Self {
            bytes: Box::new(bytes),
            stream: None,
            cleaner: Cleaner::default(),
            held: Vec::new(),
            decoded: String::new(),
        }
    }

    /// Reads once and leaves clean text, perhaps none, at the start of `room`.
    pub(super) fn read(&mut self, room: &mut [u8]) -> (usize, Option<Stop>) {
        let held = self.held.len();
        let fresh = loop {
            match self.bytes.read(&mut room[held..CHUNK]) {
                Ok(fresh) => break fresh,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => {
                    return (0, Some(Stop::Fault(message!("input-unreadable", cause = &cause))));
                }
            }
        };
        let (is_last, arrived) = (fresh == 0, &room[held..held + fresh]);
        let line_end = memchr::memrchr2(b'\n', b'\r', arrived).map(|at| held + at + 1);
        let may_wait = line_end.is_none() && !is_last && held + fresh < CHUNK;
        if may_wait && self.stream.as_ref().is_none_or(Stream::is_open) {
            self.held.extend_from_slice(arrived);
            return (0, None);
        }
        room[..held].copy_from_slice(&self.held);
        self.held.clear();

        let mut bytes = &room[..held + fresh];
        let stream = self.stream.get_or_insert_with(|| Stream::new(bytes));
        if stream.is_open() {
            let (lines, rest) = bytes.split_at(line_end.unwrap_or(bytes.len()));
            self.held.extend_from_slice(rest);
            bytes = lines;
            if self.cleaner.passes(bytes) && !is_last {
                return (bytes.len(), None);
            }
        }
        self.decoded.clear();
        let decoded = stream.decode(bytes, &mut self.decoded, is_last);
        let (written, fault) = self.cleaner.clean(&self.decoded, room);
        let undecoded = decoded.err().map(|encoding| message!("input-not-text", encoding));
        (written, fault.or(undecoded).map(Stop::Fault).or(is_last.then_some(Stop::EndOfFile)))
    }
}
