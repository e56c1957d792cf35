//! Receding-horizon search, for boards too large for a beam on the whole board.
//!
//! A beam looks a few dozen moves ahead in a window around the gap. The first moves of its best
//! path are made, and then it looks again. This runs in two phases. `presort` brings all tiles
//! roughly near their homes, and `strips` then puts them exactly in place, strip by strip.

mod course;
mod drift;
mod lookahead;
mod pace;
mod potential;
mod sweep;
#[cfg(test)]
mod tests;
mod window;

use std::time::Duration;

use crate::grid::Direction;
use crate::platform::clock::Instant;
use crate::platform::cpu::with_best_instructions;
use crate::sliding::rules::position::Position;
use crate::sliding::watch::Watch;
use course::Course;
use lookahead::Lookahead;
use pace::Pace;
pub(super) use pace::WIDEST;
use window::Window;

/// About how long the beams take for each unit of Manhattan distance and each unit of their width.
const TIME_A_WIDTH: Duration = Duration::from_nanos(250);

/// Moves that solve all but the last `side` × `side` cells, or as much as there is time for. The
/// gap must belong in the last cell.
///
/// The beams start with this `width`. If there is a deadline, they grow or shrink to fill the time,
/// less a share for the corner.
pub(super) fn reduce(
    position: &Position,
    side: usize,
    (width, style): (usize, usize),
    watch: Watch,
) -> Vec<Direction> {
    let frame = position.frame;
    let mut course = Course::new(position);
    let mut window = Window::new(frame.width.max(frame.height));
    let mut ahead = Lookahead::new(style);
    let corner = frame.width.min(side) * frame.height.min(side);
    // The shares of the time, which were chosen on random boards.
    let drifting = 0.018 * course.distance as f64;
    let sweeping = 0.4 * (frame.cells() - corner) as f64;
    let cornering = 0.2 * corner as f64;

    let sweep_cost = sweep_cost(&course, width, watch);
    let pace = Pace::new(width, drifting / (drifting + sweeping + cornering), 0, watch);
    with_best_instructions(
        #[inline(always)]
        || drift::drift(&mut course, sweep_cost, &mut window, &mut ahead, pace),
    );

    let pace =
        Pace::new(width, 0.97 * sweeping / (sweeping + cornering), course.moves.len(), watch);
    sweep::sweep(&mut course, side, &mut window, &mut ahead, pace);
    watch.count(ahead.nodes);
    course.moves
}

/// About how many moves the strips will need for each unit of Manhattan distance that is left. A
/// wide beam needs fewer, and a thin board more.
fn sweep_cost(course: &Course, width: usize, watch: Watch) -> f64 {
    let affordable = |end: Instant| {
        let time = end.saturating_duration_since(Instant::now());
        time.div_duration_f64(TIME_A_WIDTH) / course.distance.max(1) as f64
    };
    let width = watch.deadline.map_or(width as f64, affordable).max(1.0);
    let thinness = 8.0 / f64::from(course.size[0].min(course.size[1])) - 1.0;
    (3.5 - 0.2 * libm::log2(width)).clamp(1.7, 3.0) + thinness.max(0.0)
}
