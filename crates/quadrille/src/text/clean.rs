//! Normalises white space. In *clean* text the only white space is space, tab and `\n`, and there are
//! no control characters, so no parser has to know about CRLF or full-width spaces.

use crate::message;
use crate::message::Message;
use crate::platform::cpu::with_best_instructions;

const CTRL_Z: char = '\x1a';

#[derive(Default)]
pub(super) struct Cleaner {
    after_carriage_return: bool,
    after_ctrl_z: bool,
}

impl Cleaner {
    /// Whether `bytes` are ASCII that is clean as it stands, as most input is.
    pub(super) fn passes(&self, bytes: &[u8]) -> bool {
        let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n') | (byte == b'\t');
        // Folding without an early exit lets the compiler vectorise the test.
        let all_plain = with_best_instructions(
            #[inline(always)]
            || bytes.iter().fold(true, |all, &byte| all & is_plain(byte)),
        );
        all_plain && !self.after_carriage_return && !self.after_ctrl_z
    }

    /// Writes `text` to `room` as clean text. Returns the number of bytes written, and an error if
    /// it stopped at a character that text may not have.
    pub(super) fn clean(&mut self, text: &str, room: &mut [u8]) -> (usize, Option<Message>) {
        let mut written = 0;
        for character in text.chars() {
            match self.replacement(character) {
                Ok(Some(character)) => written += character.encode_utf8(&mut room[written..]).len(),
                Ok(None) => {}
                Err(()) if self.after_ctrl_z => {
                    return (written, Some(message!("input-after-ctrl-z")));
                }
                // Text in UTF-16 or UTF-32 without a byte-order mark is full of these.
                Err(()) if character == '\0' => return (written, Some(message!("input-not-text"))),
                Err(()) => {
                    let code = format!("{:04X}", u32::from(character));
                    return (written, Some(message!("input-control-character", code)));
                }
            }
        }
        (written, None)
    }

    /// What `character` becomes in clean text: `None` if it is dropped, and an error if it is not
    /// allowed.
    #[inline]
    fn replacement(&mut self, character: char) -> Result<Option<char>, ()> {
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
            _ if self.after_ctrl_z || character.is_control() => return Err(()),
            _ => Some(character),
        })
    }
}
