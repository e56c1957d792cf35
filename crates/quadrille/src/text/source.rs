//! The input stage of [`Reader`](super::Reader): takes bytes as they arrive, decodes them, and
//! hands on clean UTF-8.

use std::io::{self, Read};

use super::clean::Cleaner;
use super::encoding::{StreamDecoder, UnknownEncoding};
use crate::message;
use crate::message::Message;

/// The most bytes that one read asks for. So many fit in the processor's second-level cache.
pub(super) const CHUNK: usize = 128 << 10;

/// The room that [`Source::read`] needs: decoding at most triples a chunk.
pub(super) const ROOM: usize = 3 * CHUNK + 64;

const PAGE: usize = 4096;

/// Why no more text will come.
pub(super) enum Stop {
    EndOfFile,
    /// The bytes are in an unknown encoding, or hold a character that text may not have.
    NotText(Message),
    Unreadable(Message),
}

pub(super) struct Source<'a> {
    bytes: Box<dyn Read + 'a>,
    /// `None` until the first bytes are there.
    decoder: Option<StreamDecoder>,
    cleaner: Cleaner,
    /// The start of a line whose end has not arrived. It is kept back while the encoding is
    /// undecided.
    partial_line: Vec<u8>,
    decoded: String,
    /// The last read ended in a way that suggests that the sender has nothing more for now.
    pub(super) seems_paused: bool,
    /// The last read was interrupted, which is how a source reports that nothing has come for a
    /// while.
    pub(super) has_timed_out: bool,
}

impl<'a> Source<'a> {
    pub(super) fn new(bytes: impl Read + 'a) -> Self {
        Self {
            bytes: Box::new(bytes),
            decoder: None,
            cleaner: Cleaner::default(),
            partial_line: Vec::new(),
            decoded: String::new(),
            seems_paused: false,
            has_timed_out: false,
        }
    }

    /// Starts afresh after bytes that were not text.
    pub(super) fn resume(&mut self) {
        self.decoder = None;
        self.cleaner = Cleaner::default();
    }

    /// Reads once and leaves clean text, perhaps none, at the start of `room`.
    pub(super) fn read(&mut self, room: &mut [u8]) -> (usize, Option<Stop>) {
        let kept = self.partial_line.len();
        let read = self.bytes.read(&mut room[kept..CHUNK]);
        self.has_timed_out =
            read.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::Interrupted);
        let fresh = match read {
            Ok(fresh) => fresh,
            Err(_) if self.has_timed_out => return (0, None),
            Err(cause) => {
                return (0, Some(Stop::Unreadable(message!("input-unreadable", cause = &cause))));
            }
        };
        let is_last = fresh == 0;
        let end = kept + fresh;
        let arrived = &room[kept..end];
        let line_end = memchr::memrchr2(b'\n', b'\r', arrived).map(|at| kept + at + 1);
        // A sender that stops does so after a line. One whose buffer was full stops anywhere, but
        // after a whole number of pages.
        self.seems_paused = end < CHUNK
            && !fresh.is_multiple_of(PAGE)
            && arrived.iter().rev().take(2).any(|byte| b"\n\r".contains(byte));
        let may_wait = line_end.is_none() && !is_last && end < CHUNK;
        if may_wait && self.decoder.as_ref().is_none_or(StreamDecoder::is_undecided) {
            self.partial_line.extend_from_slice(arrived);
            return (0, None);
        }
        room[..kept].copy_from_slice(&self.partial_line);
        self.partial_line.clear();

        let mut bytes = &room[..end];
        let decoder = self.decoder.get_or_insert_with(|| StreamDecoder::new(bytes));
        if decoder.is_undecided() && !is_last {
            let (piece, rest) = bytes.split_at(line_end.unwrap_or_else(|| last_character(bytes)));
            self.partial_line.extend_from_slice(rest);
            bytes = piece;
            if self.cleaner.passes(bytes) {
                return (bytes.len(), None);
            }
        }
        self.decoded.clear();
        let decoded = decoder.decode(bytes, &mut self.decoded, is_last);
        let (written, unclean) = self.cleaner.clean(&self.decoded, room);
        let error = unclean.or(decoded.err().map(|UnknownEncoding| message!("input-not-text")));
        (written, error.map(Stop::NotText).or(is_last.then_some(Stop::EndOfFile)))
    }

    /// Whether the text is being decoded as GBK.
    pub(super) fn is_gbk(&self) -> bool {
        self.decoder.as_ref().is_some_and(StreamDecoder::is_gbk)
    }
}

/// Where the last UTF-8 character of `bytes` starts. A line longer than a chunk is cut there.
fn last_character(bytes: &[u8]) -> usize {
    let starts_character = |&at: &usize| bytes[at] & 0xc0 != 0x80;
    (0..bytes.len()).rev().take(4).find(starts_character).unwrap_or(bytes.len())
}
