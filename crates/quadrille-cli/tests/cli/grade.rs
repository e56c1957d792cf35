//! `quadrille grade`

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::course::Course;
use crate::files_in;
use crate::submission::{C, starting_with, with};

const GRADE: &str = "grade kattis2048 class --tests 4";

fn merges_again() -> String {
    with(C, "*= 2;\n                open = 0;", "*= 2;\n                open = 1;")
}

#[test]
fn every_file_of_a_class_gets_a_mark_or_a_remark() {
    let course = Course::new(&[
        ("class/10 张 三.c", C),
        ("class/9 李四/作业/main.c", &merges_again()),
        ("class/9 李四/实验报告.docx", ""),
        ("class/again.c", &merges_again()),
        ("class/crash.c", &starting_with(C, "*(volatile int *)0 = 1;")),
        ("class/empty/readme.txt", ""),
        ("class/twice/new.c", C),
        ("class/twice/old.c", &merges_again()),
        ("class/unfinished.c", "int main( {"),
        ("class/王五.zip", ""),
        ("class/.DS_Store", ""),
        ("class/名单.xlsx", ""),
    ]);
    std::os::unix::fs::symlink("10 张 三.c", course.path("class/link.c")).unwrap();
    let results = course.results(GRADE);
    let marks = Value::from_iter(results.iter().map(|it| json!([it["submission"], it["verdict"]])));
    let expected = json!([
        ["9 李四", "WA"],
        ["10 张 三.c", "AC"],
        ["again.c", "WA"],
        ["crash.c", "RE"],
        ["empty", null],
        ["link.c", null],
        ["twice", null],
        ["unfinished.c", "CE"],
        ["王五.zip", null],
    ]);
    assert_eq!(marks, expected);
    let [wrong, right, _, crash, ..] = &results[..] else { unreachable!() };
    assert_eq!(right["passed"], right["total"]);
    assert_eq!((&crash["passed"], &crash["lines"][0]["line"]), (&json!(0), &json!(4)));

    // The tests after the first failure count too.
    let checked = course.results("check kattis2048 class/again.c --tests 4").remove(0);
    let passed = |result: &Value| result["passed"].as_u64().unwrap();
    assert!((passed(&checked) + 1..passed(right)).contains(&passed(wrong)));
    assert_eq!(
        (&wrong["input"], &wrong["mistakes"]),
        (&checked["input"], &json!(["merges-again"]))
    );
    assert!(checked.as_object().unwrap().keys().all(|field| wrong.get(field).is_some()));

    let run = course.run(GRADE);
    assert_eq!(run.status, 1);
    for remark in [
        "王五.zip is not judged: the zip is damaged",
        "twice/new.c, twice/old.c",
        "link.c",
        ".DS_Store",
        "名单.xlsx",
    ] {
        assert!(run.stderr.contains(remark), "{remark}: {}", run.stderr);
    }
    assert!(run.stdout.contains("not judged: 实验报告.docx"), "{}", run.stdout);
    assert!(run.stdout.contains("\n   2  merges-again  "), "{}", run.stdout);
    assert!(run.stdout.contains("\n   1  compile-error  For example: The `{` in this line"));
}

#[test]
fn a_students_text_stays_text_in_the_sheet_and_the_pages() {
    let shouts = starting_with(C, r#"puts("=1+1<script>\033[2J");"#);
    let course = Course::new(&[
        ("class/=SUM(1,2).c", &shouts),
        ("class/<b>张三 #1.c", &format!("{}// </td><script>\n", merges_again())),
    ]);
    let run = course.run(&format!("{GRADE} --csv marks.csv --reports pages --lang zh"));
    assert!(run.status == 1 && !run.stdout.contains('\x1b'), "{}", run.stderr);

    let sheet = course.read("marks.csv");
    let mut reader = csv::Reader::from_reader(sheet.strip_prefix('\u{feff}').unwrap().as_bytes());
    let rows = Vec::from_iter(reader.records().map(Result::unwrap));
    assert_eq!([&rows[0][7], &rows[1][7]], ["<b>张三 #1.c", "'=SUM(1,2).c"]);
    assert!(rows[1][16].starts_with("'=1+1"), "{:?}", rows[1]);

    assert_eq!(files_in(&course.path("pages")).len(), 3);
    for file in files_in(&course.path("pages")) {
        let page = std::fs::read_to_string(file).unwrap();
        assert!(page.contains("lang=\"zh") && !page.contains("<script") && !page.contains("<b>"));
        assert!(!page.contains("src=") && !page.contains("<link"));
    }
    assert!(course.read("pages/_b_张三 #1.c.html").contains("<svg"));
    assert!(course.read("pages/index.html").contains("%20%231"));
}

#[test]
fn a_report_marks_the_line_and_gives_the_edit_only_if_asked() {
    let course = Course::new(&[("class/a.c", &with(C, "*= 2", "*= 3"))]);
    for (flag, has_edit) in [("", false), (" --fix", true)] {
        assert_eq!(
            course.run(&format!("{GRADE} --search-time 120 --reports pages{flag}")).status,
            1
        );
        let page = course.read("pages/a.c.html");
        assert!(page.contains("id=\"line-15\""), "{page}");
        assert_eq!(page.contains("*= 2"), has_edit);
    }
}

#[test]
fn ctrl_c_keeps_what_is_done() {
    let endless = starting_with(C, "for (;;);");
    let course = Course::new(&[("class/a.c", C), ("class/b.c", &endless), ("class/c.c", C)]);
    let flags = "--threads 1 --time-limit 500 --json --csv marks.csv --reports pages";
    let mut command = course.command(&format!("{GRADE} {flags}"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().contains("\"a.c\""));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(lines.count(), 0);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stderr).contains("1 of 3 submissions were done"));
    assert!(course.read("marks.csv").contains(",a.c,AC,"));
    assert!(course.read("pages/index.html").contains("a.c"));
}

#[test]
fn what_cannot_work_is_refused_before_any_program_runs() {
    let course = Course::new(&[("class/a.c", C), ("nobody/notes.txt", "")]);
    let refusals = [
        ("nobody", "has no submissions"),
        ("missing", "cannot read missing"),
        ("class --csv class/a.c", "a.c"),
        ("class --csv missing/marks.csv", "cannot write missing/marks.csv"),
        ("class --reports class", "a folder other than"),
    ];
    for (words, cause) in refusals {
        let run = course.run(&format!("grade kattis2048 {words}"));
        assert!(run.status == 2 && run.stderr.contains(cause), "{words}: {}", run.stderr);
        assert_eq!(run.stdout, "");
    }
    assert_eq!(course.read("class/a.c"), C);
}
