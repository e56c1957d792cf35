//! Forms that the seeded test does not print, and what must be refused.

use quadrille::{sliding, twenty48};

use crate::Kind::{Exponents, Maze, Sliding, Twenty48};
use crate::{of_sliding, read, spelled};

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
        (Sliding, "123 406 758", EIGHT),
        (Sliding, "3x2:4,1,2,5,0,3", "4 1 2/5 0 3"),
        (Sliding, "Size 3x2: 4 1 2 5 0 3", "4 1 2/5 0 3"),
        (Sliding, "3x2\n4 1 2 5 0 3", "4 1/2 5/0 3"),
        (Sliding, r#"{"width": 3, "tiles": [4, 1, 2, 5, 0, 3]}"#, "4 1 2/5 0 3"),
        (Sliding, "   0  1  2\n0  1  2  3\n1  4  0  6\n2  7  5  8", EIGHT),
        (Sliding, ",A,B,C\n0,1,2,3\n1,4,,6\n2,7,5,8", EIGHT),
        (Sliding, "0,1,2\n1,2,3\n4,0,6\n7,5,8", EIGHT),
        (Sliding, "0,1,2,3\n1,4,0,6\n2,7,5,8", EIGHT),
        (Sliding, "| | 0 | 1 | 2 |\n|-:|--:|--:|--:|\n|0|1|2|3|\n|1|4|0|6|\n|2|7|5|8|", EIGHT),
        (Sliding, "# 8 7 6\n1 2 3\n4 0 6\n7 5 8\nMoves: 2", EIGHT),
        (Sliding, "Goal:\n1 2 3\n4 0 6\n7 5 8", EIGHT),
        (Sliding, "1 2 3\n4 5 0\n\n7 8 6", "1 2 3/4 5 0/7 8 6"),
        (Sliding, " 1  2  3  4\n 5  6  7  8\n 9    10 11", "1 2 3 4/5 6 7 8/9 0 10 11"),
        (Twenty48, "16k 8K\n65k 1k", "16384 8192/65536 1024"),
        (Twenty48, "2 0 0 0\n2 4 0 0\n0 0 0 0\n0 0 0 1024\nScore: 12,345\nGame over!", GAME),
        (Twenty48, ",,,,\n,2,0,0,0\n,2,4,0,0\n,0,0,0,0\n,0,0,0,1024\n,,,,", GAME),
        (Twenty48, "0,1,2,3\n2,0,0,0\n2,4,0,0\n0,0,0,0\n0,0,0,1024", GAME),
        (Twenty48, ",0,1,2,3\n0,2.0,,,\n1,2.0,4.0,,\n2,,,,\n3,,,,1024.0", GAME),
        (
            Twenty48,
            "-  -  -  ----\n2  0  0     0\n2  4  0     0\n0  0  0     0\n0  0  0  1024",
            GAME,
        ),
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
        (Exponents, "100012000000000a", GAME),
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
        (
            Sliding,
            Some(3),
            "1 2/0 3/5 4",
            "1, column 1: the rows have 2 cells, and the width is given as 3",
        ),
        (
            Sliding,
            Some(2),
            "1 2 3 4\n5 6 0 7",
            "the rows have 4 cells, and the width is given as 2",
        ),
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
        (Maze, None, "110\n0000\n0000", "line 1, column 4: expected a row of 4 cells, found 3"),
        (Maze, None, "0 0\n0 2", "line 2, column 3: expected `.` (road)"),
        (Sliding, None, "5 1 2 3\n9 6 7 4\n13 10 11 8\n14 15 12", "expected a row of 4 cells"),
        (Sliding, None, "1,2,3,\n4,5,\n7,8,6,", "line 2, column 1: expected a row of"),
        (Sliding, None, "123\n46\n758", "line 2, column 1: expected a row of 3 cells"),
        (Sliding, None, "1 2 3\n4 5 6\n7 8 0\n# # 9", "line 4, column 1: expected a tile"),
        (Sliding, None, "AB?D\nEFGH\nIJK_", "line 1, column 1: expected a tile"),
        (Sliding, None, "1\n2\n3\n4\n0\n6\n7\n5\n8", "may be one column, or the tiles of"),
        (Sliding, None, &String::from_iter((0..16).map(|tile| format!("{tile}\n"))), "4 rows of 4"),
        (Sliding, None, "5 1 2 3 0 4", "found one row of 6 cells"),
        (Sliding, None, "3x3:4,1,2,5,0,3", "found one row of 6 cells"),
        (
            Sliding,
            None,
            "   0  1  2\n0  1  2  3\n1  4  0  6\n2  7  5",
            "the row's label 2 and 3 cells",
        ),
        (Twenty48, None, "2 0 0\n# 2 4 8\n0 0 0", "line 2, column 1: expected a tile"),
        (Twenty48, None, "2 0 0\n0 0 0\n/* 2 4 8", "this comment is never closed"),
        (Twenty48, None, "2 0 0 0 4 8 2 0 16 # 2 4 8 16 32 64", "column 20: expected a tile"),
        (Twenty48, None, &format!("2\n{}", "2 0 0 0\n".repeat(8)), "this size line says 2×2"),
        (Twenty48, None, "2,00;0,00\n4,00;8,00", "may be decimal commas"),
        (Twenty48, None, ",,,,\n,2,,,\n,,4,,\n,,,,\n,,,,8", "a 4×4 board with an empty margin"),
        (Sliding, None, "1,\n2,\n3,\n4,\n0,\n6,\n7,\n5,\n8", "may be one column"),
        (Twenty48, None, "2,0,0\n4,2,#\n0,0,0", "line 2, column 5: expected a tile"),
        (Twenty48, None, "---- ---- ----\n2 0 0\n4 2 0", "line 1, column 1: expected a tile"),
        (Twenty48, None, "2 0 0\n4 2 0\nvoid void void", "line 3, column 1: expected a tile"),
        (Exponents, None, "0x1234", "the first or the last digit"),
        (Exponents, None, "0x0000000000001234", "the first or the last digit"),
        (Exponents, None, "0 1 2\n1 0 0\n2 0 0\n0 0 3", "may be a table's labels, or cells"),
    ];
    for (kind, width, text, cause) in refusals {
        let found = read(kind, text, width);
        assert!(found.len() == 1 && found[0].contains(cause), "{text}: {found:?}");
    }
}

#[test]
fn rows_that_do_not_come_out_even_are_no_last_board() {
    let found = read(Twenty48, &"2 0 0 0\n".repeat(10), None);
    assert!(found.len() == 3 && found[2].contains("2 are left for this one"), "{found:?}");
}

#[test]
fn a_labelled_goal_belongs_to_its_start() {
    let pairs = |text: &str| {
        let mut boards = sliding::Boards::new(text.as_bytes(), None);
        let next = || {
            let pair = boards.next()?.and_then(|start| Ok([boards.goal(&start, None)?, start]));
            Some(spelled(pair.map(|[goal, start]| [of_sliding(start), of_sliding(goal)].concat())))
        };
        Vec::from_iter(std::iter::from_fn(next))
    };
    for text in [
        "Start:\n1 2\n0 3\nGoal:\n0 2\n1 3",
        "初始状态：\n1 2\n0 3\n\n目标状态：\n0 2\n1 3",
        "INITIAL\n1 2\n0 3\nGOAL\n0 2\n1 3",
        "The initial state is\n1 2\n0 3\nThe goal state is\n0 2\n1 3",
        "start\n1 2\n0 3\nend\n0 2\n1 3",
        "From:\n1 2\n0 3\nTo:\n0 2\n1 3",
        "初始狀態：\n1 2\n0 3\n目標狀態：\n0 2\n1 3",
        "# start\n1 2\n0 3\n# goal\n0 2\n1 3",
        "1 2/0 3\nEnd state: 0 2/1 3",
        "goal_state = [[0, 2], [1, 3]]\ninitial_state = [[1, 2], [0, 3]]",
        r#"{"start": [[1, 2], [0, 3]], "goal": [[0, 2], [1, 3]]}"#,
    ] {
        assert_eq!(pairs(text), ["1 2/0 3/0 2/1 3"], "{text}");
        assert_eq!(pairs(&format!("{text}\n\n{text}")), ["1 2/0 3/0 2/1 3"; 2], "{text}");
    }
    assert_eq!(pairs("Goal: put them in order\n1 2/0 3\n1 2/0 3"), ["1 2/0 3/1 2/3 0"; 2]);
    for text in ["1 2/0 3\n1 2/3 0\nGoal: 0 2/1 3", "Goal: 0 2/1 3\n1 2/0 3", "1 2/0 3\nGoal:"] {
        assert!(pairs(text).pop().unwrap().starts_with("line "), "{text}");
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
