//! A greedy walk with tabu penalties, which sorts a large board roughly.
//!
//! Carrying one tile home costs 3 to 5 moves for each cell that it travels. Here the gap wanders
//! instead, on paths where nearly every tile that it passes moves nearer to its home. That costs
//! little more than one move for each cell. The constants were chosen on random boards.

use super::course::Course;
use super::lookahead::Lookahead;
use super::pace::Pace;
use super::potential::Potential;
use super::window::Window;

/// Each visit to a cell adds this to the cost of entering it, which keeps the gap from running in
/// loops. Ending a path there costs the number of half penalties below.
const TOLL: i32 = 230;
const WEAR_IN_HALF_TOLLS: i32 = 5;

/// A wide beam loops less, so each doubling of its width takes this off the penalty.
const TOLL_RELIEF: i32 = 12;

/// The most moves of a path that are made before the beam looks again.
const STRIDE: usize = 12;

/// How often the potential is fitted, in as many moves as the board has cells.
const FITS: usize = 8;

/// Walks for as long as a unit of Manhattan distance costs fewer moves than `strip_cost`, or until
/// the `tuner` says that time is up.
#[inline(always)]
pub(super) fn drift(
    course: &mut Course,
    sweep_cost: f64,
    window: &mut Window,
    ahead: &mut Lookahead,
    mut pace: Pace,
) {
    let cells = course.homes.len();
    let mut potential = Potential::new(course);
    let mut tolls = vec![0; cells];
    let cost =
        |course: &Course| course.moves.len() + (sweep_cost * course.distance as f64) as usize;
    let mut least_cost = cost(course);
    let mut best_length = 0;
    let mut next_fit = 0;
    let patience = |course: &Course| 2 * cells + 3 * course.distance / 2;
    // Penalties fade slowly on a thin board, where they alone drive the gap along it.
    let [narrow, long] = [course.size[0].min(course.size[1]), course.size[0].max(course.size[1])];
    let kept = 63 - (19 * (2 * narrow).min(long) / long).min(3 * (narrow - 2)).min(19);
    let mut end = patience(course);
    while course.moves.len() < end {
        let to_come = end - course.moves.len() + cells;
        let Ok(width) = pace.width(course, to_come) else { break };
        if course.moves.len() >= next_fit {
            // Far tiles count more, so that all arrive at about the same time.
            let mean = course.distance.max(1) as f32 / (2 * cells) as f32;
            window.set_slopes(|distance| {
                let far = (distance / mean).min(12.0);
                85.0 + 1000.0 * far + 4.0 * far * far * far
            });
            potential.fit(course, window);
            tolls.iter_mut().for_each(|toll| *toll = *toll * kept / 64);
            next_fit = course.moves.len() + cells / FITS;
        }
        let base = potential.values[course.index(course.gap)];
        window.open(
            course,
            [0, 0],
            #[inline(always)]
            |window, slots, cell, _| {
                let near = window.tolls[slots.clone()].iter_mut().zip(&mut window.levels[slots]);
                for (((toll, level), &own), value) in
                    near.zip(&tolls[cell..]).zip(&potential.values[cell..])
                {
                    (*toll, *level) = (own, base - value - ((WEAR_IN_HALF_TOLLS * own) >> 1));
                }
            },
        );
        let depth = 3 + (4.8 * libm::log2f(width as f32)) as usize;
        let [path, _] = ahead.search::<false>(window, course.moves.last().copied(), (width, depth));
        // The last moves of a path are short-sighted, so they are not made.
        for way in path.moves().take((depth * 7 / 10).min(STRIDE)) {
            course.play(way);
            tolls[course.index(course.gap)] += TOLL - TOLL_RELIEF * width.ilog2() as i32;
            if cost(course) < least_cost {
                (least_cost, best_length) = (cost(course), course.moves.len());
                end = best_length + patience(course);
            }
        }
    }
    course.rewind(best_length);
}
