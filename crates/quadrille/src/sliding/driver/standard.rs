//! The strategy for the standard puzzle, which has distinct tiles and single moves.
//!
//! It proves by IDA* on additive pattern databases, or on linear conflicts where the board is too
//! large for tables. It gets larger tables when the search would cost more than they do.

use std::sync::Arc;
use std::time::Duration;

use super::{Driver, Resources, SEARCH_SHARE, Strategy};
use crate::control::Stopped;
use crate::platform::clock::Instant;
use crate::sliding::beam::AnytimeBeam;
use crate::sliding::monitor::Monitor;
use crate::sliding::optimal::{self, Automata, ConflictSearch, Iteration};
use crate::sliding::pattern::{Database, Store, with_groups};
use crate::sliding::rules::metric::Metric;
use crate::sliding::rules::position::Position;
use crate::sliding::solution::{Effort, Solution};

/// About how many times more nodes each iteration has than the one before. The bound rises by two
/// moves, and with pruning each move leaves between two and three ways to go on.
const GROWTH: u64 = 6;

/// About what a node costs on one core, which is mostly its wait for memory. This only weighs
/// searching against getting tables, so an error by a factor of two does no harm.
const NODE_NANOSECONDS: u64 = 30;

/// The share of a time limit for a second proof, on larger tables. A lightly shuffled board needs
/// no more, and a hard one would not be proved in all of the time.
const SECOND_PROOF_SHARE: f64 = 0.06;

/// The share that getting tables may cost, for each board or core. It leaves most to the beams.
const TABLES_SHARE: f64 = 0.4;

/// On a busy machine the tables can take all the time, and the beams must still get this share.
const LEAST_BEAMS_SHARE: f64 = 0.3;

/// Before an iteration that is expected to be shorter than this, a beam would save too little.
const SHORT_ITERATION: Duration = Duration::from_millis(20);

/// The pattern databases and the pruning automata of one frame, which serve all its boards.
pub(crate) struct FrameTables {
    pub(crate) store: Store,
    automata: Automata,
}

impl FrameTables {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, automata: Automata::default() }
    }
}

/// Solves a solvable `position` in a standard frame.
pub(crate) fn solve(
    position: &Position,
    tables: Option<&FrameTables>,
    effort: Effort,
    resources: Resources,
) -> Solution {
    let driver = Driver::new(resources, Metric::Single, optimal::lower_bound(position));
    if position.frame.width > 1 && !position.is_solved() {
        if let Some(tables) = tables {
            tables.store.begin_board();
        }
        // A search that is stopped leaves its best solution so far in the driver.
        let _ = driver.run(&StandardStrategy { position, tables }, effort);
    }
    driver.into_solution(position)
}

struct StandardStrategy<'a> {
    position: &'a Position,
    tables: Option<&'a FrameTables>,
}

#[derive(Default)]
struct Proof {
    /// An estimate for the next iteration.
    expected_nodes: u64,
    /// The tables of the last iteration.
    database: Option<Arc<Database>>,
    /// The search without tables, once it has been needed.
    conflict_search: Option<ConflictSearch>,
}

impl StandardStrategy<'_> {
    /// Gives `proof` the largest tables that pay, if the next iteration would take the time
    /// `ahead`.
    fn update_tables(
        &self,
        driver: &Driver,
        proof: &mut Proof,
        ahead: Duration,
        monitor: Monitor,
    ) -> Result<(), Stopped> {
        let Some(FrameTables { store, .. }) = self.tables else { return Ok(()) };
        let budget = match monitor.deadline {
            Some(_) => Duration::ZERO,
            None => store.forecast(ahead, driver.is_announced.then(|| driver.boards - 1)),
        };
        let best = store.best(budget, monitor)?;
        if let (Some(old), Some(new)) = (&proof.database, &best)
            && !Arc::ptr_eq(old, new)
        {
            // The next larger tables cut the nodes by about an order of magnitude.
            proof.expected_nodes /= 2 * GROWTH;
        }
        proof.database = best;
        Ok(())
    }
}

impl Strategy for StandardStrategy<'_> {
    // This proof runs on the tables at hand, which spares the easiest boards any larger ones.
    const FIRST_PROOF_SHARE: f64 = SECOND_PROOF_SHARE / 4.0;

    type Proof = Proof;

    fn position(&self) -> &Position {
        self.position
    }

    fn is_always_proved(&self) -> bool {
        let frame = self.position.frame;
        frame.cells() <= super::MOST_CELLS_ALWAYS_PROVED || (frame.width, frame.height) == (4, 4)
    }

    fn time_before_long_proof(&self) -> Option<Duration> {
        None
    }

    fn iterate(
        &self,
        driver: &Driver,
        proof: &mut Proof,
        monitor: Monitor,
        uses_beams: bool,
    ) -> Result<(), Stopped> {
        let ahead = Duration::from_nanos(proof.expected_nodes * NODE_NANOSECONDS);
        self.update_tables(driver, proof, ahead, monitor)?;
        let Self { position, tables } = *self;
        let cores = driver.cores;
        let database = proof.database.as_deref();
        let expected_nodes = proof.expected_nodes;
        let length = driver.lower_bound();
        if uses_beams && ahead > SHORT_ITERATION {
            let anytime = AnytimeBeam { position, database, seed: 0, monitor };
            let bounds = (length, driver.upper_bound());
            anytime.try_lower_bound(bounds, expected_nodes, cores, &|moves| driver.offer(moves));
            if driver.is_proved() {
                return Ok(());
            }
        }
        let (found, nodes) = match database.zip(tables) {
            Some((database, tables)) => with_groups!(database, GROUPS => {
                let root = database.root::<GROUPS>(position);
                if root.bound() > length {
                    driver.raise(root.bound());
                    return Ok(());
                }
                let automaton = tables.automata.for_nodes(database.frame, expected_nodes);
                let iteration =
                    Iteration { database, automaton, length, expected_nodes, cores, monitor };
                let (found, nodes) = optimal::iterate(iteration, root)?;
                tables.store.spend(Duration::from_nanos(nodes * NODE_NANOSECONDS));
                (found, nodes)
            }),
            None => {
                let start = Instant::now();
                let search =
                    proof.conflict_search.get_or_insert_with(|| ConflictSearch::new(position));
                let found = search.iterate(length, cores, monitor)?;
                // Its nodes cost more, so count how many nodes on tables would fill its time.
                (found, start.elapsed().as_nanos() as u64 / NODE_NANOSECONDS)
            }
        };
        match found {
            Some(moves) => drop(driver.offer(moves)),
            None => driver.rule_out(length),
        }
        proof.expected_nodes = nodes * GROWTH;
        Ok(())
    }

    fn shorten(&self, driver: &Driver, mut start: Instant, time: Duration) -> Result<(), Stopped> {
        let Driver { cores, boards, monitor, .. } = *driver;
        let mut database = None;
        if let Some(FrameTables { store, .. }) = self.tables {
            let fetching = Instant::now();
            let budget = time.mul_f64(TABLES_SHARE * boards.max(cores.count) as f64);
            database = store.best(budget, monitor)?;
            // The boards of a batch share the cost of its tables.
            start += fetching.elapsed().mul_f64(1.0 - 1.0 / boards as f64);
        }
        let from_now = |share: f64| Instant::now() + time.mul_f64(share);
        let end = (start + time.mul_f64(SEARCH_SHARE)).max(from_now(LEAST_BEAMS_SHARE));
        let brief = monitor.until(from_now(SECOND_PROOF_SHARE)).until(end);
        if driver.prove(self, brief, false).is_ok() {
            return Ok(());
        }
        let seeds = (0..cores.count).take_while(|_| Instant::now() < end && !driver.is_proved());
        cores.share(seeds, |seed| {
            let anytime = AnytimeBeam {
                position: self.position,
                database: database.as_deref(),
                seed,
                monitor,
            };
            anytime.improve_until(end, driver.upper_bound(), &|moves| driver.offer(moves));
        });
        // The beams have had all the rest of the time.
        Err(Stopped::OutOfTime)
    }
}
