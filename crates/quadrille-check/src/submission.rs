//! A program that is to be checked: a source file, an executable or a command.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use quadrille::message;

use crate::backend::native::process::{Confinement, Executable, name_of};
use crate::error::{Error, Result};
use crate::project::Project;
use crate::source::{Source, SourceLanguage};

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
            let (program, unused) = Project::open(path)?.single(path)?;
            // Without its other sources, a right program would get a compile error.
            if unused
                .iter()
                .any(|file| SourceLanguage::of(file).is_some_and(SourceLanguage::is_c_or_cpp))
            {
                return Err(Error::Submission(message!(
                    "jury-no-single-program",
                    name = name_of(path)
                )));
            }
            return Self::open(&program);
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

    /// `confinement`, opened for its own files. Of a source's neighbours those are only the headers.
    pub(crate) fn allow_own_files(&self, confinement: Confinement) -> Confinement {
        let source = match &self.0 {
            Kind::Source(source) => source,
            Kind::Executable(executable) => return executable.allow_own_files(confinement),
        };
        let is_header = |path: &Path| {
            path.extension().is_some_and(|ending| ending == "h" || ending == "hpp")
                && path.symlink_metadata().is_ok_and(|found| found.is_file())
        };
        let neighbours = fs::read_dir(source.folder()).into_iter().flatten().flatten();
        let headers = neighbours.map(|entry| entry.path()).filter(|path| is_header(path));
        headers.fold(confinement.allow_reading(&source.path), |opened, header| {
            opened.allow_reading(&header)
        })
    }
}
