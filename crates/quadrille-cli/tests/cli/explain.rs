use serde_json::json;

use crate::{command, finish, quadrille};

const PUZZLES: &str =
    "A BCD\nEFGHI\nJKLMN\nOPQRS\nTUVWX\nB0\n< &\"D\nEFGHI\nJKLMN\nOPQRS\nTUVWX\nLLR0\nZ\n";

#[test]
fn the_illegal_move_is_pointed_out() {
    let cases = quadrille(&["explain", "uva227", "--case", "2", "--json"], PUZZLES).json_lines();
    assert_eq!(cases.len(), 1);
    assert_eq!(cases[0]["summary"], "Move 2 of 3 is illegal, so there is no final configuration.");
    let steps = cases[0]["steps"].as_array().unwrap();
    assert_eq!(Vec::from_iter(steps.iter().map(|step| &step["legal"])), [true, false]);
    assert_eq!((&steps[0]["tile"], &steps[0]["gap"]), (&json!("<"), &json!([1, 1])));
}

#[test]
fn a_ride_has_time_heading_and_colour_in_the_problems_own_terms() {
    let text = quadrille(&["explain", "noj1044"], "1 1 G N\n1 2 R\n..\n").stdout;
    assert!(
        text.contains("time 1: turn right, now at (1, 1), facing east, on colour G\n"),
        "{text}"
    );
    assert!(
        text.contains("time 2: roll,       now at (1, 2), facing east, on colour R\n"),
        "{text}"
    );
}

#[test]
fn a_2048_move_says_why_tiles_stay_apart() {
    let text =
        quadrille(&["explain", "kattis2048"], "2 2 4 0  2 4 2 0  2 2 2 0  0 0 0 8  0").stdout;
    let reasons =
        ["merges only once", "another tile lies between", "nearest the wall", "no equal tiles"];
    for (row, reason) in text.lines().filter(|line| line.contains("becomes")).zip(reasons) {
        assert!(row.contains(reason), "{row}");
    }
    assert_eq!(text.matches("becomes").count(), 4);
}

#[test]
fn the_locale_picks_the_language_and_the_flag_overrides_it() {
    for (flags, first_line) in [(&[][..], "第 1 组"), (&["--lang", "en"], "Case 1")] {
        let mut command = command();
        command.env("LC_ALL", "zh_CN.UTF-8").args(["explain", "uva227"]).args(flags);
        assert_eq!(finish(command, PUZZLES).stdout.lines().next(), Some(first_line));
    }
}

#[test]
fn a_picture_keeps_tiles_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("moves.svg");
    quadrille(&["explain", "uva227", "--case", "2", "--svg", path.to_str().unwrap()], PUZZLES);
    let picture = std::fs::read_to_string(path).unwrap();
    assert!(picture.contains(">&lt;</text>") && picture.contains(">&amp;</text>"));
}

#[test]
fn a_case_past_the_end_is_an_error() {
    let run = quadrille(&["explain", "uva227", "--case", "3"], PUZZLES);
    assert_eq!((run.status, &*run.stderr), (2, "error: there is no case 3: <stdin> has 2\n"));
}

#[test]
fn a_picture_never_replaces_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles");
    std::fs::write(&path, PUZZLES).unwrap();
    let name = path.to_str().unwrap();
    assert_eq!(quadrille(&["explain", "uva227", name, "--svg", name], "").status, 2);
    assert_eq!(std::fs::read_to_string(path).unwrap(), PUZZLES);
}
