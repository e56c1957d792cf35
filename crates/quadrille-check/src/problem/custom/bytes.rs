//! A test's bytes. A program gets them as they are, apart from what an editor adds in saving a file.

use std::fs;
use std::path::Path;

use encoding_rs::{Encoding, GBK};
use quadrille::message;

use crate::backend::native::process::name_of;
use crate::error::{Error, Result};

pub(super) const MOST_FILE_BYTES: u64 = 64 << 20;

/// A file's contents, without what an editor adds.
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    let name = name_of(path);
    let unreadable =
        |error| Error::Problem(message!("run-cannot-read", name = &name, cause = &error));
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Error::Problem(message!("run-not-a-file", name)));
    }
    if metadata.len() > MOST_FILE_BYTES {
        return Err(Error::Problem(message!("run-too-large", name, most = MOST_FILE_BYTES >> 20)));
    }
    Ok(as_typed(&fs::read(path).map_err(unreadable)?))
}

/// The bytes of a saved file without its byte-order mark, in UTF-8 if it was in UTF-16, and with `\n`
/// for foreign line ends.
pub(super) fn as_typed(saved: &[u8]) -> Vec<u8> {
    let mut bytes = match Encoding::for_bom(saved) {
        Some((encoding, mark)) if encoding == encoding_rs::UTF_8 => without_crlf(&saved[mark..]),
        Some((encoding, _)) => without_crlf(encoding.decode(saved).0.as_bytes()),
        None => without_crlf(saved),
    };
    // A lone CR ends lines only in a file from an old Mac. Among other line ends it is content.
    if !bytes.contains(&b'\n') {
        bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    bytes
}

/// `bytes` with `\n` for each CRLF.
pub(super) fn without_crlf(bytes: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\r\n") {
            Some(content) => plain.extend(content.iter().chain(b"\n")),
            None => plain.extend(line),
        }
    }
    plain
}

/// The same text as `output` in GBK if that is in UTF-8, and in UTF-8 if it is in GBK.
///
/// A teacher's answer and a student's source are often saved on different systems. Short texts can be
/// valid in both encodings, so both readings are offered.
pub(super) fn in_other_encodings(output: &[u8]) -> Vec<Vec<u8>> {
    if output.is_ascii() {
        return Vec::new();
    }
    let in_gbk = str::from_utf8(output).ok().and_then(|text| {
        let (bytes, _, has_lost_characters) = GBK.encode(text);
        (!has_lost_characters).then(|| bytes.into_owned())
    });
    let in_utf8 = GBK.decode_without_bom_handling_and_without_replacement(output);
    in_gbk.into_iter().chain(in_utf8.map(|text| text.into_owned().into_bytes())).collect()
}

/// One character for each byte, so that code for text can work on any bytes without loss.
pub(super) fn as_characters(bytes: &[u8]) -> String {
    encoding_rs::mem::decode_latin1(bytes).into_owned()
}

/// The reverse of [`as_characters`].
pub(super) fn from_characters(text: &str) -> Vec<u8> {
    encoding_rs::mem::encode_latin1_lossy(text).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_an_editor_adds_is_undone() {
        let utf16: Vec<u8> =
            "\u{feff}1 2\r\n无解".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = ["1 2\n无解", "\u{feff}1 2\r\n无解", "1 2\r无解"].map(str::as_bytes);
        for saved in texts.into_iter().chain([&utf16[..]]) {
            assert_eq!(as_typed(saved), "1 2\n无解".as_bytes(), "{saved:?}");
        }
        for kept in [&b""[..], b"abc", b"a \n\n", b"\xce\xde\xbd\xe2\n", b"caf\xe9", b"a\rb\n\x1a"]
        {
            assert_eq!(as_typed(kept), kept);
        }
    }
}
