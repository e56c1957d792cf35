//! Replaces `landlock.rs` on systems other than Linux, where every attempt to confine a program
//! fails.

use std::io;
use std::path::Path;

use crate::backend::native::process::confinement::Confinement;

pub(crate) enum Restriction {}

impl Restriction {
    pub(crate) fn new(_: &Confinement, _scratch: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn try_clone(&self) -> io::Result<Self> {
        match *self {}
    }

    #[cfg(unix)]
    pub(crate) fn enter(self) -> io::Result<()> {
        match self {}
    }
}

pub(crate) fn drop_privileges() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
