//! A position as the fields of a URL. `docs/formats.md` describes them.

use std::str::FromStr;

use quadrille::game::{MonocycleState, Position, SlidingState, Twenty48State};
use quadrille::message::Message;
use quadrille::monocycle::{Goal, Heading, Maze, Pose};
use quadrille::sliding::{self, Order, Tile};
use quadrille::text::printable;
use quadrille::{Cell, message, twenty48};
use serde::{Deserialize, Serialize};

use crate::puzzle::Puzzle;
use crate::record::maze_rows;

const VERSION: &str = "1";

/// A field that is empty is absent.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Link {
    v: String,
    puzzle: String,
    board: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    score: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    rider: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    goal: String,
}

impl Link {
    pub(crate) fn of(position: &Position) -> Self {
        let mut link =
            Self { v: VERSION.into(), puzzle: position.puzzle_name().into(), ..Self::default() };
        match position {
            Position::Twenty48(state) => {
                link.board = write_grid(state.board().rows(), u64::to_string);
                link.score = state.score().to_string();
            }
            Position::Sliding(state) => {
                let word = |tile: &Option<Tile>| tile.map_or("0".into(), |tile| tile.to_string());
                link.board = write_grid(state.board().rows(), word);
                if *state.goal() != state.board().sorted(Order::GapLast)
                    || state.goal().has_repeats()
                {
                    link.goal = write_grid(state.goal().rows(), word);
                }
            }
            Position::Monocycle(state) => {
                let Pose { cell, heading, colour } = state.pose();
                let goal = state.goal();
                link.board = maze_rows(state.maze()).join("-").replace('#', "x");
                link.rider = format!("{}.{}.{colour}.{}", cell.row, cell.col, heading.name());
                link.goal = format!("{}.{}.{}", goal.cell.row, goal.cell.col, goal.colour);
            }
        }
        link
    }

    pub(crate) fn position(&self) -> Result<Position, Message> {
        if self.v != VERSION {
            return Err(expected("v", message!("api-link-version"), &self.v));
        }
        match &*self.puzzle {
            "2048" => self.twenty48().map(Position::Twenty48),
            "sliding" => self.sliding().map(Position::Sliding),
            "monocycle" => self.monocycle().map(Position::Monocycle),
            other => Err(expected("puzzle", message!("api-link-puzzle"), other)),
        }
    }

    fn twenty48(&self) -> Result<Twenty48State, Message> {
        let (width, tiles) = read_grid(&self.board, Puzzle::Twenty48, |word| word.parse().ok())?;
        let score = if self.score.is_empty() { 0 } else { number("score", &self.score)? };
        Ok(Twenty48State::new(twenty48::Board::new(width, tiles)?, score)?)
    }

    fn sliding(&self) -> Result<SlidingState, Message> {
        let tile = |word: &str| match word.as_bytes() {
            &[letter @ b'A'..=b'Z'] => Some(Some(Tile::Letter(letter.into()))),
            _ => word.parse().ok().map(|number| (number > 0).then_some(Tile::Number(number))),
        };
        let read = |text| {
            let (width, tiles) = read_grid(text, Puzzle::Sliding, tile)?;
            sliding::Board::new(width, tiles).map_err(Message::from)
        };
        let board = read(&self.board)?;
        Ok(match &*self.goal {
            "" => SlidingState::new(board.clone(), board.sorted(Order::GapLast))?,
            goal => SlidingState::with_repeats(board, read(goal)?)?,
        })
    }

    fn monocycle(&self) -> Result<MonocycleState, Message> {
        let (width, roads) = read_grid(&self.board, Puzzle::Monocycle, |word| match word {
            "." | "x" => Some(word == "."),
            _ => None,
        })?;
        let maze =
            Maze::from_fn(width, roads.len() / width, |cell| roads[cell.row * width + cell.col]);
        let (spot, name) = self.rider.rsplit_once('.').unwrap_or(("", &self.rider));
        let heading = Heading::from_name(name)
            .ok_or_else(|| expected("rider", message!("input-game-heading"), name))?;
        let (cell, colour) = read_spot("rider", spot)?;
        let pose = Pose { cell, heading, colour };
        let (cell, colour) = read_spot("goal", &self.goal)?;
        Ok(MonocycleState::new(maze?, pose, Goal { cell, colour })?)
    }
}

fn write_grid<'a, T: 'a>(
    rows: impl Iterator<Item = &'a [T]>,
    word: impl Fn(&T) -> String,
) -> String {
    rows.map(|row| row.iter().map(&word).collect::<Vec<_>>().join("."))
        .collect::<Vec<_>>()
        .join("-")
}

/// The width, and the cells in reading order.
fn read_grid<T>(
    text: &str,
    puzzle: Puzzle,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<(usize, Vec<T>), Message> {
    let rows: Vec<_> = text
        .split('-')
        .map(|row| match puzzle {
            Puzzle::Monocycle if !row.is_empty() => {
                row.split_inclusive(|_| true).collect::<Vec<_>>()
            }
            _ => row.split('.').collect::<Vec<_>>(),
        })
        .collect();
    let width = rows[0].len();
    let mut cells = Vec::new();
    puzzle.check_size((width, rows.len()))?;
    for (row, words) in (1usize..).zip(rows) {
        if words.len() != width {
            return Err(message!("api-link-row", row, width, found = words.len()));
        }
        for (col, word) in (1usize..).zip(words) {
            let fault = || message!("api-link-cell", row, col, found = excerpt(word));
            cells.push(parse(word).ok_or_else(fault)?);
        }
    }
    Ok((width, cells))
}

fn read_spot(field: &str, text: &str) -> Result<(Cell, u8), Message> {
    let [row, col, colour] = text.split('.').collect::<Vec<_>>()[..] else {
        return Err(expected(field, message!("api-link-spot"), text));
    };
    Ok((Cell::new(number(field, row)?, number(field, col)?), number(field, colour)?))
}

fn number<T: FromStr>(field: &str, text: &str) -> Result<T, Message> {
    text.parse().map_err(|_| expected(field, message!("api-link-number"), text))
}

fn expected(field: &str, what: Message, found: &str) -> Message {
    message!("api-link-field", field, what, found = excerpt(found))
}

fn excerpt(text: &str) -> String {
    format!("{:.24}", printable(text))
}
