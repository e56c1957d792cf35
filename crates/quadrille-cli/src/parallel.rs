//! Spreads a batch over threads, and keeps its results in input order.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// The `--threads` flag.
#[derive(Clone, Copy, clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// Results that wait for earlier ones.
struct Outbox<Done, Emit, Error> {
    next: usize,
    early: BTreeMap<usize, Done>,
    emit: Emit,
    outcome: Result<(), Error>,
}

impl Threads {
    pub fn count(self) -> usize {
        let all = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(all, usize::from)
    }

    /// No more threads than there are `jobs`.
    pub fn at_most(self, jobs: usize) -> Self {
        Self { threads: Some(if jobs > 1 { self.count().min(jobs) as u16 } else { 1 }) }
    }

    /// Makes the library's parallel work use this many threads.
    pub fn set_pool(self) -> anyhow::Result<()> {
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.count()).build_global()?)
    }

    /// Runs `work` on every item, with one `new_state` for each thread, and hands each result to
    /// `emit` as soon as all before it are out. The first error from `emit` ends the batch.
    pub fn map_in_order<Item, State, Done: Send, Error: Send>(
        self,
        items: impl Iterator<Item = Item> + Send,
        new_state: impl Fn() -> State + Sync,
        work: impl Fn(&mut State, Item) -> Done + Sync,
        emit: impl FnMut(Done) -> Result<(), Error> + Send,
    ) -> Result<(), Error> {
        const HEALTHY: &str = "no worker panics";
        let items = Mutex::new(items.fuse().enumerate());
        let outbox = Mutex::new(Outbox { next: 0, early: BTreeMap::new(), emit, outcome: Ok(()) });
        let has_failed = AtomicBool::new(false);
        let worker = || {
            let mut state = new_state();
            while !has_failed.load(Ordering::Relaxed) {
                let Some((index, item)) = items.lock().expect(HEALTHY).next() else { break };
                let done = work(&mut state, item);
                let outbox = &mut *outbox.lock().expect(HEALTHY);
                outbox.early.insert(index, done);
                while outbox.outcome.is_ok()
                    && let Some(done) = outbox.early.remove(&outbox.next)
                {
                    outbox.next += 1;
                    outbox.outcome = (outbox.emit)(done);
                }
                has_failed.store(outbox.outcome.is_err(), Ordering::Relaxed);
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.count() {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, worker);
            }
            worker();
        });
        outbox.into_inner().expect(HEALTHY).outcome
    }
}
