//! Any board, printed in any form, reads back.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::{Grid, Kind, read, spelled};

pub struct Dice(pub Pcg64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn board(&mut self, kind: Kind, width: usize, height: usize) -> Grid {
        let mut cells = Vec::from_iter(0..width * height);
        match kind {
            // Half are nearly in order, where the top rows look like a board of their own.
            Kind::Sliding => match self.below(2) {
                0 => (1..cells.len()).for_each(|at| cells.swap(at, self.below(at + 1))),
                _ => cells[..=self.below(width * height)].rotate_left(1),
            },
            Kind::Maze => cells.fill_with(|| self.below(2)),
            _ => {
                let (emptiness, largest) = (self.pick(&[0, 3, 8]), self.pick(&[2, 17]));
                cells.fill_with(|| {
                    usize::from(self.below(10) >= emptiness) * (2 << self.below(largest))
                });
            }
        }
        cells.chunks(width).map(|row| row.iter().map(usize::to_string).collect()).collect()
    }
}

/// How a program or a person writes a board.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// Before the board, before a row, between cells, after a row, between rows, after the board.
    frame: [&'static str; 6],
    /// Before and after a number.
    number: [&'static str; 2],
    pub gaps: &'static [&'static str],
}

const SPELLED: &[&str] = &["0", "0", "_", ".", "x", "*", "None", "０"];
const EMPTY: &[&str] = &["0", ""];

const fn form(frame: [&'static str; 6], gaps: &'static [&'static str]) -> Form {
    Form { frame, number: ["", ""], gaps }
}

/// Those that have a line for each row, and nothing else to hold the rows together.
pub const LOOSE: [Form; 16] = [
    form(["", "", " ", "", "\n", ""], SPELLED),
    form(["", "  ", "   ", " ", "\r\n", ""], SPELLED),
    form(["", "", " ", " # a row, 1 of some", "\n", ""], SPELLED),
    form(["", "", " ", "", "\n\n", "\n"], SPELLED),
    form(["", "", "，", "", "\n", ""], SPELLED),
    form(["", "", ",", "", "\n", ""], EMPTY),
    form(["", "", ";", "", "\r\n", ""], EMPTY),
    form(["", "", "\t", "", "\n", ""], EMPTY),
    form(["", "\"", "\",\"", "\"", "\n", ""], EMPTY),
    form(["", "[", ", ", "]", "\n", ""], SPELLED),
    form(["", "[", "][", "]", "\n", ""], &["0", " "]),
    form(["", "| ", " | ", " |", "\n", ""], &["0", " "]),
    form(["+---+---+\n", "| ", " | ", " |", "\n+---+---+\n", "\n+---+---+"], &["0", " "]),
    form(["┌───┬───┐\n", "│", "│", "│", "\n├───┼───┤\n", "\n└───┴───┘"], &["0", " "]),
    form(["╔═══════╗\n", "║ ", " ", " ║", "\n", "\n╚═══════╝"], SPELLED),
    Form { number: ["", ".000000000000000000e+00"], ..form(["", "", " ", "", "\n", ""], &["0.0"]) },
];

pub const MARKED: [Form; 13] = [
    form(["", "", " ", "", "/", ""], SPELLED),
    form(["", "", ",", "", "; ", ""], SPELLED),
    form(["[", "", " ", "", ";\n ", "]"], SPELLED),
    form(["[", "[", ", ", "]", ", ", "]"], SPELLED),
    form(["board = (", "(", ", ", ")", ",\n         ", ")"], SPELLED),
    form(["[\n", "  [\n    ", ",\n    ", "\n  ]", ",\n", "\n]"], &["0", "null"]),
    form(["{\"name\": \"a, b\", \"board\": [", "[", ",", "]", ",", "], \"score\": 8}"], &["0"]),
    form(["int board[][9] = {\n", "  {", ", ", "}, // a row", "\n", "\n};"], &["0"]),
    form(["new int[][]{", "{", ",", "}", ",", "};"], &["0"]),
    form(["array([", "[", ", ", "]", ",\n       ", "], shape=(2, 2), dtype=int8)"], &["0"]),
    Form {
        number: ["", "."],
        ..form(["tensor([", "[", ", ", "]", ",\n", "], device='cuda:0')"], &["0."])
    },
    Form { number: ["np.int64(", ")"], ..form(["[", "[", ", ", "]", ", ", "]"], &["np.int64(0)"]) },
    Form { number: ["'", "'"], ..form(["[", "[", ", ", "]", ", ", "]"], &["'0'", "' '", "''"]) },
];

impl Form {
    pub fn print(&self, board: &Grid, gap: &str) -> String {
        let ([before, open, between, close, row_end, after], [prefix, suffix]) =
            (self.frame, self.number);
        let cell = |cell: &String| {
            if cell == "0" { gap.into() } else { format!("{prefix}{cell}{suffix}") }
        };
        let row = |row: &Vec<String>| {
            format!("{open}{}{close}", Vec::from_iter(row.iter().map(cell)).join(between))
        };
        format!("{before}{}{after}\n", Vec::from_iter(board.iter().map(row)).join(row_end))
    }
}

#[test]
fn any_board_in_any_form_reads_back() {
    for seed in 0..12_000 {
        let mut dice = Dice(Pcg64::seed_from_u64(seed));
        let kind = dice.pick(&[Kind::Sliding, Kind::Twenty48, Kind::Maze]);
        let sides =
            if kind == Kind::Twenty48 { &[2, 3, 4, 4, 5, 8][..] } else { &[2, 3, 3, 4, 5, 10] };
        let (width, height, is_loose) = (dice.pick(sides), dice.pick(sides), dice.below(2) == 0);
        let form = dice.pick(if is_loose { &LOOSE } else { &MARKED });
        let gap = if kind == Kind::Maze { form.gaps[0] } else { dice.pick(form.gaps) };
        let headings = ["", "", "Start:\n", "Puzzle 7 of 9\n\n", "初始状态\n", "# solvable\n"];
        let sizes = [format!("{height} {width}\n"), format!("{width}x{height}\n")];
        let heading = match dice.below(4) {
            // In 2048, `4 2` above rows of two is one of them.
            0 => &sizes[usize::from(kind == Kind::Twenty48 && width == 2).max(dice.below(2))],
            _ => dice.pick(&headings),
        };
        let count = if kind == Kind::Maze { 1 } else { dice.pick(&[1, 3]) };
        let boards = Vec::from_iter((0..count).map(|_| dice.board(kind, width, height)));

        // Unless something marks them, eight rows of four are two 4×4 boards.
        let is_stack = is_loose && (width, height) == (4, 8) && !heading.contains(char::is_numeric)
            || heading.starts_with('P') && (width, height) == (4, 8);
        // A larger sheet whose tiles fit into 4×4 cells may be a board with a margin.
        let fits = |board: &Grid| {
            let tiles = (0..height * width).filter(|at| board[at / width][at % width] != "0");
            let span = |of: &dyn Fn(usize) -> usize| {
                tiles.clone().map(of).max().unwrap_or(0) - tiles.clone().map(of).min().unwrap_or(0)
            };
            width.min(height) >= 4
                && width * height > 16
                && span(&|at| at / width).max(span(&|at| at % width)) < 4
        };
        let is_blank = |board: &Grid| board.iter().flatten().all(|cell| cell == "0");
        let is_unclear = gap.trim().is_empty() && boards.iter().any(|it| fits(it) || is_blank(it));
        if kind == Kind::Twenty48 && (is_stack || is_unclear) {
            continue;
        }
        let is_all_wall = kind == Kind::Maze && boards[0].iter().flatten().all(|cell| cell == "1");
        let text = String::from_iter(
            boards.iter().map(|it| format!("{heading}{}\n", form.print(it, gap))),
        );
        let boards = Vec::from_iter(boards.into_iter().map(|board| spelled(Ok(board))));
        let found = read(kind, &text, None);
        let says = |cause| found[found.len() - 1].contains(cause);
        // `1,0; 0,0` may also be two numbers with decimal commas, and in a maze that shows nothing
        // but walls, the spaces between them may be its road.
        if width == 2 && says("decimal commas") || is_all_wall && says("may be road") {
            continue;
        }
        assert_eq!(found, boards, "seed {seed}, {kind:?}:\n{text}");
    }
}

#[test]
fn a_row_that_loses_a_cell_is_never_read_as_a_board() {
    for seed in 0..5_000 {
        let mut dice = Dice(Pcg64::seed_from_u64(seed));
        let kind = dice.pick(&[Kind::Sliding, Kind::Twenty48, Kind::Maze]);
        let (width, height) = (dice.pick(&[4, 5]), dice.pick(&[3, 4]));
        let mut board = dice.board(kind, width, height);
        let row = &mut board[dice.below(height)];
        let tiles = Vec::from_iter((0..width).filter(|&at| row[at] != "0"));
        row.remove(if kind == Kind::Sliding { dice.pick(&tiles) } else { dice.below(width) });
        let form = dice.pick(&[&LOOSE[..], &MARKED].concat());
        let text = form.print(&board, form.gaps[0]);
        let found = read(kind, &text, None);
        assert!(found[found.len() - 1].starts_with("line "), "seed {seed}: {found:?}\n{text}");
    }
}
