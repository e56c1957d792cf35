//! Keeps a failing input, or an edit, in a file.

use std::path::{Path, PathBuf};

use quadrille::message;
use quadrille_check::{CheckResult, Source};

use crate::io::failure::Result;
use crate::io::name::Name;
use crate::io::{files, report};

/// Saves `input` at the `chosen` path or the usual one. If that holds something else, the name gets
/// a number.
pub fn save(problem: &str, chosen: Option<&Path>, input: &[u8]) -> Result<PathBuf> {
    let usual = PathBuf::from(format!("{problem}-failure.in"));
    save_as(chosen.unwrap_or(&usual), chosen.is_some(), input)
}

/// Saves the edit, if there is one, and tells where. The verdict is worth having even if that fails.
pub fn save_patch(path: &Path, source: &Source, result: &CheckResult) {
    let Some(fix) = &result.fix else { return };
    match source.patch_to(&fix.source).map(|patch| save_as(path, true, &patch)) {
        Some(Ok(path)) => report::note(message!("command-patch-saved", name = Name::of(path))),
        Some(Err(trouble)) => report::warning(trouble.message()),
        None => report::warning(message!("command-no-patch")),
    }
}

fn save_as(wanted: &Path, is_chosen: bool, contents: &[u8]) -> Result<PathBuf> {
    for path in files::numbered(wanted) {
        // A pipe, a link or a folder is written to only if the user has named it.
        let is_special = path.symlink_metadata().is_ok_and(|found| !found.is_file());
        if (!is_special || is_chosen && path == wanted)
            && files::write_unless_taken(&path, contents)?
        {
            return Ok(path);
        }
    }
    Err(message!("command-no-free-name").into())
}
