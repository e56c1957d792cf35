//! Starting, playing and solving games. A game travels as the text of a saved game.

use std::collections::HashSet;

use quadrille::game::{self, Analyser, Game, MonocycleState, Position, fresh_seed};
use quadrille::monocycle::bfs_levels;
use quadrille::sliding::{self, read_moves};
use quadrille::{Cell, Direction, message, twenty48};
use serde::{Deserialize, Serialize};

use crate::fault::Failure;
use crate::link::Link;
use crate::puzzle::Puzzle;
use crate::record::{Advice, Cost};
use crate::request::{Context, Request};
use crate::view::{Spot, View, ways_of};

/// The most moves that one request makes.
const MOST_MOVES: usize = 1000;

/// The most moves in a request's `known` keys. A request has no room for more letters, and this
/// limit keeps a repeat count, as in `R999999999`, from asking for more.
const MOST_KNOWN_MOVES: usize = 1 << 20;

/// Starts a new game.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(crate) struct Deal {
    puzzle: Puzzle,
    width: usize,
    height: usize,
    letters: Option<bool>,
    seed: Option<u64>,
}

impl Request for Deal {
    const NAME: &str = "deal";
    const SOLVES: bool = false;
    type Answer = View;

    fn answer(self, _: &Context) -> Result<View, Failure> {
        let size = (self.width, self.height);
        let seed = self.seed.unwrap_or_else(fresh_seed);
        self.puzzle.check_size(size)?;
        let start = match self.puzzle {
            Puzzle::Twenty48 => Position::twenty48(size, seed),
            Puzzle::Sliding => Position::sliding(size, self.letters == Some(true), seed),
            Puzzle::Monocycle => Position::monocycle(size, seed),
        };
        Ok(View::of(&Game::new(start?, seed), 0))
    }
}

impl Request for Link {
    const NAME: &str = "open";
    const SOLVES: bool = false;
    type Answer = View;

    fn answer(self, _: &Context) -> Result<View, Failure> {
        Ok(View::of(&Game::new(self.position()?, fresh_seed()), 0))
    }
}

/// Makes, undoes or redoes moves.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(crate) struct Act {
    game: String,
    /// First goes to where this many moves are made, as far as there are any.
    seek: Option<usize>,
    /// Then presses these arrow keys, as letters. A count repeats one, as in `R2D3`.
    keys: Option<String>,
    /// For one key of 2048, the tile that appears in place of a random one.
    spawn: Option<Spawn>,
}

/// A row, a column, and the 2 or 4 that appears there.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Spawn(usize, usize, u64);

impl Request for Act {
    const NAME: &str = "act";
    const SOLVES: bool = false;
    type Answer = View;

    fn answer(self, _: &Context) -> Result<View, Failure> {
        let mut game = read(&self.game)?;
        let keys = self.keys.unwrap_or_default();
        let was_at = game.made();
        game.seek(self.seek.unwrap_or(was_at).min(game.steps().len()));
        // A key may replace the moves after the sought position, so the animation cannot start from
        // where the game was.
        let before = if keys.is_empty() { was_at } else { game.made() };
        let Some(ways) = read_moves(&keys, MOST_MOVES) else {
            return Err(Failure::Malformed(message!("api-keys", most = MOST_MOVES)));
        };
        if let Some(Spawn(row, col, tile)) = self.spawn {
            let spawn = twenty48::Spawn { cell: Cell::new(row, col), tile };
            if !matches!(ways[..], [way] if game.follow(way, spawn)) {
                return Err(message!("api-spawn").into());
            }
        } else {
            for way in ways {
                game.play(game.position().move_toward(way));
            }
        }
        Ok(View::of(&game, before))
    }
}

/// Asks for a hint.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(crate) struct HintRequest {
    game: String,
    /// The hint is for the position after this many moves. By default it is for the current one.
    seek: Option<usize>,
    metric: Option<Metric>,
}

/// What counts as one move of a sliding board.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Metric {
    Single,
    Multi,
}

fn metric_for(position: &Position, asked: Option<Metric>) -> sliding::Metric {
    match (position, asked) {
        (Position::Sliding(_), Some(Metric::Multi)) => sliding::Metric::Multi,
        _ => sliding::Metric::Single,
    }
}

/// The length of the solver's solution, whether it is proved the shortest, and what it cost.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Length {
    length: usize,
    optimal: bool,
    #[serde(flatten)]
    cost: Cost,
}

impl Length {
    fn of(hint: &game::Hint, metric: sliding::Metric, analyser: &Analyser) -> Self {
        let length = match metric {
            sliding::Metric::Single => hint.moves.len(),
            _ => metric.split(&ways_of(hint.moves.iter().copied())).count(),
        };
        let (nodes, time) = analyser.cost();
        Self { length, optimal: hint.is_optimal, cost: Cost::new(nodes, time) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Hint {
    #[serde(flatten)]
    length: Length,
    /// The solver's moves, as arrow keys.
    keys: String,
    advice: Option<Advice>,
    /// Whether the advice's values are chances. Otherwise they only rank the moves.
    chances: bool,
}

impl Request for HintRequest {
    const NAME: &str = "hint";
    const SOLVES: bool = true;
    type Answer = Hint;

    fn answer(self, context: &Context) -> Result<Hint, Failure> {
        let mut game = read(&self.game)?;
        game.seek(self.seek.unwrap_or(game.made()).min(game.steps().len()));
        let metric = metric_for(game.position(), self.metric);
        let mut analyser = (context.new_analyser)().in_metric(metric);
        let hint = analyser.hint(game.position(), &context.control);
        let mut keys = String::new();
        for &chosen in &hint.moves {
            keys.extend(game.position().way_of(chosen).map(Direction::letter));
            game.play(chosen);
        }
        let chances =
            hint.advice.is_some_and(|advice| advice.knowledge() == twenty48::Knowledge::Network);
        Ok(Hint {
            length: Length::of(&hint, metric, &analyser),
            keys,
            advice: hint.advice.as_ref().map(Advice::of),
            chances,
        })
    }
}

/// Adds the solver's moves to a game.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(crate) struct Solve {
    game: String,
    /// How many of the solver's moves are made. The others are left to be redone.
    make: Option<usize>,
    /// The keys of an earlier hint. If they reach the goal they are taken, since another search
    /// of a large board could find a longer way.
    known: Option<String>,
    metric: Option<Metric>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Solved {
    #[serde(flatten)]
    view: View,
    solution: Length,
    /// For a maze, the levels of a breadth-first search up to the goal, which the page animates.
    search: Option<Vec<Vec<Spot>>>,
}

impl Request for Solve {
    const NAME: &str = "solve";
    const SOLVES: bool = true;
    type Answer = Solved;

    fn answer(self, context: &Context) -> Result<Solved, Failure> {
        let mut game = read(&self.game)?;
        let metric = metric_for(game.position(), self.metric);
        let mut analyser = (context.new_analyser)().in_metric(metric);
        let before = game.made();
        let make = self.make.unwrap_or(0).min(MOST_MOVES);
        let search = game.position().as_monocycle().map(search);
        let known = self.known.and_then(|keys| way_to_goal(game.position(), &keys));
        let first = known.unwrap_or_else(|| analyser.hint(game.position(), &context.control));
        let solution = Length::of(&first, metric, &analyser);
        let mut moves = first.moves;
        while !moves.is_empty() && moves.drain(..).all(|chosen| game.play(chosen)) {
            // In 2048 a hint is one move long.
            if game.made() < before + make && context.control.check().is_ok() {
                moves = analyser.hint(game.position(), &context.control).moves;
            }
        }
        game.seek(game.made().min(before + make));
        Ok(Solved { view: View::of(&game, before), solution, search })
    }
}

fn way_to_goal(position: &Position, keys: &str) -> Option<game::Hint> {
    let mut game = Game::new(position.clone(), 0);
    let mut hint = game::Hint::default();
    for way in read_moves(keys, MOST_KNOWN_MOVES)? {
        let chosen = game.position().move_toward(way);
        hint.moves.push(game.play(chosen).then_some(chosen)?);
    }
    game.position().is_over().then_some(hint)
}

fn search(state: &MonocycleState) -> Vec<Vec<Spot>> {
    let mut seen = HashSet::new();
    let mut times = Vec::new();
    for poses in bfs_levels(state.maze(), state.pose()) {
        let spots = poses.iter().copied().map(Spot::of).filter(|&spot| seen.insert(spot));
        times.push(spots.collect::<Vec<_>>());
        if poses.iter().any(|&pose| state.goal().is_met_by(pose)) {
            break;
        }
    }
    times
}

pub(crate) fn read(text: &str) -> Result<Game, Failure> {
    let game = Game::read(text.as_bytes()).map_err(Failure::WrongText)?;
    Puzzle::of(game.start()).check_size(game.start().size())?;
    Ok(game)
}
