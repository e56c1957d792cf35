//! Mazes as people draw them.

use quadrille::monocycle::{Legend, Picture};

use crate::Kind::Maze;
use crate::{of_maze, read, spelled};

const WALLED: &str = "1 1 1 1 1/1 S 0 0 1/1 1 1 G 1";

#[test]
fn drawings_are_read() {
    let examples = [
        ("#####\n#S  #\n###E#", WALLED),
        ("    █████\n    █S  █\n    ███E█\n", WALLED),
        ("%%%%%\n%P  %\n%%%.%", WALLED),
        ("# # # # #\n# S     #\n# # # E #", WALLED),
        ("% % % % %\n% S . . %\n% % % E %", WALLED),
        ("My first maze\n#####\n#S..#\n###E#\nS is the start", WALLED),
        ("```\n#####\n#S  #\n###E#\n```", WALLED),
        ("# Maze 1\n3 5\n*****\n\n*A  *\n\n***B*", WALLED),
        ("Level one\n=========\n11111\n1S001\n111G1", WALLED),
        ("＃＃＃＃＃\n＃Ｓ．．＃\n＃＃＃Ｅ＃", WALLED),
        ("####\n#A\n# ##\n  B#", "1 1 1 1/1 S 0 0/1 0 1 1/0 0 G 1"),
        ("S#E\n # \n   ", "S 1 G/0 1 0/0 0 0"),
        ("%%%%%\n%P..%\n%%%%%", "1 1 1 1 1/1 S 0 0 1/1 1 1 1 1"),
        (". S .\n% % %\n. G .", "0 S 0/1 1 1/0 G 0"),
        ("+---+---+\n| S | 1 |\n+---+---+\n| 0 | G |\n+---+---+", "S 1/0 G"),
        ("   0  1  2\n0  0  1  0\n1  1  0  0", "0 1 0/1 0 0"),
        ("0,1,2,3\n0,0,1,0\n1,0,0,0", "0 0 1 0/1 0 0 0"),
        ("[['#', ' ', 'S'], ['#', 'E', '#']]", "1 0 S/1 G 1"),
        ("0 1 0 # the top\n0 0 0 % the bottom", "0 1 0/0 0 0"),
    ];
    for (text, maze) in examples {
        assert_eq!(read(Maze, text, None), [maze], "{text}");
    }
}

#[test]
fn a_legend_names_other_characters() {
    let examples = [
        ("o", "-", "ooooo\noS--o\noooEo"),
        ("0", "", "00000\n0S  0\n000E0"),
        ("0", "", "0,0,0,0,0\n0,S,1,1,0\n0,0,0,G,0"),
        ("墙", "口", "墙墙墙墙墙\n墙S口口墙\n墙墙墙E墙"),
        ("+-|", "", "+---+\n|S  |\n+--E+"),
        ("", "Go", "%%%%%\n%PGo%\n%%%.%"),
        ("=", "", "= = = = =\n= S . . =\n= = = E ="),
        ("", "-", "# # # # #\n# S - - #\n# # # E #"),
        ("W", "O", "W W W W W\nW S O O W\nW W W E W"),
    ];
    for (walls, roads, text) in examples {
        let picture = Picture::read_with(text.as_bytes(), &Legend::new(walls, roads).unwrap());
        assert_eq!(spelled(picture.map(of_maze)), WALLED, "{text}");
    }
    assert!(Legend::new("#o", "o").is_err());
}

#[test]
fn a_drawing_that_is_wrong_or_unclear_is_refused_with_its_cause() {
    let refusals = [
        (". S .\n# F #\n. G .", "line 2, column 3: expected `.` (road)"),
        ("A title\n#####\n#S.?#\n###E#", "line 3, column 4: expected `.` (road)"),
        ("A\n#####\n#S..#\n###E#", "line 1, column 2: expected a row of 5 cells"),
        ("#S...E\n#key.#", "line 2, column 2: expected `.` (road)"),
        ("S . .\n= = =\nE . .", "line 2, column 1: expected `.` (road)"),
        ("S . .\n| | |\nE . .", "line 2, column 1: expected `.` (road)"),
        ("ooooo\noS..o\n###E#", "line 1, column 1: expected `.` (road)"),
        ("-----\n-S#E-\n-----", "line 1, column 1: expected `.` (road)"),
        ("#####\n#S**#\n###E#", "line 2, column 3: the walls so far are `#`"),
        ("#####\n#S X#\n#####", "line 2, column 4: the walls so far are `#`"),
        ("00000\n0S  0\n000E0", "line 2, column 3: the road so far is `0`"),
        (".....\n.S  .\n...E.", "the spaces may be its road or its walls"),
        ("%%%%%\n%PG.%\n%   %\n%%%%%", "line 2, column 3: this `G` may be the goal, or a ghost"),
        ("#####\n#S B#\n#####", "only together"),
        ("+--+\n|S |\n+--+\n|E |\n+--+", "thin walls"),
        ("+--+--+\n|S  * |\n+  +--+\n|    E|\n+--+--+", "thin walls"),
        (" _____\n|S _  |\n|_|E__|", "thin walls"),
        ("┌───┐\n│S  │\n├─  │\n│E  │\n└───┘", "thin walls"),
        ("S   #\n#   E", "may be road or only set the cells apart"),
        ("#S  \n### \n#E  \n### ", "may be a margin, or road"),
        ("#####\n#S   #\n###E#", "line 1, column 6: expected a row of 6 cells"),
        ("###\n#.#\n###\n\n###\n#.#\n###", "line 5, column 1: expected one maze"),
        ("4 4\n#####\n#S..#\n###E#", "line 1, column 1: this size line says 4×4"),
    ];
    for (text, cause) in refusals {
        let found = read(Maze, text, None);
        assert!(found[0].contains(cause), "{text}: {found:?}");
    }
}

#[test]
fn a_maze_keeps_its_form_past_the_lines_that_tell_it() {
    let text = format!("%%%%%\n%P  %\n{}%  .%\n%%%%%\n", "% % %\n".repeat(5000));
    let picture = Picture::read(text.as_bytes()).unwrap();
    assert_eq!(picture.goal().map(|goal| (goal.row, goal.col)), Some((5002, 3)));
}
