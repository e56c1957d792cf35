//! The files of an export, before they are written.

use quadrille::judge::TestFile;

/// Each file's contents, with its path from the export's folder. `/` divides a path, as in a zip.
#[derive(Default)]
pub(super) struct Tree(pub(super) Vec<(String, Vec<u8>)>);

impl Tree {
    pub(super) fn add(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.0.push((path.into(), contents.into()));
    }

    /// Adds a test's input and answer. `folder` is empty or ends with `/`.
    pub(super) fn add_test(&mut self, folder: &str, test: &TestFile, answer_ending: &str) {
        self.add(format!("{folder}{}.in", test.name), &*test.input);
        self.add(format!("{folder}{}.{answer_ending}", test.name), &*test.answer);
    }

    pub(super) fn files(&self) -> &[(String, Vec<u8>)] {
        &self.0
    }
}
