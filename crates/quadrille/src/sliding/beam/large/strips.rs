//! Beam search with a receding horizon: brings the tiles of a roughly sorted board home, in strips
//! along the top and the left side. It plans a short path within a window around the gap, makes its
//! first moves, and plans again.
//!
//! The tiles go home in a fixed order, and a tile's place in that order is its *turn*. The first
//! one that is not at home is *due*. The beam gives that tile the most weight, and the tiles after
//! it less and less, so that they are fetched on the way. The constants were chosen on random
//! boards.

use std::ops::Range;

use super::board::{LargeBoard, Point, apart};
use super::lookahead::{HORIZON, Lookahead};
use super::tuner::WidthTuner;
use super::window::Window;

/// How many tiles from the due one on count more than the rest.
const FAVOURED: usize = 256;

/// What a path loses for each cell that it ends away from the due tile, and from that tile's home.
const TILE_DISTANCE_COST: i32 = 8500;
const HOME_DISTANCE_COST: i32 = 800;

/// The gap must go round the tile to move it, so this much of the cost of its distance from the
/// tile is waived.
const SLACK: i32 = TILE_DISTANCE_COST * 8 / 5;

/// A narrower beam gets stuck so often that it saves no time.
const NARROWEST: usize = 6;

/// How many moves of a path are made before the beam looks again.
const STRIDE: usize = 6;

/// The widths of the beams that try in turn when a tile does not get home.
const RETRY_WIDTHS: [usize; 4] = [16, 128, 1024, 8192];

/// The order in which tiles go home.
struct Schedule {
    homes: Vec<Point>,
    /// The turn of each home, indexed by its cell. Tiles of the last corner come after all others.
    turns: Vec<u32>,
    /// Each strip's top left cell, and its part of the order.
    strips: Vec<(Point, Range<usize>)>,
}

impl Schedule {
    /// Strips are two tiles thick. Every other one is filled backwards, so that it starts where the
    /// gap has ended the one before.
    fn new(board: &LargeBoard, side: i32) -> Self {
        let mut homes = Vec::new();
        let mut strips = Vec::new();
        let mut corner = [0, 0];
        let mut axis = 0;
        while board.size[0] - corner[0] > side || board.size[1] - corner[1] > side {
            let left = [0, 1].map(|axis| board.size[axis] - corner[axis]);
            let runs_back = strips.len() % 2 == 1;
            if !runs_back || left[axis] <= side {
                axis = usize::from(left[1] > left[0]);
            }
            let start = homes.len();
            let thickness = 2.min(left[axis] - side);
            // The inner layer follows two tiles behind the outer one.
            for step in 0..left[1 - axis] + 2 {
                for layer in 0..thickness {
                    let along = step - 2 * layer;
                    if (0..left[1 - axis]).contains(&along) {
                        let mut home = corner;
                        home[axis] += layer;
                        home[1 - axis] +=
                            if runs_back { left[1 - axis] - 1 - along } else { along };
                        homes.push(home);
                    }
                }
            }
            strips.push((corner, start..homes.len()));
            corner[axis] += thickness;
        }
        let mut turns = vec![(homes.len() + 12) as u32; board.homes.len()];
        (0..).zip(&homes).for_each(|(turn, &home)| turns[board.index(home)] = turn);
        Self { homes, turns, strips }
    }

    /// Sets up the `window` for bringing a tile `home`. `weights[n]` is the weight of the tile
    /// whose turn is n after the `due` one.
    fn aim(
        &self,
        window: &mut Window,
        board: &LargeBoard,
        corner: Point,
        (due, home): (usize, Point),
        weights: &[i32],
    ) {
        let tile = board.tile_points[board.index(home)];
        window.open(board, corner, |window, window_cells, cell, [row, first_col]| {
            for ((window_cell, &its_home), col) in
                window_cells.zip(&board.homes[cell..]).zip(first_col..)
            {
                let wait = (self.turns[board.index(its_home)] as usize).saturating_sub(due);
                window.weights[window_cell] = weights[wait.min(weights.len() - 1)];
                let [to_tile, to_home] = [tile, home].map(|point| apart([row, col], point) as i32);
                window.end_values[window_cell] =
                    -(TILE_DISTANCE_COST * to_tile - SLACK).max(0) - HOME_DISTANCE_COST * to_home;
                window.penalties[window_cell] = 0;
            }
        });
    }

    /// The first turn from `turn` on whose tile is not at home.
    fn first_misplaced(&self, board: &LargeBoard, turn: usize) -> usize {
        let at_home = |home: &&Point| board.homes[board.index(**home)] == **home;
        turn + self.homes[turn..].iter().take_while(at_home).count()
    }
}

/// Solves all but a last corner of `side` × `side` cells, unless it gets stuck or the `tuner` says
/// that time is up.
pub(super) fn solve(
    board: &mut LargeBoard,
    side: usize,
    window: &mut Window,
    lookahead: &mut Lookahead,
    mut tuner: WidthTuner,
) {
    let schedule = Schedule::new(board, side as i32);
    let weights: [i32; FAVOURED] = std::array::from_fn(|wait| {
        let fading = |turns: f64| libm::exp(-(wait as f64) / turns);
        (16.0 * (1.0 + 6.0 * fading(3.25) + 0.6 * fading(52.0))) as i32
    });
    window.set_step_gains(|distance| 100.0 * (0.64 + libm::powf(distance, 0.81)));
    window.conflict = 430;
    for (corner, turns) in schedule.strips.iter().cloned() {
        // After `checkpoint` moves, all tiles before `due` were at home. Now, all before
        // `misplaced` are.
        let mut due = schedule.first_misplaced(board, turns.start);
        let mut checkpoint = board.moves.len();
        let mut misplaced = due;
        let mut retries = 0;
        let mut patience = None;
        while due < turns.end {
            let home = schedule.homes[misplaced];
            let made = board.moves.len();
            let tile = board.tile_points[board.index(home)];
            let needed = || 40 + 2 * (apart(board.gap, tile) + 5 * apart(tile, home));
            // If the due tile takes far more moves than its distance suggests, the beam is stuck.
            // Its moves are then undone, and a wider beam tries again.
            if made > checkpoint + *patience.get_or_insert_with(needed) {
                board.rewind(checkpoint);
                (misplaced, retries) = (due, retries + 1);
                continue;
            }
            let to_come = 2 * (schedule.homes.len() - due) + 3 * board.distance;
            let Ok(width) = tuner.width(board, to_come) else {
                board.rewind(checkpoint);
                return;
            };
            // A retry gives weight only to the tile that is due and to those that are done.
            let weights = if retries == 0 { &weights[..] } else { &[weights[0], 0] };
            schedule.aim(window, board, corner, (due, home), weights);
            let (path, count) = if retries == 0 {
                let width = width.max(NARROWEST);
                let depth = 2 + (5.5 * libm::log2f(width as f32)) as usize;
                let last = board.moves.last().copied();
                (lookahead.search::<true>(window, last, (width, depth))[0], STRIDE)
            } else {
                let Some(&width) = RETRY_WIDTHS.get(retries - 1) else { return };
                let path = match apart(board.gap, tile) {
                    ..=3 => lookahead.search::<true>(window, None, (width, HORIZON / 2))[1],
                    far => lookahead.search::<true>(window, None, (width, (far - 3).min(7)))[0],
                };
                (path, HORIZON)
            };
            retries += usize::from(path.moves().len() == 0);
            for way in path.moves().take(count) {
                board.play(way);
                misplaced = misplaced.min(schedule.turns[board.index(board.gap)] as usize);
                misplaced = schedule.first_misplaced(board, misplaced);
                if misplaced > due {
                    (due, checkpoint, retries, patience) = (misplaced, board.moves.len(), 0, None);
                }
                if due >= turns.end {
                    break;
                }
            }
        }
    }
}
