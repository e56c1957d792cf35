//! A problem that comes as a zip, as Polygon, Hydro and DOMjudge hand one over.

use std::path::{Path, PathBuf};

use quadrille::message;

use crate::archive::{Size, Zip};
use crate::backend::native::process::{Runner, name_of};
use crate::error::{Error, Result};
use crate::project::is_system_file;

const MOST: Size = Size { bytes: 1 << 30, files: 50_000 };

/// Unpacks the zip at `path` into the `runner`'s scratch space, and gives the problem's folder there.
pub(crate) fn unpack(path: &Path, runner: &Runner) -> Result<PathBuf> {
    let unreadable = |name: String, cause| Error::Problem(message!("run-cannot-read", name, cause));
    let zip = Zip::open(path, MOST).map_err(|cause| unreadable(name_of(path), cause))?;
    MOST.minus(zip.size()).ok_or_else(|| unreadable(name_of(path), MOST.exceeded()))?;
    let folder = runner.folder()?;
    for member in zip.members.iter().filter(|member| !member.is_folder) {
        runner.check_control()?;
        zip.extract(member, &folder)?
            .map_err(|cause| unreadable(name_of(path.join(&member.name)), cause))?;
    }
    // A zip often holds the problem's folder, and not its contents.
    let entries = folder.read_dir()?.flatten().filter(|entry| !is_system_file(&entry.file_name()));
    Ok(match &entries.map(|entry| entry.path()).collect::<Vec<_>>()[..] {
        [inner] if inner.is_dir() && !inner.ends_with("data") => inner.clone(),
        _ => folder,
    })
}
