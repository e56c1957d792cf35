//! A coach's folder, with a problem and a class in it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::{Run, command, finish};

pub struct Course(TempDir);

impl Course {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let course = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| course.write(name, text));
        course
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    #[cfg(unix)]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// It searches for an edit only if `words` say for how long. Only Linux can confine a class.
    pub fn command(&self, words: &str) -> Command {
        let mut command = command();
        command.current_dir(&self.0).args(words.split(' '));
        command.args((!words.contains("--search-time")).then_some("--search-time=0"));
        command
            .args((words.starts_with("grade") && !cfg!(target_os = "linux")).then_some("--trust"));
        command
    }

    pub fn run(&self, words: &str) -> Run {
        finish(self.command(words), "")
    }

    pub fn results(&self, words: &str) -> Vec<serde_json::Value> {
        let run = self.run(&format!("{words} --json"));
        assert!(run.status < 2, "{words}: {}", run.stderr);
        run.json_lines()
    }
}
