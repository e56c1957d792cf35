//! Whole files: read within a limit, and written whole or not at all.

use std::io::{self, Read, Write};
use std::path::Path;

use quadrille::message;
use tempfile::NamedTempFile;

use super::failure::{Context, Result, ensure};
use super::input::Input;
use super::name::Name;

/// The bytes of `path`, which fails if they are more than `limit`.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let (Input { source, name, .. }, mut bytes) = (Input::open(Some(path))?, Vec::new());
    source
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .context(message!("command-cannot-read", name = &name))?;
    ensure!(bytes.len() as u64 <= limit, "command-file-too-large", name, most = limit >> 20);
    Ok(bytes)
}

/// Writes `path`, in place of what is there.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    let write = || {
        // A link, a pipe or a device such as standard output must stay what it is.
        if path.symlink_metadata().is_ok_and(|existing| !existing.is_file()) {
            return std::fs::write(path, contents);
        }
        draft(path, contents)?.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().context(message!("command-cannot-write", name = Name::of(path)))
}

/// Fails if writing `output` would destroy `input`.
pub fn ensure_apart(output: Option<&Path>, input: Option<&Path>) -> Result<()> {
    let [output, input] =
        [output, input].map(|path| path?.canonicalize().ok().filter(|it| it.is_file()));
    match output {
        Some(path) if input.as_ref() == Some(&path) => {
            Err(message!("command-is-the-input", name = Name::of(path)).into())
        }
        _ => Ok(()),
    }
}

/// Writes `path`, and fails with `AlreadyExists` if something is there.
pub fn create(path: &Path, contents: &str) -> io::Result<()> {
    draft(path, contents.as_bytes())?
        .persist_noclobber(path)
        .map(drop)
        .map_err(|failure| failure.error)
}

fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Opening it ourselves gives it the user's usual permissions, and not a temporary file's.
    let open = |path: &Path| std::fs::File::create_new(path);
    let mut draft = tempfile::Builder::new().make_in(folder, open)?;
    draft.write_all(contents)?;
    Ok(draft)
}
