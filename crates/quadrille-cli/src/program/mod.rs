//! The user's program: how it is built, and how it is run within limits. This is no sandbox.

mod build;
mod supervise;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

pub use build::{Built, build};
pub use supervise::{Limits, supervise};

/// A command that can be started again and again.
#[derive(Clone)]
pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    /// Where it runs, if not in the user's folder.
    folder: Option<PathBuf>,
    /// It is machine code, and not an interpreter or something unknown.
    pub is_native: bool,
}

impl Program {
    /// A command as the user typed it.
    pub fn typed(path: OsString, arguments: Vec<OsString>) -> Self {
        Self { path: path.into(), arguments, folder: None, is_native: false }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).env("PYTHONUTF8", "1");
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
