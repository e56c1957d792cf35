//! Works on one task from both ends, until the bounds meet or the time is up.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use crate::grid::Direction;
use crate::platform::clock::Instant;
use crate::platform::threads::Cores;
use crate::sliding::assignment::{assign, every_assignment, least_distance};
use crate::sliding::beam::{Beam, variant as beam, width_growth};
use crate::sliding::constructive;
use crate::sliding::optimal::crossings::Crossings;
use crate::sliding::optimal::with_colourings::Iteration;
use crate::sliding::optimal::with_crossings;
use crate::sliding::pattern::colouring::tiers::{Colourings, Shelf};
use crate::sliding::rules::metric::Metric;
use crate::sliding::rules::position::{Position, without_undoing};
use crate::sliding::rules::variant::Task;
use crate::sliding::solution::{Effort, Solution};
use crate::sliding::watch::{Progress, Stopped, Tally, Watch};

/// Boards of up to this many cells are proved whatever the time limit.
const MOST_CELLS_ALWAYS_PROVED: usize = 12;

/// About how many times the nodes of one iteration the next has.
const GROWTH: u64 = 4;

/// About what a node costs. It only weighs the time that is left against building tables.
const NODE_NANOSECONDS: u64 = 25;

/// The share of a time limit for a first proof, which is all that a lightly shuffled board needs.
const PROOF_SHARE: f64 = 0.04;

/// The share after which the beams give way to the proof, on a board that has tables.
const BEAMS_END_WITH_TABLES: f64 = 0.25;

/// The share after which they end otherwise, which leaves time to spell the moves.
const BEAMS_END: f64 = 0.97;

/// The share of the beams' time that goes to the usual solver, on one assignment of equal tiles.
const ASSIGNED_SHARE: f64 = 0.3;

/// On larger boards a beam of runs gets stuck, and the usual solver may do better.
const MOST_CELLS_FOR_BEAMS_ALONE: usize = 128;

/// How long a search without a time limit looks for short solutions, before any long iteration.
const FIRST_ROUND: Duration = Duration::from_secs(1);

/// The solver for distinct tiles and single moves.
pub(crate) type Usual<'a> = dyn Fn(&Position, Effort, Watch) -> Solution + Sync + 'a;

/// No solution is shorter.
pub(crate) fn lower_bound(task: &Task) -> usize {
    match task.metric {
        Metric::Single => least_distance(task),
        Metric::Multi => Crossings::new(task).bound(None),
    }
}

struct Bounds {
    lower: usize,
    /// The length of `steps` in the metric.
    upper: usize,
    steps: Vec<Direction>,
}

pub(crate) struct Job<'a> {
    task: Task,
    usual: &'a Usual<'a>,
    cores: &'a Cores,
    /// This board and those that wait.
    boards: usize,
    watch: Watch<'a>,
    bounds: Mutex<Bounds>,
}

impl<'a> Job<'a> {
    /// A job on a solvable task in a standard frame.
    pub(crate) fn new(
        mut task: Task,
        usual: &'a Usual<'a>,
        cores: &'a Cores,
        boards: usize,
        watch: Watch<'a>,
    ) -> Self {
        task.position = assign(&task);
        let bounds = Bounds { lower: lower_bound(&task), upper: usize::MAX, steps: Vec::new() };
        Self { task, usual, cores, boards, watch, bounds: Mutex::new(bounds) }
    }

    pub(crate) fn run(self, effort: Effort, shelf: &Shelf) -> Solution {
        self.offer(constructive::quickly(&self.task.position));
        if !self.is_proved() {
            // Being stopped leaves the best so far, which is all that there is to return.
            let _ = self.improve(effort, shelf.for_task(&self.task));
        }
        let Bounds { lower, steps, .. } = self.bounds.into_inner().expect("no search panics");
        Solution::new(steps, lower).in_metric(self.task.metric)
    }

    fn improve(&self, effort: Effort, tables: Option<Arc<Colourings>>) -> Result<(), Stopped> {
        let (tables, start) = (tables.as_deref(), Instant::now());
        if self.task.kinds.len() <= MOST_CELLS_ALWAYS_PROVED {
            return self.prove(tables, self.watch, false);
        }
        let time = match effort {
            Effort::Within(time) => time.min(Duration::from_secs(u32::MAX.into())),
            Effort::Optimal if tables.is_some() => FIRST_ROUND / 4,
            Effort::Optimal => FIRST_ROUND,
        };
        let after = |share: f64| start + time.mul_f64(share);
        if self.prove(tables, self.watch.until(after(PROOF_SHARE)), false).is_err() {
            self.watch.check()?;
            self.shorten(after(if tables.is_some() { BEAMS_END_WITH_TABLES } else { BEAMS_END }));
        }
        let is_timed = effort != Effort::Optimal;
        let watch = if is_timed { self.watch.until(after(BEAMS_END)) } else { self.watch };
        let suits_usual = self.task.metric == Metric::Single && tables.is_some();
        match suits_usual.then(|| every_assignment(&self.task)).flatten() {
            Some(positions) => self.prove_each(&positions, watch),
            None => self.prove(tables, watch, !is_timed),
        }
    }

    /// Leaves the proof to the usual solver, whose tables are far better for mostly distinct tiles.
    fn prove_each(&self, assignments: &[Position], watch: Watch) -> Result<(), Stopped> {
        let mut least = usize::MAX;
        for position in assignments {
            if self.is_proved() {
                return Ok(());
            }
            watch.check()?;
            least = least.min(self.ask_usual(position, Effort::Optimal, watch));
        }
        self.update(|bounds| bounds.lower = bounds.lower.max(least));
        Ok(())
    }

    /// Runs iterations of IDA* until the bounds meet. With `uses_beams`, beams go before each long
    /// one: if they find a solution of that length, the iteration is not needed.
    fn prove(
        &self,
        tables: Option<&Colourings>,
        watch: Watch,
        uses_beams: bool,
    ) -> Result<(), Stopped> {
        let mut last_nodes = 0;
        while !self.is_proved() {
            watch.check()?;
            let (length, start, nodes) = (self.bounds().lower, Instant::now(), watch.nodes());
            let left =
                watch.deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(start));
            // A batch shares the cost of its tables.
            let most = (left.as_nanos() * self.boards as u128 / u128::from(2 * NODE_NANOSECONDS))
                .try_into();
            let ahead = last_nodes * GROWTH * self.boards as u64;
            let views =
                tables.map(|it| it.best(ahead, most.unwrap_or(u64::MAX), watch)).transpose()?;
            let start = Instant::now();
            let found = match tables.zip(views.as_deref().filter(|views| !views.is_empty())) {
                Some((Colourings { graph, .. }, views)) => {
                    Iteration { task: &self.task, graph, views, cores: self.cores, watch }
                        .run(length)
                }
                None => with_crossings::iterate(&self.task, length, watch),
            };
            last_nodes = watch.nodes() - nodes;
            tables.inspect(|tables| tables.spend(last_nodes));
            match found? {
                Some(steps) => self.offer(steps),
                None => {
                    // In single moves, every solution has the parity of the gap's distance from home.
                    let rise = if self.task.metric == Metric::Multi { 1 } else { 2 };
                    self.update(|bounds| bounds.lower = length + rise);
                }
            }
            if uses_beams && start.elapsed() > FIRST_ROUND / 4 {
                self.shorten(Instant::now() + start.elapsed() / 4);
            }
        }
        Ok(())
    }

    /// Looks for shorter solutions until `deadline`.
    fn shorten(&self, deadline: Instant) {
        let (cells, watch) = (self.task.kinds.len(), self.watch.until(deadline));
        let left = || deadline.saturating_duration_since(Instant::now());
        let position = &self.task.position;
        if self.is_proved() {
            return;
        } else if cells > beam::MOST_CELLS {
            self.ask_usual(position, Effort::Within(left()), self.watch);
            return;
        } else if self.task.metric == Metric::Single || cells > MOST_CELLS_FOR_BEAMS_ALONE {
            self.ask_usual(position, Effort::Within(left().mul_f64(ASSIGNED_SHARE)), watch);
        }
        self.cores.share(0..self.cores.count, |thread| {
            let mut width = 8;
            for round in 0.. {
                let start = Instant::now();
                if self.is_proved()
                    || self.try_beam(width, thread + round * self.cores.count, watch).is_err()
                {
                    return;
                }
                let growth = width_growth(start, deadline);
                let widest = beam::widest(&self.task, self.bounds().upper);
                width = ((width as f64 * growth) as usize).clamp(1, widest);
            }
        });
    }

    fn try_beam(&self, width: usize, style: usize, watch: Watch) -> Result<(), Stopped> {
        let shortest = self.bounds().upper;
        let mut steps = beam::search(&self.task, Beam { width, shortest, style, watch })?;
        let mut rest = self.task.clone();
        rest.position.play(&steps);
        if rest.astray() > 0 {
            steps.extend(constructive::quickly(&assign(&rest)));
        }
        self.offer(without_undoing(steps));
        Ok(())
    }

    /// Offers the usual solver's solution, and returns its lower bound. That holds only for this
    /// assignment in single moves, so the watcher does not hear of it.
    fn ask_usual(&self, position: &Position, effort: Effort, watch: Watch) -> usize {
        let pass_on = |progress: Progress| {
            let is_bounds = matches!(progress, Progress::Bounds { .. });
            match watch.tell(if is_bounds { Progress::Working } else { progress }) {
                Ok(()) => ControlFlow::Continue(()),
                Err(Stopped) => ControlFlow::Break(()),
            }
        };
        let tally = Tally::default();
        let own = Watch::new(&pass_on, &tally);
        let Solution { moves, lower_bound, .. } = (self.usual)(position, effort, own);
        watch.count(own.nodes());
        self.offer(moves);
        lower_bound
    }

    /// Keeps the solution `steps` if it is the shortest yet.
    fn offer(&self, mut steps: Vec<Direction>) {
        // With equal tiles the goal may be there before each has reached the home that it was given.
        if self.task.has_repeats {
            steps.truncate(self.task.arrival(&steps).expect("it is a solution"));
        }
        let length = self.task.metric.split(&steps).count();
        self.update(|bounds| {
            if length < bounds.upper {
                (bounds.upper, bounds.steps) = (length, steps);
            }
        });
    }

    fn update(&self, change: impl FnOnce(&mut Bounds)) {
        let mut bounds = self.bounds();
        change(&mut bounds);
        let (lower_bound, length) = (bounds.lower, Some(bounds.upper));
        // A wish to stop is remembered, and the next check acts on it.
        let _ = self.watch.tell(Progress::Bounds { lower_bound, length });
    }

    fn is_proved(&self) -> bool {
        let bounds = self.bounds();
        bounds.lower >= bounds.upper
    }

    fn bounds(&self) -> MutexGuard<'_, Bounds> {
        self.bounds.lock().expect("no search panics")
    }
}
