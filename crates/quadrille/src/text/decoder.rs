//! Turns a file as people saved it into clean text: UTF-8 whose only white space is space, tab and
//! `\n`, with no control characters.

use std::io::{self, Read};

use encoding_rs::{DecoderResult, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CTRL_Z: char = '\x1a';

/// How many bytes it takes to tell UTF-8 from GBK, unless the line ends first.
const EVIDENCE: usize = 64;

/// The most that one read asks for. It stays in the second-level cache.
pub(super) const CHUNK: usize = 128 << 10;

/// The room that [`Decoder::read`] needs: decoding at most triples a chunk.
pub(super) const ROOM: usize = 3 * CHUNK + 64;

/// Why no more text will come.
pub(super) enum Stop {
    EndOfFile,
    Fault(String),
}

pub(super) struct Decoder<'a> {
    source: Box<dyn Read + 'a>,
    /// Chosen at the first byte that is not ASCII; until then all candidates but UTF-16 agree.
    charset: Option<encoding_rs::Decoder>,
    at_start: bool,
    /// Bytes held back until there are enough of them to tell the encoding.
    undecided: Vec<u8>,
    decoded: String,
    after_carriage_return: bool,
    after_ctrl_z: bool,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            charset: None,
            at_start: true,
            undecided: Vec::new(),
            decoded: String::new(),
            after_carriage_return: false,
            after_ctrl_z: false,
        }
    }

    /// Reads once and leaves clean text, perhaps none, at the start of `room`.
    pub(super) fn read(&mut self, room: &mut [u8]) -> (usize, Option<Stop>) {
        let held = self.undecided.len();
        room[..held].copy_from_slice(&self.undecided);
        self.undecided.clear();
        let fresh = loop {
            match self.source.read(&mut room[held..CHUNK]) {
                Ok(fresh) => break fresh,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return (0, Some(Stop::Fault(format!("cannot read: {error}")))),
            }
        };
        let (bytes, is_last) = (&room[..held + fresh], fresh == 0);
        let end_of_file = is_last.then_some(Stop::EndOfFile);

        if self.charset.is_none() {
            // Three bytes tell every byte-order mark; a line end shows that none is coming.
            let too_short = self.at_start && bytes.len() < 3 && !bytes.ends_with(b"\n");
            if too_short && !is_last {
                self.undecided.extend_from_slice(bytes);
                return (0, None);
            }
            let mut encoding = if self.at_start { announced_encoding(bytes) } else { None };
            self.at_start = false;
            if encoding.is_none() && !bytes.is_ascii() {
                let (ascii, rest) = bytes.split_at(Encoding::ascii_valid_up_to(bytes));
                if rest.len() < EVIDENCE && !rest.ends_with(b"\n") && !is_last {
                    self.undecided.extend_from_slice(rest);
                    let length = ascii.len();
                    return self.clean_ascii(&mut room[..length]);
                }
                encoding = Some(guess_encoding(rest));
            }
            self.charset = encoding.map(Encoding::new_decoder_without_bom_handling);
        }
        let length = bytes.len();
        let (written, fault) = match self.charset {
            None => self.clean_ascii(&mut room[..length]),
            Some(_) => self.decode(room, length, is_last),
        };
        (written, fault.or(end_of_file))
    }

    fn clean_ascii(&mut self, bytes: &mut [u8]) -> (usize, Option<Stop>) {
        let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n') | (byte == b'\t');
        // Folding without an early exit lets the compiler vectorise the test.
        let all_plain = crate::cpu::with_best_instructions(
            #[inline(always)]
            || bytes.iter().fold(true, |all, &byte| all & is_plain(byte)),
        );
        if all_plain && !self.after_carriage_return && !self.after_ctrl_z {
            return (bytes.len(), None);
        }
        let mut written = 0;
        for at in 0..bytes.len() {
            match self.clean(char::from(bytes[at])) {
                Ok(Some(character)) => {
                    bytes[written] = character as u8;
                    written += 1;
                }
                Ok(None) => {}
                Err(fault) => return (written, Some(fault)),
            }
        }
        (written, None)
    }

    fn decode(&mut self, room: &mut [u8], length: usize, is_last: bool) -> (usize, Option<Stop>) {
        let charset = self.charset.as_mut().expect("the caller chose an encoding");
        let mut decoded = std::mem::take(&mut self.decoded);
        decoded.clear();
        decoded.reserve(3 * length + 16);
        let (result, _) =
            charset.decode_to_string_without_replacement(&room[..length], &mut decoded, is_last);
        let mut fault = matches!(result, DecoderResult::Malformed(..)).then(|| {
            let name = charset.encoding().name().to_uppercase();
            Stop::Fault(format!("expected text, found bytes that are not valid {name}"))
        });
        let mut written = 0;
        for character in decoded.chars() {
            match self.clean(character) {
                Ok(Some(character)) => written += character.encode_utf8(&mut room[written..]).len(),
                Ok(None) => {}
                Err(earlier) => {
                    fault = Some(earlier);
                    break;
                }
            }
        }
        self.decoded = decoded;
        (written, fault)
    }

    /// What `character` becomes in clean text.
    #[inline]
    fn clean(&mut self, character: char) -> Result<Option<char>, Stop> {
        let after_carriage_return =
            std::mem::replace(&mut self.after_carriage_return, character == '\r');
        Ok(match character {
            ' '..='~' if !self.after_ctrl_z => Some(character),
            '\n' if after_carriage_return => None,
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '\t' => Some('\t'),
            // Byte-order marks and zero-width spaces are invisible, wherever they stand.
            '\u{feff}' | '\u{200b}' => None,
            CTRL_Z => {
                self.after_ctrl_z = true;
                None
            }
            _ if character.is_whitespace() => Some(' '),
            _ if self.after_ctrl_z => {
                let cause = "expected the end of the file after Ctrl-Z, found more text";
                return Err(Stop::Fault(cause.into()));
            }
            _ if character.is_control() => {
                let code = u32::from(character);
                let cause = format!("expected text, found the control character U+{code:04X}");
                return Err(Stop::Fault(cause));
            }
            _ => Some(character),
        })
    }
}

/// The encoding that a file's first bytes give away: a byte-order mark, or the zeros of UTF-16.
fn announced_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => Some(marked),
        (None, [1..=0x7f, 0, ..]) => Some(UTF_16LE),
        (None, [0, 1..=0x7f, ..]) => Some(UTF_16BE),
        _ => None,
    }
}

/// The encoding of unmarked text that is not all ASCII.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if std::str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none()) {
        UTF_8
    } else if bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0) {
        // Nothing but no-break spaces, as a Western Windows saves them.
        WINDOWS_1252
    } else {
        // What Notepad calls "ANSI" on a Chinese Windows; a superset of GBK.
        GB18030
    }
}
