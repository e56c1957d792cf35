//! Receding-horizon search, for boards too large for a beam on the whole board.
//!
//! A beam looks a few dozen moves ahead in a window around the gap. The first moves of its best
//! path are made, and then it looks again. This runs in two phases. `presort` brings all tiles
//! roughly near their homes, and `strips` then puts them exactly in place, strip by strip.

mod board;
mod lookahead;
mod potential;
mod presort;
mod strips;
#[cfg(test)]
mod tests;
mod tuner;
mod window;

use std::time::Duration;

use crate::grid::Direction;
use crate::platform::clock::Instant;
use crate::platform::cpu::with_best_instructions;
use crate::sliding::monitor::Monitor;
use crate::sliding::rules::position::Position;
use board::LargeBoard;
use lookahead::Lookahead;
pub(super) use tuner::WIDEST;
use tuner::WidthTuner;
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
    (width, seed): (usize, usize),
    monitor: Monitor,
) -> Vec<Direction> {
    let frame = position.frame;
    let mut board = LargeBoard::new(position);
    let mut window = Window::new(frame.width.max(frame.height));
    let mut lookahead = Lookahead::new(seed);
    let corner = frame.width.min(side) * frame.height.min(side);
    // The shares of the time, which were chosen on random boards.
    let presort_share = 0.018 * board.distance as f64;
    let strips_share = 0.4 * (frame.cells() - corner) as f64;
    let corner_share = 0.2 * corner as f64;

    let strip_cost = strip_cost(&board, width, monitor);
    let tuner = WidthTuner::new(
        width,
        presort_share / (presort_share + strips_share + corner_share),
        0,
        monitor,
    );
    with_best_instructions(
        #[inline(always)]
        || presort::presort(&mut board, strip_cost, &mut window, &mut lookahead, tuner),
    );

    let tuner = WidthTuner::new(
        width,
        0.97 * strips_share / (strips_share + corner_share),
        board.moves.len(),
        monitor,
    );
    strips::solve(&mut board, side, &mut window, &mut lookahead, tuner);
    monitor.count(lookahead.nodes);
    board.moves
}

/// About how many moves the strips will need for each unit of Manhattan distance that is left. A
/// wide beam needs fewer, and a thin board more.
fn strip_cost(board: &LargeBoard, width: usize, monitor: Monitor) -> f64 {
    let affordable = |end: Instant| {
        let time = end.saturating_duration_since(Instant::now());
        time.div_duration_f64(TIME_A_WIDTH) / board.distance.max(1) as f64
    };
    let width = monitor.deadline.map_or(width as f64, affordable).max(1.0);
    let thinness = 8.0 / f64::from(board.size[0].min(board.size[1])) - 1.0;
    (3.5 - 0.2 * libm::log2(width)).clamp(1.7, 3.0) + thinness.max(0.0)
}
