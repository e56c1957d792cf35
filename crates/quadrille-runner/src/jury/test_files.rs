//! Reads the tests in a folder: each `NAME.in`, with its `NAME.out` or `NAME.ans`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use quadrille::message::Message;
use quadrille::{message, text};

use crate::process::name_of;
use crate::source::Language;

pub(super) const MOST_FILE_BYTES: u64 = 64 << 20;
const MOST_BYTES: u64 = 512 << 20;

/// A test whose answer may have to come from the reference.
pub(super) struct Given {
    pub(super) name: String,
    pub(super) input: String,
    pub(super) answer: Option<String>,
}

/// A text as a judge would have it: in UTF-8, and with `\n` after every line.
pub(super) fn tidy(bytes: &[u8]) -> String {
    let text = text::decode_with_bom(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_start_matches('\u{feff}');
    let text = text.strip_suffix("\x1a\n").unwrap_or(text).trim_end_matches('\x1a');
    format!("{text}{}", if text.is_empty() || text.ends_with('\n') { "" } else { "\n" })
}

pub(super) fn read(path: &Path) -> io::Result<String> {
    let name = name_of(path);
    let unreadable =
        |error| io::Error::other(message!("run-cannot-read", name = &name, cause = &error));
    match fs::metadata(path).map_err(unreadable)? {
        found if !found.is_file() => Err(io::Error::other(message!("run-not-a-file", name))),
        found if found.len() > MOST_FILE_BYTES => {
            Err(io::Error::other(message!("run-too-large", name, most = MOST_FILE_BYTES >> 20)))
        }
        _ => Ok(tidy(&fs::read(path).map_err(unreadable)?)),
    }
}

/// The tests among `files`, named by their paths from `folder`.
pub(super) fn tests(
    folder: &Path,
    files: &[PathBuf],
    warnings: &mut Vec<Message>,
) -> io::Result<Vec<Given>> {
    let name = |path: &Path| name_of(path.strip_prefix(folder).unwrap_or(path));
    let (mut inputs, mut answers) = (Vec::new(), HashMap::<String, Vec<&Path>>::new());
    let mut bytes = 0;
    for path in files {
        // Names in GBK are no UTF-8, and must still differ.
        let lower = path.as_os_str().as_encoded_bytes().escape_ascii().to_string().to_lowercase();
        // Notepad adds `.txt`, and Windows then hides it.
        match lower.trim_end_matches(".txt").rsplit_once('.') {
            Some((stem, "in")) => inputs.push((stem.to_owned(), path)),
            Some((stem, "out" | "ans")) => answers.entry(stem.into()).or_default().push(path),
            _ if looks_like_input(path) => {
                warnings.push(message!("jury-other-name", name = name(path)))
            }
            _ => continue,
        }
        bytes += path.metadata().map_or(0, |it| it.len());
    }
    if bytes > MOST_BYTES {
        let (name, most) = (name_of(folder), MOST_BYTES >> 20);
        return Err(io::Error::other(message!("run-too-large", name, most)));
    }
    let mut tests = Vec::new();
    for (stem, input) in &inputs {
        let paths = answers.get(stem).map_or(&[][..], Vec::as_slice);
        let mut texts = paths.iter().map(|path| read(path)).collect::<io::Result<Vec<_>>>()?;
        texts.dedup();
        if texts.len() > 1 {
            let (one, other) = (name(paths[0]), name(paths[paths.len() - 1]));
            return Err(io::Error::other(message!("jury-two-answers", one, other)));
        }
        tests.push(Given { name: name(input), input: read(input)?, answer: texts.pop() });
    }
    inputs.iter().for_each(|(stem, _)| drop(answers.remove(stem)));
    let orphans = answers.into_values().flatten().filter(|path| !path.ends_with("a.out"));
    let mut orphans = Vec::from_iter(orphans.map(name));
    alphanumeric_sort::sort_str_slice(&mut orphans);
    warnings.extend(orphans.into_iter().map(|name| message!("jury-no-input", name)));
    Ok(tests)
}

/// Such as `input2.txt` or `sum.in3`.
fn looks_like_input(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut words = name.split(|it: char| !it.is_ascii_alphabetic());
    words.any(|word| ["in", "input"].contains(&word)) && Language::of(path).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_reads_the_same_however_it_was_saved() {
        let utf16 =
            Vec::from_iter("\u{feff}1 2\r\n无解\r\n".encode_utf16().flat_map(u16::to_le_bytes));
        let texts = ["1 2\n无解", "\u{feff}1 2\r\n无解\r\n\x1a", "1 2\r无解\r"].map(str::as_bytes);
        for saved in texts.into_iter().chain([&utf16[..], b"1 2\n\xce\xde\xbd\xe2\n"]) {
            assert_eq!(tidy(saved), "1 2\n无解\n", "{saved:?}");
        }
        assert_eq!([tidy(b""), tidy(b"a \n\n")], ["", "a \n\n"]);
    }
}
