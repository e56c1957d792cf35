//! The work that every interface is timed on. The inputs come from a seed that nothing else uses.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille::judge::Problem;
use quadrille::twenty48::{Game, Level, Solver};
use quadrille::{Cell, Direction};
use serde::Serialize;

use crate::support::dice;

const SEED: u64 = 31;

#[derive(Clone, Copy, Serialize)]
pub enum Feature {
    Answer,
    Explain,
    Maze,
    Sliding,
    BestMove,
    Check,
    Grade,
}

#[derive(Serialize)]
pub struct Job {
    pub name: String,
    pub feature: Feature,
    /// The input, which for boards has one in each line. It may also be a program, or a class's folder.
    pub path: PathBuf,
    pub level: u8,
    pub rounds: usize,
    /// Whether the page has this feature, and takes an input of this size.
    pub fits_page: bool,
}

/// Their files are written into `folder`.
pub fn all(folder: &Path) -> Vec<Job> {
    use Feature::*;
    let mut count = 0;
    let mut job = |name: &str, feature, text: String, rounds, fits_page| {
        count += 1;
        let path = folder.join(count.to_string());
        fs::write(&path, text).expect("room for the input");
        Job { name: name.into(), feature, path, level: 3, rounds, fits_page }
    };
    let mut jobs = vec![
        job("`answer`, 1 case", Answer, puzzles(1), 21, true),
        job("`answer`, 10,000 cases", Answer, puzzles(10_000), 11, true),
        job("`explain`, 1 case", Explain, puzzles(1), 21, false),
        job("`explain`, 1,000 cases", Explain, puzzles(1000), 5, false),
        job("A maze of 9²", Maze, maze(9), 21, true),
        job("A maze of 101²", Maze, maze(101), 21, true),
        job("A maze of 1000²", Maze, maze(1000), 11, false),
        job("A sliding board of 3×3", Sliding, sliding_boards(3, 1), 21, true),
        job("100 sliding boards of 4×4", Sliding, sliding_boards(4, 100), 3, true),
        job("A position of 2048", BestMove, positions(1), 21, true),
        job("1,000 positions", BestMove, positions(1000), 3, true),
        Job {
            level: 1,
            ..job("100,000 positions at level 1", BestMove, positions(100_000), 3, false)
        },
    ];

    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/uva227");
    let checks = [
        ("A wrong program in C", "no-blank-between.c"),
        ("A right program in C", "right.c"),
        ("A right program in Python", "right.py"),
        ("A right program in Java", "right.java"),
    ];
    let of_files = |name: &str, feature, path, fits_page| Job {
        name: name.into(),
        feature,
        path,
        level: 3,
        rounds: 1,
        fits_page,
    };
    jobs.extend(checks.map(|(name, file)| of_files(name, Check, programs.join(file), true)));
    let class = folder.join("class");
    fs::create_dir(&class).expect("room for the class");
    for (student, (_, file)) in checks[..2].iter().cycle().take(10).enumerate() {
        fs::copy(programs.join(file), class.join(format!("202100{student}.c"))).expect("a copy");
    }
    jobs.push(of_files("A class of 10 in C", Grade, class, false));
    jobs
}

/// The statement's first case, again and again.
fn puzzles(count: usize) -> String {
    let example = Problem::find("uva227").expect("it is built in").example();
    let first = example.split_inclusive("0\n").next().expect("it has a case");
    first.repeat(count) + "Z\n"
}

/// A field with a fifth of walls, whose corners are kept free.
fn maze(side: usize) -> String {
    let mut below = dice(SEED);
    let mut cell = |row: usize, col: usize| match row + col {
        0 => 'S',
        sum if sum == 2 * side - 2 => 'T',
        sum if (4..2 * side - 5).contains(&sum) && below(5) == 0 => '#',
        _ => '.',
    };
    (0..side)
        .map(|row| (0..side).map(|col| cell(row, col)).chain(['\n']).collect::<String>())
        .collect()
}

/// Each is a long random walk from the goal.
fn sliding_boards(side: usize, count: usize) -> String {
    let mut below = dice(SEED);
    let mut tiles = Vec::from_iter((1..side * side).chain([0]));
    let mut gap = Cell::new(side - 1, side - 1);
    let mut board = |_| {
        for _ in 0..5000 {
            let next = gap.neighbour(Direction::ALL[below(4)], side, side).unwrap_or(gap);
            tiles.swap(gap.row * side + gap.col, next.row * side + next.col);
            gap = next;
        }
        line(&tiles)
    };
    (0..count).map(&mut board).collect()
}

/// Every seventh position of some games at level 1.
fn positions(count: usize) -> String {
    let mut solver = Solver::new(Level::new(1).expect("it is the lowest"));
    let mut lines = Vec::new();
    for seed in SEED.. {
        let mut game = Game::new(4, 4, seed).expect("the usual size");
        while let Some(best) = solver.advise(game.board()).expect("it is playable").best() {
            lines.push(line(&Vec::from_iter(game.board().rows().flatten())));
            game.play(best).expect("the advice is legal");
            if lines.len() == 7 * count {
                return lines.into_iter().skip(6).step_by(7).collect();
            }
        }
    }
    unreachable!("the seeds do not run out")
}

fn line(numbers: &[impl ToString]) -> String {
    Vec::from_iter(numbers.iter().map(ToString::to_string)).join(" ") + "\n"
}
