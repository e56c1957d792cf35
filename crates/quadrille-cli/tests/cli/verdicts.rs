//! Sources get the verdict that their judge would give, and our own trouble is never one.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::submission::{C, PYTHON, Submission, java, starting_with, with};
use crate::{finish, in_crate};

fn assert_verdict(result: &Value, verdict: &str, warning: &str) {
    let warnings = result["warnings"].to_string();
    let is_warned = if warning.is_empty() { warnings == "[]" } else { warnings.contains(warning) };
    assert!(result["verdict"] == verdict && is_warned, "{result}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_may_use_the_memory_limit() {
    let deep =
        Submission::new("a.c", starting_with(C, "volatile char room[20 << 20]; room[0] = 0;"));
    assert_verdict(&deep.verdict(&[]), "AC", "");
    assert_verdict(&deep.verdict(&["--memory-limit", "16"]), "RE", "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_brief_peak_of_memory_counts() {
    let hog =
        "static volatile char room[9 << 20]; for (int i = 0; i < 9 << 20; i += 4096) room[i] = 1;";
    let hog = Submission::new("a.c", starting_with(C, hog));
    assert_eq!(hog.verdict(&["--memory-limit", "9", "--time-limit", "20"])["verdict"], "MLE");
    assert_eq!(hog.verdict(&["--memory-limit", "14"])["verdict"], "AC");
}

#[test]
fn flags_reach_the_compiler() {
    let source = Submission::new("a.c", with(C, "line < 4", "line < SIDE"));
    assert_verdict(&source.verdict(&[]), "CE", "");
    assert_verdict(&source.verdict(&["--flags", "-Wall '-DSIDE=(2 + 2)'"]), "AC", "");
    let run = source.run(&["--flags", "-fno-such-flag"]);
    assert!(run.status == 2 && run.stderr.contains("-fno-such-flag"), "{}", run.stderr);
}

#[test]
fn code_that_is_too_new_for_the_judge_gets_a_warning() {
    let right = with(include_str!("../../../../examples/uva227-wrong.c"), "c > 5", "c > 4");
    for (comment, warning) in [("/* old */\n", ""), ("// new\n", "UVa reads this code as c90")] {
        let source = Submission::new("a.c", format!("{right}{comment}"));
        let run = finish(source.command("uva227", &["--json"]), "");
        assert_verdict(&run.json_lines()[0], "AC", warning);
    }
}

#[test]
fn a_failure_on_what_the_statement_leaves_open_gets_a_warning() {
    let source = fs::read(in_crate("tests/programs/monocycle/strict-start-is-goal.c")).unwrap();
    let run = finish(Submission::new("a.c", source).command("monocycle", &["--json"]), "");
    assert_verdict(&run.json_lines()[0], "AC", "start and goal on one cell");
}

#[test]
fn a_source_is_checked_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{C}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_verdict(&Submission::new("a.c", utf16).verdict(&[]), "AC", "UTF-16");
    let pause = with(C, "return 0;", r#"int system(const char *); system("pause");"#);
    assert_verdict(&Submission::new("a.c", pause).verdict(&[]), "AC", "Line 25 has `system");
}

/// A tool of this name that runs `script`, first on the path.
fn with_tool(source: &Submission, name: &str, script: &str) -> crate::Run {
    let tool = source.folder.path().join(name);
    fs::write(&tool, format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{script}\n")).unwrap();
    fs::set_permissions(&tool, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = source.command("kattis2048", &[]);
    command.env("PATH", format!("{}:{}", source.folder.path().display(), env!("PATH")));
    finish(command, "")
}

#[test]
fn a_broken_tool_gives_no_verdict() {
    let run = with_tool(
        &Submission::new("a.rs", "fn main() {}"),
        "rustc",
        "echo 'error: no default toolchain' >&2; exit 1",
    );
    assert!(
        run.status == 2 && run.stdout.is_empty() && run.stderr.contains("no default toolchain"),
        "{}",
        run.stderr
    );
    for words in ["ld: No space left on device", ""] {
        let script = format!("grep -qs board -- $* && {{ echo {words} >&2; exit 1; }}; exec cc $*");
        let run = with_tool(&Submission::new("a.c", C), "gcc", &script);
        assert!(run.status == 2 && run.stdout.is_empty(), "{}", run.stdout);
    }
}

#[test]
fn without_sanitizers_the_check_goes_on_and_says_so() {
    let lacking =
        r#"case "$*" in *sanitize*) echo "cannot find -lasan" >&2; exit 1;; esac; exec cc "$@""#;
    let run = with_tool(&Submission::new("a.c", C), "gcc", lacking);
    assert!(run.status == 0 && run.stderr.contains("no sanitizers"), "{}", run.stderr);
}

/// A limit on the size of files stands in for a full disk.
#[test]
fn output_that_cannot_be_kept_gives_no_verdict() {
    let mut shell = std::process::Command::new("sh");
    let script = r#"ulimit -f 1; exec "$0" check kattis2048 -- "$0" answer kattis2048"#;
    shell.args(["-c", script]).arg(crate::command().get_program()).env("LC_ALL", "C");
    let run = finish(shell, "");
    assert!(
        run.status == 2 && run.stdout.is_empty() && run.stderr.contains("temporary folder"),
        "{}",
        run.stderr
    );
}

#[test]
fn code_for_an_old_compiler_is_built_with_a_warning() {
    if crate::lacks(&["g++"]) {
        return;
    }
    let old =
        with(C, "#include <stdio.h>", "#include <iostream>\nusing namespace std;\nint next[16];");
    let old = with(&old, "int board[16], way;", "int *board = next, way;");
    assert_verdict(&Submission::new("a.cpp", old).verdict(&[]), "AC", "Only an old compiler");
    let older = with(C, "<stdio.h>", "<iostream.h>");
    assert_verdict(&Submission::new("a.cpp", older).verdict(&[]), "AC", "Only an old compiler");
    let misnamed = with(C, "<stdio.h>", "<cstdio>");
    assert_verdict(&Submission::new("a.c", misnamed).verdict(&[]), "AC", "Submit it as C++");
}

#[test]
fn interpreters_keep_to_the_memory_limit() {
    if crate::lacks(&["python3", "javac"]) {
        return;
    }
    let hog =
        Submission::new("a.java", starting_with(&java(), "byte[] room = new byte[100 << 20];"));
    assert_eq!(hog.verdict(&["--memory-limit", "64"])["verdict"], "MLE");
    assert_verdict(&hog.verdict(&["--memory-limit", "128"]), "AC", "");
    let hog = Submission::new("a.py", format!("room = b'x' * (100 << 20)\n{PYTHON}"));
    assert_eq!(hog.verdict(&["--memory-limit", "64"])["verdict"], "MLE");
}

#[test]
fn a_java_package_or_class_name_gets_a_warning() {
    if crate::lacks(&["javac"]) {
        return;
    }
    let named = format!("package course.week3;\n{}", with(&java(), "class Main", "class Game"));
    let source = Submission::new("a.java", named);
    let on_kattis = source.verdict(&[]);
    assert_verdict(&on_kattis, "AC", "");
    assert_eq!((&on_kattis["warnings"], &on_kattis["lines"]), (&json!([]), &json!([])));
    let warnings = |source: &Submission| {
        crate::finish(source.command("xtu1239", &["--search-time", "0"]), "").stderr
    };
    let elsewhere = warnings(&source);
    assert!(elsewhere.contains("Line 1 names a package"), "{elsewhere}");
    assert!(elsewhere.contains("Line 2 calls the main class `Game`"), "{elsewhere}");
    let others =
        "// public class Old\nclass A { public class B {} public static void main(String[] a) {} }";
    let among_others = format!("{others}\n{}", with(&java(), "class Main", "class Game"));
    let source = Submission::new("a.java", among_others);
    assert_verdict(&source.verdict(&[]), "AC", "");
    assert!(warnings(&source).contains("`Game`"));
}

#[test]
fn cpp_with_only_c_headers_is_built_as_cpp() {
    if crate::lacks(&["g++"]) {
        return;
    }
    let source = with(C, "int main", "void get(int &x) { scanf(\"%d\", &x); }\nint main");
    let result = Submission::new("a.c", &source).verdict(&[]);
    assert!(
        result["verdict"] == "AC" && result["warnings"].to_string().contains("C++"),
        "{result}"
    );
    assert_eq!(Submission::new("a.c", &source).verdict(&["--flags", "-std=c99"])["verdict"], "CE");
    assert_eq!(Submission::new("a.c", with(&source, "way;", "way")).verdict(&[])["verdict"], "CE");
}
