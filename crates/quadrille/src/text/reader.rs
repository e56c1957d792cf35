//! A buffered scanner: reads words, numbers and lines from a stream in bounded memory, and can tell
//! the line and column of each. Every parser of the library is built on it.

use std::io::Read;
use std::ops::{Range, RangeInclusive};

use super::error::{CONTEXT, InputError, Place, quoted};
use super::source::{CHUNK, ROOM, Source, Stop};
use super::words::{is_blank, parse_number};
use crate::message;
use crate::message::Message;

/// The longest line or word in bytes. It is twice what the widest maze takes in four-byte
/// characters.
const LONGEST_ITEM: usize = 8 << 20;

/// Bytes kept behind the cursor, so that a message can show what led up to it.
const LOOK_BACK: usize = 4 * CONTEXT + 4;

/// How much of the start of the text is kept. After an error, it is tried against the other judge
/// formats, for a hint.
const OPENING: usize = 2 * CHUNK;

/// A line and column, both from 0, that belong to an offset in the buffer.
#[derive(Clone, Copy, Default)]
struct Position {
    offset: usize,
    line: u64,
    column: u64,
}

impl Position {
    fn moved_to(self, offset: usize, buffer: &[u8]) -> Self {
        let passed = &buffer[self.offset..offset];
        let characters = |bytes: &[u8]| bytes.iter().filter(|&&b| b & 0xc0 != 0x80).count() as u64;
        match memchr::memrchr(b'\n', passed) {
            None => Self { offset, column: self.column + characters(passed), ..self },
            Some(last) => Self {
                offset,
                line: self.line + memchr::memchr_iter(b'\n', passed).count() as u64,
                column: characters(&passed[last + 1..]),
            },
        }
    }
}

/// How long to wait for a line that has not arrived. The sender may itself be waiting for an
/// answer, so a parser must not block on a line that it can do without.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    /// Do not wait, unless the last read seems to have been cut off by a full buffer.
    Never,
    /// Wait until the source times out, which it reports as an interrupted read.
    Briefly,
    Forever,
}

pub(crate) struct Reader<'a> {
    source: Source<'a>,
    stop: Option<Stop>,
    buffer: Vec<u8>,
    /// The word, line or character that was read last.
    item: Range<usize>,
    cursor: usize,
    /// The end of the text that may be read. If possible it is the end of a line, so that an error
    /// can show its line whole.
    visible: usize,
    /// The end of the text in the buffer.
    filled: usize,
    /// The position of the buffer's start. Lines are counted only when a place is asked for, from
    /// here or from `last_located`.
    origin: Position,
    last_located: Position,
    opening: Vec<u8>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Source::new(source),
            stop: None,
            buffer: Vec::new(),
            item: 0..0,
            cursor: 0,
            visible: 0,
            filled: 0,
            origin: Position::default(),
            last_located: Position::default(),
            opening: Vec::new(),
        }
    }

    /// The text that can be read without waiting.
    pub(crate) fn at_hand(&self) -> &[u8] {
        &self.buffer[self.cursor..self.visible]
    }

    /// The text ahead, without reading it: `bytes` of it and on to the end of that line, or all
    /// that is left.
    pub(crate) fn look_ahead(&mut self, bytes: usize) -> &str {
        let line_end = |text: &[u8]| Some(bytes + memchr::memchr(b'\n', text.get(bytes..)?)?);
        while line_end(self.at_hand()).is_none() && self.stop.is_none() && !self.has_failed() {
            self.fill(Wait::Forever);
        }
        // The last line is visible only once the source has stopped.
        let text = &self.buffer[self.cursor..self.filled];
        std::str::from_utf8(&text[..line_end(text).unwrap_or(text.len())])
            .expect("the source gives UTF-8")
    }

    /// Whether text other than white space can be read without waiting.
    pub(crate) fn has_text_at_hand(&self) -> bool {
        !self.at_hand().iter().all(|&byte| is_blank(byte))
    }

    /// Passes over `bytes` of [`at_hand`](Self::at_hand).
    pub(crate) fn skip(&mut self, bytes: usize) {
        self.cursor += bytes;
        self.item = self.cursor..self.cursor;
    }

    /// Whether the text is being decoded as GBK.
    pub(super) fn is_gbk(&self) -> bool {
        self.source.is_gbk()
    }

    /// The start of the text, as far as it has been read.
    pub(crate) fn opening(&self) -> &[u8] {
        &self.opening
    }

    /// Passes over white space and tells whether any text is left.
    pub(crate) fn has_more(&mut self) -> Result<bool, InputError> {
        self.skip_while(is_blank)
    }

    /// The next run of characters between white space.
    pub(crate) fn word(&mut self) -> Result<Option<&str>, InputError> {
        if !self.has_more()? {
            return Ok(None);
        }
        self.take_until(|bytes| bytes.iter().position(|&byte| is_blank(byte)))?;
        Ok(Some(self.item()))
    }

    /// The next character that is not white space.
    pub(crate) fn character(&mut self) -> Result<Option<char>, InputError> {
        if !self.has_more()? {
            return Ok(None);
        }
        let length = (self.buffer[self.cursor].leading_ones() as usize).max(1);
        self.item = self.cursor..self.cursor + length;
        self.cursor += length;
        Ok(self.item().chars().next())
    }

    /// The next line that is not blank, with its leading and trailing spaces.
    pub(crate) fn line(&mut self) -> Result<Option<&str>, InputError> {
        while self.skip_while(|byte| byte == b'\n')? {
            self.take_until(|bytes| memchr::memchr(b'\n', bytes))?;
            if !self.buffer[self.item.clone()].iter().all(|&byte| is_blank(byte)) {
                return Ok(Some(self.item()));
            }
        }
        Ok(None)
    }

    /// The next line, even if it is blank.
    pub(crate) fn any_line(&mut self) -> Result<Option<&str>, InputError> {
        if !self.skip_while(|_| false)? {
            return Ok(None);
        }
        self.take_until(|bytes| memchr::memchr(b'\n', bytes))?;
        self.cursor = self.visible.min(self.cursor + 1);
        Ok(Some(self.item()))
    }

    /// Whether the source has paused: neither more text nor the end of the file comes within
    /// `wait`.
    pub(crate) fn is_paused(&mut self, wait: Wait) -> bool {
        let is_settled = |reader: &Self| reader.cursor < reader.visible || reader.stop.is_some();
        if wait == Wait::Forever || is_settled(self) {
            return false;
        }
        if wait == Wait::Briefly || !self.source.seems_paused {
            self.fill(Wait::Briefly);
        }
        !is_settled(self)
    }

    /// If invalid bytes have stopped the reading, drops their line so that it can go on, and
    /// returns true. This lets a person at a terminal type again.
    pub(crate) fn resume(&mut self) -> bool {
        let is_stopped =
            matches!(self.stop, Some(Stop::NotText(_))) && !self.at_hand().contains(&b'\n');
        if is_stopped {
            self.source.resume();
            self.buffer[self.filled] = b'\n';
            self.filled += 1;
            self.stop = None;
            self.cursor = self.filled;
            self.visible = self.filled;
        }
        is_stopped
    }

    /// Whether reading cannot go on, though the text has not ended.
    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.stop, Some(Stop::Unreadable(_))) || self.visible - self.cursor > LONGEST_ITEM
    }

    /// Passes over spaces, and tells whether the line ends there.
    pub(crate) fn at_line_end(&mut self) -> Result<bool, InputError> {
        let more = self.skip_while(|byte| byte != b'\n' && is_blank(byte))?;
        Ok(!more || self.buffer[self.cursor] == b'\n')
    }

    /// Drops what is left of this line, however long.
    pub(crate) fn skip_line(&mut self) -> Result<(), InputError> {
        self.skip_while(|byte| byte != b'\n').map(drop)
    }

    /// The word, line or character that was read last.
    pub(crate) fn item(&self) -> &str {
        std::str::from_utf8(&self.buffer[self.item.clone()]).expect("the source gives UTF-8")
    }

    /// Steps back, so that the last item is read again.
    pub(crate) fn unread(&mut self) {
        self.cursor = self.item.start;
    }

    /// The next word as a number in `range`. `what` names it in an error, such as "a row".
    #[inline]
    pub(crate) fn number(
        &mut self,
        what: Message,
        range: RangeInclusive<u64>,
    ) -> Result<u64, InputError> {
        if self.has_more()? {
            self.take_until(|bytes| bytes.iter().position(|&byte| is_blank(byte)))?;
            let number = parse_number(&self.buffer[self.item.clone()]);
            if let Some(number) = number.filter(|number| range.contains(number)) {
                return Ok(number);
            }
        }
        Err(self.expected_number(what, range))
    }

    #[cold]
    fn expected_number(&mut self, what: Message, range: RangeInclusive<u64>) -> InputError {
        self.expected(match range.into_inner() {
            (0, u64::MAX) => message!("input-any-number", what),
            (least, most) => message!("input-in-range", what, least, most),
        })
    }

    /// The meaning of the next word, which is one of `choices` in any letter case.
    pub(crate) fn keyword<T: Copy>(
        &mut self,
        what: Message,
        choices: &[(&str, T)],
    ) -> Result<T, InputError> {
        let word = self.word()?.unwrap_or_default();
        if let Some(&(_, meaning)) = choices.iter().find(|(key, _)| key.eq_ignore_ascii_case(word))
        {
            return Ok(meaning);
        }
        let keys: Vec<&str> = choices.iter().map(|&(key, _)| key).collect();
        Err(self.expected(message!("input-one-of", what, choices = keys.join(", "))))
    }

    /// Fails unless the line ends here. `after` names what should have been last on it.
    pub(crate) fn expect_line_end(&mut self, after: Message) -> Result<(), InputError> {
        if self.at_line_end()? {
            return Ok(());
        }
        self.word()?;
        Err(self.expected(message!("input-line-end", after)))
    }

    /// An error for the line that was just read, which is a row of `found` cells and not `width`.
    /// The row starts after `indent` characters.
    pub(crate) fn wrong_width(&mut self, indent: usize, width: usize, found: usize) -> InputError {
        let cause = message!("input-row-width", width, found);
        InputError::new(self.place_within(indent + width.min(found)), cause)
    }

    /// Fails unless only white space is left. `after` names what should have been last.
    pub(crate) fn expect_end(&mut self, after: Message) -> Result<(), InputError> {
        match self.word()? {
            None => Ok(()),
            Some(_) => Err(self.expected(message!("input-file-end", after))),
        }
    }

    /// An error that finds the last item, or the end of the file, where `what` should be.
    pub(crate) fn expected(&mut self, what: Message) -> InputError {
        if self.item.is_empty() {
            return self.ended(message!("input-ended", what));
        }
        let found = quoted(self.item());
        self.error(message!("input-unexpected", what, found))
    }

    /// An error at the last item.
    pub(crate) fn error(&mut self, cause: impl Into<Message>) -> InputError {
        InputError::new(self.place(), cause)
    }

    /// An error just after the last text in the file.
    pub(crate) fn ended(&mut self, cause: impl Into<Message>) -> InputError {
        let text = &self.buffer[..self.filled];
        let end = text.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1);
        InputError::new(self.locate(end), cause).at_end_of_file()
    }

    /// The place of the last item.
    pub(crate) fn place(&mut self) -> Place {
        self.locate(self.item.start)
    }

    /// The place of the last item's character number `index`, from 0, or of its end.
    pub(crate) fn place_within(&mut self, index: usize) -> Place {
        let item = self.item();
        let offset = item.char_indices().nth(index).map_or(item.len(), |(offset, _)| offset);
        self.locate(self.item.start + offset)
    }

    fn locate(&mut self, offset: usize) -> Place {
        let from = if self.last_located.offset <= offset { self.last_located } else { self.origin };
        self.last_located = from.moved_to(offset, &self.buffer);
        let before = &self.buffer[offset.saturating_sub(LOOK_BACK)..offset];
        let after = &self.buffer[offset..self.filled.min(offset + LOOK_BACK)];
        let before = &before[memchr::memrchr(b'\n', before).map_or(0, |end| end + 1)..];
        let after = &after[..memchr::memchr(b'\n', after).unwrap_or(after.len())];
        let Position { line, column, .. } = self.last_located;
        // A character cut in half lies beyond the context that is shown.
        let (before, after) = (String::from_utf8_lossy(before), String::from_utf8_lossy(after));
        Place::new(line + 1, column + 1, &before, &after, self.is_gbk())
    }

    /// Passes over matching bytes and tells whether any text is left.
    #[inline]
    fn skip_while(&mut self, matches: impl Fn(u8) -> bool) -> Result<bool, InputError> {
        loop {
            let found = self.at_hand().iter().position(|&byte| !matches(byte));
            self.skip(found.unwrap_or(self.visible - self.cursor));
            if found.is_some() {
                return Ok(true);
            }
            if !self.refill()? {
                return Ok(false);
            }
        }
    }

    /// Makes the text from the cursor to what `find_end` finds, or to the file's end, the item.
    #[inline]
    fn take_until(&mut self, find_end: impl Fn(&[u8]) -> Option<usize>) -> Result<(), InputError> {
        let mut length = 0;
        loop {
            if let Some(end) = find_end(&self.at_hand()[length..]) {
                length += end;
                break;
            }
            length = self.visible - self.cursor;
            if length > LONGEST_ITEM {
                return Err(self.error(message!("input-line-too-long")));
            }
            if !self.refill()? {
                break;
            }
        }
        self.item = self.cursor..self.cursor + length;
        self.cursor += length;
        Ok(())
    }

    /// Makes more text visible, or tells that the file has ended.
    #[cold]
    fn refill(&mut self) -> Result<bool, InputError> {
        let has_more = self.fill(Wait::Forever);
        match &self.stop {
            Some(Stop::NotText(cause) | Stop::Unreadable(cause)) if !has_more => {
                let cause = cause.clone();
                Err(InputError::new(self.locate(self.filled), cause))
            }
            _ => Ok(has_more),
        }
    }

    /// Reads until a whole line is visible, the source stops or `wait` is over. Tells whether more
    /// text became visible.
    fn fill(&mut self, wait: Wait) -> bool {
        self.compact();
        let was_visible = self.visible;
        while self.stop.is_none() {
            let start = self.filled;
            if self.buffer.len() < start + ROOM {
                let mut larger = vec![0; 2 * start + ROOM + CHUNK];
                larger[..start].copy_from_slice(&self.buffer[..start]);
                self.buffer = larger;
            }
            let written;
            (written, self.stop) = self.source.read(&mut self.buffer[start..]);
            self.filled += written;
            let fresh = &self.buffer[start..self.filled];
            if self.opening.len() < OPENING {
                self.opening.extend_from_slice(fresh);
            }
            if let Some(line_end) = memchr::memrchr(b'\n', fresh) {
                self.visible = start + line_end + 1;
                return true;
            }
            if self.source.has_timed_out && wait != Wait::Forever {
                return false;
            }
            if self.filled - was_visible >= CHUNK {
                break;
            }
        }
        self.visible = self.filled;
        self.visible > was_visible
    }

    /// Drops the text that has been read from the buffer, except what an error may need to show.
    fn compact(&mut self) {
        let dropped = self.cursor.saturating_sub(LOOK_BACK);
        self.origin = Position { offset: 0, ..self.origin.moved_to(dropped, &self.buffer) };
        self.last_located = self.origin;
        self.buffer.copy_within(dropped..self.filled, 0);
        self.cursor -= dropped;
        self.visible -= dropped;
        self.filled -= dropped;
        self.item = self.cursor..self.cursor;
    }
}

/// Reads a whole text as the readers of boards and judge inputs see it. It is decoded, every line
/// ends in `\n`, and no-break and full-width spaces are plain spaces.
///
/// ```
/// assert_eq!(quadrille::text::read_clean("1\u{a0}2\r\n3".as_bytes())?, "1 2\n3\n");
/// # Ok::<(), quadrille::text::InputError>(())
/// ```
///
/// # Errors
/// If the source cannot be read, is in an unknown encoding, or has a control character.
pub fn read_clean(source: impl Read) -> Result<String, InputError> {
    let mut reader = Reader::new(source);
    let mut text = String::new();
    while let Some(line) = reader.any_line()? {
        text.extend([line, "\n"]);
    }
    Ok(text)
}
