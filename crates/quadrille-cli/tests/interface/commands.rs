//! The command line. Standard error is for people, so it is not compared.
//!
//! | Field | Meaning |
//! |---|---|
//! | `args`, `stdin`, `locale` | How the command is run; the locale is `C` unless it is given |
//! | `files` | What lies in its folder beforehand |
//! | `continues` | It runs in the folder that the line before left, and not in a new one |
//! | `status`, `writes` | The exit status, and files that are there afterwards |
//! | `stdout` | The exact output, or with `free_last_line` all but its last line |
//! | `json` | The output as a list of its lines, by the rules in [`compare`] |
//!
//! Without `stdout` or `json` any output will do, as long as there is some.

use std::fs;
use std::path::Path;
use std::process::Output;
use std::time::Duration;

use serde_json::Value;

use crate::compare::{self, same};
use crate::{BINARY, quadrille, run_cases, strings};

/// What needs a terminal, a browser or much time ends in `--help`, which is reached only if every
/// flag and value before it is accepted.
#[test]
fn usage() {
    run_commands("usage.jsonl");
}

#[test]
fn problems_answer_explain_and_gen() {
    run_commands("judge.jsonl");
}

#[cfg(unix)]
#[test]
fn check() {
    run_commands("check.jsonl");
}

#[test]
fn solve() {
    run_commands("solve.jsonl");
}

#[test]
fn replay_and_autoplay() {
    run_commands("games.jsonl");
}

#[test]
fn tables() {
    run_commands("tables.jsonl");
}

#[test]
fn train_and_weights() {
    run_commands("train.jsonl");
}

fn run_commands(file: &str) {
    let mut folder = tempfile::tempdir().unwrap();
    run_cases(file, |case| {
        if case["continues"] != true {
            folder = tempfile::tempdir().unwrap();
        }
        let output = run(case, folder.path());
        check_case(case, &output, folder.path()).map_err(|difference| {
            let args = strings(&case["args"]).join(" ");
            format!("quadrille {args}\n{difference}\n{}", String::from_utf8_lossy(&output.stderr))
        })
    });
}

fn run(case: &Value, folder: &Path) -> Output {
    for (name, text) in case["files"].as_object().into_iter().flatten() {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.as_str().unwrap()).unwrap();
    }
    let mut command = assert_cmd::Command::from_std(quadrille(folder, case));
    // With this, `check` has a right program to test that needs no compiler.
    command.env("QUADRILLE", BINARY);
    command.args(strings(&case["args"])).timeout(Duration::from_secs(120));
    command.write_stdin(case["stdin"].as_str().unwrap_or_default()).output().unwrap()
}

fn check_case(case: &Value, output: &Output, folder: &Path) -> Result<(), String> {
    same("the status", case["status"].as_i64(), output.status.code().map(i64::from))?;
    for name in strings(&case["writes"]) {
        if !folder.join(name).is_file() {
            return Err(format!("{name} is not written"));
        }
    }
    let stdout = &*String::from_utf8_lossy(&output.stdout);
    match case["stdout"].as_str() {
        Some(expected) if case["free_last_line"] == true => {
            same("the output", without_last_line(expected), without_last_line(stdout))
        }
        Some(expected) => same("the output", expected, stdout),
        None if case["json"].is_array() => compare::json(case, &json_lines(stdout)?),
        None if stdout.is_empty() => Err("there is no output".into()),
        None => Ok(()),
    }
}

fn without_last_line(text: &str) -> &str {
    text.trim_end().rsplit_once('\n').map_or("", |(rest, _)| rest)
}

fn json_lines(text: &str) -> Result<Value, String> {
    let parse = |line| serde_json::from_str::<Value>(line).map_err(|_| format!("not JSON: {line}"));
    text.lines().map(parse).collect()
}
