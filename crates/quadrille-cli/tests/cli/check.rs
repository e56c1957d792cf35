//! Programs that misbehave, played by shell scripts.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::tempdir;

use crate::{Run, command, finish};

/// A command that checks `script`, in which `right` prints the right answer.
fn checking(folder: &Path, problem: &str, flags: &str, script: &str) -> Command {
    let mut command = command();
    command.current_dir(folder).args(["check", problem]).args(flags.split_whitespace());
    let right = format!(r#"right() {{ "$QUADRILLE" answer {problem} "$@"; }}; {script}"#);
    command.env("QUADRILLE", env!("CARGO_BIN_EXE_quadrille")).args(["--", "sh", "-c", &right]);
    command
}

fn check(problem: &str, flags: &str, script: &str) -> Run {
    finish(checking(tempdir().unwrap().path(), problem, &format!("--tests 8 {flags}"), script), "")
}

fn result(problem: &str, flags: &str, script: &str) -> Value {
    check(problem, &format!("--json {flags}"), script).json_lines().remove(0)
}

#[test]
fn each_misbehaviour_has_its_verdict() {
    let verdicts = [
        ("right", "", "AC"),
        (r#"right | awk '{ printf "%s\r\n", $0 }'"#, "", "AC"),
        ("true", "", "WA"),
        ("right | tr ' ' '\t'", "", "PE"),
        ("right; exit 3", "", "RE"),
        ("kill -SEGV $$", "", "RE"),
        ("while :; do :; done", "--time-limit 0.3", "TLE"),
        ("yes", "", "OLE"),
    ];
    for (script, flags, verdict) in verdicts {
        let result = result("kattis2048", flags, script);
        assert_eq!(result["verdict"], verdict, "{script}: {result}");
        assert_eq!(result["input"].is_null(), verdict == "AC");
    }
}

#[test]
fn a_missing_final_newline_fails_only_where_the_judge_minds() {
    let script = r#"printf %s "$(right)""#;
    let run = check("kattis2048", "", script);
    assert!(run.status == 0 && run.stderr.contains("warning: The output lacks its final newline"));
    assert_eq!(result("uva227", "", script)["verdict"], "PE");
}

#[test]
fn monocycle_counts_only_the_last_lines_number() {
    assert_eq!(result("monocycle", "--strict", "right --prompts | tr -d '\n'")["verdict"], "AC");
    assert_eq!(result("monocycle", "", "echo 'Maze 1?'; right | tr -cd 0-9")["verdict"], "AC");
    assert_eq!(result("monocycle", "", "right; echo 0")["verdict"], "WA");
}

#[test]
fn the_report_shows_white_space_and_no_control_characters() {
    let run = check("kattis2048", "--lang zh", r"printf '\033[2J 1\n'");
    assert!(run.stdout.contains("   1 | \\u{1b}[2J·1↵\n     | ^\n"), "{}", run.stdout);
    assert!(run.stdout.contains("没有与之相符的常见错误"));
}

#[test]
fn the_saved_input_takes_no_other_files_place() {
    let folder = tempdir().unwrap();
    let taken = folder.path().join("xtu1239-failure.in");
    fs::write(&taken, "mine").unwrap();
    let run = finish(checking(folder.path(), "xtu1239", "--json --tests 0", "true"), "");
    assert_eq!(run.json_lines()[0]["saved"], "xtu1239-failure-2.in");
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
}

#[test]
fn what_cannot_be_built_or_started_is_named() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("-bad name.c"), "int main( {").unwrap();
    let check = |arguments: &[&str], path: Option<&str>| {
        let mut command = command();
        command.current_dir(&folder).args(["check", "uva227", "--json"]).args(arguments);
        command.envs(path.map(|path| ("PATH", path)));
        finish(command, "")
    };
    let run = check(&["./-bad name.c"], None);
    assert_eq!((run.status, &run.json_lines()[0]["verdict"]), (1, &"CE".into()));
    let run = check(&["./-bad name.c"], Some("/nowhere"));
    assert!(run.status == 2 && run.stderr.contains("C needs `gcc`"), "{}", run.stderr);
    let run = check(&["--", "no-such-program"], None);
    assert!(run.status == 2 && run.stderr.contains("cannot run no-such-program"), "{}", run.stderr);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_limited() {
    let result =
        result("kattis2048", "--memory-limit 20 --time-limit 30", "x=x; while :; do x=$x$x; done");
    assert_eq!(result["crash"], "used more than 20 MB of memory");
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind_even_after_ctrl_c() {
    let spawn = "sleep 600 & echo $! >>pids; setsid sleep 600 & echo $! >>pids;";
    for (ending, is_interrupted) in [("right", false), ("touch started; wait", true)] {
        let folder = tempdir().unwrap();
        let script = format!("{spawn} {ending}");
        let mut command =
            checking(folder.path(), "kattis2048", "--tests 0 --time-limit 60", &script);
        let mut child = command
            .stdout(std::process::Stdio::null())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        if is_interrupted {
            while !folder.path().join("started").exists() && child.try_wait().unwrap().is_none() {
                std::thread::sleep(std::time::Duration::from_millis(5));
            }
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        }
        assert_eq!(child.wait().unwrap().code(), Some(if is_interrupted { 130 } else { 0 }));
        for pid in fs::read_to_string(folder.path().join("pids")).unwrap().lines() {
            assert!(!Path::new("/proc").join(pid).exists(), "{pid} lives on");
        }
    }
}
