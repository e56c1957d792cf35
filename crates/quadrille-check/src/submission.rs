//! A program that is to be checked: a source file, an executable or a command.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::backend::native::process::{Confinement, Executable};
use crate::error::Result;
use crate::project::{Project, is_header};
use crate::source::Source;

/// A program that is to be checked. Only a source can get lines and a fix.
pub struct Submission(pub(crate) Kind);

pub(crate) enum Kind {
    Source(Source),
    Executable(Executable),
}

impl Submission {
    /// The source or the executable at `path`, or the one program in a folder there.
    ///
    /// # Errors
    /// If it cannot be read, or is none of these.
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Ok(Self(Kind::Source(Project::open(path)?.single()?)));
        }
        Ok(Self(match Source::open(path)? {
            Some(source) => Kind::Source(source),
            None => Kind::Executable(Executable::file(path)?),
        }))
    }

    /// A command, such as `node` with the argument `main.js`.
    pub fn command(command: OsString, arguments: Vec<OsString>) -> Self {
        Self(Kind::Executable(Executable::typed(command, arguments)))
    }

    /// Its source, if it has one.
    pub fn source(&self) -> Option<&Source> {
        if let Kind::Source(source) = &self.0 { Some(source) } else { None }
    }

    pub(crate) fn is_native(&self) -> bool {
        match &self.0 {
            Kind::Source(source) => source.language.is_native(),
            Kind::Executable(executable) => executable.is_native,
        }
    }

    /// `confinement`, opened for its own files. Of a source's neighbours those are only its parts
    /// and the headers.
    pub(crate) fn allow_own_files(&self, confinement: Confinement) -> Confinement {
        let source = match &self.0 {
            Kind::Source(source) => source,
            Kind::Executable(executable) => return executable.allow_own_files(confinement),
        };
        let is_own = |path: &PathBuf| {
            is_header(path) && path.symlink_metadata().is_ok_and(|found| found.is_file())
        };
        let neighbours = fs::read_dir(source.folder()).into_iter().flatten().flatten();
        let headers =
            neighbours.map(|entry| entry.path()).filter(is_own).chain(source.headers.clone());
        let parts = source.parts.iter().map(|part| part.path.clone());
        headers.chain(parts).fold(confinement.allow_reading(&source.path), |opened, file| {
            opened.allow_reading(&file)
        })
    }
}
