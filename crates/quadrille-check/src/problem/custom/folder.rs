//! Finds the tests in a folder: each `NAME.in` with its `NAME.out` or `NAME.ans`, and then the files
//! that `pairs` knows.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use quadrille::message;
use quadrille::message::Message;

use super::bytes;
use super::checker::Convention;
use super::comparison::Comparer;
use super::pairs::{Side, side_of};
use super::scheme::Scheme;
use crate::backend::native::process::name_of;
use crate::error::{Error, Result};
use crate::run::Limits;
use crate::source::SourceLanguage;

/// All of a problem's tests together may have this many bytes.
const MOST_BYTES: u64 = 512 << 20;

/// The settings of other judges, which may hold limits, scores or a checker.
const FOREIGN_SETTINGS: [&str; 5] =
    ["config.ini", "config.json", "data.yml", "init.yml", "problem.conf"];

/// A folder that is no ICPC package: its tests, and what its settings say of them.
#[derive(Default)]
pub(super) struct TestFolder {
    pub(super) tests: Vec<TestFiles>,
    pub(super) scheme: Option<Scheme>,
    pub(super) limits: Option<Limits>,
    pub(super) checker: Option<(PathBuf, Convention)>,
    pub(super) comparer: Option<Comparer>,
    pub(super) reference: Option<PathBuf>,
}

/// The files of one test.
pub(crate) struct TestFiles {
    /// The input's path from the problem's folder.
    pub(crate) name: String,
    pub(crate) input: PathBuf,
    /// Without any, the answer has to come from the reference. Several must have the same contents.
    pub(crate) answers: Vec<PathBuf>,
    /// Which of a package's settings the test is judged by.
    pub(crate) group: usize,
    /// The program that prints the input, with its arguments, if that has no file.
    pub(crate) generator: Option<(PathBuf, Vec<OsString>)>,
}

impl TestFiles {
    pub(crate) fn new(name: String, input: PathBuf, answers: Vec<PathBuf>) -> Self {
        Self { name, input, answers, group: 0, generator: None }
    }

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
///
/// # Errors
/// If two inputs would have the same answer.
pub(crate) fn tests(
    folder: &Path,
    files: &[PathBuf],
    warnings: &mut Vec<Message>,
) -> Result<Vec<TestFiles>> {
    let relative = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let name = |path: &Path| name_of(relative(path));
    let mut inputs = Vec::new();
    let mut answers = HashMap::<String, Vec<PathBuf>>::new();
    let mut others = Vec::new();
    for path in files {
        // Names in GBK are no UTF-8, and must still differ.
        let lower = path.as_os_str().as_encoded_bytes().escape_ascii().to_string().to_lowercase();
        // Notepad adds `.txt`, and Windows then hides it.
        match lower.trim_end_matches(".txt").rsplit_once('.') {
            Some((stem, "in")) => inputs.push((stem.to_owned(), path)),
            Some((stem, "out" | "ans")) => {
                answers.entry(stem.into()).or_default().push(path.clone())
            }
            _ => others.push(path.clone()),
        }
    }
    let test = |(stem, input): &(String, &PathBuf)| {
        TestFiles::new(name(input), input.into(), answers.get(stem).cloned().unwrap_or_default())
    };
    let mut tests: Vec<_> = inputs.iter().map(test).collect();
    for (stem, _) in &inputs {
        answers.remove(stem);
    }
    others.extend(answers.into_values().flatten().filter(|path| !path.ends_with("a.out")));
    alphanumeric_sort::sort_path_slice(&mut others);

    // Beside other tests, a lone `input.txt` and `output.txt` are what is left of a trial run.
    let has_tests = tests.iter().any(|test| !test.answers.is_empty());
    let side = |path: &Path| {
        side_of(&relative(path)).filter(|(_, key)| !has_tests || key.contains(char::is_numeric))
    };
    let mut answers = HashMap::<String, Vec<PathBuf>>::new();
    for path in &others {
        if let Some((Side::Answer, key)) = side(path) {
            answers.entry(key).or_default().push(path.clone());
        }
    }
    let is_in_use = !has_tests || !answers.is_empty();
    let is_input = |path: &mut PathBuf| match side(path) {
        Some((Side::Input, key)) => {
            let is_told = looks_like_input(&relative(path)) && key.contains(char::is_numeric);
            answers.contains_key(&key) || is_in_use && is_told
        }
        _ => false,
    };
    let more: Vec<_> = others.extract_if(.., is_input).collect();
    tests.extend(more.into_iter().map(|path| TestFiles::new(name(&path), path, Vec::new())));
    let mut owners = HashMap::new();
    for test in tests.iter_mut().filter(|test| test.answers.is_empty()) {
        let Some((_, key)) = side(&test.input).filter(|it| answers.contains_key(&it.1)) else {
            continue;
        };
        test.answers = answers[&key].clone();
        if let Some(one) = owners.insert(key, test.name.clone()) {
            return Err(Error::Problem(message!("jury-two-inputs", one, other = &test.name)));
        }
    }
    for path in others {
        let name = name(&path);
        warnings.extend(match side_of(&relative(&path)) {
            Some((Side::Answer, key)) if owners.contains_key(&key) => None,
            Some((Side::Answer, _)) => Some(message!("jury-no-input", name)),
            _ if FOREIGN_SETTINGS.contains(&&*name) => {
                Some(message!("jury-foreign-settings", name))
            }
            _ => looks_like_input(&relative(&path)).then(|| message!("jury-other-name", name)),
        });
    }
    Ok(tests)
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

/// Such as `input2.txt`, `in/2.txt` or `sum.in3`.
fn looks_like_input(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    let mut words = name.split(|character: char| !character.is_ascii_alphabetic());
    words.any(|word| ["in", "input"].contains(&word)) && SourceLanguage::of(path).is_none()
}
