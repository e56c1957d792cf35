//! Boards as people have them, through the real commands.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::{Run, command, in_crate, quadrille};

fn run(case: &Value) -> Run {
    let words = case["command"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
    quadrille(&Vec::from_iter(words), case["input"].as_str().unwrap())
}

#[test]
fn each_form_is_answered_as_its_plain_twin_is() {
    let cases = std::fs::read_to_string(in_crate("tests/cli/boards.jsonl")).unwrap();
    assert_eq!(cases.lines().count(), 43);
    for case in cases.lines().map(|line| line.parse::<Value>().unwrap()) {
        let found = run(&case);
        if let Some(cause) = case["refused"].as_str() {
            assert!(found.status == 2 && found.stderr.contains(cause), "{case}: {}", found.stderr);
        } else {
            let plain = run(&case["same_as"]);
            assert!(plain.status < 2, "{case}: {}", plain.stderr);
            assert_eq!((found.status, found.stdout), (plain.status, plain.stdout), "{case}");
        }
    }
}

#[test]
fn an_error_advises_the_flag_that_its_command_has() {
    for (arguments, text, advice) in [
        (&["solve", "sliding"][..], "4 1 2 5 0 3", "you can give --width"),
        (&["play", "sliding", "-"], "4 1 2 5 0 3", "you can give --size"),
        (&["solve", "2048"], "1 2\n3 0", "--exponents reads"),
    ] {
        let run = quadrille(arguments, text);
        assert!(run.status == 2 && run.stderr.contains(advice), "{}", run.stderr);
    }
}

#[test]
fn an_id_is_echoed_and_an_inferred_shape_noted() {
    for (puzzle, boards) in
        [("sliding", "7: 4 1 2/5 0 3\n1 2/3 0"), ("2048", "7: 2 0 0/0 0 0\n2 0/0 0")]
    {
        let run = quadrille(&["solve", puzzle, "--json"], boards);
        let played = quadrille(&["play", puzzle, "-"], boards);
        assert!(played.stderr.contains("it is read as 2 rows of 3"), "{}", played.stderr);
        let answers = run.json_lines();
        assert_eq!((answers[0].get("id"), answers[1].get("id")), (Some(&7.into()), None));
        assert_eq!(run.stderr.matches("it is read as 2 rows of 3").count(), 1, "{}", run.stderr);
    }
}

#[test]
fn an_argument_is_a_board_unless_it_looks_like_a_name() {
    for board in
        ["123406758", "1 2 3/4 _ 6/7 5 8", "[[1,2,3],[4,None,6],[7,5,8]]", "１２３４０６７５８"]
    {
        assert_eq!(quadrille(&["solve", "sliding", board], "").stdout, "2 moves (optimal): DR\n");
    }
    for board in ["2 . . 2", "2,_,_,2"] {
        assert_eq!(quadrille(&["solve", "2048", "--width", "2", board], "").status, 0, "{board}");
    }
    for name in ["boards.txt", "2048.txt", "data/15/1.in", "8"] {
        assert!(
            quadrille(&["solve", "sliding", name], "").stderr.contains("cannot read"),
            "{name}"
        );
    }
}

/// Sends each question, and gives the line that answers it before the next is sent.
fn converse(arguments: &[&str], questions: &[&str]) -> Vec<String> {
    let mut command = command();
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let ask = |question: &&str| {
        input.write_all(question.as_bytes()).unwrap();
        lines.next().unwrap().unwrap()
    };
    let answers = questions.iter().map(ask).collect();
    drop(input);
    assert!(child.wait().unwrap().success());
    answers
}

#[cfg(unix)]
#[test]
fn a_bot_is_answered_even_in_the_middle_of_its_next_board() {
    let [six, two, four] = [6, 2, 4].map(|rows| "2 0 0 0\n".repeat(rows));
    let answers = converse(&["solve", "2048"], &[&six, &two, &four]);
    assert!(answers.iter().all(|answer| *answer == answers[2]), "{answers:?}");
}

#[test]
fn scenarios_are_answered_as_they_come_on_water_and_to_scale() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("lake.map");
    std::fs::write(&map, "type octile\nheight 2\nwidth 3\nmap\n...\nWWW\n").unwrap();
    let solve =
        ["solve", "monocycle", map.to_str().unwrap(), "--colours", "1", "--heading", "east"];
    let queries = ["version 1\n0 m 3 2 0 1 2 1 2\n", "0 m 6 4 0 1 5 1 5\n", "0 m 6 4 0 2 5 3 5\n"];
    assert_eq!(
        converse(&[&solve[..], &["--scen", "-"]].concat(), &queries),
        [
            "(1, 0) to (1, 2): time 2, FF",
            "(1, 0) to (1, 5): time 5, FFFFF",
            "(2, 0) to (3, 5): time 7, FFFFFRF"
        ]
    );
    let status =
        |from, to| quadrille(&[&solve[..], &["--from", from, "--to", to]].concat(), "").status;
    assert_eq!([status("1,0", "1,2"), status("1,0", "0,2"), status("0,0", "1,2")], [0, 1, 1]);
}

#[cfg(unix)]
#[test]
fn at_a_terminal_a_slip_is_reported_and_the_next_board_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = crate::terminal::Terminal::run(folder.path(), "solve sliding", &[]);
    terminal
        .sees("Reading what you type")
        .press("1 2 3 4 5 6 7 7 0\n")
        .sees("tile 7 appears twice");
    terminal.press("1 2 3\n4 0 6\n7 5 8\n").sees("2 moves (optimal): DR").press("\x04");
    assert_eq!(terminal.ends_tidily(), 2);

    let mut terminal = crate::terminal::Terminal::run(folder.path(), "solve 2048", &[]);
    terminal.sees("Reading what you type").press("2 0 0 3\n").sees("found `3`");
    terminal.press("2 4/4 2\n").sees("game over");
}
