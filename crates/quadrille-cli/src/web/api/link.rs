//! A position as the fields of a URL. `docs/formats.md` describes them.

use std::str::FromStr;

use quadrille::game::{Position, Ride, Shuffle, Swipe};
use quadrille::monocycle::{Goal, Heading, Maze, Pose};
use quadrille::sliding::{self, Order, Tile};
use quadrille::text::printable;
use quadrille::{Cell, twenty48};
use serde::{Deserialize, Serialize};

use super::Failure;
use super::games::Puzzle;

const VERSION: &str = "1";

/// A field that is empty is absent.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Link {
    v: String,
    puzzle: String,
    board: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    score: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    rider: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    goal: String,
}

impl Link {
    pub fn of(position: &Position) -> Self {
        let mut link =
            Self { v: VERSION.into(), puzzle: position.puzzle_name().into(), ..Self::default() };
        match position {
            Position::Twenty48(swipe) => {
                link.board = write_grid(swipe.board().rows(), u64::to_string);
                link.score = swipe.score().to_string();
            }
            Position::Sliding(shuffle) => {
                let word = |tile: &Option<Tile>| tile.map_or("0".into(), |tile| tile.to_string());
                link.board = write_grid(shuffle.board().rows(), word);
                if *shuffle.goal() != shuffle.board().sorted(Order::GapLast) {
                    link.goal = write_grid(shuffle.goal().rows(), word);
                }
            }
            Position::Monocycle(ride) => {
                let (Pose { cell, heading, colour }, goal) = (ride.pose(), ride.goal());
                link.board = crate::snapshot::maze_rows(ride.maze()).join("-").replace('#', "x");
                link.rider = format!("{}.{}.{colour}.{}", cell.row, cell.col, heading.name());
                link.goal = format!("{}.{}.{}", goal.cell.row, goal.cell.col, goal.colour);
            }
        }
        link
    }

    pub fn position(&self) -> Result<Position, Failure> {
        if self.v != VERSION {
            return Err(expected("`v`", "the link's version, 1", &self.v));
        }
        match &*self.puzzle {
            "2048" => self.swipe().map(Position::Twenty48),
            "sliding" => self.shuffle().map(Position::Sliding),
            "monocycle" => self.ride().map(Position::Monocycle),
            other => Err(expected("`puzzle`", "2048, sliding or monocycle", other)),
        }
    }

    fn swipe(&self) -> Result<Swipe, Failure> {
        let (width, tiles) = read_grid(&self.board, Puzzle::Twenty48, |word| word.parse().ok())?;
        let score = if self.score.is_empty() { 0 } else { number("`score`", &self.score)? };
        Swipe::new(twenty48::Board::new(width, tiles).map_err(Failure::input)?, score)
            .map_err(Failure::input)
    }

    fn shuffle(&self) -> Result<Shuffle, Failure> {
        let tile = |word: &str| match word.as_bytes() {
            &[letter @ b'A'..=b'Z'] => Some(Some(Tile::Letter(letter.into()))),
            _ => word.parse().ok().map(|number| (number > 0).then_some(Tile::Number(number))),
        };
        let read = |text| {
            let (width, tiles) = read_grid(text, Puzzle::Sliding, tile)?;
            sliding::Board::new(width, tiles).map_err(Failure::input)
        };
        let board = read(&self.board)?;
        let goal =
            if self.goal.is_empty() { board.sorted(Order::GapLast) } else { read(&self.goal)? };
        Shuffle::new(board, goal).map_err(Failure::input)
    }

    fn ride(&self) -> Result<Ride, Failure> {
        let (width, roads) = read_grid(&self.board, Puzzle::Monocycle, |word| match word {
            "." | "x" => Some(word == "."),
            _ => None,
        })?;
        let maze =
            Maze::from_fn(width, roads.len() / width, |cell| roads[cell.row * width + cell.col]);
        let (spot, name) = self.rider.rsplit_once('.').unwrap_or(("", &self.rider));
        let heading =
            Heading::from_name(name).ok_or_else(|| expected("`rider`", "a heading", name))?;
        let (cell, colour) = read_spot("`rider`", spot)?;
        let pose = Pose { cell, heading, colour };
        let (cell, colour) = read_spot("`goal`", &self.goal)?;
        Ride::new(maze.map_err(Failure::input)?, pose, Goal { cell, colour })
            .map_err(Failure::input)
    }
}

fn write_grid<'a, T: 'a>(
    rows: impl Iterator<Item = &'a [T]>,
    word: impl Fn(&T) -> String,
) -> String {
    Vec::from_iter(rows.map(|row| Vec::from_iter(row.iter().map(&word)).join("."))).join("-")
}

/// The width, and the cells in reading order.
fn read_grid<T>(
    text: &str,
    puzzle: Puzzle,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<(usize, Vec<T>), Failure> {
    let rows = Vec::from_iter(text.split('-').map(|row| match puzzle {
        Puzzle::Monocycle if !row.is_empty() => Vec::from_iter(row.split_inclusive(|_| true)),
        _ => Vec::from_iter(row.split('.')),
    }));
    let (width, mut cells) = (rows[0].len(), Vec::new());
    puzzle.admit((width, rows.len()))?;
    for (row, words) in (1..).zip(rows) {
        if words.len() != width {
            return Err(expected(
                &format!("row {row}"),
                &format!("{width} cells"),
                &words.len().to_string(),
            ));
        }
        for (col, word) in (1..).zip(words) {
            let fault = || expected(&format!("row {row}, column {col}"), "a cell", word);
            cells.push(parse(word).ok_or_else(fault)?);
        }
    }
    Ok((width, cells))
}

fn read_spot(field: &str, text: &str) -> Result<(Cell, u8), Failure> {
    let [row, col, colour] = Vec::from_iter(text.split('.'))[..] else {
        return Err(expected(field, "a row, a column and a colour", text));
    };
    Ok((Cell::new(number(field, row)?, number(field, col)?), number(field, colour)?))
}

fn number<T: FromStr>(field: &str, text: &str) -> Result<T, Failure> {
    text.parse().map_err(|_| expected(field, "a number", text))
}

fn expected(place: &str, what: &str, found: &str) -> Failure {
    Failure::input(format_args!("{place}: expected {what}, found `{:.24}`", printable(found)))
}
