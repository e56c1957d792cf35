//! Compile errors are told in plain words, and mended.

use serde_json::{Value, json};

use crate::submission::{C, PYTHON, Submission, java, with};

fn spoiled(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.into(), |text, (old, new)| with(&text, old, new))
}

fn lines(result: &Value) -> Value {
    result["lines"].as_array().unwrap().iter().map(|place| place["line"].clone()).collect()
}

/// The lines that a diff adds, without their indentation.
fn added(diff: &Value) -> Vec<&str> {
    let lines = diff.as_str().unwrap_or_default().lines().skip(2);
    lines.filter_map(|line| line.strip_prefix('+')).map(str::trim).collect()
}

#[test]
fn several_errors_are_mended_in_one_run() {
    let changes = [("way;", "way"), ("(tile == 0)", "(Tile == 0)"), ("printf", "prinft")];
    let result = Submission::new("a.c", spoiled(C, &changes)).result(&[]);
    assert_eq!(lines(&result), json!([4, 13, 24]), "{result}");
    let original: Vec<_> = C.lines().map(str::trim).collect();
    assert_eq!(added(&result["fix"]), [original[3], original[12], original[23]]);
    assert_eq!(result["compiling_edit"], Value::Null);
    assert!(result["diagnosis"].as_str().unwrap().contains("error: "));
}

#[test]
fn the_terminal_has_plain_words_in_place_of_the_compilers() {
    let source = Submission::new("a.c", with(C, "return 0;", "return 0"));
    for (language, words) in [("en", "A `;` is missing"), ("zh", "缺少 `;`")] {
        let shown = source.run(&["--search-time", "0", "--lang", language]).stdout;
        assert!(shown.contains("a.c:25") && shown.contains(words), "{shown}");
        assert!(!shown.contains("error: "), "{shown}");
    }
    let unusual = Submission::new("a.c", with(C, "return 0;", "goto end;"));
    assert!(unusual.run(&["--search-time", "0"]).stdout.contains("error: "));
}

#[test]
fn pasted_code_is_mended_and_then_its_wrong_answer() {
    let code = spoiled(C, &[(" <stdio.h>", ""), (r#""\n""#, "\"\n\""), ("line < 4", "line < 3")]);
    let pasted = format!("My solution\n{}Thanks for reading\n", code.replace('<', "&lt;"));
    let result = Submission::new("a.c", pasted).result(&[]);
    let added = added(&result["fix"]);
    assert!(added.contains(&"#include <stdio.h>"), "{result}");
    assert!(!added.iter().any(|line| line.contains("line < 3") || line.contains("&lt;")));
}

#[test]
fn an_edit_that_only_compiles_is_no_fix() {
    let source = Submission::new("a.c", "int mian(void) { return 0; }\n");
    let result = source.result(&["--search-time", "3"]);
    assert_eq!(result["fix"], Value::Null);
    assert_eq!(added(&result["compiling_edit"]), ["int main(void) { return 0; }"]);
    let shown = source.run(&["--search-time", "3"]).stdout;
    assert!(shown.contains("only makes it compile") && shown.contains("still wrong"), "{shown}");
}

#[test]
fn python_and_java_are_mended_too() {
    if crate::lacks(&["python3", "javac"]) {
        return;
    }
    let python = spoiled(PYTHON, &[("range(way):", "range(way)"), ("i += 1", "i++")]);
    let result = Submission::new("a.py", python).result(&[]);
    assert_eq!(added(&result["fix"]), ["for _ in range(way):", "i += 1"], "{result}");
    let java =
        spoiled(&java(), &[("static java.util.Scanner", "static Scanner"), ("*= 2;", "*= 2")]);
    let result = Submission::new("a.java", java).result(&[]);
    assert_eq!(lines(&result), json!([2, 15]), "{result}");
    assert!(added(&result["fix"]).contains(&"import java.util.*;"), "{result}");
}
