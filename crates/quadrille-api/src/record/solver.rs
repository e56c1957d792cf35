//! The JSON of the solvers' results, of training and of the cached tables.

use std::collections::BTreeMap;
use std::time::Duration;

use quadrille::message::Language;
use quadrille::monocycle::Route;
use quadrille::sliding::{Attempt, Remedy, Solution, Tile, Unsolvable};
use quadrille::{Direction, twenty48};
use serde::Serialize;

use super::position::Cell;

/// What a search cost.
#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cost {
    pub nodes: u64,
    pub seconds: f64,
}

impl Cost {
    pub fn new(nodes: u64, time: Duration) -> Self {
        Self { nodes, seconds: time.as_nanos() as f64 / 1e9 }
    }
}

/// A line of `solve monocycle`.
#[derive(Serialize)]
pub struct MazeRoute {
    time: Option<u64>,
    actions: Option<String>,
    from: Cell,
    to: Cell,
    #[serde(flatten)]
    cost: Cost,
}

impl MazeRoute {
    pub fn of(
        from: quadrille::Cell,
        to: quadrille::Cell,
        route: Option<&Route>,
        cost: Cost,
    ) -> Self {
        let time = route.map(Route::time);
        let actions = route.map(Route::to_string);
        Self { time, actions, from: from.into(), to: to.into(), cost }
    }
}

/// A line of `solve sliding`.
#[derive(Default, Serialize)]
pub struct SlidingSolution {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u64>,
    solvable: bool,
    length: Option<usize>,
    lower_bound: Option<usize>,
    optimal: bool,
    moves: Option<String>,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable_goals: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<OwnMoves>,
    #[serde(flatten)]
    cost: Cost,
}

/// What came of the moves that `solve sliding --moves` was given.
#[derive(Serialize)]
struct OwnMoves {
    solves: bool,
    length: usize,
    illegal: Option<usize>,
    solves_as: Option<&'static str>,
    shortened: Option<String>,
    shortened_length: Option<usize>,
}

impl SlidingSolution {
    /// `moves` is the solution in the notation that was asked for.
    pub fn solved(solution: &Solution, moves: String) -> Self {
        Self {
            solvable: true,
            length: Some(solution.length()),
            lower_bound: Some(solution.lower_bound()),
            optimal: solution.is_optimal(),
            moves: Some(moves),
            cost: Cost::new(solution.nodes(), solution.elapsed()),
            ..Self::default()
        }
    }

    pub fn unsolvable(reason: &Unsolvable, remedy: &Remedy<Tile>, language: Language) -> Self {
        let reason = reason.message();
        Self {
            reason: Some(reason.text(language)),
            code: Some(reason.code()),
            reachable_goals: Some(remedy.goals.clone()),
            swap: remedy.swap.map(|tiles| tiles.map(|tile| tile.to_string())),
            ..Self::default()
        }
    }

    /// Adds what came of a person's own moves.
    pub fn with_attempt(self, attempt: Option<&Attempt>) -> Self {
        let record = |attempt: &Attempt| {
            let (shortened_length, shortened) = attempt.shortened.clone().unzip();
            OwnMoves {
                solves: attempt.solves,
                length: attempt.length,
                illegal: attempt.illegal.as_ref().map(|(number, _)| *number),
                solves_as: attempt.solves_as.map(|notation| notation.name()),
                shortened,
                shortened_length,
            }
        };
        Self { attempt: attempt.map(record), ..self }
    }

    /// Adds the `id` that stood before the board in the input.
    pub fn with_id(self, id: Option<u64>) -> Self {
        Self { id, ..self }
    }
}

/// The best 2048 move, and the value of each that is legal.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    best: Option<&'static str>,
    values: Values,
    /// On 4×4, with the network.
    next_tile: Option<NextTile>,
    /// The chance of that tile after each move, for someone who then follows the advice.
    next_tile_chances: Option<Values>,
    /// Whether the endgame table gave the values, or the chance counts on it.
    endgame: bool,
}

/// The next large tile, and the chance that someone who follows the advice builds it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NextTile {
    tile: u64,
    chance: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "UPPERCASE")]
struct Values {
    up: Option<f64>,
    down: Option<f64>,
    left: Option<f64>,
    right: Option<f64>,
}

impl Values {
    fn by(figure: impl FnMut(Direction) -> Option<f64>) -> Self {
        let [up, down, left, right] = Direction::ALL.map(figure);
        Self { up, down, left, right }
    }
}

impl Advice {
    pub fn of(advice: &twenty48::Advice) -> Self {
        let chances = advice.chances();
        Self {
            best: advice.best().map(Direction::name),
            values: Values::by(|way| advice.value(way)),
            next_tile: chances.map(|it| NextTile { tile: it.tile(), chance: it.advised() }),
            next_tile_chances: chances.map(|chances| Values::by(|way| chances.after(way))),
            endgame: advice.uses_endgame(),
        }
    }
}

/// A line of `solve 2048`.
#[derive(Serialize)]
pub struct BestMove {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    #[serde(flatten)]
    pub advice: Advice,
    pub knowledge: &'static str,
    pub level: u8,
}

/// A line of `solve 2048 --exact`.
#[derive(Serialize)]
pub struct ExactMove {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u64>,
    best: Option<&'static str>,
    expected_scores: Values,
    /// For each move that is legal, the chance of each tile.
    chances: BTreeMap<&'static str, Option<BTreeMap<u64, f64>>>,
    knowledge: &'static str,
}

impl ExactMove {
    pub fn of(id: Option<u64>, exact_values: &twenty48::ExactValues) -> Self {
        let chances = |way: Direction| {
            (
                way.name(),
                exact_values.expected_score(way).map(|_| exact_values.chances(way).collect()),
            )
        };
        Self {
            id,
            best: exact_values.best().map(Direction::name),
            expected_scores: Values::by(|way| exact_values.expected_score(way)),
            chances: Direction::ALL.map(chances).into(),
            knowledge: "exact",
        }
    }
}

/// The result of `autoplay`.
#[derive(Serialize)]
pub struct AutoplaySummary {
    pub games: u64,
    pub seed: u64,
    pub width: usize,
    pub height: usize,
    /// The games that were broken off.
    pub unfinished: u64,
    pub player: &'static str,
    pub level: Option<u8>,
    pub knowledge: Option<&'static str>,
    /// Whether the player had the endgame table.
    pub endgame: bool,
    pub mean_score: f64,
    pub standard_error: Option<f64>,
    pub best_score: u64,
    /// For each tile, the share of the games that ended with it as their largest.
    pub largest_tile: BTreeMap<u64, f64>,
    pub reached: BTreeMap<u64, f64>,
    pub moves: u64,
    pub threads: usize,
    pub seconds: f64,
    pub moves_per_second: f64,
}

/// The result of `train`.
#[derive(Serialize)]
pub struct Trained<'a> {
    pub file: &'a str,
    pub bytes: usize,
    pub moves: u64,
    pub seed: u64,
}

/// A line of `tables`.
#[derive(Serialize)]
pub struct Table<'a> {
    pub name: &'a str,
    pub state: &'a str,
    pub bytes: Option<u64>,
}
