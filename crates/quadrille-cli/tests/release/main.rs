//! Replays what release 0.1.0 was asked and what it answered, so that no later version breaks a
//! script that was written against it.
//!
//! Each line in `fixtures/` is one exchange with the binary of commit 52b7a7c: a command run with
//! pipes in an empty folder, or a request to its server. The answers are as that binary gave them.
//! They are never recorded again from a later version: if one no longer holds, mend the program.
//! A later release adds files of its own.

mod commands;
mod compare;
mod routes;

use std::path::Path;
use std::process::Command;

use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_quadrille");

/// The binary, kept apart from the user's tables, games and locale.
fn quadrille(folder: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command.current_dir(folder).env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
    command.env("QUADRILLE_CACHE", folder.join("cache")).env("QUADRILLE_DATA", folder.join("data"));
    command
}

/// Tries every exchange of a fixture, and then fails with all that no longer hold.
fn replay(fixture: &str, mut holds: impl FnMut(&Value) -> Result<(), String>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/fixtures").join(fixture);
    let text = std::fs::read_to_string(path).unwrap();
    assert!(!text.is_empty(), "{fixture} is empty");
    let mut breaks = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if let Err(difference) = holds(&serde_json::from_str(line).unwrap()) {
            breaks.push(format!("{fixture}:{number}: {difference}"));
        }
    }
    assert!(breaks.is_empty(), "this is not what the release did:\n\n{}", breaks.join("\n\n"));
}

/// The strings in a list of an exchange. A list that is left out is empty.
fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap()).collect()
}
