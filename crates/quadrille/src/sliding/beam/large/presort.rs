//! A greedy walk with tabu penalties, which sorts a large board roughly.
//!
//! Carrying one tile home costs 3 to 5 moves for each cell that it travels. Here the gap wanders
//! instead, on paths where nearly every tile that it passes moves nearer to its home. That costs
//! little more than one move for each cell. The constants were chosen on random boards.

use super::board::LargeBoard;
use super::lookahead::Lookahead;
use super::potential::Potential;
use super::tuner::WidthTuner;
use super::window::Window;

/// Each visit to a cell adds this to the cost of entering it, which keeps the gap from running in
/// loops. Ending a path there costs the number of half penalties below.
const PENALTY: i32 = 230;
const END_COST_IN_HALF_PENALTIES: i32 = 5;

/// A wide beam loops less, so each doubling of its width takes this off the penalty.
const PENALTY_RELIEF: i32 = 12;

/// The most moves of a path that are made before the beam looks again.
const STRIDE: usize = 12;

/// How often the potential is fitted, in as many moves as the board has cells.
const FITS: usize = 8;

/// Walks for as long as a unit of Manhattan distance costs fewer moves than `strip_cost`, or until
/// the `tuner` says that time is up.
#[inline(always)]
pub(super) fn presort(
    board: &mut LargeBoard,
    strip_cost: f64,
    window: &mut Window,
    lookahead: &mut Lookahead,
    mut tuner: WidthTuner,
) {
    let cells = board.homes.len();
    let mut potential = Potential::new(board);
    let mut penalties = vec![0; cells];
    let cost =
        |board: &LargeBoard| board.moves.len() + (strip_cost * board.distance as f64) as usize;
    let mut least_cost = cost(board);
    let mut best_length = 0;
    let mut next_fit = 0;
    let patience = |board: &LargeBoard| 2 * cells + 3 * board.distance / 2;
    // Penalties fade slowly on a thin board, where they alone drive the gap along it.
    let [narrow, long] = [board.size[0].min(board.size[1]), board.size[0].max(board.size[1])];
    let kept = 63 - (19 * (2 * narrow).min(long) / long).min(3 * (narrow - 2)).min(19);
    let mut end = patience(board);
    while board.moves.len() < end {
        let to_come = end - board.moves.len() + cells;
        let Ok(width) = tuner.width(board, to_come) else { break };
        if board.moves.len() >= next_fit {
            // Far tiles count more, so that all arrive at about the same time.
            let mean = board.distance.max(1) as f32 / (2 * cells) as f32;
            window.set_step_gains(|distance| {
                let far = (distance / mean).min(12.0);
                85.0 + 1000.0 * far + 4.0 * far * far * far
            });
            potential.fit(board, window);
            penalties.iter_mut().for_each(|penalty| *penalty = *penalty * kept / 64);
            next_fit = board.moves.len() + cells / FITS;
        }
        let base = potential.values[board.index(board.gap)];
        window.open(
            board,
            [0, 0],
            #[inline(always)]
            |window, window_cells, cell, _| {
                let near = window.penalties[window_cells.clone()]
                    .iter_mut()
                    .zip(&mut window.end_values[window_cells]);
                for (((penalty, end_value), &own), value) in
                    near.zip(&penalties[cell..]).zip(&potential.values[cell..])
                {
                    (*penalty, *end_value) =
                        (own, base - value - ((END_COST_IN_HALF_PENALTIES * own) >> 1));
                }
            },
        );
        let depth = 3 + (4.8 * libm::log2f(width as f32)) as usize;
        let [path, _] =
            lookahead.search::<false>(window, board.moves.last().copied(), (width, depth));
        // The last moves of a path are short-sighted, so they are not made.
        for way in path.moves().take((depth * 7 / 10).min(STRIDE)) {
            board.play(way);
            penalties[board.index(board.gap)] += PENALTY - PENALTY_RELIEF * width.ilog2() as i32;
            if cost(board) < least_cost {
                (least_cost, best_length) = (cost(board), board.moves.len());
                end = best_length + patience(board);
            }
        }
    }
    board.rewind(best_length);
}
