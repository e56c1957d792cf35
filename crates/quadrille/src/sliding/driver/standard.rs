//! Works on one board from both ends: proofs raise the lower bound, and beams shorten the best
//! solution, until the two meet or the time is up.

use crate::platform::clock::Instant;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use crate::grid::Direction;
use crate::platform::threads::Cores;
use crate::sliding::beam::Attempt;
use crate::sliding::constructive;
use crate::sliding::optimal::{self, Automata, Iteration, PlainSearch};
use crate::sliding::pattern::{Database, Store, with_groups};
use crate::sliding::rules::position::Position;
use crate::sliding::solution::{Effort, Solution};
use crate::sliding::watch::{Progress, Stopped, Watch};

/// About how many times the nodes of one iteration the next has. The bound rises by two moves, and
/// with pruning each move leaves between two and three ways to go on.
const GROWTH: u64 = 6;

/// About what a node costs on one core, which is mostly its wait for memory. It only weighs
/// searching against getting tables, so a factor of two does no harm.
const NODE_NANOSECONDS: u64 = 30;

/// Boards of up to this many cells are proved whatever the time limit, since that takes a moment.
const MOST_CELLS_ALWAYS_PROVED: usize = 12;

/// A longer time limit is as good as none, and adding it to the clock could overflow.
const LONGEST_TIME: Duration = Duration::from_secs(1 << 30);

/// The share of a time limit that goes to a proof, before the beams start. A lightly shuffled board
/// needs no more, and a hard one would not be proved with all of it.
const PROOF_SHARE: f64 = 0.06;

/// The share for a still earlier proof, which spares the easiest boards any larger tables.
const FIRST_PROOF_SHARE: f64 = PROOF_SHARE / 4.0;

/// The share that getting tables may cost, for each board or core. It leaves most to the beams.
const TABLES_SHARE: f64 = 0.4;

/// The beams end at this share, which leaves time to finish the last one and spell its moves.
const BEAMS_END: f64 = 0.97;

/// On a busy machine the tables can take all the time, and the beams must still get this share.
const LEAST_BEAMS_SHARE: f64 = 0.3;

/// An iteration that is expected to be shorter than this is not worth a beam to save it.
const SHORT_ITERATION: Duration = Duration::from_millis(20);

/// What is kept from board to board of one frame.
pub(crate) struct Knowledge {
    pub(crate) store: Store,
    automata: Automata,
}

impl Knowledge {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, automata: Automata::default() }
    }
}

struct Bounds {
    lower: usize,
    best: Option<Vec<Direction>>,
}

pub(crate) struct Job<'a> {
    position: &'a Position,
    knowledge: Option<&'a Knowledge>,
    cores: &'a Cores,
    /// This board and those that wait.
    boards: usize,
    watch: Watch<'a>,
    bounds: Mutex<Bounds>,
}

impl<'a> Job<'a> {
    /// A job on a solvable position in a standard frame.
    pub(crate) fn new(
        position: &'a Position,
        knowledge: Option<&'a Knowledge>,
        cores: &'a Cores,
        boards: usize,
        watch: Watch<'a>,
    ) -> Self {
        let bounds = Mutex::new(Bounds { lower: optimal::lower_bound(position), best: None });
        Self { position, knowledge, cores, boards, watch, bounds }
    }

    pub(crate) fn run(self, effort: Effort) -> Solution {
        let frame = self.position.frame;
        if frame.width > 1 && !self.position.is_solved() {
            self.knowledge.inspect(|knowledge| knowledge.store.begin_board());
            // Being stopped leaves the best so far, which is all that there is to return.
            let _ = match effort {
                _ if frame.cells() <= MOST_CELLS_ALWAYS_PROVED
                    || (frame.width, frame.height) == (4, 4) =>
                {
                    self.prove(self.watch, false)
                }
                Effort::Optimal => self.shorten_and_prove(),
                Effort::Within(time) => self.shorten(time),
            };
        }
        let Bounds { lower, best } = self.bounds.into_inner().expect("no search panics");
        Solution::new(best.unwrap_or_else(|| constructive::quickly(self.position)), lower)
    }

    fn shorten(&self, time: Duration) -> Result<(), Stopped> {
        let time = time.min(LONGEST_TIME);
        let mut start = Instant::now();
        // A huge board has no time to be peeled twice.
        if constructive::peeling_time(self.position.manhattan_distance())
            < time.mul_f64(PROOF_SHARE)
        {
            self.offer(constructive::quickly(self.position));
        }
        let mut database = None;
        if self.prove(self.watch.until(start + time.mul_f64(FIRST_PROOF_SHARE)), false).is_ok() {
            return Ok(());
        } else if let Some(Knowledge { store, .. }) = self.knowledge {
            let fetching = Instant::now();
            database = store.best(
                time.mul_f64(TABLES_SHARE * self.boards.max(self.cores.count) as f64),
                self.watch,
            )?;
            // A batch shares the cost of its tables.
            start += fetching.elapsed().mul_f64(1.0 - 1.0 / self.boards as f64);
        }

        let near_end =
            (start + time.mul_f64(BEAMS_END)).max(Instant::now() + time.mul_f64(LEAST_BEAMS_SHARE));
        // An easy board is proved at once, and a hard one has lost little.
        if self
            .prove(
                self.watch.until(Instant::now() + time.mul_f64(PROOF_SHARE)).until(near_end),
                false,
            )
            .is_err()
        {
            let styles = (0..self.cores.count)
                .take_while(|_| Instant::now() < near_end && !self.is_proved());
            self.cores.share(styles, |style| {
                let attempt = Attempt {
                    position: self.position,
                    database: database.as_deref(),
                    style,
                    watch: self.watch,
                };
                attempt.repeat(near_end, self.shortest(), &|moves| self.offer(moves));
            });
        }
        Ok(())
    }

    fn shorten_and_prove(&self) -> Result<(), Stopped> {
        self.offer(constructive::quickly(self.position));
        self.prove(self.watch, true)
    }

    /// Runs iterations of IDA* until the bounds meet. With `uses_beams`, a beam goes before each
    /// long one: if it finds a solution of that length, the iteration is not needed.
    fn prove(&self, watch: Watch, uses_beams: bool) -> Result<(), Stopped> {
        let (mut expected_nodes, mut plain) = (0, None);
        let mut database: Option<Arc<Database>> = None;
        while !self.is_proved() {
            watch.check()?;
            let ahead = Duration::from_nanos(expected_nodes * NODE_NANOSECONDS);
            if let Some(Knowledge { store, .. }) = self.knowledge {
                let budget = if watch.deadline.is_some() {
                    Duration::ZERO
                } else {
                    store.forecast(ahead, self.boards - 1)
                };
                let best = store.best(budget, watch)?;
                if database
                    .as_ref()
                    .zip(best.as_ref())
                    .is_some_and(|(old, new)| !Arc::ptr_eq(old, new))
                {
                    // The next tables cut the nodes by about an order of magnitude.
                    expected_nodes /= 2 * GROWTH;
                }
                database = best;
            }
            if uses_beams && ahead > SHORT_ITERATION {
                let (position, database) = (self.position, database.as_deref());
                let (attempt, lower) =
                    (Attempt { position, database, style: 0, watch }, self.bounds().lower);
                attempt.meet((lower, self.shortest()), expected_nodes, self.cores, &|moves| {
                    self.offer(moves)
                });
                if self.is_proved() {
                    break;
                }
            }
            let (length, start) = (self.bounds().lower, Instant::now());
            let (found, nodes) = match database.as_deref().zip(self.knowledge) {
                Some((database, knowledge)) => with_groups!(database, GROUPS => {
                    let root = database.root::<GROUPS>(self.position);
                    if root.bound() > length {
                        self.raise(root.bound());
                        continue;
                    }
                    let automaton = knowledge.automata.for_nodes(database.frame, expected_nodes);
                    let iteration = Iteration { database, automaton, length, expected_nodes, cores: self.cores, watch };
                    let (found, nodes) = optimal::iterate(iteration, root)?;
                    knowledge.store.spend(Duration::from_nanos(nodes * NODE_NANOSECONDS));
                    (found, nodes)
                }),
                None => {
                    let search = plain.get_or_insert_with(|| PlainSearch::new(self.position));
                    (
                        search.iterate(length, self.cores, watch)?,
                        start.elapsed().as_nanos() as u64 / NODE_NANOSECONDS,
                    )
                }
            };
            match found {
                Some(moves) => drop(self.offer(moves)),
                // Every solution has the parity of the gap's distance from home.
                None => self.raise(length + 2),
            }
            expected_nodes = nodes * GROWTH;
        }
        Ok(())
    }

    /// Keeps `moves` if they are the shortest yet. Returns the length to beat, unless it is proved.
    fn offer(&self, moves: Vec<Direction>) -> Option<usize> {
        self.update(|bounds| {
            if bounds.best.as_ref().is_none_or(|best| moves.len() < best.len()) {
                bounds.best = Some(moves);
            }
        });
        (!self.is_proved()).then(|| self.shortest())
    }

    fn raise(&self, lower: usize) {
        self.update(|bounds| bounds.lower = lower);
    }

    fn update(&self, change: impl FnOnce(&mut Bounds)) {
        let mut bounds = self.bounds();
        change(&mut bounds);
        let progress = Progress::Bounds {
            lower_bound: bounds.lower,
            length: bounds.best.as_ref().map(Vec::len),
        };
        // A wish to stop is remembered, and the next check acts on it.
        let _ = self.watch.tell(progress);
    }

    fn shortest(&self) -> usize {
        self.bounds().best.as_ref().map_or(usize::MAX, Vec::len)
    }

    fn is_proved(&self) -> bool {
        let shortest = self.shortest();
        shortest == self.bounds().lower
    }

    fn bounds(&self) -> MutexGuard<'_, Bounds> {
        self.bounds.lock().expect("no search panics")
    }
}
