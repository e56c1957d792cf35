//! The view model: everything that the page needs to draw a game without knowing its rules.

use std::ops::Range;

use quadrille::Direction;
use quadrille::game::{Game, Move, Position, Step};
use quadrille::monocycle::Pose;
use quadrille::sliding::{self, Metric};
use serde::Serialize;

use crate::link::Link;
use crate::record::{Cell, MazeSnapshot, SlidingSnapshot, Snapshot, Twenty48Snapshot};

/// How many moves of a maze's route are shown before the rider, and how many after it.
const MOST_TRACK_MOVES: usize = 1000;

/// How many sliding moves are listed before the current position, and how many after it.
const MOST_PUSHES: usize = 150;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum View {
    Twenty48(Twenty48View),
    Sliding(SlidingView),
    Monocycle(MazeView),
}

/// What a view has in every puzzle.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Timeline {
    /// The text of the saved game.
    game: String,
    link: Link,
    /// The link to the position before any move.
    start: Link,
    made: usize,
    /// The number of moves, counting both those that are made and those that can be redone.
    moves: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Twenty48View {
    #[serde(flatten)]
    position: Twenty48Snapshot,
    #[serde(flatten)]
    timeline: Timeline,
    /// How the tiles got here, after a single move or undo.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    shifts: Option<Vec<Shift>>,
    /// Where the last move's new tile appeared.
    spawn: Option<Cell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Shift {
    tile: u64,
    from: Cell,
    to: Cell,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SlidingView {
    #[serde(flatten)]
    position: SlidingSnapshot,
    #[serde(flatten)]
    timeline: Timeline,
    solvable: bool,
    /// The last moves that are made, and the first that can be redone.
    behind: Vec<Push>,
    ahead: Vec<Push>,
    /// Where the tiles go in all moves, made or not, as in `R2D3`.
    compact: String,
    /// In the multi-tile metric, the moves that are made and those that can be redone.
    runs: (usize, usize),
}

/// A sliding move as the player sees it: the label of the tile, and the arrow key that pushes it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Push(String, char);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MazeView {
    #[serde(flatten)]
    position: MazeSnapshot,
    #[serde(flatten)]
    timeline: Timeline,
    behind: Vec<Spot>,
    ahead: Vec<Spot>,
}

/// A row, a column and a colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Spot(usize, usize, u8);

impl Spot {
    pub(crate) fn of(pose: Pose) -> Self {
        Self(pose.cell.row, pose.cell.col, pose.colour)
    }
}

impl View {
    /// The view of `game`. The previous view had `before` moves made, which tells what to animate.
    pub(crate) fn of(game: &Game, before: usize) -> Self {
        let now = game.position();
        let made = game.made();
        let timeline = Timeline {
            game: game.to_string(),
            link: Link::of(now),
            start: Link::of(game.start()),
            made,
            moves: game.steps().len(),
        };
        match Snapshot::of(now) {
            Snapshot::Twenty48(position) => {
                let spawn =
                    game.steps()[..made].last().and_then(|step| Some(step.spawn?.cell.into()));
                Self::Twenty48(Twenty48View {
                    position,
                    timeline,
                    shifts: shifts(game, before),
                    spawn,
                })
            }
            Snapshot::Sliding(position) => {
                let solvable =
                    matches!(now, Position::Sliding(state) if state.puzzle().obstacle().is_none());
                let behind = pushes(game, made.saturating_sub(MOST_PUSHES)..made);
                let ahead = pushes(game, made..made + MOST_PUSHES);
                let ways = ways_of(game.steps().iter().map(|step| step.chosen));
                let count = |ways| Metric::Multi.split(ways).count();
                let compact =
                    sliding::compact(&Vec::from_iter(ways.iter().map(|way| way.opposite())));
                let runs = (count(&ways[..made]), count(&ways[made..]));
                Self::Sliding(SlidingView {
                    position,
                    timeline,
                    solvable,
                    behind,
                    ahead,
                    compact,
                    runs,
                })
            }
            Snapshot::Monocycle(position) => Self::Monocycle(MazeView {
                position,
                timeline,
                behind: track(game, made.saturating_sub(MOST_TRACK_MOVES)..made + 1),
                ahead: track(game, made..made + MOST_TRACK_MOVES),
            }),
        }
    }
}

pub(crate) fn ways_of(moves: impl Iterator<Item = Move>) -> Vec<Direction> {
    moves
        .filter_map(|chosen| if let Move::Slide(way) = chosen { Some(way) } else { None })
        .collect()
}

fn track(game: &Game, made: Range<usize>) -> Vec<Spot> {
    let spots =
        game.positions(made).filter_map(|position| Some(Spot::of(position.as_monocycle()?.pose())));
    let mut spots: Vec<_> = spots.collect();
    spots.dedup();
    spots
}

fn pushes(game: &Game, made: Range<usize>) -> Vec<Push> {
    let push = |(position, step): (Position, &Step)| {
        let (Position::Sliding(state), Move::Slide(way)) = (&position, step.chosen) else {
            return None;
        };
        let mut after = state.board().clone();
        after.slide(way).ok()?;
        let gap = state.board().gap();
        let tile = after.tiles()[gap.row * after.width() + gap.col]?;
        Some(Push(tile.to_string(), position.way_of(step.chosen)?.letter()))
    };
    game.positions(made.clone()).zip(&game.steps()[made.start..]).filter_map(push).collect()
}

/// Where each tile slides, if exactly one move was made or undone since the view with `before`
/// moves.
fn shifts(game: &Game, before: usize) -> Option<Vec<Shift>> {
    let earlier = (before.abs_diff(game.made()) == 1).then(|| before.min(game.made()))?;
    let position = game.positions(earlier..earlier + 1).next()?;
    let (Position::Twenty48(state), Move::Slide(way)) = (position, game.steps()[earlier].chosen)
    else {
        return None;
    };
    let board = state.board();
    let shifts = board.shifts(way).expect("the move was made").into_iter().map(|(from, to)| {
        let tile = board.tiles()[from.row * board.width() + from.col];
        let (from, to) = if earlier == before { (from, to) } else { (to, from) };
        Shift { tile, from: from.into(), to: to.into() }
    });
    Some(shifts.collect())
}
