//! Finds the tests in a folder: each `NAME.in`, with its `NAME.out` or `NAME.ans`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use quadrille::message;
use quadrille::message::Message;

use super::bytes;
use crate::backend::native::process::name_of;
use crate::error::{Error, Result};
use crate::source::SourceLanguage;

/// All of a problem's tests together may have this many bytes.
const MOST_BYTES: u64 = 512 << 20;

/// The files of one test.
pub(crate) struct TestFiles {
    /// The input's path from the problem's folder.
    pub(crate) name: String,
    pub(crate) input: PathBuf,
    /// Without any, the answer has to come from the reference. Several must have the same contents.
    pub(crate) answers: Vec<PathBuf>,
    /// Which of a package's settings the test is judged by.
    pub(crate) group: usize,
}

impl TestFiles {
    pub(crate) fn read_answer(&self) -> Result<Option<Vec<u8>>> {
        let mut answers =
            self.answers.iter().map(|path| bytes::read(path)).collect::<Result<Vec<_>>>()?;
        for answer in &mut answers {
            // Old editors end a file with Ctrl-Z, which no program is meant to print.
            answer.pop_if(|byte| *byte == 0x1a);
        }
        answers.dedup();
        if answers.len() > 1 {
            let [one, other] = [0, self.answers.len() - 1].map(|at| name_of(&self.answers[at]));
            return Err(Error::Problem(message!("jury-two-answers", one, other)));
        }
        Ok(answers.pop())
    }
}

/// Fails if the `tests` of the problem in `folder` are too large to hold.
pub(crate) fn ensure_size(folder: &Path, tests: &[TestFiles]) -> Result<()> {
    let files = tests.iter().flat_map(|test| test.answers.iter().chain([&test.input]));
    let bytes: u64 = files.filter_map(|path| Some(path.metadata().ok()?.len())).sum();
    if bytes > MOST_BYTES {
        let name = name_of(folder);
        return Err(Error::Problem(message!("run-too-large", name, most = MOST_BYTES >> 20)));
    }
    Ok(())
}

/// The tests among `files`, which lie in and below `folder`.
pub(crate) fn tests(
    folder: &Path,
    files: &[PathBuf],
    warnings: &mut Vec<Message>,
) -> Vec<TestFiles> {
    let name = |path: &Path| name_of(path.strip_prefix(folder).unwrap_or(path));
    let mut inputs = Vec::new();
    let mut answers = HashMap::<String, Vec<PathBuf>>::new();
    for path in files {
        // Names in GBK are no UTF-8, and must still differ.
        let lower = path.as_os_str().as_encoded_bytes().escape_ascii().to_string().to_lowercase();
        // Notepad adds `.txt`, and Windows then hides it.
        match lower.trim_end_matches(".txt").rsplit_once('.') {
            Some((stem, "in")) => inputs.push((stem.to_owned(), path)),
            Some((stem, "out" | "ans")) => {
                answers.entry(stem.into()).or_default().push(path.clone())
            }
            _ if looks_like_input(path) => {
                warnings.push(message!("jury-other-name", name = name(path)))
            }
            _ => {}
        }
    }
    let test = |(stem, input): &(String, &PathBuf)| TestFiles {
        name: name(input),
        input: input.into(),
        answers: answers.get(stem).cloned().unwrap_or_default(),
        group: 0,
    };
    let tests = inputs.iter().map(test).collect();
    for (stem, _) in &inputs {
        answers.remove(stem);
    }
    let orphans = answers.values().flatten().filter(|path| !path.ends_with("a.out"));
    let mut orphans: Vec<_> = orphans.map(|path| name(path)).collect();
    alphanumeric_sort::sort_str_slice(&mut orphans);
    warnings.extend(orphans.into_iter().map(|name| message!("jury-no-input", name)));
    tests
}

/// The sources among `files` that lie beside a test and have the name that judges give a checker.
pub(crate) fn checkers<'a>(files: &'a [PathBuf], tests: &[TestFiles]) -> Vec<&'a PathBuf> {
    let is_checker = |path: &&PathBuf| {
        let stem = path.file_stem().unwrap_or_default().to_ascii_lowercase();
        ["checker", "chk", "spj"].iter().any(|name| stem == *name)
            && SourceLanguage::of(path).is_some()
            && tests.iter().any(|test| test.input.starts_with(path.parent().unwrap_or(path)))
    };
    files.iter().filter(is_checker).collect()
}

/// Such as `input2.txt` or `sum.in3`.
fn looks_like_input(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut words = name.split(|character: char| !character.is_ascii_alphabetic());
    words.any(|word| ["in", "input"].contains(&word)) && SourceLanguage::of(path).is_none()
}
