//! The files of a suite, which are written together.

use std::path::{Path, PathBuf};
use std::{fs, io};

use quadrille::judge::TestFile;

use crate::io::failure::{Context, Result, ensure};
use crate::io::name::Name;
use crate::io::{atomic, files, interrupt};

/// Each file's contents, with its path from the suite's folder. `/` divides a path, as in a zip.
#[derive(Default)]
pub struct Tree(Vec<(String, Vec<u8>)>);

impl Tree {
    pub fn add(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.0.push((path.into(), contents.into()));
    }

    /// Adds a test's input and answer. `folder` is empty or ends with `/`.
    pub fn add_test(&mut self, folder: &str, test: &TestFile, answer_ending: &str) {
        self.add(format!("{folder}{}.in", test.name), &*test.input);
        self.add(format!("{folder}{}.{answer_ending}", test.name), &*test.answer);
    }

    pub fn files(&self) -> &[(String, Vec<u8>)] {
        &self.0
    }

    /// Writes every file, or none.
    pub fn write(&self, root: &Path) -> Result<()> {
        let paths: Vec<PathBuf> = self.0.iter().map(|(path, _)| root.join(path)).collect();
        for path in &paths {
            let is_free = path.symlink_metadata().is_err();
            ensure!(is_free, "command-suite-exists", name = Name::of(path));
        }
        for path in paths.iter().flat_map(|path| path.ancestors().skip(1)) {
            ensure!(path.is_dir() || !path.exists(), "command-not-a-folder", name = Name::of(path));
        }
        // Half a suite would stand in the way of the next run.
        let _guard = interrupt::catch()?;
        for (written, (path, (_, contents))) in paths.iter().zip(&self.0).enumerate() {
            let folder = path.parent().expect("a suite's file lies in its folder");
            let created = if interrupt::is_requested() {
                Err(io::ErrorKind::Interrupted.into())
            } else {
                fs::create_dir_all(folder).and_then(|()| atomic::create(path, contents))
            };
            if let Err(error) = created {
                for path in &paths[..written] {
                    let _ = fs::remove_file(path);
                }
                return Err(error).context(files::cannot_write(path));
            }
        }
        Ok(())
    }
}
