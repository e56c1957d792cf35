//! An anytime search that closes in on the shortest solution from both sides.
//!
//! Iterations of IDA* raise a lower bound, and beam searches shorten the best solution, until the
//! two meet or the time is up. The [`Driver`] keeps both bounds and runs these phases in order:
//!
//! 1. A board that is small enough is proved at once, whatever the time limit.
//! 2. The constructive method gives a first solution.
//! 3. A brief proof settles a lightly shuffled board.
//! 4. Beams shorten the solution.
//! 5. The proof goes on for the rest of the time, or until it is done.
//!
//! A [`Strategy`] supplies the searches and the tables. There is one for the [`standard`] puzzle,
//! and one for its [`variant`]s, which have equal tiles or count a run of tiles as one move.

pub(super) mod standard;
#[cfg(test)]
mod tests;
pub(super) mod variant;

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::constructive;
use super::monitor::Monitor;
use super::rules::metric::Metric;
use super::rules::position::Position;
use super::solution::{Effort, Solution};
use crate::control::{Progress, Stopped};
use crate::grid::Direction;
use crate::platform::clock::Instant;
use crate::platform::threads::Cores;

/// Boards of up to this many cells are proved whatever the time limit, since that takes a moment.
const MOST_CELLS_ALWAYS_PROVED: usize = 12;

/// A longer time limit is as good as none, and adding it to the clock could overflow.
const LONGEST_TIME: Duration = Duration::from_secs(1 << 30);

/// The first solution is made ahead of the searches only if it takes less than this share of the
/// time limit. On a huge board there is no time to run the constructive method twice.
const FIRST_SOLUTION_SHARE: f64 = 0.06;

/// The searches end at this share of the time limit, which leaves time to write out the moves.
const SEARCH_SHARE: f64 = 0.97;

/// The searches for one solvable board.
trait Strategy {
    /// The share of a time limit for the brief proof that comes before any beam.
    const FIRST_PROOF_SHARE: f64;

    /// What one iteration of a proof hands on to the next.
    type Proof: Default;

    /// The board, in a standard frame.
    fn position(&self) -> &Position;

    /// Whether a proof is so quick that time limits do not apply.
    fn is_always_proved(&self) -> bool {
        self.position().frame.cells() <= MOST_CELLS_ALWAYS_PROVED
    }

    /// The time for phases 3 and 4 when there is no time limit. `None` skips them.
    fn time_before_long_proof(&self) -> Option<Duration>;

    /// Runs one iteration of IDA* at the driver's lower bound, and gives the driver its result.
    /// With `uses_beams`, beams also run between long iterations: if one finds a solution of the
    /// lower bound's length, the last and longest iteration is not needed.
    fn iterate(
        &self,
        driver: &Driver,
        proof: &mut Self::Proof,
        monitor: Monitor,
        uses_beams: bool,
    ) -> Result<(), Stopped>;

    /// Offers the driver shorter solutions, within the `time` that began at `start`. An error means
    /// that no time is left for a proof.
    fn shorten(&self, driver: &Driver, start: Instant, time: Duration) -> Result<(), Stopped>;

    /// Phase 5, which is [`Driver::prove`] unless the strategy knows a better proof.
    fn finish_proof(
        &self,
        driver: &Driver,
        monitor: Monitor,
        uses_beams: bool,
    ) -> Result<(), Stopped> {
        driver.prove(self, monitor, uses_beams)
    }
}

/// What the solver lends to the work on one board.
#[derive(Clone, Copy)]
pub(super) struct Resources<'a> {
    pub(super) cores: &'a Cores,
    /// The number of boards that share the cost of new tables: this one and those that wait.
    pub(super) boards: usize,
    /// Whether the caller has said how many there are.
    pub(super) is_announced: bool,
    pub(super) monitor: Monitor<'a>,
}

/// The work on one board. Threads share it.
struct Driver<'a> {
    cores: &'a Cores,
    boards: usize,
    is_announced: bool,
    monitor: Monitor<'a>,
    metric: Metric,
    bounds: Mutex<Bounds>,
}

struct Bounds {
    /// No solution is shorter.
    lower: usize,
    /// The length of `best` in the metric, or `usize::MAX` while there is none.
    upper: usize,
    best: Option<Vec<Direction>>,
}

impl<'a> Driver<'a> {
    fn new(
        Resources { cores, boards, is_announced, monitor }: Resources<'a>,
        metric: Metric,
        lower: usize,
    ) -> Self {
        let bounds = Mutex::new(Bounds { lower, upper: usize::MAX, best: None });
        Self { cores, boards, is_announced, monitor, metric, bounds }
    }

    /// Runs the phases until the bounds meet, or the work is stopped.
    fn run<S: Strategy>(&self, strategy: &S, effort: Effort) -> Result<(), Stopped> {
        if strategy.is_always_proved() {
            return self.prove(strategy, self.monitor, false);
        }
        let start = Instant::now();
        let limit = match effort {
            Effort::Within(time) => Some(time.min(self.monitor.time_left()).min(LONGEST_TIME)),
            Effort::Optimal => None,
        };
        let position = strategy.position();
        let is_quick = |time: Duration| {
            constructive::expected_time(position.manhattan_distance())
                < time.mul_f64(FIRST_SOLUTION_SHARE)
        };
        if self.bounds().best.is_none() && limit.is_none_or(is_quick) {
            self.offer(constructive::solve(position));
        }
        if let Some(time) = limit.or_else(|| strategy.time_before_long_proof()) {
            let brief = self.monitor.until(start + time.mul_f64(S::FIRST_PROOF_SHARE));
            if self.prove(strategy, brief, false).is_ok() {
                return Ok(());
            }
            self.monitor.check()?;
            strategy.shorten(self, start, time)?;
        }
        let until_end = |time: Duration| self.monitor.until(start + time.mul_f64(SEARCH_SHARE));
        strategy.finish_proof(self, limit.map_or(self.monitor, until_end), limit.is_none())
    }

    /// Runs iterations of IDA* until the bounds meet.
    fn prove<S: Strategy + ?Sized>(
        &self,
        strategy: &S,
        monitor: Monitor,
        uses_beams: bool,
    ) -> Result<(), Stopped> {
        let mut proof = S::Proof::default();
        while !self.is_proved() {
            monitor.check()?;
            strategy.iterate(self, &mut proof, monitor, uses_beams)?;
        }
        Ok(())
    }

    /// Keeps the solution `steps` if it is the shortest yet. Returns the length to beat, or `None`
    /// if the best solution is now proved optimal.
    fn offer(&self, steps: Vec<Direction>) -> Option<usize> {
        let length = self.metric.split(&steps).count();
        self.update(|bounds| {
            if length < bounds.upper {
                bounds.upper = length;
                bounds.best = Some(steps);
            }
        });
        (!self.is_proved()).then(|| self.upper_bound())
    }

    /// Records that no solution is shorter than `lower`.
    fn raise(&self, lower: usize) {
        self.update(|bounds| bounds.lower = bounds.lower.max(lower));
    }

    /// Records that an iteration found no solution of this `length`.
    fn rule_out(&self, length: usize) {
        // In single moves, every solution has the parity of the gap's distance from its home.
        self.raise(length + if self.metric == Metric::Single { 2 } else { 1 });
    }

    fn update(&self, change: impl FnOnce(&mut Bounds)) {
        let mut bounds = self.bounds();
        change(&mut bounds);
        let length = bounds.best.is_some().then_some(bounds.upper);
        self.monitor.report(Progress::Bounds { lower_bound: bounds.lower, length });
    }

    fn lower_bound(&self) -> usize {
        self.bounds().lower
    }

    fn upper_bound(&self) -> usize {
        self.bounds().upper
    }

    fn is_proved(&self) -> bool {
        let bounds = self.bounds();
        bounds.lower >= bounds.upper
    }

    fn bounds(&self) -> MutexGuard<'_, Bounds> {
        self.bounds.lock().expect("no search panics")
    }

    /// The best solution of `position`. If no search has found one, it is constructed now.
    fn into_solution(self, position: &Position) -> Solution {
        let Bounds { lower, best, .. } = self.bounds.into_inner().expect("no search panics");
        let steps = best.unwrap_or_else(|| constructive::solve(position));
        Solution::new(steps, lower).in_metric(self.metric)
    }
}
