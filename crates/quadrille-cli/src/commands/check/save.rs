//! Keeps a failing input in a file.

use std::path::{Path, PathBuf};

use quadrille::message;

use crate::io::failure::Result;
use crate::io::files;

/// Saves `input` at the `chosen` path or the usual one. If that holds something else, the name gets
/// a number.
pub fn save(problem: &str, chosen: Option<&Path>, input: &[u8]) -> Result<PathBuf> {
    let usual = PathBuf::from(format!("{problem}-failure.in"));
    for path in files::numbered(chosen.unwrap_or(&usual)) {
        // A pipe, a link or a folder is written to only if the user has named it.
        let is_special = path.symlink_metadata().is_ok_and(|found| !found.is_file());
        if (!is_special || chosen == Some(&path)) && files::write_unless_taken(&path, input)? {
            return Ok(path);
        }
    }
    Err(message!("command-no-free-name").into())
}
