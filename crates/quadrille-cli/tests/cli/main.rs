//! Drives the real binary, as a user would.

mod answer;
mod boards;
#[cfg(unix)]
mod check;
mod compile_errors;
#[cfg(unix)]
mod compilers;
#[cfg(target_os = "linux")]
mod confinement;
mod course;
mod explain;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(unix)]
mod field;
#[cfg(unix)]
mod files;
mod generate;
#[cfg(unix)]
mod grade;
#[cfg(unix)]
mod homework;
#[cfg(target_os = "linux")]
mod isolation;
mod language;
#[cfg(unix)]
mod lines;
mod manual;
mod monocycle;
#[cfg(unix)]
mod own_problem;
#[cfg(unix)]
mod package_format;
mod packages;
#[cfg(unix)]
mod play;
mod portable;
#[cfg(unix)]
mod scoring;
mod serve;
mod sliding;
mod story;
mod students;
mod submission;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod trust;
mod twenty48;
#[cfg(unix)]
mod verdicts;
#[cfg(windows)]
mod windows;
#[cfg(unix)]
#[path = "../../benches/support/zip.rs"]
mod zip;

use std::path::{Path, PathBuf};

/// What one run of the binary did.
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn json_lines(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn command() -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command.env_remove("CLICOLOR_FORCE").env("LC_ALL", "C");
    command.env("QUADRILLE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command
}

fn finish(command: std::process::Command, input: impl AsRef<[u8]>) -> Run {
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input.as_ref()).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn quadrille(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = command();
    command.args(arguments);
    finish(command, input)
}

/// Whether one of these tools is not installed, so that a test has to be left out. In CI all must be.
fn lacks(tools: &[&str]) -> bool {
    let runs = |tool: &&str| {
        std::process::Command::new(if cfg!(windows) { tool.trim_end_matches('3') } else { tool })
            .arg("--version")
            .output()
            .is_ok_and(|run| run.status.success())
    };
    let missing: Vec<_> = tools.iter().filter(|tool| !runs(tool)).collect();
    assert!(missing.is_empty() || std::env::var_os("CI").is_none(), "CI lacks {missing:?}");
    !missing.is_empty()
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Published test data, which is not ours to bundle. A test that reads it has `published` in its
/// name, and is ignored unless it is asked for.
fn published_data(path: &str) -> PathBuf {
    let folder = std::env::var_os("QUADRILLE_TEST_DATA");
    Path::new(&folder.expect("QUADRILLE_TEST_DATA names the folder of the data")).join(path)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// The words that name each command, at every level.
fn every_command() -> Vec<Vec<String>> {
    let (mut all, mut next) = (vec![Vec::<String>::new()], 0);
    while let Some(path) = all.get(next).cloned() {
        let help = help(&path, "en");
        let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
        let listed = listed.take_while(|line| !line.is_empty()).filter(|l| !l.starts_with("   "));
        let names = listed.filter_map(|line| line.split_whitespace().next());
        all.extend(names.filter(|&n| n != "help").map(|n| [&path[..], &[n.into()]].concat()));
        next += 1;
    }
    assert!(all.len() > 20);
    all
}

fn help(command: &[String], language: &str) -> String {
    let words = command.iter().map(String::as_str).chain(["--help", "--lang", language]);
    quadrille(&Vec::from_iter(words), "").stdout
}

#[test]
fn every_help_has_an_example() {
    for command in every_command() {
        assert!(help(&command, "en").contains("Example"), "{command:?}");
        assert!(help(&command, "zh").contains("示例"), "{command:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_lack_of_memory_is_reported_with_status_2() {
    let maze = (".".repeat(4096) + "\n").repeat(4096);
    let jobs = [
        ("monocycle --from 0,0 --to 4095,4095", &*maze),
        ("2048", "2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0"),
    ];
    for (arguments, input) in jobs {
        let mut shell = std::process::Command::new("sh");
        // The program itself takes 40 MB of this.
        shell.arg("-c").arg(format!("ulimit -v 64000; exec \"$0\" solve {arguments}"));
        shell.arg(command().get_program());
        let run = finish(shell, input);
        assert!(run.status == 2 && run.stderr.contains("memory allocation of"), "{}", run.stderr);
    }
}

/// Takes `nodes` and `seconds` out of an answer, since they vary from run to run.
fn take_cost(answer: &mut serde_json::Value) -> (u64, f64) {
    let mut take = |name| answer.as_object_mut().unwrap().remove(name).unwrap();
    (take("nodes").as_u64().unwrap(), take("seconds").as_f64().unwrap())
}
