//! Whole files: read within a limit, and written whole or not at all.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use quadrille::message;
use quadrille::message::Message;

use super::atomic;
use super::failure::{Context, Result};
use super::input::Input;
use super::name::Name;
use super::stamp::{Obstacle, Stamping};

/// The bytes of `path`, which fails if they are more than `limit`.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    Input::open(Some(path))?.bytes(limit)
}

/// Replaces the contents of `path`. The caller must know that Quadrille wrote the file.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    atomic::replace(path, contents.as_ref()).context(cannot_write(path))
}

/// Writes `path` unless it holds something else, and tells whether it now holds `text`.
pub fn write_unless_taken(path: &Path, text: &[u8]) -> Result<bool> {
    let write = || {
        let Some(file) = atomic::file_behind(path)? else {
            return atomic::replace(path, text).map(|()| true);
        };
        match atomic::create(&file, text) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return created.map(|()| true),
        }
        match file.metadata()?.len() {
            0 => atomic::replace(&file, text).map(|()| true),
            length if length != text.len() as u64 => Ok(false),
            _ => Ok(fs::read(&file).is_ok_and(|held| held == text)),
        }
    };
    write().context(cannot_write(path))
}

/// Writes a result whose run failed to produce `missing` items. An existing file is replaced only
/// if it is an unchanged result of Quadrille's that is no more complete.
pub fn write_result(path: &Path, stamping: Stamping, text: &str, missing: usize) -> Result<()> {
    let obstacle = stamping.write(path, text, missing).context(cannot_write(path))?;
    obstacle.map_or(Ok(()), |obstacle| Err(refusal(path, obstacle).into()))
}

/// Checks ahead, without changing anything, that [`write_result`] can be expected to succeed.
pub fn ensure_replaceable(path: &Path, stamping: Stamping, missing: usize) -> Result<()> {
    match stamping.obstacle(path, missing).context(cannot_write(path))? {
        Some(obstacle) => Err(refusal(path, obstacle).into()),
        None => atomic::ensure_writable(path).context(cannot_write(path)),
    }
}

fn refusal(path: &Path, obstacle: Obstacle) -> Message {
    match obstacle {
        Obstacle::Foreign => message!("command-not-ours", name = Name::of(path)),
        Obstacle::MoreComplete => message!("command-more-complete", name = Name::of(path)),
    }
}

pub fn cannot_write(path: &Path) -> Message {
    message!("command-cannot-write", name = Name::of(path))
}

/// `a.txt`, and then `a-2.txt`, `a-3.txt` and so on.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let with_number = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.extend([".".as_ref(), extension]);
        }
        path.with_file_name(name)
    };
    [path.into()].into_iter().chain((2..u32::MAX).map(with_number))
}

/// Fails if writing `output` would destroy `input`.
pub fn ensure_apart(output: Option<&Path>, input: Option<&Path>) -> Result<()> {
    let [output, input] =
        [output, input].map(|path| path?.canonicalize().ok().filter(|path| path.is_file()));
    match output {
        Some(path) if input.as_ref() == Some(&path) => {
            Err(message!("command-is-the-input", name = Name::of(path)).into())
        }
        _ => Ok(()),
    }
}

/// Handles `SIGXFSZ`, so that a write past the file size limit returns an error and does not kill
/// the program.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
