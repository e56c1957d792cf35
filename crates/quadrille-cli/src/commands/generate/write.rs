//! Writes the files of a suite together.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::io::failure::{Context, Result, ensure};
use crate::io::name::Name;
use crate::io::{atomic, files, interrupt};

/// Writes every one of the `contents`, each at its path from `root`, or none.
pub fn write_all(root: &Path, contents: &[(String, Vec<u8>)]) -> Result<()> {
    let paths: Vec<PathBuf> = contents.iter().map(|(path, _)| root.join(path)).collect();
    for path in &paths {
        let is_free = path.symlink_metadata().is_err();
        ensure!(is_free, "command-suite-exists", name = Name::of(path));
    }
    for path in paths.iter().flat_map(|path| path.ancestors().skip(1)) {
        ensure!(path.is_dir() || !path.exists(), "command-not-a-folder", name = Name::of(path));
    }
    // Half a suite would stand in the way of the next run.
    let _guard = interrupt::catch()?;
    for (written, (path, (_, contents))) in paths.iter().zip(contents).enumerate() {
        let folder = path.parent().expect("a suite's file lies in its folder");
        let created = if interrupt::is_requested() {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            fs::create_dir_all(folder).and_then(|()| atomic::create(path, contents))
        };
        if let Err(error) = created {
            for path in &paths[..written] {
                let _ = fs::remove_file(path);
            }
            return Err(error).context(files::cannot_write(path));
        }
    }
    Ok(())
}
