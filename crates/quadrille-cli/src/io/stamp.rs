//! Protects the user's files from being overwritten by a result, such as a report or a picture.
//!
//! Each result is written with a stamp, which holds a checksum of the contents and the number of
//! results that the run failed to produce. A file is replaced only if its stamp still matches, and
//! if the new run is at least as complete.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{fmt, str};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::atomic;

/// The most bytes that are read of an existing file. No result comes near this size.
const MOST_BYTES: u64 = 1 << 30;

/// Where the stamp of a file is kept.
#[derive(Clone, Copy)]
pub enum Stamping {
    /// In a comment before the last tag of HTML or SVG.
    Comment,
    /// In the hidden file `.NAME.quadrille`, since CSV has no comments.
    Sidecar,
}

/// Why an existing file may not be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Quadrille did not write it, or somebody has changed it.
    Foreign,
    /// It is from a run that produced more results than this one.
    MoreComplete,
}

impl Stamping {
    /// Why `path` may not be replaced by a run that failed to produce `missing` results, if so.
    pub fn obstacle(self, path: &Path, missing: usize) -> io::Result<Option<Obstacle>> {
        let Some(file) = atomic::file_behind(path)? else { return Ok(None) };
        let held = read(&file)?;
        let stamp = match self {
            Self::Comment => stamp_in_comment(&held),
            Self::Sidecar => match stamps_beside(&file)? {
                Some(stamps) => stamps.into_iter().find(|stamp| stamp.fits(&held)),
                None => return Ok(Some(Obstacle::Foreign)),
            },
        };
        Ok(match stamp {
            // An empty file, as from `mktemp`, has nothing to lose.
            _ if held.is_empty() => None,
            Some(stamp) => (stamp.missing < missing).then_some(Obstacle::MoreComplete),
            None => Some(Obstacle::Foreign),
        })
    }

    /// Writes `path`, or else returns the [`obstacle`](Self::obstacle).
    pub fn write(self, path: &Path, text: &str, missing: usize) -> io::Result<Option<Obstacle>> {
        if let Some(obstacle) = self.obstacle(path, missing)? {
            return Ok(Some(obstacle));
        }
        let stamp = Stamp::of(text.as_bytes(), missing);
        match (self, atomic::file_behind(path)?) {
            (Self::Comment, _) => {
                let (body, last_tag) = text.split_at(text.rfind("</").unwrap_or(text.len()));
                atomic::replace(path, format!("{body}<!-- {stamp} -->{last_tag}").as_bytes())?;
            }
            (Self::Sidecar, Some(file)) => {
                // Keep the old stamp beside the new one, so the old file still matches if replacing
                // it fails.
                let held = read(&file)?;
                let old = stamps_beside(&file)?.into_iter().flatten().find(|old| old.fits(&held));
                let stamps = [stamp].into_iter().chain(old);
                let lines: String = stamps.map(|stamp| format!("{stamp}\n")).collect();
                atomic::replace(&sidecar(&file), lines.as_bytes())?;
                atomic::replace(path, text.as_bytes())?;
            }
            (Self::Sidecar, None) => atomic::replace(path, text.as_bytes())?,
        }
        Ok(None)
    }
}

#[derive(PartialEq)]
struct Stamp {
    checksum: u64,
    missing: usize,
}

impl Stamp {
    fn of(contents: &[u8], missing: usize) -> Self {
        Self { checksum: xxh3_64_with_seed(contents, missing as u64), missing }
    }

    fn fits(&self, contents: &[u8]) -> bool {
        *self == Self::of(contents, self.missing)
    }

    fn parse(text: &str) -> Option<Self> {
        let (checksum, missing) =
            text.strip_prefix("Quadrille checksum ")?.split_once(" missing ")?;
        Some(Self {
            checksum: u64::from_str_radix(checksum, 16).ok()?,
            missing: missing.parse().ok()?,
        })
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Quadrille checksum {:016x} missing {}", self.checksum, self.missing)
    }
}

/// The stamp in the file's last comment, if its checksum matches the rest of the file.
fn stamp_in_comment(markup: &[u8]) -> Option<Stamp> {
    let (body, rest) = str::from_utf8(markup).ok()?.rsplit_once("<!-- ")?;
    let (comment, last_tag) = rest.split_once(" -->")?;
    Stamp::parse(comment).filter(|stamp| stamp.fits([body, last_tag].concat().as_bytes()))
}

/// The stamps in the file's hidden sidecar, or `None` if a file that is not ours has that name.
fn stamps_beside(file: &Path) -> io::Result<Option<Vec<Stamp>>> {
    let Some(sidecar) = atomic::file_behind(&sidecar(file))? else { return Ok(None) };
    Ok(String::from_utf8_lossy(&read(&sidecar)?).lines().map(Stamp::parse).collect())
}

fn sidecar(file: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([file.file_name().unwrap_or_default(), ".quadrille".as_ref()]);
    file.with_file_name(name)
}

/// A file that does not exist reads as empty.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    match File::open(file) {
        Ok(file) => file.take(MOST_BYTES).read_to_end(&mut contents).map(|_| contents),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(contents),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_change_of_any_byte_keeps_the_file() {
        for stamping in [Stamping::Comment, Stamping::Sidecar] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("result");
            for text in ["<p>old</p>", "<p><!-- 新 --></p>\n"] {
                assert_eq!(stamping.write(&path, text, 0).unwrap(), None);
            }
            let written = fs::read(&path).unwrap();
            for at in 0..=written.len() {
                let mut changed = written.clone();
                changed.splice(at..written.len().min(at + 1), *b"#");
                fs::write(&path, &changed).unwrap();
                assert_eq!(stamping.write(&path, "", 0).unwrap(), Some(Obstacle::Foreign));
                assert_eq!(fs::read(&path).unwrap(), changed);
            }
        }
    }

    #[test]
    fn results_replace_only_those_that_are_no_more_complete() {
        for stamping in [Stamping::Comment, Stamping::Sidecar] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("result");
            let write = |missing| stamping.write(&path, &format!("{missing}"), missing).unwrap();
            let kept = Some(Obstacle::MoreComplete);
            assert_eq!([2, 3, 2, 0, 1, 0].map(write), [None, kept, None, None, kept, None]);
        }
    }

    #[test]
    fn a_sheet_is_still_ours_if_a_run_ended_between_its_stamp_and_itself() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("marks.csv");
        for text in ["old", "new"] {
            Stamping::Sidecar.write(&path, text, 0).unwrap();
        }
        fs::write(&path, "old").unwrap();
        assert_eq!(Stamping::Sidecar.obstacle(&path, 0).unwrap(), None);
        fs::write(sidecar(&path), "mine").unwrap();
        assert_eq!(Stamping::Sidecar.obstacle(&path, 0).unwrap(), Some(Obstacle::Foreign));
    }
}
