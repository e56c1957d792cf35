use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use crate::{command, files_in, in_crate, published_data, quadrille};

#[test]
fn our_judge_files_match_to_the_byte() {
    assert_matches_to_the_byte(&in_crate("tests/data"));
}

#[test]
#[ignore = "needs QUADRILLE_TEST_DATA"]
fn published_judge_files_match_to_the_byte() {
    assert_matches_to_the_byte(&published_data("judge"));
}

/// `folder` has a folder of inputs and outputs for each problem.
fn assert_matches_to_the_byte(folder: &Path) {
    let mut pairs = 0;
    for problem in files_in(folder) {
        let name = problem.file_name().unwrap().to_str().unwrap();
        for input in files_in(&problem).iter().filter(|file| file.extension().unwrap() == "in") {
            let run = quadrille(&["answer", name, input.to_str().unwrap()], "");
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            assert_eq!((run.status, run.stdout), (0, expected), "{input:?}");
            pairs += 1;
        }
    }
    assert!(pairs >= 8);
}

#[test]
fn an_error_shows_its_line_with_a_caret_after_the_earlier_answers() {
    let run = quadrille(&["answer", "super2048"], "2\n1 up\n4\n1 sideways\n4\n");
    assert_eq!((run.status, run.stdout.as_str()), (2, "Case #1:\n4\n"));
    assert_eq!(
        run.stderr,
        "error: <stdin>:4:3: expected a direction (UP, DOWN, LEFT, RIGHT), found `sideways`\n\
         4 | 1 sideways\n  |   ^\n"
    );
}

#[test]
fn prompts_come_on_standard_output_for_a_maze_of_any_size() {
    let classic = fs::read(in_crate("tests/data/monocycle/classic.in")).unwrap();
    for (input, time) in [(&classic[..], 61), (b"..\n0 0 0 2\n0 1 1\n", 1)] {
        let expected = format!(
            "请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）\n请输入起始结点信息（行、列、颜色、方向）\n\
             请输入目标结点信息（行、列、颜色）\n独轮车最少需要{time}个单位时间到达目标结点。\n"
        );
        assert_eq!(quadrille(&["answer", "monocycle", "--prompts"], input).stdout, expected);
    }
}

#[test]
fn notes_are_counted_after_the_first_ten() {
    let run = quadrille(&["answer", "UVa-227"], "ABCD\nEFGHI\nJKLMN\nOPQRS\nTUVWX\n0\n".repeat(25));
    assert_eq!((run.status, run.stderr.matches("has 4 characters").count()), (0, 10));
    assert!(run.stderr.ends_with("note: 15 more notes are left out\n"));
}

#[test]
fn each_answer_comes_before_the_next_case_and_a_closed_pipe_ends_quietly() {
    let mut command = command();
    command.args(["answer", "uva10047"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"1 6\nS....T\n").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap();
    assert_eq!(answer, "minimum time = 6 sec");
    while input.write_all(b"1 6\nS....T\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn wrong_names_get_help() {
    let run = quadrille(&["answer", "uva277"], "");
    assert!(run.status == 2 && run.stderr.contains("did you mean `uva227`?"), "{}", run.stderr);
    let run = quadrille(&["answer", "uva227", "no\x1b[2Jfile"], "");
    assert!(
        run.status == 2 && run.stderr.contains("cannot read no\\u{1b}[2Jfile"),
        "{}",
        run.stderr
    );
}

#[test]
fn every_listed_problem_answers_its_own_example() {
    let statements = quadrille(&["problems", "--json"], "").json_lines();
    assert_eq!(statements.len(), quadrille(&["problems"], "").stdout.lines().count());
    for statement in statements {
        let [name, input] =
            ["name", "example_input"].map(|field| statement[field].as_str().unwrap());
        let answer = quadrille(&["answer", name], input).stdout;
        assert!(!answer.is_empty() && quadrille(&["problems", name], "").stdout.ends_with(&answer));
    }
}
