//! Anytime beam search for the standard puzzle: it picks the method that suits a board, and
//! restarts it with wider beams until the time is up.

use std::cell::RefCell;
use std::time::Duration;

use super::learnt::{self, SIDE};
use super::search::{BeamOptions, BestPath};
use super::{distances, large, patterns};
use crate::control::Stopped;
use crate::grid::Direction;
use crate::platform::clock::Instant;
use crate::platform::threads::Cores;
use crate::sliding::constructive;
use crate::sliding::monitor::Monitor;
use crate::sliding::pattern::Database;
use crate::sliding::rules::position::{Position, Symmetry, reversed, without_undoing};

/// Up to this many cells, a beam on the whole board beats beams on a window. On a thin board it
/// does so only up to the Manhattan distance below.
const MOST_BEAM_CELLS: usize = 128;
const MOST_BEAM_DISTANCE: usize = 560;

/// The time of one pass of beams on a window, for each unit of Manhattan distance. A quick pass
/// gives a rough solution, and a pass longer than a full one gains little.
const QUICK_PASS: Duration = Duration::from_micros(4);
const FULL_PASS: Duration = Duration::from_micros(150);

/// The most nodes in all layers of one beam, which bounds its memory.
const MOST_BEAM_NODES: usize = 40_000_000;

/// A beam that may save an iteration of IDA* gets one node for this many nodes of that iteration.
/// Its nodes cost more, so the beams together are about a tenth of the iteration's work.
const NODES_FOR_A_BEAM_NODE: u64 = 64;

/// The most nodes in all layers of such a beam, which bounds its memory.
const MOST_PROOF_BEAM_NODES: usize = 30_000_000;

/// A beam may go on well past the lower bound, so its memory is reckoned for this many layers.
const LEAST_BEAM_LAYERS: usize = 100;

/// How many times wider the next beam should be than the one that ran from `start` until now.
///
/// A beam's time is about linear in its width. The last beam should just fill the time to the
/// `deadline`, and its time is predicted from a beam that takes about a tenth as long.
pub(crate) fn width_growth(start: Instant, deadline: Instant) -> f64 {
    let took = start.elapsed().max(Duration::from_micros(1));
    let fits = deadline.saturating_duration_since(Instant::now()).div_duration_f64(took);
    if fits > 24.0 { (fits / 10.0).min(8.0) } else { 0.8 * fits }
}

/// The search for short solutions of one board, on one thread.
#[derive(Clone, Copy)]
pub(crate) struct AnytimeBeam<'a> {
    pub(crate) position: &'a Position,
    pub(crate) database: Option<&'a Database>,
    /// Different seeds find different solutions.
    pub(crate) seed: usize,
    pub(crate) monitor: Monitor<'a>,
}

/// The kind of beam.
#[derive(Clone, Copy)]
enum Method<'a> {
    Patterns(&'a Database),
    Learnt,
    Distances,
    /// Beams on a window, and then the network on the last corner.
    Windows,
}

impl<'a> AnytimeBeam<'a> {
    /// Makes the best of the time to `deadline`. `offer` gets each solution and returns the length
    /// to beat, or `None` if none can be shorter.
    pub(crate) fn improve_until(
        mut self,
        deadline: Instant,
        mut shortest: usize,
        offer: &dyn Fn(Vec<Direction>) -> Option<usize>,
    ) {
        self.monitor = self.monitor.until(deadline);
        let method = self.method();
        if matches!(method, Method::Windows) {
            return self.run_passes(deadline, offer);
        }
        let mut width = 16;
        loop {
            let start = Instant::now();
            let Ok(moves) = self.run(method, width, shortest) else { return };
            let Some(length) = moves.map_or(Some(shortest), offer) else { return };
            shortest = length;
            let growth = width_growth(start, deadline);
            width = ((width as f64 * growth) as usize)
                .clamp(1, (MOST_BEAM_NODES / shortest.clamp(200, 4000)).max(1));
            self.seed += 2 * usize::from(growth < 2.0 || width * shortest >= MOST_BEAM_NODES / 2);
        }
    }

    /// Beams on a window gain more from many passes than from one very long one.
    fn run_passes(mut self, deadline: Instant, offer: &dyn Fn(Vec<Direction>) -> Option<usize>) {
        let distance = self.position.manhattan_distance() as u32;
        let (quick, full) = (QUICK_PASS * distance, FULL_PASS * distance);
        let left = || deadline.saturating_duration_since(Instant::now());
        // A quick pass comes first where there is time to spare, for a user who stops early.
        let mut time = if left() > 20 * quick { quick } else { left() };
        while self.monitor.check().is_ok() {
            let pass = Self { monitor: self.monitor.until(Instant::now() + time), ..self };
            let moves = pass.run(Method::Windows, 4, usize::MAX).ok().flatten();
            if moves.is_some_and(|moves| offer(moves).is_none()) || left() < quick {
                return;
            }
            time = left().div_f64(left().div_duration_f64(full).round().max(1.0));
            self.seed += 2;
        }
    }

    /// A solution, unless it would have at least `shortest` moves. The time is about linear in the
    /// `width` of the beam.
    pub(crate) fn run_once(
        &self,
        width: usize,
        shortest: usize,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        self.run(self.method(), width, shortest)
    }

    /// Looks for a solution whose length is just the `lower` bound, at a cost in proportion to the
    /// `nodes` of the iteration that it would save. `offer` gets every solution that is found, as
    /// in [`Self::improve_until`].
    pub(crate) fn try_lower_bound(
        &self,
        (lower, shortest): (usize, usize),
        nodes: u64,
        cores: &Cores,
        offer: &(dyn Fn(Vec<Direction>) -> Option<usize> + Sync),
    ) {
        let widest = MOST_PROOF_BEAM_NODES / lower.max(LEAST_BEAM_LAYERS);
        let width =
            (nodes / (NODES_FOR_A_BEAM_NODE * lower as u64)).clamp(1, widest as u64) as usize;
        let is_met = |moves: Option<_>| moves.is_some_and(|moves| offer(moves).is_none());
        let frame = self.position.frame;
        let Some(database) = self.database.filter(|_| learnt::suits(frame) && frame.is_cornered())
        else {
            return cores.share(0..2, |seed| {
                is_met(Self { seed, ..*self }.run_once(width, shortest).ok().flatten());
            });
        };
        // The network is slow for each node, but a narrow beam is usually enough. It runs on one
        // core.
        let width = width / (2 * cores.count);
        let within = |width: usize| {
            let beam = BeamOptions {
                width: width + 1,
                shortest: lower + 1,
                seed: 0,
                monitor: self.monitor,
            };
            learnt::search_within(database, self.position, beam).ok()?.solution()
        };
        let _ = is_met(self.run_once(width / 32 + 16, shortest).ok().flatten())
            || is_met(within(width / 10))
            || is_met(within(width));
    }

    fn method(&self) -> Method<'a> {
        let frame = self.position.frame;
        let distance = self.position.manhattan_distance();
        // The network knows only goals with the gap in the corner. For another goal the gap must
        // walk home afterwards, which only a long solution repays.
        let is_direct = frame.is_cornered() || distance > frame.cells() * 3;
        match self.database {
            _ if is_direct && learnt::suits(self.unsolved().0.frame) => Method::Learnt,
            Some(database) => Method::Patterns(database),
            None if frame.cells() <= MOST_BEAM_CELLS
                && (distance <= MOST_BEAM_DISTANCE || frame.width.min(frame.height) > SIDE) =>
            {
                Method::Distances
            }
            None => Method::Windows,
        }
    }

    /// What is left to solve, with the gap's home in the last cell, and the moves on to the goal.
    fn unsolved(&self) -> (Position, Vec<Direction>) {
        let (position, gap_walk) = self.position.cornered();
        (position.without_solved_lines(SIDE), gap_walk)
    }

    fn run(
        &self,
        method: Method,
        width: usize,
        shortest: usize,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        self.monitor.check()?;
        let beam = BeamOptions { width, shortest, seed: self.seed, monitor: self.monitor };
        Ok(match method {
            Method::Patterns(database) => {
                patterns::search(database, self.position, beam)?.solution()
            }
            Method::Distances => Some(search_by_distances(self.position, beam)?),
            Method::Learnt | Method::Windows => {
                let (position, gap_walk) = self.unsolved();
                // The gap's walk home may cancel the last moves, so a slightly longer solution is
                // still of use.
                let beam =
                    BeamOptions { shortest: shortest.saturating_add(gap_walk.len()), ..beam };
                let moves = match method {
                    Method::Learnt => learnt::search(&position, beam)?.solution(),
                    _ => Some(search_by_windows(position, beam)),
                };
                moves.map(|moves| without_undoing([moves, gap_walk].concat()))
            }
        })
    }
}

/// A beam on distances, where odd seeds search from the goal to the start. The constructive method
/// finishes the board if the beam gives up.
fn search_by_distances(position: &Position, beam: BeamOptions) -> Result<Vec<Direction>, Stopped> {
    let is_backward = beam.seed % 2 == 1;
    let position = if is_backward { position.inverse() } else { position.clone() };
    let symmetry = Symmetry::standard(position.frame);
    let mut position = position.transformed(symmetry);
    let mut moves = distances::search(&position, beam)?.moves;
    position.play(&moves);
    let beam = BeamOptions { width: beam.width.clamp(16, 100), shortest: usize::MAX, ..beam };
    moves.extend(constructive::solve_except_corner(&position, SIDE, |corner| {
        let found = learnt::search(corner, beam).ok().and_then(BestPath::solution);
        found.unwrap_or_else(|| constructive::solve(corner))
    }));
    symmetry.restore(&mut moves);
    Ok(without_undoing(if is_backward { reversed(&moves) } else { moves }))
}

/// Beams on a window. With a deadline they fill the time, whatever width is asked for.
fn search_by_windows(mut position: Position, beam: BeamOptions) -> Vec<Direction> {
    let BeamOptions { seed, monitor, .. } = beam;
    let width = beam.width.min(large::WIDEST);
    let mut moves = large::reduce(&position, SIDE, (width, seed), monitor);
    position.play(&moves);
    moves.extend(constructive::solve_except_corner(&position, SIDE, |position| {
        let anytime = AnytimeBeam { position, database: None, seed, monitor };
        let best = RefCell::new(constructive::solve(position));
        let shortest = best.borrow().len();
        let offer = |moves: Vec<Direction>| {
            best.replace(moves);
            Some(best.borrow().len()).filter(|&length| length > position.manhattan_distance())
        };
        match monitor.deadline {
            Some(deadline) => anytime.improve_until(deadline, shortest, &offer),
            None => drop(anytime.run_once(4 * width + 64, shortest).ok().flatten().map(offer)),
        }
        best.take()
    }));
    moves
}
