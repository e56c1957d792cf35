//! What building has in common in every language: finding tools, and hearing their complaints.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use quadrille::judge::Ending;
use quadrille::message;
use quadrille::message::Message;

use crate::program::Program;
use crate::supervise::{Limits, Runner};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_megabytes: 2048 };

/// What came of building a source file.
pub enum Built {
    /// It can be run.
    Ready(Program),
    /// The compiler's complaint.
    Rejected(String),
}

pub(crate) struct Workshop<'a> {
    pub(crate) runner: &'a Runner,
    pub(crate) source: &'a Path,
    /// Where all products go.
    pub(crate) folder: &'a Path,
}

impl Workshop<'_> {
    pub(crate) fn program(&self, path: PathBuf, arguments: Vec<OsString>) -> Program {
        Program { path, arguments, folder: Some(self.folder.into()), is_native: false }
    }

    /// Tries each compiler command until one succeeds. If none does, what the first one said.
    pub(crate) fn complaint(
        &self,
        attempts: impl IntoIterator<Item = Program>,
    ) -> io::Result<Option<String>> {
        let (mut first, ours) = (None, |words: Message| Ok(Some(words.text(self.runner.language))));
        for attempt in attempts {
            let (run, said) = self.runner.supervise(&attempt, "", COMPILER_LIMITS)?;
            match run.ending {
                Ending::Success => return Ok(None),
                Ending::Crashed(_) if !said.trim().is_empty() => first = first.or(Some(said)),
                Ending::Crashed(how) => return ours(message!("run-compiler-failed", how)),
                _ => return ours(message!("run-compiler-stopped")),
            }
        }
        Ok(first)
    }
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = OsString> {
    text.split_whitespace().map(OsString::from)
}

/// The first of a language's `tools` that is installed.
pub(crate) fn find(language: &str, tools: &[&str]) -> io::Result<PathBuf> {
    let found = tools.iter().find_map(|tool| which::which(tool).ok());
    found.ok_or_else(|| io::Error::other(message!("run-no-tool", language, tool = tools[0])))
}
