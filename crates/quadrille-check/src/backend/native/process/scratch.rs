//! The scratch folder: one temporary directory that holds every file of a runner's builds and runs.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use quadrille::message;
use tempfile::{Builder, TempDir};

use super::executable::name_of;
use super::system;
use crate::error::{Error, Result};

/// A temporary directory with numbered subfolders. Dropping it removes them all.
#[derive(Default)]
pub(crate) struct Scratch {
    folder_count: AtomicUsize,
    /// It is created as late as possible. If Quadrille is killed, only a supervisor can remove the
    /// directory, and at first there is no supervisor.
    root: OnceLock<TempDir>,
}

impl Scratch {
    /// The directory's absolute path. The first call creates the directory.
    pub(super) fn path(&self) -> Result<PathBuf> {
        let root = match self.root.get() {
            Some(root) => root,
            None => {
                let make = |parent: PathBuf| Builder::new().prefix("quadrille-").tempdir_in(parent);
                let substitute = system::temporary_substitutes().into_iter().flat_map(make).next();
                let made = substitute.map_or_else(|| make(std::env::temp_dir()), Ok);
                let made = made.map_err(scratch_error)?;
                self.root.get_or_init(|| made)
            }
        };
        Ok(std::path::absolute(root)?)
    }

    /// Creates an empty subfolder.
    pub(crate) fn new_folder(&self) -> Result<PathBuf> {
        let number = self.folder_count.fetch_add(1, Ordering::Relaxed);
        let folder = self.path()?.join(number.to_string());
        fs::create_dir(&folder).map(|()| folder).map_err(scratch_error)
    }
}

/// The error for a temporary directory that cannot be written, as when the disk is full.
pub(super) fn scratch_error(cause: io::Error) -> Error {
    let folder = name_of(std::env::temp_dir());
    Error::Machine(message!("run-no-room", folder, cause = &cause))
}
