//! A program that is ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use quadrille::text::printable;

/// A command that can be started again and again.
#[derive(Clone)]
pub struct Program {
    pub(crate) path: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    /// Where it runs, if not in the user's folder.
    pub(crate) folder: Option<PathBuf>,
    /// It is machine code, and not an interpreter or something unknown.
    pub is_native: bool,
}

impl Program {
    /// A command as the user typed it.
    pub fn typed(path: OsString, arguments: Vec<OsString>) -> Self {
        Self { path: path.into(), arguments, folder: None, is_native: false }
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).env("PYTHONUTF8", "1");
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// A file's name, safe to show in a terminal.
pub(crate) fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
