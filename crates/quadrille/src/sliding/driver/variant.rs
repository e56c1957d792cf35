//! The strategy for the variants: puzzles with equal tiles, or in which a run of tiles is one move.
//!
//! It proves by IDA* on the tables of colourings, or on counts of crossings where the board is too
//! large for tables. It also hands boards to the standard solver, once each of the equal tiles has
//! been assigned a home of its own.

use std::time::Duration;

use super::{Driver, Resources, SEARCH_SHARE, Strategy};
use crate::control::Stopped;
use crate::grid::Direction;
use crate::platform::clock::Instant;
use crate::sliding::assignment::{assign, every_assignment, least_distance};
use crate::sliding::beam::{self, BeamOptions};
use crate::sliding::constructive;
use crate::sliding::monitor::Monitor;
use crate::sliding::optimal::crossings::Crossings;
use crate::sliding::optimal::with_colourings::Iteration;
use crate::sliding::optimal::with_crossings;
use crate::sliding::pattern::colouring::tiers::{ColouringCache, ColouringTables};
use crate::sliding::rules::metric::Metric;
use crate::sliding::rules::position::{Position, without_undoing};
use crate::sliding::rules::variant::Variant;
use crate::sliding::solution::{Effort, Solution};

/// About how many times more nodes each iteration has than the one before.
const GROWTH: u64 = 4;

/// About what a node costs. This only weighs the time that is left against building tables.
const NODE_NANOSECONDS: u64 = 25;

/// On a board that has tables, the beams give way to the proof at this share of the time limit.
const BEAMS_SHARE_WITH_TABLES: f64 = 0.25;

/// The share of the beams' time that goes to the standard solver, on one assignment of equal tiles.
const ASSIGNED_SHARE: f64 = 0.3;

/// On larger boards a beam of runs gets stuck, and the standard solver may do better.
const MOST_CELLS_FOR_BEAMS_ALONE: usize = 128;

/// How long a search without a time limit looks for short solutions, before any long iteration.
const FIRST_ROUND: Duration = Duration::from_secs(1);

/// The solver for distinct tiles and single moves.
pub(crate) type StandardSolver<'a> = dyn Fn(&Position, Effort, Monitor) -> Solution + Sync + 'a;

/// A length that no solution is shorter than.
pub(crate) fn lower_bound(variant: &Variant) -> usize {
    match variant.metric {
        Metric::Single => least_distance(variant),
        Metric::Multi => Crossings::new(variant).bound(None),
    }
}

/// Solves a solvable `variant` in a standard frame.
pub(crate) fn solve(
    mut variant: Variant,
    cache: &ColouringCache,
    standard_solver: &StandardSolver,
    effort: Effort,
    resources: Resources,
) -> Solution {
    variant.position = assign(&variant);
    let driver = Driver::new(resources, variant.metric, lower_bound(&variant));
    offer(&driver, &variant, constructive::solve(&variant.position));
    if !driver.is_proved() {
        let tables = cache.for_variant(&variant);
        // A search that is stopped leaves its best solution so far in the driver.
        let _ = driver.run(
            &VariantStrategy { variant: &variant, tables: tables.as_deref(), standard_solver },
            effort,
        );
    }
    driver.into_solution(&variant.position)
}

/// Offers the driver a solution, cut off where it first reaches the goal. With equal tiles, that
/// may be before each tile is on the home that it was assigned.
fn offer(driver: &Driver, variant: &Variant, mut steps: Vec<Direction>) {
    if variant.has_repeats {
        steps.truncate(variant.steps_to_goal(&steps).expect("it is a solution"));
    }
    driver.offer(steps);
}

struct VariantStrategy<'a> {
    variant: &'a Variant,
    tables: Option<&'a ColouringTables>,
    standard_solver: &'a StandardSolver<'a>,
}

#[derive(Default)]
struct Proof {
    last_iteration_nodes: u64,
}

impl Strategy for VariantStrategy<'_> {
    const FIRST_PROOF_SHARE: f64 = 0.04;

    type Proof = Proof;

    fn position(&self) -> &Position {
        &self.variant.position
    }

    fn time_before_long_proof(&self) -> Option<Duration> {
        Some(if self.tables.is_some() { FIRST_ROUND / 4 } else { FIRST_ROUND })
    }

    fn iterate(
        &self,
        driver: &Driver,
        proof: &mut Proof,
        monitor: Monitor,
        uses_beams: bool,
    ) -> Result<(), Stopped> {
        let Self { variant, tables, .. } = *self;
        let length = driver.lower_bound();
        let nodes_before = monitor.nodes();
        // Tables may take half of the time that is left, and the boards of a batch share their
        // cost.
        let nanoseconds = monitor.time_left().as_nanos() * driver.boards as u128 / 2;
        let most = (nanoseconds / u128::from(NODE_NANOSECONDS)).try_into().unwrap_or(u64::MAX);
        let ahead = proof.last_iteration_nodes * GROWTH * driver.boards as u64;
        let colourings = tables.map(|tables| tables.best(ahead, most, monitor)).transpose()?;
        let start = Instant::now();
        let found = match tables
            .zip(colourings.as_deref().filter(|colourings| !colourings.is_empty()))
        {
            Some((ColouringTables { graph, .. }, colourings)) => {
                Iteration { variant, graph, colourings, cores: driver.cores, monitor }.run(length)
            }
            None => with_crossings::iterate(variant, length, monitor),
        };
        proof.last_iteration_nodes = monitor.nodes() - nodes_before;
        if let Some(tables) = tables {
            tables.spend(proof.last_iteration_nodes);
        }
        match found? {
            Some(steps) => offer(driver, variant, steps),
            None => driver.rule_out(length),
        }
        if uses_beams && start.elapsed() > FIRST_ROUND / 4 {
            self.run_beams(driver, Instant::now() + start.elapsed() / 4);
        }
        Ok(())
    }

    fn shorten(&self, driver: &Driver, start: Instant, time: Duration) -> Result<(), Stopped> {
        let share = if self.tables.is_some() { BEAMS_SHARE_WITH_TABLES } else { SEARCH_SHARE };
        self.run_beams(driver, start + time.mul_f64(share));
        Ok(())
    }

    /// If only a few tiles are equal, the standard solver proves each assignment. Its tables are
    /// far better for mostly distinct tiles.
    fn finish_proof(
        &self,
        driver: &Driver,
        monitor: Monitor,
        uses_beams: bool,
    ) -> Result<(), Stopped> {
        let suits_standard_solver = self.variant.metric == Metric::Single && self.tables.is_some();
        let Some(assignments) =
            suits_standard_solver.then(|| every_assignment(self.variant)).flatten()
        else {
            return driver.prove(self, monitor, uses_beams);
        };
        let mut least = usize::MAX;
        for position in &assignments {
            if driver.is_proved() {
                return Ok(());
            }
            monitor.check()?;
            least = least.min(self.run_standard_solver(driver, position, Effort::Optimal, monitor));
        }
        driver.raise(least);
        Ok(())
    }
}

impl VariantStrategy<'_> {
    /// Looks for shorter solutions until `deadline`.
    fn run_beams(&self, driver: &Driver, deadline: Instant) {
        let Variant { position, metric, .. } = self.variant;
        let cells = position.frame.cells();
        let monitor = driver.monitor.until(deadline);
        if driver.is_proved() {
            return;
        } else if cells > beam::variant::MOST_CELLS {
            self.run_standard_solver(
                driver,
                position,
                Effort::Within(monitor.time_left()),
                driver.monitor,
            );
            return;
        } else if *metric == Metric::Single || cells > MOST_CELLS_FOR_BEAMS_ALONE {
            let effort = Effort::Within(monitor.time_left().mul_f64(ASSIGNED_SHARE));
            self.run_standard_solver(driver, position, effort, monitor);
        }
        let threads = driver.cores.count;
        driver.cores.share(0..threads, |thread| {
            let mut width = 8;
            for seed in (thread..).step_by(threads) {
                let start = Instant::now();
                let beam = BeamOptions { width, shortest: driver.upper_bound(), seed, monitor };
                if driver.is_proved() || self.run_beam(driver, beam).is_err() {
                    return;
                }
                let wider = width as f64 * beam::width_growth(start, deadline);
                let widest = beam::variant::widest(self.variant, driver.upper_bound());
                width = (wider as usize).clamp(1, widest);
            }
        });
    }

    /// Offers the beam's solution. Where the beam gives up, the constructive method finishes it.
    fn run_beam(&self, driver: &Driver, beam: BeamOptions) -> Result<(), Stopped> {
        let mut steps = beam::variant::search(self.variant, beam)?;
        let mut rest = self.variant.clone();
        rest.position.play(&steps);
        if rest.misplaced() > 0 {
            steps.extend(constructive::solve(&assign(&rest)));
        }
        offer(driver, self.variant, without_undoing(steps));
        Ok(())
    }

    /// Offers the standard solver's solution of one assignment, and returns its lower bound. That
    /// bound holds only for this assignment and for single moves.
    fn run_standard_solver(
        &self,
        driver: &Driver,
        position: &Position,
        effort: Effort,
        monitor: Monitor,
    ) -> usize {
        let Solution { moves, lower_bound, .. } =
            monitor.run_nested(|nested| (self.standard_solver)(position, effort, nested));
        offer(driver, self.variant, moves);
        lower_bound
    }
}
