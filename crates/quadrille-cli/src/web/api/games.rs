//! Starting, playing and solving games. A game travels as the text of a saved game.

use std::collections::HashSet;

use quadrille::Direction;
use quadrille::game::{Game, Hint, Position, Ride, fresh_seed};
use quadrille::monocycle::spread;
use serde::Deserialize;
use serde_json::{Value, json};

use super::link::Link;
use super::{Answer, Context, Failure, view};
use crate::snapshot;

/// The most moves that one request makes.
const MOST_MOVES: usize = 1000;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Puzzle {
    #[serde(rename = "2048")]
    Twenty48,
    Sliding,
    Monocycle,
}

impl Puzzle {
    /// Fails for a board that a page cannot show well.
    pub fn admit(self, (width, height): (usize, usize)) -> Result<(), Failure> {
        let most = match self {
            Self::Twenty48 => 8,
            Self::Sliding => 20,
            Self::Monocycle => 101,
        };
        match width.max(height) <= most {
            true => Ok(()),
            false => Err(Failure::input(format_args!(
                "the page takes up to {most} cells a side, and this board is {width}×{height}"
            ))),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    puzzle: Puzzle,
    width: usize,
    height: usize,
    #[serde(default)]
    letters: bool,
    seed: Option<u64>,
}

pub fn deal(Deal { puzzle, width, height, letters, seed }: Deal) -> Answer {
    let (size, seed) = ((width, height), seed.unwrap_or_else(fresh_seed));
    puzzle.admit(size)?;
    let start = match puzzle {
        Puzzle::Twenty48 => Position::twenty48(size, seed),
        Puzzle::Sliding => Position::sliding(size, letters, seed),
        Puzzle::Monocycle => Position::monocycle(size, seed),
    };
    Ok(view::of(&Game::new(start.map_err(Failure::input)?, seed), 0))
}

pub fn open(link: Link) -> Answer {
    Ok(view::of(&Game::new(link.position()?, fresh_seed()), 0))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Act {
    game: String,
    /// First goes to where this many moves are made, as far as there are any.
    seek: Option<usize>,
    /// Then presses these arrow keys, as letters.
    #[serde(default)]
    keys: String,
}

pub fn act(Act { game, seek, keys }: Act) -> Answer {
    let mut game = read(&game)?;
    let was_at = game.made();
    game.seek(seek.unwrap_or(was_at).min(game.steps().len()));
    // A key may drop the moves that led to where it was.
    let before = if keys.is_empty() { was_at } else { game.made() };
    let ways: Option<Vec<_>> = keys.chars().map(Direction::from_letter).collect();
    let ways = ways.filter(|ways| ways.len() <= MOST_MOVES).ok_or_else(|| {
        Failure::Malformed(format!("`keys` is at most {MOST_MOVES} of U, D, L and R"))
    })?;
    for way in ways {
        game.play(game.position().move_toward(way));
    }
    Ok(view::of(&game, before))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    game: String,
    /// The number of moves after which the hint is wanted, if not after those that are made.
    seek: Option<usize>,
}

pub fn hint(Ask { game, seek }: Ask, context: &Context) -> Answer {
    let mut game = read(&game)?;
    game.seek(seek.unwrap_or(game.made()).min(game.steps().len()));
    let hint = (context.hire)().hint(game.position(), || context.goes_on());
    let (mut answer, mut keys) = (summary(&hint), String::new());
    for &chosen in &hint.moves {
        keys.extend(game.position().way_of(chosen).map(Direction::letter));
        game.play(chosen);
    }
    answer["keys"] = keys.into();
    answer["advice"] = hint.advice.as_ref().map(snapshot::advice).into();
    Ok(answer)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solve {
    game: String,
    /// How many of the solver's moves are made. The others are left to be redone.
    #[serde(default)]
    make: usize,
}

pub fn solve(Solve { game, make }: Solve, context: &Context) -> Answer {
    let (mut game, mut coach) = (read(&game)?, (context.hire)());
    let (before, make) = (game.made(), make.min(MOST_MOVES));
    let search = game.position().ride().map(search);
    let first = coach.hint(game.position(), || context.goes_on());
    let mut moves = first.moves.clone();
    while !moves.is_empty() && moves.drain(..).all(|chosen| game.play(chosen)) {
        // In 2048 a hint is one move long.
        if game.made() < before + make && context.goes_on() {
            moves = coach.hint(game.position(), || context.goes_on()).moves;
        }
    }
    game.seek(game.made().min(before + make));
    let mut view = view::of(&game, before);
    view["solution"] = summary(&first);
    view["search"] = search.into();
    Ok(view)
}

fn summary(hint: &Hint) -> Value {
    json!({"length": hint.moves.len(), "optimal": hint.is_optimal})
}

/// For each time until the goal is met, each row, column and colour that is reached first then.
fn search(ride: &Ride) -> Value {
    let (mut seen, mut times) = (HashSet::new(), Vec::new());
    for poses in spread(ride.maze(), ride.pose()) {
        let spots = poses.iter().map(view::spot).filter(|&spot| seen.insert(spot));
        times.push(Vec::from_iter(spots));
        if poses.iter().any(|&pose| ride.goal().is_met_by(pose)) {
            break;
        }
    }
    json!(times)
}

fn read(text: &str) -> Result<Game, Failure> {
    let game = Game::read(text.as_bytes())?;
    let puzzle = match game.start() {
        Position::Twenty48(_) => Puzzle::Twenty48,
        Position::Sliding(_) => Puzzle::Sliding,
        Position::Monocycle(_) => Puzzle::Monocycle,
    };
    puzzle.admit(game.start().size()).map(|()| game)
}
