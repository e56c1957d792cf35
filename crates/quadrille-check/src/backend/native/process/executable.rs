//! A command line with its environment. Unlike [`Command`], it can be cloned and sent to a
//! supervisor.

use std::ffi::{OsStr, OsString};
use std::io::{BufRead, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use quadrille::message;
use quadrille::text::{decode, printable};
use serde::{Deserialize, Serialize};

use super::confinement::Confinement;
use crate::error::{Error, Result};

/// A command that can be started again and again.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(crate) struct Executable {
    #[cfg_attr(target_os = "unknown", serde(skip))]
    pub(crate) path: OsString,
    #[cfg_attr(target_os = "unknown", serde(skip))]
    pub(crate) arguments: Vec<OsString>,
    #[cfg_attr(target_os = "unknown", serde(skip))]
    pub(crate) variables: Vec<(String, OsString)>,
    /// Where it runs, if not in the user's folder.
    #[cfg_attr(target_os = "unknown", serde(skip))]
    pub(crate) folder: Option<OsString>,
    /// Memory that is allowed on top of the limit, for the overhead of a runtime or of the
    /// sanitizers.
    pub(crate) spare_megabytes: u64,
    /// Whether it prints a stack trace when aborted. If so, it is aborted before it is killed.
    pub(crate) prints_stack_on_abort: bool,
    /// Whether it is known to be machine code, and not an interpreter or a script.
    pub(crate) is_native: bool,
    /// Set once its interpreter has been seen to start, after which a crash is the program's own.
    #[serde(skip)]
    pub(crate) runtime_starts: Arc<AtomicBool>,
}

impl Executable {
    /// A command as the user typed it.
    pub(crate) fn typed(path: OsString, arguments: Vec<OsString>) -> Self {
        Self { path, arguments, ..Self::default() }.variable("PYTHONUTF8", "1")
    }

    /// A file that runs as it is.
    ///
    /// # Errors
    /// If it cannot be read, or is not executable.
    pub(crate) fn file(file: &Path) -> Result<Self> {
        // An absolute path cannot be taken for a command on the search path.
        let path = std::path::absolute(file)?;
        if which::which(&path).is_err() {
            return Err(Error::Submission(message!("run-unknown-kind", name = name_of(file))));
        }
        let is_native = !fs::read(&path)?.starts_with(b"#!");
        Ok(Self { is_native, ..Self::typed(path.into(), Vec::new()) })
    }

    /// Extends `confinement` so that this command may read its own executable, its interpreter and
    /// the files among its arguments.
    pub(crate) fn allow_own_files(&self, confinement: Confinement) -> Confinement {
        let files = self.arguments.iter().map(Path::new).filter(|path| path.is_file());
        let confinement = files.fold(confinement, Confinement::allow_reading);
        let Ok(tool) = which::which(&self.path) else { return confinement };
        interpreter_of(&tool)
            .iter()
            .chain([&tool])
            .fold(confinement, |confinement, tool| confinement.with_tool(tool))
    }

    pub(crate) fn in_folder(path: impl AsRef<OsStr>, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..Self::typed(path.as_ref().into(), Vec::new()) }
    }

    pub(crate) fn argument(self, argument: impl AsRef<OsStr>) -> Self {
        self.arguments([argument])
    }

    pub(crate) fn arguments(mut self, more: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.arguments.extend(more.into_iter().map(|argument| argument.as_ref().into()));
        self
    }

    /// With each word of `flags` as an argument.
    pub(crate) fn flags(self, flags: &str) -> Self {
        self.arguments(flags.split_whitespace())
    }

    pub(crate) fn variable(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name.into(), value.as_ref().into()));
        self
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// The interpreter that a script names in its first line. The script is not trusted, so it can
/// choose only among the programs on the search path.
fn interpreter_of(script: &Path) -> Option<PathBuf> {
    let start = io::BufReader::new(fs::File::open(script).ok()?.take(256));
    let first_line = start.lines().next()?.ok()?;
    let mut words = first_line.strip_prefix("#!")?.split_whitespace();
    let command = words.find(|word| !word.ends_with("/env") && !word.starts_with('-'))?;
    which::which(Path::new(command).file_name()?).ok()
}

/// A file's name, safe to show in a terminal.
pub(crate) fn name_of(path: impl AsRef<OsStr>) -> String {
    printable(&decode(path.as_ref().as_encoded_bytes()))
}
