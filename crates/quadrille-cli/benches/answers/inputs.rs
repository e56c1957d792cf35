//! The seeded inputs of the benchmark.

use std::fmt::Write;
use std::fs::File;

use quadrille::monocycle::{Goal, Heading, Maze, Picture, Pose, Scenarios};
use quadrille::{Cell, Direction};

use crate::support::{dice, shared_data};

const QUERIES: usize = 20;
const MAPS: [&str; 4] = ["maze512-4-0", "16room_000", "random512-25-0", "Berlin_0_1024"];

pub fn xtu1239(cases: usize) -> String {
    let tiles = [0, 0, 0, 0, 2, 2, 2, 4, 4, 8, 16, 32, 64, 128, 1024, 2048];
    let (mut below, mut text) = (dice(1), format!("{cases}\n"));
    for _ in 0..cases {
        for _ in 0..4 {
            let [a, b, c, d] = [(); 4].map(|()| tiles[below(tiles.len())]);
            writeln!(text, "{a} {b} {c} {d}").expect("a string takes every write");
        }
        text.extend([Direction::ALL[below(4)].name(), "\n"]);
    }
    text
}

/// Puzzles of 20 to 40 moves, of which about one in ten has an illegal one.
pub fn uva227(cases: usize) -> String {
    let (mut below, mut text) = (dice(2), String::new());
    let mut tiles: Vec<char> = ('A'..='X').chain([' ']).collect();
    for _ in 0..cases {
        for at in 1..25 {
            tiles.swap(at, below(at + 1));
        }
        text.extend(tiles.chunks(5).flat_map(|row| row.iter().chain(&['\n'])));
        let gap = tiles.iter().position(|&tile| tile == ' ').expect("a gap");
        let (mut gap, mut moves, is_careless) =
            (Cell::new(gap / 5, gap % 5), 20 + below(21), below(10) == 0);
        while moves > 0 {
            let choice = below(4);
            let next = gap.neighbour(Direction::ALL[choice], 5, 5);
            if next.is_some() || is_careless {
                text.push(['A', 'B', 'L', 'R'][choice]);
                (gap, moves) = (next.unwrap_or(gap), moves - 1);
            }
        }
        text.push_str("0\n");
    }
    text + "Z\n"
}

pub struct Queries {
    pub name: String,
    pub maze: Maze,
    pub queries: Vec<(Pose, Goal)>,
}

impl Queries {
    fn new(name: String, maze: Maze, cells: impl Iterator<Item = (Cell, Cell)>) -> Self {
        let query = |(from, to)| {
            (Pose { cell: from, heading: Heading::North, colour: 0 }, Goal { cell: to, colour: 0 })
        };
        Self { name, maze, queries: cells.map(query).collect() }
    }

    /// Every query as a case of its own, with the whole maze.
    pub fn as_uva10047(&self) -> String {
        let (mut text, maze) = (String::new(), &self.maze);
        for (start, goal) in &self.queries {
            text += &format!("{} {}\n", maze.height(), maze.width());
            for row in 0..maze.height() {
                text.extend((0..maze.width()).map(|col| match Cell::new(row, col) {
                    cell if cell == start.cell => 'S',
                    cell if cell == goal.cell => 'T',
                    cell if maze.is_road(cell) => '.',
                    _ => '#',
                }));
                text.push('\n');
            }
        }
        text + "0 0\n"
    }
}

/// The Moving AI maps that are present, then random mazes and an open field.
pub fn mazes() -> impl Iterator<Item = Queries> {
    let random = [(512, 20), (1024, 20), (1024, 0)].map(|(side, walls)| random_maze(side, walls));
    MAPS.into_iter().filter_map(published_map).chain(random)
}

/// A map with scenarios spread evenly over its list, which runs from short to long.
fn published_map(name: &str) -> Option<Queries> {
    let open = |ending| File::open(shared_data()?.join(format!("maps/{name}.{ending}"))).ok();
    let map = Picture::read(open("map")?).expect("a valid map");
    let maze = map.maze().clone();
    let all: Vec<_> = Scenarios::new(open("map.scen")?, map)
        .map(|query| query.expect("a valid scenario"))
        .map(|query| (query.start(), query.goal()))
        .collect();
    let spread = (0..QUERIES).map(|at| all[(2 * at + 1) * all.len() / (2 * QUERIES)]);
    Some(Queries::new(name.into(), maze, spread))
}

fn random_maze(side: usize, wall_percent: usize) -> Queries {
    let mut below = dice(side as u64);
    let maze = Maze::from_fn(side, side, |_| below(100) >= wall_percent).expect("a valid size");
    let cells = std::iter::repeat_with(|| Cell::new(below(side), below(side)));
    let roads: Vec<Cell> = cells.filter(|&cell| maze.is_road(cell)).take(2 * QUERIES).collect();
    let name = format!("random {side}², {wall_percent}% walls");
    Queries::new(name, maze, roads.chunks(2).map(|pair| (pair[0], pair[1])))
}
