//! Atomic file writes: the contents go to a temporary file, the draft, which then takes the name.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Replaces the contents of `path`. If it is a pipe or a device, this appends to it instead.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    match file_behind(path)? {
        Some(file) => {
            // The draft gets the permissions of the file. On Linux it has no name until it is
            // committed, so a killed writer leaves nothing behind.
            let mut draft = AtomicWriteFile::open(file)?;
            draft.write_all(contents)?;
            draft.commit()
        }
        // `/dev/stdout` may lead to a file that the shell has opened with `>>`.
        None => File::options().append(true).open(path)?.write_all(contents),
    }
}

/// Checks ahead, without changing anything, that [`replace`] can be expected to succeed and that
/// the file is not read-only.
pub fn ensure_writable(path: &Path) -> io::Result<()> {
    match file_behind(path)? {
        Some(file) => {
            if file.exists() {
                // On Windows this also fails while Excel has the file open.
                File::options().write(true).open(&file)?;
            }
            AtomicWriteFile::open(file)?.discard()
        }
        None if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        None => Ok(()),
    }
}

/// Writes `path`, and fails with `AlreadyExists` if something is there. The name appears only with
/// all of the contents, so a killed writer never leaves an empty file under it.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let is_taken = || path.symlink_metadata().is_ok();
    if is_taken() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    #[cfg(target_os = "linux")]
    if create_from_unnamed_draft(&path, folder, contents).is_ok() {
        return Ok(());
    }
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    match draft.persist_noclobber(&path) {
        Ok(_) => Ok(()),
        Err(_) if is_taken() => Err(io::ErrorKind::AlreadyExists.into()),
        // Some file systems, such as a virtual machine's shared folder, have only the plain rename.
        Err(refused) => refused.file.persist(&path).map(drop).map_err(io::Error::from),
    }
}

/// Creates the file from a draft without a name, so that a killed process leaves nothing behind.
/// Not every file system supports this; see `O_TMPFILE` in open(2).
#[cfg(target_os = "linux")]
fn create_from_unnamed_draft(path: &Path, folder: &Path, contents: &[u8]) -> io::Result<()> {
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::OpenOptionsExt;

    use rustix::fs::{AtFlags, CWD, linkat};

    let mut draft = File::options().write(true).custom_flags(libc::O_TMPFILE).open(folder)?;
    draft.write_all(contents)?;
    draft.sync_all()?;
    let handle = format!("/proc/self/fd/{}", draft.as_raw_fd());
    linkat(CWD, handle, CWD, path, AtFlags::SYMLINK_FOLLOW)?;
    // Btrfs syncs a file only once it has a name. The file is whole even if this fails.
    let _ = draft.sync_all().and_then(|()| File::open(folder)?.sync_all());
    Ok(())
}

/// The file that `path` leads to through any links, which need not exist yet. It is `None` for a
/// pipe, a device or an open stream such as `/dev/stdout`, which must stay what they are.
pub fn file_behind(path: &Path) -> io::Result<Option<PathBuf>> {
    match path.metadata() {
        Ok(found) if !found.is_file() => return Ok(None),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut path = std::path::absolute(path)?;
    while let (Ok(target), Some(folder)) = (path.read_link(), path.parent()) {
        let folder = folder.canonicalize()?;
        if folder.starts_with("/proc") {
            return Ok(None);
        }
        path = folder.join(target);
    }
    Ok(Some(path).filter(|path| !path.starts_with("/dev/fd")))
}
