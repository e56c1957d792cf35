//! Programs that misbehave, played by shell scripts.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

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
        ("right | tr ' ' '\t'", "", "AC"),
        ("right | tr ' ' '\t'", "--compare exact", "PE"),
        ("right | tr ' ' '\t'", "--compare lines", "PE"),
        ("right | sed 's/$/ /'; echo", "--compare lines", "AC"),
        ("right | tr -d ' '", "", "WA"),
        ("sleep 600", "--time-limit 0.1", "TLE"),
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
    let run = check("noj1044", "", script);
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
fn junk_does_not_say_that_there_is_no_route() {
    let run = check("monocycle", "--strict", "right | sed 's/.*无法.*/Segmentation fault/'");
    assert!(run.stdout.starts_with("WA"), "{}", run.stdout);
    let run = check("monocycle", "--strict", "right | sed 's/.*无法.*/No path/'");
    assert!(run.stdout.starts_with("AC") && run.stdout.contains("Only the last line is judged"));
}

#[test]
fn the_report_shows_white_space_and_no_control_characters() {
    let run = check("kattis2048", "--lang zh", r"printf '\033[2J 1\n'");
    assert!(run.stdout.contains("   1 | \\u{1b}[2J·1↵\n     | ^\n"), "{}", run.stdout);
    assert!(run.stdout.contains("应为 `0`，实际是 `\\u{1b}[2J`"));
}

#[test]
fn the_first_difference_is_marked_in_its_own_line_and_told_in_whole_words() {
    let run = check("uva227", "", "right | tr -d :");
    assert!(run.stdout.contains("   1 | Puzzle·#1↵\n     |          ^\n"), "{}", run.stdout);
    assert!(run.stdout.contains("line 1, column 10: expected `#1:`, found `#1`."));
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
    assert_eq!(
        (&result["verdict"], &result["crash"]),
        (&"MLE".into(), &"used more than 20 MB of memory".into())
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_detached_childs_memory_counts() {
    let hog = "(setsid sh -c 'x=x; while :; do x=$x$x; done' &); sleep 20; right";
    assert_eq!(result("kattis2048", "--memory-limit 30 --time-limit 30", hog)["verdict"], "MLE");
}

#[test]
fn white_space_hides_no_wrong_answer() {
    let hidden = result("xtu1239", "", "right | sed 's/2048/1024/; s/[0-9]$/& /'");
    assert_eq!(
        (&hidden["verdict"], &hidden["mistakes"]),
        (&"WA".into(), &["trailing-space"].into())
    );
    let diagnosis = |result: Value| result["diagnosis"].as_str().unwrap().to_owned();
    assert!(diagnosis(hidden).contains("(PE)"));
    // Only where the judge's habit is not known is there any hope.
    assert!(diagnosis(result("xtu1239", "", "right; echo")).contains("many judges forgive"));
    assert!(!diagnosis(result("uva227", "", "right; echo")).contains("many judges forgive"));
}

#[test]
fn sleeping_is_no_processor_time() {
    let result = result("poj1077", "--time-limit 0.2", "sleep 0.25; right");
    assert_eq!(result["verdict"], "AC", "{result}");
}

#[test]
fn the_users_own_input_comes_first() {
    let folder = tempdir().unwrap();
    let check = |text: &str, script| {
        fs::write(folder.path().join("mine.in"), text).unwrap();
        finish(checking(folder.path(), "poj1077", "--tests 0 --input mine.in", script), "")
    };
    let fails_on_it =
        r#"read -r board; [ "$board" = "4 1 2 x 5 3 7 8 6" ] || echo "$board" | right"#;
    let run = check("\u{feff}4 1 2 x 5 3 7 8 6\r\n", fails_on_it);
    assert!(run.stdout.starts_with("WA Wrong answer on test 1."), "{}", run.stdout);
    let run = check("4 1 2 x 5 3 7 8 9", "right");
    assert!(run.status == 2 && run.stderr.contains("mine.in:1:17"), "{}", run.stderr);
}

#[test]
fn each_mistake_in_a_solution_is_named() {
    let mistakes = [
        ("poj1077", "right | sed '/unsolvable/!y/udlr/durl/'", "tile-direction"),
        ("poj1077", "right | sed '/unsolvable/!y/lr/rl/'", "letters-mixed"),
        ("poj1077", "right | sed '/unsolvable/!y/udlr/UDLR/'", "letter-case"),
        ("poj1077", "right | sed '/unsolvable/!s/.$//'", "move-missing"),
        ("poj1077", "right | sed s/unsolvable/impossible/", "unsolvable-wording"),
        ("poj1077", "right | sed /unsolvable/d", "unsolvable-missed"),
        ("uva10181", "right | sed -E 's/^[UDLR]{31,}$/This puzzle is not solvable./'", "gives-up"),
        ("uva10181", "right | sed -E 's/^[UDLR]{31,}$/&UDUDUDUDUDUDUDUDUDUD/'", "too-many-moves"),
        ("noj1044", "echo $(($(right) + 1))", "time-off-by-one"),
        ("noj1044", "sed '1s/[ESW]$/N/' | right", "wrong-start-heading"),
        ("noj1044", "sed -E '1s/ [YBWG] / R /' | right", "start-colour-ignored"),
        ("noj1044", "sed -E '1s/E$/x/; 1s/W$/E/; 1s/x$/W/' | right", "headings-mixed"),
    ];
    for (problem, script, mistake) in mistakes {
        let result = result(problem, "", script);
        assert_eq!(result["mistakes"], Value::from([mistake]), "{script}: {result}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_process_that_check_did_not_start_lives_on() {
    let (folder, mut shell) = (tempdir().unwrap(), Command::new("bash"));
    let script = r#"exec "$0" check kattis2048 --tests 0 -- "$0" answer kattis2048 > >(tee log)"#;
    shell.args(["-c", script]).arg(command().get_program()).current_dir(&folder);
    assert!(finish(shell, "").stdout.starts_with("AC"));
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_is_left_behind_whatever_ends_the_check() {
    let spawn = "sleep 600 & echo $! >>pids; setsid sleep 600 & echo $! >>pids;";
    let wait_for = |is_so: &dyn Fn() -> bool| {
        (0..6000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(5));
            is_so()
        })
    };
    for (signal, status) in [("", Some(0)), ("INT", Some(130)), ("QUIT", None), ("KILL", None)] {
        let (folder, scratch) = (tempdir().unwrap(), tempdir().unwrap());
        let script =
            format!("{spawn} {}", if signal.is_empty() { "right" } else { "touch started; wait" });
        let mut command =
            checking(folder.path(), "kattis2048", "--tests 0 --time-limit 600", &script);
        command.env("TMPDIR", scratch.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        if !signal.is_empty() {
            assert!(wait_for(&|| folder.path().join("started").exists()));
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", child.id())])
                .status()
                .unwrap();
            // A job in the background of a script is started deaf to SIGQUIT.
            if signal == "QUIT" {
                child.kill().unwrap();
            }
        }
        assert_eq!(child.wait().unwrap().code(), status, "{signal}");
        for pid in fs::read_to_string(folder.path().join("pids")).unwrap().lines() {
            assert!(
                wait_for(&|| !Path::new("/proc").join(pid).exists()),
                "{signal}: {pid} lives on"
            );
        }
        assert!(wait_for(&|| crate::files_in(scratch.path()).is_empty()), "{signal}");
    }
}
