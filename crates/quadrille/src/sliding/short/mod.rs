//! Short solutions without a proof, for boards of any size.

mod beam;
mod distances;
mod drift;
mod patterns;
mod peel;

use crate::platform::clock::Instant;
use std::time::Duration;

use super::pattern::Database;
use super::position::{Position, Symmetry, reversed, without_undoing};
use super::watch::{Stopped, Watch};
use crate::grid::Direction;
use beam::{Beam, Found};

/// Up to this many cells a beam searches the whole board. Larger boards drift, and are then peeled.
const MOST_BEAM_CELLS: usize = 128;

/// The side of the corner that peeling leaves to a beam.
const CORNER: usize = 5;

/// The most nodes in all layers of one beam, which bounds its memory.
const MOST_BEAM_NODES: usize = 40_000_000;

/// A solution at once. `position` must be solvable.
pub(super) fn quickly(position: &Position) -> Vec<Direction> {
    peel::solve(position, 2, |_| unreachable!("a 2×2 corner needs no help"))
}

/// One way to look for a solution, which more effort makes better.
#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub(super) position: &'a Position,
    pub(super) database: Option<&'a Database>,
    /// Attempts with different styles find different solutions.
    pub(super) style: usize,
    pub(super) watch: Watch<'a>,
}

impl Attempt<'_> {
    /// Tries with more and more effort, each time as much as fits before `deadline`. `offer` gets
    /// each solution and returns the length to beat, or `None` if none can be shorter.
    pub(super) fn repeat(
        mut self,
        deadline: Instant,
        mut shortest: usize,
        offer: impl Fn(Vec<Direction>) -> Option<usize>,
    ) {
        self.watch = self.watch.until(deadline);
        let is_large = self.position.frame.cells() > MOST_BEAM_CELLS;
        let mut effort = if is_large { 1 } else { 16 };
        loop {
            let start = Instant::now();
            let Ok(moves) = self.once(effort, shortest) else { return };
            let Some(length) = moves.map_or(Some(shortest), &offer) else { return };
            shortest = length;
            let took = start.elapsed().max(Duration::from_micros(1));
            let fits = deadline.saturating_duration_since(Instant::now()).div_duration_f64(took);
            // Peeling cannot be broken off, so it must not start too late.
            if is_large && fits < 1.0 {
                return;
            }
            // The last step is a short one, so that its time can be foretold.
            let growth = if fits > 24.0 { (fits / 10.0).min(8.0) } else { 0.8 * fits };
            effort = ((effort as f64 * growth) as usize)
                .clamp(1, (MOST_BEAM_NODES / shortest.clamp(100, 4000)).max(1));
            self.style += 2 * usize::from(growth < 2.0 || effort * shortest >= MOST_BEAM_NODES / 2);
        }
    }

    /// A solution, unless it would have at least `shortest` moves. The time is about linear in
    /// `effort`, which for a beam is its width.
    pub(super) fn once(
        &self,
        effort: usize,
        shortest: usize,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        self.watch.check()?;
        let beam = Beam { width: effort, shortest, style: self.style, watch: self.watch };
        if let Some(database) = self.database {
            return Ok(patterns::search(database, self.position, beam)?.solution());
        }
        let is_backward = self.style % 2 == 1;
        let position = if is_backward { self.position.inverse() } else { self.position.clone() };
        let symmetry = Symmetry::standard(position.frame);
        let mut position = position.transformed(symmetry);
        let is_large = position.frame.cells() > MOST_BEAM_CELLS;
        let mut moves = match is_large {
            true => drift::sort_roughly(&position, effort, self.style / 2, self.watch),
            false => distances::search(&position, beam)?.moves,
        };
        position.play(&moves);
        moves.extend(peel::solve(&position, CORNER, |corner| {
            let beam =
                Beam { width: effort.clamp(16, 300), shortest: usize::MAX, style: 0, ..beam };
            let Ok(Found { mut moves, .. }) = distances::search(corner, beam) else {
                return quickly(corner);
            };
            let mut corner = corner.clone();
            corner.play(&moves);
            moves.extend(quickly(&corner));
            moves
        }));
        symmetry.restore(&mut moves);
        Ok(Some(without_undoing(if is_backward { reversed(&moves) } else { moves })))
    }
}
