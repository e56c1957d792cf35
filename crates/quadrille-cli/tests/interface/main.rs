//! Table-driven tests of the documented interface: the flags, the JSON fields and the routes.
//!
//! Each line in `cases/` is one case: a command that runs with pipes in an empty folder, or a request
//! to the server, with its expected result. When documented behaviour changes, its cases change too.

mod commands;
mod compare;
mod routes;

use std::path::Path;
use std::process::Command;

use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_quadrille");

/// The binary, kept apart from the user's tables, games and locale.
fn quadrille(folder: &Path, case: &Value) -> Command {
    let locale = case["locale"].as_str().unwrap_or("C");
    let mut command = Command::new(BINARY);
    command.current_dir(folder).env("LC_ALL", locale).env_remove("CLICOLOR_FORCE");
    command.env("QUADRILLE_CACHE", folder.join("cache")).env("QUADRILLE_DATA", folder.join("data"));
    command
}

/// Runs every case of a file, and then fails with all those that did not pass.
fn run_cases(file: &str, mut check_case: impl FnMut(&Value) -> Result<(), String>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/interface/cases").join(file);
    let text = std::fs::read_to_string(path).unwrap();
    assert!(!text.is_empty(), "{file} is empty");
    let mut failures = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if let Err(difference) = check_case(&serde_json::from_str(line).unwrap()) {
            failures.push(format!("{file}:{number}: {difference}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// The strings in a list of a case. A list that is left out is empty.
fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap()).collect()
}
