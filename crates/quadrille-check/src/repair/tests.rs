//! Tests of mutant schemata against real compilations, and of the edits that must never be offered.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use super::edit::Edit;
use super::operators;
use super::schema::Schema;
use super::slots::{parts, slots};
use crate::backend::diagnostics;
use crate::source::SourceLanguage;
use crate::syntax::Syntax;

/// A program with every form of slot, in which no edit leads to reading an unset variable.
const PROGRAM: &str = r#"#include <stdio.h>
const int steps[] = {3, 1, 4, 1};
int total = 2;
int main(void) {
    int weights[2] = {5, 9}, sum = 0, last = 1;
    for (int i = 0; i < 4; i++) {
        int step = steps[i & 3];
        if (step == 1) continue; // comment
        else if (step > 3) total -= step;
        switch (i) { case 0: sum++; break; default: last = sum; }
        sum += step * weights[1] + weights[0]; // comment
    }
    printf("%d %d %d\n", sum, total, last);
    return 0;
}
"#;

fn edits_of(syntax: &Syntax) -> Vec<Edit> {
    operators::edits(syntax, ["", ""], &[], &|| false)
}

/// Builds `text` with the fork server, or else returns the compiler's messages.
fn build(folder: &Path, text: &str) -> Result<(), String> {
    fs::write(folder.join("a.c"), text).unwrap();
    let flags = ["a.c", "harness.o", "-fwrapv", "-w"];
    let built =
        Command::new("cc").args(flags).env("LC_ALL", "C").current_dir(folder).output().unwrap();
    built.status.success().then_some(()).ok_or(String::from_utf8_lossy(&built.stderr).into())
}

/// What the program prints with an edit chosen, unless it crashes or runs out of time.
fn output(folder: &Path, edit: &str) -> Option<String> {
    let mut host = Command::new(folder.join("a.out"));
    let mut host =
        host.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    host.stdin.take().unwrap().write_all(format!("run\t\t50000\t0\t{edit}\n").as_bytes()).unwrap();
    let has_ended = host.wait_with_output().unwrap().stdout.starts_with(b"ok");
    has_ended.then(|| fs::read_to_string(folder.join(".output")).unwrap())
}

#[test]
fn an_edit_in_a_schema_does_what_it_does_alone() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let syntax = &Syntax::parse(PROGRAM, SourceLanguage::C).unwrap();
    fs::write(folder.join("harness.c"), include_str!("../backend/native/fork_server/harness.c"))
        .unwrap();
    fs::write(folder.join(".input"), "").unwrap();
    assert!(
        Command::new("cc")
            .args(["-c", "harness.c"])
            .current_dir(folder)
            .status()
            .unwrap()
            .success()
    );

    let slots = slots(syntax);
    let all = edits_of(syntax);
    // An index out of bounds or a broken format is undefined behaviour, whose output cannot be
    // compared.
    let is_defined = |edit: &&Edit| {
        let text = edit.apply(PROGRAM);
        ["steps[i & 3]", "* weights[1] + weights[0]", "\"%d %d %d"]
            .iter()
            .all(|code| text.contains(code))
            && text.matches('[').count() == 5
    };
    let mut sample: Vec<_> =
        all.iter().filter(is_defined).filter(|edit| parts(&slots, edit).is_some()).collect();
    sample.sort_by_key(|edit| {
        edit.apply(PROGRAM).bytes().fold(7u32, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte))
    });
    sample.dedup_by_key(|edit| parts(&slots, edit).unwrap()[0].0);
    sample.truncate(60);
    for _ in 0..4 {
        let schema = Schema::new(syntax, &slots, &sample);
        let Err(said) = build(folder, &schema.text) else { break };
        let bad: Vec<_> = diagnostics(&said, "a.c")
            .iter()
            .map(|error| sample[schema.edit_at(error.line).unwrap()])
            .collect();
        sample.retain(|edit| bad.iter().all(|bad| bad.changes != edit.changes));
    }
    let in_schema: Vec<_> = (1..)
        .zip(&sample)
        .map(|(number, edit)| {
            let slots =
                parts(&slots, edit).unwrap().into_iter().map(|(slot, _)| format!(" {slot}"));
            output(folder, &format!("{number}{}", slots.collect::<String>()))
        })
        .collect();
    let original = output(folder, "0");
    assert_eq!(original.as_deref(), Some("74 -2 33\n"));
    assert!(in_schema.iter().filter(|&output| *output != original).count() > 20);
    for (edit, wanted) in sample.iter().zip(in_schema) {
        let text = edit.apply(PROGRAM);
        build(folder, &text).unwrap();
        assert_eq!(output(folder, "0"), wanted, "{text}");
    }
}

#[test]
fn no_variable_is_made_to_start_as_itself() {
    let edits = edits_of(&Syntax::parse(PROGRAM, SourceLanguage::C).unwrap());
    let makes = |code| edits.iter().any(|edit| edit.apply(PROGRAM).contains(code));
    assert!(makes("sum = total,") && !makes("sum = sum,"));
}

#[test]
fn what_touches_files_or_processes_is_never_edited() {
    let risky = r#"freopen("/home/me/in.txt", "r", stdin);"#;
    let text = format!("int main() {{\n  puts(\"w\");\n  {risky}\n  return 0;\n}}\n");
    let edits = edits_of(&Syntax::parse(&text, SourceLanguage::C).unwrap());
    assert!(edits.len() > 20);
    for edited in edits.iter().map(|edit| edit.apply(&text)) {
        assert!(edited.matches("freopen").count() == 1 && edited.contains(risky), "{edited}");
    }
}

#[test]
fn a_schema_of_a_program_with_lambdas_compiles() {
    let program = "int main() {
        int sum = 0;
        auto add = [&](auto self, int n) -> void { if (n > 0) { sum += n; self(self, n - 1); } };
        auto twice = [](int n) { int result = 2 * n; return result; };
        add(add, 3);
        return twice(sum);
    }";
    let syntax = Syntax::parse(program, SourceLanguage::Cpp).unwrap();
    let slots = slots(&syntax);
    let edits = edits_of(&syntax);
    let in_lambda = edits.iter().find(|edit| edit.apply(program).contains("(n >= 0)")).unwrap();
    assert!(parts(&slots, in_lambda).is_some());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.cpp");
    fs::write(&path, Schema::new(&syntax, &slots, &[in_lambda]).text).unwrap();
    let built =
        Command::new("c++").args(["-std=c++17", "-fsyntax-only"]).arg(path).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
}
