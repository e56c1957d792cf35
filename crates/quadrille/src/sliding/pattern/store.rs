//! Holds one frame's pattern databases, and decides when to get larger ones.
//!
//! Each partition of the frame is one *tier*. This is the ski-rental problem: the next tier is
//! built or loaded once the search would cost about as much as getting it.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use super::build;
use super::database::Database;
use super::partition::Partition;
use super::permutations::FACTORIALS;
use super::table::Table;
use crate::control::{Control, Progress, Stopped};
use crate::message;
use crate::platform::cache::Cache;
use crate::platform::memory::{MOST_TABLE_BYTES, TableMemory};
use crate::sliding::monitor::Monitor;
use crate::sliding::rules::position::Frame;

/// Rough costs on one core, in nanoseconds. They only have to be right within a factor of two.
const BUILDING_AN_ENTRY: f64 = 5.0;
const LOADING_AN_ENTRY: f64 = 0.02;

/// Smaller tables are built in a moment, and are not worth a file or a progress bar.
const LEAST_ENTRIES_ON_DISK: u64 = 50_000_000;

/// So many boards in a row come from a program's loop, which is likely to bring several times as many.
const SERIES: usize = 6;

struct Tier {
    partition: Partition,
    /// `None` inside if there was no room for it in memory.
    database: OnceLock<Option<Arc<Database>>>,
    is_file_damaged: AtomicBool,
}

pub(crate) struct Store {
    tiers: Vec<Tier>,
    cache: Option<Cache>,
    threads: usize,
    /// Held while a tier is loaded or built.
    fetching: Mutex<()>,
    spent_nanoseconds: AtomicU64,
    boards_begun: AtomicUsize,
}

impl Store {
    pub(crate) fn new(frame: Frame, cache: Option<Cache>, threads: usize) -> Self {
        let tier = |partition| Tier {
            partition,
            database: OnceLock::new(),
            is_file_damaged: false.into(),
        };
        let partitions = Partition::all(frame)
            .into_iter()
            .filter(|partition| partition.entries() / 8 < MOST_TABLE_BYTES);
        let tiers = partitions.map(tier).collect();
        Self {
            tiers,
            cache,
            threads,
            fetching: Mutex::new(()),
            spent_nanoseconds: 0.into(),
            boards_begun: 0.into(),
        }
    }

    pub(crate) fn begin_board(&self) {
        self.boards_begun.fetch_add(1, Relaxed);
    }

    pub(crate) fn spend(&self, time: Duration) {
        self.spent_nanoseconds.fetch_add(time.as_nanos() as u64, Relaxed);
    }

    /// The search time that larger tables would cut down. It is the time just `ahead`, plus as much
    /// again as searches on the present tables have taken. It is more if many boards are still to
    /// come, or if nobody has said and many have come one by one.
    pub(crate) fn forecast(&self, ahead: Duration, boards_to_come: Option<usize>) -> Duration {
        let begun = self.boards_begun.load(Relaxed);
        let boards_to_come = boards_to_come.unwrap_or(if begun < SERIES { 0 } else { 4 * begun });
        let spent = Duration::from_nanos(self.spent_nanoseconds.load(Relaxed));
        // A few hard boards take most of a batch's time, so the first few tell about half of it.
        let batch = spent.mul_f64(2.0 * boards_to_come as f64 / begun.max(4) as f64);
        // The batch's time is a guess, so it may pay for the next tier but for no larger one.
        let next = self
            .tiers
            .iter()
            .rposition(|tier| tier.database.get().is_some())
            .map_or(0, |index| index + 1);
        (ahead + spent).max(batch.min(self.building_cost(next.min(self.tiers.len() - 1))))
    }

    /// The largest tables that are at hand or cost at most `budget` on one core. `None` only if
    /// even the smallest do not fit in memory.
    pub(crate) fn best(
        &self,
        budget: Duration,
        monitor: Monitor,
    ) -> Result<Option<Arc<Database>>, Stopped> {
        for (index, tier) in self.tiers.iter().enumerate().rev() {
            let is_wanted =
                || tier.database.get().is_none() && (index == 0 || self.cost(index) <= budget);
            if is_wanted() {
                let _fetching = self.fetching.lock().expect("no builder panics");
                let may_build = index == 0 || self.building_cost(index) <= budget;
                if is_wanted() {
                    self.fetch(index, may_build, monitor)?;
                }
            }
            if let Some(Some(database)) = tier.database.get() {
                return Ok(Some(database.clone()));
            }
        }
        Ok(None)
    }

    /// The second smallest tables, which take a moment to build. They are the same whatever has
    /// been solved before. `None` only if they do not fit in memory.
    pub(crate) fn small(&self) -> Option<Arc<Database>> {
        let index = self.tiers.len().min(2) - 1;
        let database = &self.tiers[index].database;
        if database.get().is_none() {
            let _fetching = self.fetching.lock().expect("no builder panics");

            if database.get().is_none() {
                Monitor::run(&Control::new(), |monitor| self.fetch(index, true, monitor)).ok()?;
            }
        }
        database.get()?.clone()
    }

    /// Makes sure that the largest tables are sound on disk, and tells whether it had to build them.
    pub(crate) fn prepare(&self, cache: &Cache, monitor: Monitor) -> io::Result<bool> {
        let partition = &self.tiers[self.tiers.len() - 1].partition;
        let tables = Table::lay_out(partition);
        if self.load(cache, partition, &tables).is_some() {
            return Ok(false);
        }
        cache.check_room(&partition.name())?;
        let words = self.build(partition, &tables, monitor)??;
        cache.save(&partition.name(), &partition.purpose(), &words).map(|()| true)
    }

    fn cache_for(&self, index: usize) -> Option<&Cache> {
        let is_kept = index + 1 == self.tiers.len()
            && self.tiers[index].partition.entries() >= LEAST_ENTRIES_ON_DISK;
        self.cache.as_ref().filter(|_| is_kept)
    }

    fn building_cost(&self, index: usize) -> Duration {
        Duration::from_nanos(
            (self.tiers[index].partition.entries() as f64 * BUILDING_AN_ENTRY) as u64,
        )
    }

    /// The time on one core that getting a tier would take.
    fn cost(&self, index: usize) -> Duration {
        let Tier { partition, is_file_damaged, .. } = &self.tiers[index];
        let has_file =
            |cache: &Cache| !is_file_damaged.load(Relaxed) && cache.has(&partition.name());
        if self.cache_for(index).is_some_and(has_file) {
            self.building_cost(index).mul_f64(LOADING_AN_ENTRY / BUILDING_AN_ENTRY)
        } else {
            self.building_cost(index)
        }
    }

    fn fetch(&self, index: usize, may_build: bool, monitor: Monitor) -> Result<(), Stopped> {
        let Tier { partition, database, is_file_damaged } = &self.tiers[index];
        let (tables, cache, name) =
            (Table::lay_out(partition), self.cache_for(index), partition.name());
        let complain = |error: io::Error| {
            monitor.report(Progress::TableTrouble { table: &name, error: &error })
        };
        let words =
            if let Some(words) = cache.and_then(|cache| self.load(cache, partition, &tables)) {
                Ok(words)
            } else {
                // With a damaged file, the tables cost a build after all.
                let has_file = cache.is_some_and(|cache| cache.has(&name));
                if !is_file_damaged.swap(true, Relaxed) && has_file {
                    let damage = message!("error-damaged-sliding-table");
                    complain(io::Error::new(io::ErrorKind::InvalidData, damage));
                }
                if !may_build {
                    return Ok(());
                }
                let words = self.build(partition, &tables, monitor)?;
                if let (Ok(words), Some(cache)) = (&words, cache) {
                    cache.save(&name, &partition.purpose(), words).unwrap_or_else(complain);
                }
                words
            };
        let fetched = words.and_then(|words| Database::new(partition, tables, words));
        database.get_or_init(|| fetched.map_err(complain).ok().map(Arc::new));
        self.spent_nanoseconds.store(0, Relaxed);
        self.boards_begun.store(0, Relaxed);
        Ok(())
    }

    fn load(&self, cache: &Cache, partition: &Partition, tables: &[Table]) -> Option<TableMemory> {
        cache
            .load(&partition.name(), &partition.purpose(), self.threads)
            .filter(|words| words.len() == size(tables))
    }

    /// The inner error is a lack of memory.
    fn build(
        &self,
        partition: &Partition,
        tables: &[Table],
        monitor: Monitor,
    ) -> Result<io::Result<TableMemory>, Stopped> {
        let entries = |table: &Table| (table.slots.len() * FACTORIALS[table.slots.tiles]) as u64;
        let total: u64 = tables.iter().map(entries).sum();
        let name = partition.name();
        // A build that was begun is worth finishing, even if this board's time is up.
        let monitor = monitor.without_deadline();
        let report = |reached: u64| {
            if total < LEAST_ENTRIES_ON_DISK {
                return Ok(());
            }
            monitor.report(Progress::Building {
                table: &name,
                fraction: reached as f64 / total as f64,
            });
            monitor.check()
        };
        let mut words = match TableMemory::zeroed(size(tables)) {
            Ok(words) => words,
            Err(error) => return Ok(Err(error)),
        };
        let mut done = 0;
        for table in tables {
            let mut scratch = match TableMemory::zeroed(table.words.len()) {
                Ok(scratch) => scratch,
                Err(error) => return Ok(Err(error)),
            };
            let memory = (&mut words[table.words.clone()], &mut *scratch);
            build::fill(&table.slots, table.target, memory, self.threads, |reached| {
                report(done + reached)
            })?;
            done += entries(table);
        }
        report(total)?;
        Ok(Ok(words))
    }
}

fn size(tables: &[Table]) -> usize {
    tables.last().map_or(0, |table| table.words.end)
}
