//! The buffer that answers are written into.

use std::io::{self, Write};

/// Output is passed on in pieces of about this size, which stay in the second-level cache.
const OUTPUT_BYTES: usize = 256 << 10;

/// Buffered output. A failure is kept for [`flush`](Self::flush), so formats need not handle it.
pub(crate) struct Output<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
    used: usize,
    failure: Option<io::Error>,
}

impl<'a> Output<'a> {
    pub(crate) fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), buffer: Vec::new(), used: 0, failure: None }
    }

    /// Runs `write`, and returns all that it wrote as a string.
    pub(crate) fn collect(write: impl FnOnce(&mut Output)) -> String {
        let mut bytes = Vec::new();
        let mut output = Output::new(&mut bytes);
        write(&mut output);
        output.pass_on();
        drop(output);
        String::from_utf8(bytes).expect("formats write UTF-8")
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.room(text.len())[..text.len()].copy_from_slice(text.as_bytes());
        self.used += text.len();
    }

    pub(crate) fn line(&mut self, text: &str) {
        self.text(text);
        self.text("\n");
    }

    pub(crate) fn number(&mut self, number: u64) {
        self.text(itoa::Buffer::new().format(number));
    }

    /// At least `bytes` of space to write into. Call [`keep`](Self::keep) afterwards.
    pub(crate) fn room(&mut self, bytes: usize) -> &mut [u8] {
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
    pub(crate) fn keep(&mut self, bytes: usize) {
        self.used += bytes;
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.pass_on();
        self.failure.take().map_or(Ok(()), Err)
    }

    pub(super) fn pass_on(&mut self) {
        let written = &self.buffer[..std::mem::take(&mut self.used)];
        if self.failure.is_none() && !written.is_empty() {
            self.failure = self.sink.write_all(written).and_then(|()| self.sink.flush()).err();
        }
    }
}
