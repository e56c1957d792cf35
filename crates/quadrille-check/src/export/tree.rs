//! The files of an export, before they are written.

use std::io::Write;

use quadrille::judge::TestFile;
use rawzip::ZipArchiveWriter;

/// Each file's contents, with its path from the export's folder. `/` divides a path, as in a zip.
#[derive(Clone, Default)]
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

    /// The files as a zip. They are small, so they are stored as they are.
    pub(super) fn zip(&self) -> Vec<u8> {
        let write = || {
            let mut archive = ZipArchiveWriter::new(Vec::new());
            for (path, contents) in &self.0 {
                let (mut entry, config) = archive.new_file(path.as_str()).start()?;
                let mut writer = config.wrap(&mut entry);
                writer.write_all(contents)?;
                let (_, descriptor) = writer.finish()?;
                entry.finish(descriptor)?;
            }
            archive.finish()
        };
        write().expect("writing to memory succeeds")
    }
}
