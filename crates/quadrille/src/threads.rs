//! Shares work between plain threads.
//!
//! The solvers block on tables that another thread is building. A work-stealing pool could hand
//! that builder a job that waits for the same table, so they do not use one.

use std::sync::Mutex;
use std::sync::atomic::{AtomicIsize, Ordering};
use std::thread;

/// One thread for each core.
pub(crate) fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The cores that a solver may use, and how many of them are idle.
pub(crate) struct Cores {
    pub(crate) count: usize,
    idle: AtomicIsize,
}

/// A core in use, until this is dropped.
pub(crate) struct Busy<'a>(&'a Cores);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.idle.fetch_add(1, Ordering::Relaxed);
    }
}

impl Cores {
    pub(crate) fn new(count: usize) -> Self {
        Self { count, idle: AtomicIsize::new(count as isize) }
    }

    /// Counts the calling thread as busy.
    pub(crate) fn occupy(&self) -> Busy<'_> {
        self.idle.fetch_sub(1, Ordering::Relaxed);
        Busy(self)
    }

    /// An idle core, if there is one.
    pub(crate) fn hire(&self) -> Option<Busy<'_>> {
        let take = |idle| (idle > 0).then(|| idle - 1);
        self.idle.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take).ok().map(|_| Busy(self))
    }

    /// Runs `work` on every item in turn, on this thread and on any core that is or becomes idle.
    pub(crate) fn share<Item>(
        &self,
        items: impl Iterator<Item = Item> + Send,
        work: impl Fn(Item) + Sync,
    ) {
        let items = Mutex::new(items.fuse());
        let next = || items.lock().expect("no worker panics").next();
        thread::scope(|scope| {
            while let Some(item) = next() {
                while let Some(busy) = self.hire() {
                    let help = || {
                        let _busy = busy;
                        std::iter::from_fn(next).for_each(&work);
                    };
                    if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                        break;
                    }
                }
                work(item);
            }
        });
    }
}

/// Runs `work` on every item, on this many threads.
pub(crate) fn for_each<Item>(
    threads: usize,
    items: impl Iterator<Item = Item> + Send,
    work: impl Fn(Item) + Sync,
) {
    Cores::new(threads - 1).share(items, work);
}
