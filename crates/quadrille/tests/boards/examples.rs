//! Forms that the seeded test does not print, and what must be refused.

use quadrille::{sliding, twenty48};

use crate::Kind::{Exponents, Maze, Sliding, Twenty48};
use crate::read;

const EIGHT: &str = "1 2 3/4 0 6/7 5 8";
const GAME: &str = "2 0 0 0/2 4 0 0/0 0 0 0/0 0 0 1024";
const GAME_STATE: &str = r#"{"grid":{"size":2,"cells":[[null,{"position":{"x":0,"y":1},"value":2}],
    [null,{"position":{"x":1,"y":1},"value":8}]]},"score":12,"over":false}"#;

#[test]
fn other_forms_are_read() {
    let examples = [
        (Sliding, "123406758", EIGHT),
        (Sliding, "123\n4 6\n758", EIGHT),
        (Sliding, "123/406/758", EIGHT),
        (Sliding, "1 2 3 // 4 0 6 // 7 5 8", EIGHT),
        (Sliding, "my board\n1 2 3 4 0 6 7 5 8", EIGHT),
        (Sliding, "Puzzle 1/10\nStep 0: g=0 h=2\n3 x 3\n1 2 3\n4 0 6\n7 5 8", EIGHT),
        (Sliding, "In [2]: print(b)\n[[1 2 3]\n [4 0 6]\n [7 5 8]]", EIGHT),
        (Sliding, r#"{"size": [3, 3], "board": [1, 2, 3, 4, 0, 6, 7, 5, 8], "moves": []}"#, EIGHT),
        (Sliding, "vector<vector<int>> b{{1,2,3},{4,0,6},{7,5,0x08}};", EIGHT),
        (Sliding, "1 2 3\n4   6\n7 5 8", EIGHT),
        (Sliding, "1 2 3, 4 0 6, 7 5 8", EIGHT),
        (Sliding, "1/2/3/4/0/6/7/5/8", EIGHT),
        (Sliding, "3\n1 2 3\n4 -1 6\n\n7 5 8", EIGHT),
        (Sliding, "sep=;\nBoard;;\n;1;2;3\n;4;;6\n;7;5;8\n;;;", EIGHT),
        (Sliding, "1,2,3,\n4,0,6,\n7,5,8", EIGHT),
        (Sliding, "1\t\t2\t\t3\n4\t\t0\t\t6\n7\t\t5\t\t8", EIGHT),
        (Sliding, "-  -  -\n1  2  3\n4  0  6\n7  5  8\n-  -  -", EIGHT),
        (Sliding, "12 1 2 3 4 0 6 7 5 8 2", EIGHT),
        (Sliding, "int a[2][3] = {4, 1, 2, 5, 0, 3}; /* small,\n and flat */", "4 1 2/5 0 3"),
        (Sliding, "[[1], [0], [2]]", "1/0/2"),
        (Twenty48, "Score: 12  Best: 2048\n2,,,\n2,4,,\n,,,\n,,,\"1,024\"", GAME),
        (Twenty48, "2\t\t\t\n2\t4\t\t\n\t\t\t\n\t\t\t1,024", GAME),
        (Twenty48, "2,0,0,0,\n2,4,0,0,\n0,0,0,0,\n\n0,0,0,1024,", GAME),
        (Twenty48, "2 0 0 0\n2 4 0 0\n# half\n0 0 0 0\n0 0 0 1024", GAME),
        (Twenty48, "[2. 0. 0. 0. 2. 4. 0.\n 0. 0. 0. 0. 0. 0. 0.\n 0. 1.024e+03]", GAME),
        (Twenty48, "+---+\n| | |\n|2| |\n| | |\n+---+\n| | |\n|4|8|\n| | |\n+---+", "2 0/4 8"),
        (Twenty48, GAME_STATE, "0 0/2 8"),
        (Twenty48, r#"{"grid": {"cells": [[2, 4], [0, 8]]}}"#, "2 4/0 8"),
        (Twenty48, "int b[4][4] = {2,0,0,0,2,4,0,0,\n0,0,0,0,0,0,0,1024};", GAME),
        (Twenty48, "4,4,,\n2,0,0,0\n2,4,0,0\n0,0,0,0\n0,0,0,1024", GAME),
        (Twenty48, "| | |\n|---|---|\n|2| |\n|4|8|", "2 0/4 8"),
        (Twenty48, "|-|-|\n|2|NA|", "0 0/2 0"),
        (Exponents, "1 0 0 0\n1 2 0 0\n0 0 0 0\n0 0 0 10", GAME),
        (Exponents, "0x100012000000000a", GAME),
        (Exponents, "1000 1200 0000 000A", GAME),
        (Exponents, "a1\n0b", "1024 2/0 2048"),
        (Maze, "S..\n.#G", "S 0 0/0 1 G"),
        (Maze, "2 3\nS..\n.#G", "S 0 0/0 1 G"),
        (Maze, "S . .\n. # G", "S 0 0/0 1 G"),
        (Maze, "Report,,\n,,\n1,1,1\n0E+00,1,0\n,,", "1 1 1/0 1 0"),
        (Maze, "S 0 0\n# # 0\nG 0 0", "S 0 0/1 1 0/G 0 0"),
        (Maze, "\t\t\nS\t1\tG", "0 0 0/S 1 G"),
        (Maze, r#"{"maze": [[0, 1], [0, 0]], "start": [0, 0]}"#, "0 1/0 0"),
        (Maze, "S00\n01G", "S 0 0/0 1 G"),
        (Maze, "int maze[2][3] = {0,0,0,0,1,0};", "0 0 0/0 1 0"),
    ];
    for (kind, text, board) in examples {
        assert_eq!(read(kind, text, None), [board], "{text}");
    }
}

#[test]
fn boards_without_marks_between_them_are_told_apart() {
    let square = GAME.replace('/', "\n") + "\n";
    for count in [2, 3] {
        assert_eq!(read(Twenty48, &square.repeat(count), None), vec![GAME; count]);
    }
    let sheet = ",,,2\n,,,\n4,,,\n,,,\n";
    for boards in
        [[sheet; 2].join(",,,\n"), [sheet; 3].join(",,,\n"), format!("1\n{sheet}2\n{sheet}")]
    {
        let found = read(Twenty48, &boards, None);
        assert_eq!(found, vec!["0 0 0 2/0 0 0 0/4 0 0 0/0 0 0 0"; boards.matches('4').count()]);
    }
    let (wide, list) = ("4 1 2\n5 0 3\n", "[[1,2,3,4,0,6,7,5,8],\n [1,2,3,4,0,6,7,5,8]]");
    assert_eq!(read(Sliding, &wide.repeat(2), None), ["4 1 2/5 0 3"; 2]);
    assert_eq!(read(Sliding, list, None), [EIGHT; 2]);
    assert_eq!(read(Sliding, "[[[1,2],[3,0]],\n\n [[1,0],[3,2]]]", None), ["1 2/3 0", "1 0/3 2"]);
}

#[test]
fn what_is_wrong_or_unclear_is_refused_with_its_cause() {
    let refusals = [
        (Sliding, Some(3), "1 2/0 3/5 4", "1, column 1: the rows have 2 cells, and --width says 3"),
        (Sliding, Some(2), "1 2 3 4\n5 6 0 7", "the rows have 4 cells, and --width says 2"),
        (Sliding, None, "4\n1 2 3\n4 0 6\n7 5 8", "1, column 1: this size line says 4×4, and"),
        (Sliding, None, "1 2 3/4 0/6 7 5 8", "column 7: expected a row of 3 cells, found 2"),
        (Sliding, None, "1 2 3\n4 5 0\n7 8 0", "the gap appears twice, and tile 6 is missing"),
        (Sliding, None, "1 2 3\n4 5 6\n7 8", "line 3, column 1: expected a row of 3 cells"),
        (Sliding, None, "4 1 2 5 0 3", "found one row of 6 cells"),
        (Sliding, None, "[[4,1,2],[5,0,3],", "line 1, column 1: this bracket is never closed"),
        (Sliding, None, "[[1,2],3,0]", "column 8: expected a row in brackets, found `3`"),
        (Sliding, None, "１ ２\n３ ５．５", "line 2, column 3: expected a tile"),
        (Sliding, None, "no board here", "line 1, column 1: expected a tile"),
        (Twenty48, None, "2 4 8 l6\n0 0 0 0\n0 0 0 0", "line 1, column 7: expected a tile"),
        (Twenty48, None, "#N/A,,\n2,,\n,,4", "line 1, column 1: expected a tile"),
        (Twenty48, None, "2 0 the top row\n0 0\n0 0", "line 1, column 5: expected a tile"),
        (Twenty48, None, "[[2,0],[0,0]\n2 0/0 0", "line 1, column 1: this bracket is never closed"),
        (Twenty48, None, "[[2 0]\n ...\n [0 2]]", "line 2, column 2: expected a tile"),
        (Twenty48, None, "2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0", "expected 16 cells, found 17"),
        (Twenty48, None, &"2 0 0\n".repeat(9), "more than 8 rows"),
        (Twenty48, None, &"[".repeat(99), "column 65: these brackets are past the limit"),
        (Twenty48, None, &GAME_STATE.replace("\"x\":1", "\"x\":0"), "expected 1, which is where"),
        (Twenty48, None, &GAME_STATE.replace("\"size\":2", "\"size\":4"), "says 4×4"),
        (Maze, None, "0 0\n0 1\n\n0 0\n1 0", "line 4, column 1: expected one maze"),
        (Maze, None, "110\n0000\n0000", "line 2, column 1: expected a row of 3 cells, found 4"),
        (Maze, None, "0 0\n0 2", "line 2, column 3: expected 0 (road), 1 (wall)"),
    ];
    for (kind, width, text, cause) in refusals {
        let found = read(kind, text, width);
        assert!(found.len() == 1 && found[0].contains(cause), "{text}: {found:?}");
    }
}

#[test]
fn a_number_before_a_board_is_its_id() {
    let text = "7 1 2 3 4 0 6 7 5 8\n8: 1 2/3 0\n\n9\n1 2\n3 0\n10) 123406758\n\
                {\"id\": 11, \"board\": [[1, 2], [3, 0]]}\n1 2 3 4 0 6 7 5 8";
    let mut boards = sliding::Boards::new(text.as_bytes(), None);
    let ids = Vec::from_iter(std::iter::from_fn(|| boards.next()?.ok().map(|_| boards.id())));
    assert_eq!(ids, [Some(7), Some(8), Some(9), Some(10), Some(11), None]);
}

#[test]
fn each_new_shape_that_is_not_square_gets_a_note() {
    let text = "2 0/0 0\n2 0 0/0 0 0\n4 0 0/0 0 0\n3 4\n2 0 0 0/0 0 0 0/0 0 0 0\n2 0/0 0/0 0";
    let mut boards = twenty48::Boards::new(text.as_bytes(), None);
    let next = || boards.next()?.ok().map(|_| boards.note().map(|note| note.place().line()));
    assert_eq!(Vec::from_iter(std::iter::from_fn(next)), [None, Some(2), None, None, Some(6)]);
}

#[test]
fn the_largest_board_is_read_and_a_larger_one_refused() {
    let column = |cells: usize| String::from_iter((0..cells).map(|tile| format!("{tile}\n")));
    let first = |text: String| sliding::Boards::new(text.as_bytes(), Some(1)).next().unwrap();
    assert_eq!(first(column(1 << 20)).unwrap().height(), 1 << 20);
    assert!(first(column((1 << 20) + 1)).unwrap_err().to_string().contains("past the limit"));
}
