//! `check` points at the faulty line, and its edit mends the program.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::finish;
use crate::submission::{C, PYTHON, Submission, java, starting_with, with};

fn assert_first_line(result: &Value, verdict: &str, line: usize, words: &str) {
    let first = &result["lines"][0];
    let says_so = first["why"].as_str().is_some_and(|why| why.contains(words));
    assert!(result["verdict"] == verdict && first["line"] == line && says_so, "{result}");
}

/// Checks that the file is untouched, and that it passes once `patch` has applied the fix.
fn assert_mended(source: &Submission) -> Value {
    let path = source.folder.path().join(source.name);
    let (before, result) = (fs::read(&path).unwrap(), source.result(&[]));
    assert_eq!(fs::read(&path).unwrap(), before);
    let mut patch = Command::new("patch");
    patch.current_dir(&source.folder);
    let patched = finish(patch, result["fix"].as_str().unwrap_or_else(|| panic!("{result}")));
    assert_eq!(patched.status, 0, "{}{result}", patched.stdout);
    let after = source.verdict(&["--seed", "77"]);
    assert_eq!((&after["verdict"], &after["lines"]), (&json!("AC"), &json!([])), "{result}");
    result
}

#[test]
fn a_wrong_number_is_shown_with_its_edit() {
    let source = Submission::new("a.c", with(C, "line < 4", "line < 3"));
    let shown = source.run(&[]).stdout;
    assert!(
        shown.contains("a.c:7 (sure)") && shown.contains(">  7 |     for (int line = 0; line < 3;"),
        "{shown}"
    );
    assert!(shown.contains("\n+    for (int line = 0; line < 4; line++) {\n"), "{shown}");

    let withheld = source.result(&["--no-fix"]);
    assert_first_line(&withheld, "WA", 7, "An edit here");
    assert!(withheld["fix"].is_null() && !source.run(&["--no-fix"]).stdout.contains("line < 4"));
    let unsearched = source.verdict(&[]);
    assert!(unsearched["lines"][0]["confidence"] == "possible" && unsearched["fix"].is_null());
}

#[test]
fn a_fix_applies_however_the_file_was_saved() {
    if crate::lacks(&["python3", "patch"]) {
        return;
    }
    let wrong = with(C, "line < 4", "line < 3");
    let at_the_end = with(C, "0;\n}\n", "1; }");
    let gbk = [
        wrong.split_once('\n').unwrap().0.as_bytes(),
        b" // \xce\xde\xbd\xe2\n",
        wrong.split_once('\n').unwrap().1.as_bytes(),
    ]
    .concat();
    let files = [
        wrong.replace('\n', "\r\n").into(),
        format!("\u{feff}{wrong}").into(),
        at_the_end.into(),
        gbk,
    ];
    for file in files {
        assert_mended(&Submission::new("我的 作业.c", file));
    }
    let wrong = with(PYTHON, "+= tiles", "-= tiles");
    for first in [&b"# coding: gbk \xce\xde\xbd\xe2\n"[..], b"# \xce\xde\xbd\xe2\n"] {
        assert_mended(&Submission::new("a.py", [first, wrong.as_bytes()].concat()));
    }
}

/// One compilation for each edit is the obvious twin of a schema.
#[test]
fn a_search_without_hosts_finds_the_same() {
    let source = Submission::new("a.c", with(C, "open && out", "open || out"));
    let mut portable = source.command("kattis2048", &["--json"]);
    portable.env("QUADRILLE_PORTABLE", "1");
    let (portable, hosted) = (finish(portable, "").json_lines().remove(0), source.result(&[]));
    assert!(hosted["fix"].is_string() && portable["fix"] == hosted["fix"], "{portable}\n{hosted}");
}

#[test]
fn each_language_has_its_slips_mended() {
    if crate::lacks(&["g++", "python3", "javac", "patch"]) {
        return;
    }
    let cpp = with(C, "<stdio.h>", "<bits/stdc++.h>");
    let slips = [
        ("a.c", with(C, "                open = 0;\n", ""), 15),
        ("a.c", with(C, "if (tile == 0) continue;", "if (tile = 0) continue;"), 13),
        ("a.cpp", with(&cpp, "along * 4 + line", "along * 4 + i"), 11),
        ("a.java", with(&java(), "continue", "break"), 13),
        ("a.py", with(PYTHON, "range(-way % 4)", "range(way % 4)"), 13),
        ("a.py", with(PYTHON, "        i += 1\n", ""), 10),
    ];
    for (name, source, line) in slips {
        let result = assert_mended(&Submission::new(name, source));
        let lines = result["lines"].as_array().unwrap();
        assert!(lines.len() <= 3 && lines.iter().any(|it| it["line"] == line), "{result}");
    }
}

#[test]
fn a_fault_behind_white_space_is_mended_with_it() {
    let source = with(&with(C, "== tile)", "== tile && tile < 512)"), r#"? "\n""#, r#"? " \n""#);
    let result = Submission::new("a.c", source).result(&["--compare", "exact"]);
    assert_first_line(&result, "WA", 14, "An edit here");
    assert_eq!(result["lines"][1]["line"], 24);
}

#[test]
fn an_accident_is_named_at_its_line() {
    let accidents = [
        (starting_with(C, r#"freopen("in.txt", "r", stdin);"#), "WA", 4, "gives no file"),
        (
            starting_with(C, "#define LOCAL\n#ifdef LOCAL\nfreopen(\"in\", \"r\", stdin);\n#endif"),
            "WA",
            6,
            "gives no file",
        ),
        (
            starting_with(C, r#"if (!freopen("in.txt", "r", stdin)) return 0;"#),
            "WA",
            4,
            "gives no file",
        ),
        (
            with(
                C,
                "    return",
                "    for (int i = 0; i < 16; i++) printf(\"at %d\", i);\n    return",
            ),
            "WA",
            25,
            "`at`",
        ),
        (with(C, r#": " ")"#, ": \"\u{3000}\")"), "WA", 24, "U+3000"),
        (starting_with(C, r#"printf("Enter the board:\n");"#), "WA", 4, "no prompt"),
        (with(C, "*= 2;", r#"*= 2; printf("merged %d\n", tile);"#), "WA", 15, "`merged`"),
        (
            format!("#include <conio.h>\n{}", with(C, "return 0;", "getch();")),
            "CE",
            1,
            "Windows-only",
        ),
        (with(C, r#"scanf("%d", &way)"#, r#"scanf_s("%d", &way)"#), "CE", 6, "Visual C++"),
        (with(C, "way;", "way； // 方向；"), "CE", 4, "full-width"),
    ];
    for (source, verdict, line, words) in accidents {
        let result = Submission::new("a.c", source).result(&[]);
        assert_first_line(&result, verdict, line, words);
        assert!(result["fix"].is_string(), "{result}");
    }
    let commented = format!("#define N 16 // 格子，十六个\n{}", with(C, "&way", "&why"));
    assert_first_line(&Submission::new("a.c", commented).verdict(&[]), "CE", 7, "`why`");
    let guarded =
        starting_with(C, "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif");
    let result = Submission::new("a.c", with(&guarded, "line < 4", "line < 3")).verdict(&[]);
    assert!(
        result["verdict"] == "WA" && !result["lines"].to_string().contains("in.txt"),
        "{result}"
    );
}

#[test]
#[ignore = "needs the sanitizers; .ci/run runs it"]
fn a_memory_error_is_a_warning_unless_the_check_is_strict() {
    let short = starting_with(C, r#"static char word[5]; sscanf("RIGHT", "%s", word);"#);
    let source = Submission::new("a.c", short);
    let result = source.verdict(&[]);
    assert_first_line(&result, "AC", 4, "writes past the end of `word`");
    assert!(result["warnings"][0].as_str().unwrap().contains("line 4"));
    assert_first_line(&source.verdict(&["--strict"]), "RE", 4, "`word`");
}

#[test]
#[ignore = "needs the sanitizers, Python and Java; .ci/run runs it"]
fn a_crash_or_an_endless_loop_gives_its_line_without_a_search() {
    let (endless, rust) = (
        ("i < 4; i++) {", "i < 4; count++) {"),
        "fn main() {\n    Vec::<u8>::new().remove(0);\n}\n",
    );
    let faults = [
        ("a.c", with(C, "count = 0,", "count = *(volatile int *)0,"), "RE", 8, "SIGSEGV"),
        ("a.c", starting_with(C, "for (volatile int i = 0; i < 1;) {}"), "TLE", 4, "going round"),
        ("a.java", with(&java(), "3 - i", "4 - i"), "RE", 12, "IndexOutOfBounds"),
        (
            "a.java",
            with(&with(&java(), endless.0, endless.1), "board[at[i]];", "0;"),
            "TLE",
            9,
            "going round",
        ),
        ("a.py", with(PYTHON, "i + 1 < len", "i < len"), "RE", 9, "IndexError"),
        ("a.py", with(PYTHON, "i += 1", "pass"), "TLE", 8, "going round"),
        (
            "a.py",
            with(PYTHON, "print(\" \".join(map(str, row)))", "print row"),
            "CE",
            16,
            "Python 2",
        ),
        ("a.py", with(PYTHON, "int(input())", "int(raw_input())"), "RE", 2, "Python 2"),
        ("a.py", with(PYTHON, "int(input())", "int(input('Way? '))"), "WA", 2, "no prompt"),
        ("a.rs", rust.into(), "RE", 2, "index"),
    ];
    for (name, source, verdict, line, words) in faults {
        assert_first_line(
            &Submission::new(name, source).verdict(&["--time-limit", "1"]),
            verdict,
            line,
            words,
        );
    }
}

#[test]
fn a_source_stays_text_in_the_terminal() {
    let source = with(C, "line < 4; line++) {", "line < 3; line++) { /* \x1b[2J */");
    let shown = Submission::new("a.c", source).run(&[]).stdout;
    assert!(shown.contains(r"\u{1b}[2J") && !shown.contains('\x1b'), "{shown}");
}

#[test]
fn a_check_gives_the_same_result_again_and_on_any_threads() {
    let wrong = with(C, "3 - i", "3 - line");
    let course = crate::course::Course::new(&[("a.c", &wrong)]);
    let [first, second] = [1, 3].map(|threads| {
        course.results(&format!("check kattis2048 a.c --search-time 200 --threads {threads}"))
    });
    assert!(first[0]["fix"].is_string(), "{}", first[0]);
    assert_eq!(first, second);
}
