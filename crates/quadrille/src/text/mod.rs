//! The one tolerant reader under every format, and the messages that point into its text.
//!
//! Every reader in this crate accepts CRLF or CR line ends, byte-order marks, UTF-8, UTF-16 and
//! GBK, a missing final newline, a trailing Ctrl-Z, empty lines, tabs, and no-break or full-width
//! spaces.

mod decoder;
mod message;
mod reader;
pub(crate) mod scan;

pub(crate) use message::quoted;
pub use message::{InputError, Note, Place, printable};
pub(crate) use reader::{Reader, parse_number};

pub(crate) const NO_BOARD: &str = "expected a board, found the end of the file";

/// Whether `byte` separates words in decoded text, which has no other control characters.
#[inline]
pub(crate) fn is_blank(byte: u8) -> bool {
    byte <= b' '
}

/// The words of a typed row, between spaces, commas, bars or brackets.
pub(crate) fn cells(line: &str) -> impl Iterator<Item = &str> {
    let is_separator =
        |character: char| character.is_whitespace() || ",，;/|[]()".contains(character);
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// The number of characters in `line` before `word`, which is a part of it.
pub(crate) fn column_of(word: &str, line: &str) -> usize {
    line[..word.as_ptr().addr() - line.as_ptr().addr()].chars().count()
}

/// `count` and `noun`, in the plural where needed.
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests;
