//! Reads text: decoding, the scanner under every parser, and errors that point at a line and column.
//!
//! Every reader in this crate accepts UTF-8, GBK, and UTF-16 with a byte-order mark. It also accepts
//! CRLF or CR line ends, a missing final newline, a trailing Ctrl-Z, empty lines, tabs, and no-break
//! or full-width spaces.

mod clean;
mod encoding;
mod error;
pub(crate) mod grids;
mod reader;
pub(crate) mod scan;
mod source;
mod words;

pub use encoding::{decode, decode_names, decode_with_bom};
pub(crate) use error::quoted;
pub use error::{InputError, Note, Place, Setting, printable};
pub(crate) use reader::Reader;
pub use reader::read_clean;
pub(crate) use words::{column_of, is_blank, parse_number};

#[cfg(test)]
mod tests;
