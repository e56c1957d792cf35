//! Compilers other than a new GCC: Clang with LLVM's library, as on macOS, and one without sanitizers.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use crate::submission::{C, Submission, starting_with, with};
use crate::{command, finish};

/// Puts a script called `compiler` beside the source.
fn with_compiler(source: Submission, script: &str) -> Submission {
    // A shell writes it, since a file that this process has had open may be busy for a while.
    let mut shell = Command::new("sh");
    shell.current_dir(&source.folder).args(["-c", "cat >compiler"]);
    finish(shell, format!("#!/bin/sh\n{script}\n"));
    let path = source.folder.path().join("compiler");
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    source
}

#[test]
#[ignore = "needs Clang and libc++; .ci/run runs it"]
fn clang_takes_what_a_judges_gcc_takes() {
    let extras = "using namespace std; vector<int> spare{1, 2}; random_shuffle(spare.begin(), spare.end()); \
                  register long two = __gcd(4, 6) + __lg(1); auto [a, b] = pair<int, int>(1, 2); \
                  int pair[] = {two, a + b};";
    let text = starting_with(&with(C, "<stdio.h>", "<bits/stdc++.h>"), extras);
    let source = Submission::new("a.cpp", with(&text, "line < 4", "line < 3"));
    // Apple's Clang has C++98 as its default.
    let source = with_compiler(
        source,
        r#"case "$*" in *-std=*) ;; *) set -- -std=gnu++98 "$@" ;; esac
        exec clang++ -stdlib=libc++ "$@""#,
    );
    let result = source.result(&["--compiler", "./compiler"]);
    assert!(result["fix"].as_str().is_some_and(|fix| fix.contains("line < 4")), "{result}");
    assert!(!result["warnings"].to_string().contains("compiler takes"), "{result}");
}

#[test]
fn without_sanitizers_an_index_out_of_bounds_is_still_found() {
    if crate::lacks(&["g++"]) {
        return;
    }
    let script =
        r#"case "$*" in *-fsanitize*) echo unknown flag >&2; exit 1 ;; esac; exec g++ "$@""#;
    let faults = [
        (
            "static int grid[3][3]; int *end = &grid[2][3]; volatile int n = 3; *grid[0] = grid[0][n];",
            "int [3]",
        ),
        ("std::vector<std::vector<int> > v(2, std::vector<int>(1)); v[1][1] = 0;", "vector [1]"),
    ];
    for (statement, size) in faults {
        let text =
            starting_with(&with(C, "<stdio.h>\n", "<stdio.h>\n#include <vector>"), statement);
        let source = with_compiler(Submission::new("a.cpp", text), script);
        let result = source.verdict(&["--compiler", "./compiler"]);
        let first = &result["lines"][0];
        assert_eq!((&result["verdict"], &first["line"]), (&json!("AC"), &json!(4)), "{result}");
        assert!(first["why"].as_str().unwrap().contains(size), "{result}");
    }
}

#[test]
fn a_named_compiler_must_exist_and_be_supported() {
    let source = Submission::new("a.c", C);
    for (name, words) in [("./nothing", "neither a program nor a folder"), ("cl", "(MSVC)")] {
        let run = source.run(&["--compiler", name]);
        assert!(run.status == 2 && run.stderr.contains(words), "{}", run.stderr);
    }
}

#[test]
fn a_crash_tells_of_a_stack_as_small_as_that_of_macos() {
    let deep = starting_with(C, "volatile char deep[100 << 20]; deep[0] = 0;");
    let source = Submission::new("a.c", deep);
    let mut shell = Command::new("sh");
    let script =
        r#"ulimit -s 65520; exec "$0" check kattis2048 a.c --tests 0 --search-time 0 --lang en"#;
    shell.current_dir(&source.folder).args(["-c", script]).arg(command().get_program());
    let shown = finish(shell, "").stdout;
    assert!(shown.starts_with("RE") && shown.contains("only 64 MB of stack"), "{shown}");
}

#[test]
fn a_saved_patch_applies_to_a_chinese_line_in_gbk_with_crlf() {
    if crate::lacks(&["patch"]) {
        return;
    }
    let right = with(C, "line++) {", "line++) { // 每一行").replace('\n', "\r\n");
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let source = Submission::new("作业.c", gbk(&with(&right, "line < 4", "line < 3")));
    assert!(source.run(&["--patch", "fix.diff"]).stderr.contains("saved in fix.diff"));
    let mut patch = Command::new("patch");
    patch.current_dir(&source.folder).args(["-i", "fix.diff"]);
    assert_eq!(finish(patch, "").status, 0);
    assert_eq!(fs::read(source.folder.path().join(source.name)).unwrap(), gbk(&right));
}
