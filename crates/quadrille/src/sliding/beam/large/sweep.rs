//! Brings the tiles of a roughly sorted board home, in strips along the top and the left side.
//!
//! The tiles go home in a fixed order, and the first one that is not at home is *due*. The beam
//! gives that tile the most weight, and the tiles after it less and less, so that they are fetched
//! on the way. The constants were chosen on random boards.

use std::ops::Range;

use super::course::{Course, Spot, apart};
use super::lookahead::{HORIZON, Lookahead};
use super::pace::Pace;
use super::window::Window;

/// How many tiles from the due one on count more than the rest.
const FAVOURED: usize = 256;

/// What a path loses for each cell that it ends away from the due tile, and from that tile's home.
const LEASH: i32 = 8500;
const HOME_LEASH: i32 = 800;

/// The gap must go round the tile to move it, so this much of the first cost is waived.
const SLACK: i32 = LEASH * 8 / 5;

/// A narrower beam gets stuck so often that it saves no time.
const NARROWEST: usize = 6;

/// How many moves of a path are made before the beam looks again.
const STRIDE: usize = 6;

/// The widths of the beams that try in turn when a tile does not get home.
const RESCUES: [usize; 4] = [16, 128, 1024, 8192];

/// The order in which tiles go home.
struct Plan {
    homes: Vec<Spot>,
    /// By home: its place in the order. Tiles of the last corner come after all others.
    turns: Vec<u32>,
    /// Each strip's top left cell, and its part of the order.
    strips: Vec<(Spot, Range<usize>)>,
}

impl Plan {
    /// Strips are two tiles thick, and every other one runs back, so that the gap need not.
    fn new(course: &Course, side: i32) -> Self {
        let mut homes = Vec::new();
        let mut strips = Vec::new();
        let mut corner = [0, 0];
        let mut axis = 0;
        while course.size[0] - corner[0] > side || course.size[1] - corner[1] > side {
            let left = [0, 1].map(|axis| course.size[axis] - corner[axis]);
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
        let mut turns = vec![(homes.len() + 12) as u32; course.homes.len()];
        (0..).zip(&homes).for_each(|(turn, &home)| turns[course.index(home)] = turn);
        Self { homes, turns, strips }
    }

    /// Sets up the `window` for bringing a tile `home`. `weights[n]` is the weight of the tile
    /// whose turn is n after the `due` one.
    fn aim(
        &self,
        window: &mut Window,
        course: &Course,
        corner: Spot,
        (due, home): (usize, Spot),
        weights: &[i32],
    ) {
        let tile = course.places[course.index(home)];
        window.open(course, corner, |window, slots, cell, [row, first_col]| {
            for ((slot, &its_home), col) in slots.zip(&course.homes[cell..]).zip(first_col..) {
                let wait = (self.turns[course.index(its_home)] as usize).saturating_sub(due);
                window.weights[slot] = weights[wait.min(weights.len() - 1)];
                let [to_tile, to_home] = [tile, home].map(|spot| apart([row, col], spot) as i32);
                window.levels[slot] = -(LEASH * to_tile - SLACK).max(0) - HOME_LEASH * to_home;
                window.tolls[slot] = 0;
            }
        });
    }

    /// The first turn from `turn` on whose tile is not at home.
    fn first_astray(&self, course: &Course, turn: usize) -> usize {
        let at_home = |home: &&Spot| course.homes[course.index(**home)] == **home;
        turn + self.homes[turn..].iter().take_while(at_home).count()
    }
}

/// Solves all but a last corner of `side` × `side` cells, unless it gets stuck or the `tuner` says
/// that time is up.
pub(super) fn sweep(
    course: &mut Course,
    side: usize,
    window: &mut Window,
    ahead: &mut Lookahead,
    mut pace: Pace,
) {
    let plan = Plan::new(course, side as i32);
    let weights: [i32; FAVOURED] = std::array::from_fn(|wait| {
        let fading = |turns: f64| libm::exp(-(wait as f64) / turns);
        (16.0 * (1.0 + 6.0 * fading(3.25) + 0.6 * fading(52.0))) as i32
    });
    window.set_slopes(|distance| 100.0 * (0.64 + libm::powf(distance, 0.81)));
    window.conflict = 430;
    for (corner, turns) in plan.strips.iter().cloned() {
        // After `checkpoint` moves, all tiles before `due` were at home. Now, all before
        // `misplaced` are.
        let mut due = plan.first_astray(course, turns.start);
        let mut milestone = course.moves.len();
        let mut astray = due;
        let mut rescues = 0;
        let mut patience = None;
        while due < turns.end {
            let home = plan.homes[astray];
            let made = course.moves.len();
            let tile = course.places[course.index(home)];
            let needed = || 40 + 2 * (apart(course.gap, tile) + 5 * apart(tile, home));
            if made > milestone + *patience.get_or_insert_with(needed) {
                course.rewind(milestone);
                (astray, rescues) = (due, rescues + 1);
                continue;
            }
            let to_come = 2 * (plan.homes.len() - due) + 3 * course.distance;
            let Ok(width) = pace.width(course, to_come) else {
                course.rewind(milestone);
                return;
            };
            // A retry gives weight only to the tile that is due and to those that are done.
            let weights = if rescues == 0 { &weights[..] } else { &[weights[0], 0] };
            plan.aim(window, course, corner, (due, home), weights);
            let (path, count) = if rescues == 0 {
                let width = width.max(NARROWEST);
                let depth = 2 + (5.5 * libm::log2f(width as f32)) as usize;
                let last = course.moves.last().copied();
                (ahead.search::<true>(window, last, (width, depth))[0], STRIDE)
            } else {
                let Some(&width) = RESCUES.get(rescues - 1) else { return };
                let path = match apart(course.gap, tile) {
                    ..=3 => ahead.search::<true>(window, None, (width, HORIZON / 2))[1],
                    far => ahead.search::<true>(window, None, (width, (far - 3).min(7)))[0],
                };
                (path, HORIZON)
            };
            rescues += usize::from(path.moves().len() == 0);
            for way in path.moves().take(count) {
                course.play(way);
                astray = astray.min(plan.turns[course.index(course.gap)] as usize);
                astray = plan.first_astray(course, astray);
                if astray > due {
                    (due, milestone, rescues, patience) = (astray, course.moves.len(), 0, None);
                }
                if due >= turns.end {
                    break;
                }
            }
        }
    }
}
