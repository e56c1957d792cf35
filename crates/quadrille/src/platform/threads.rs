//! Fork-join parallelism on scoped threads, which is the library's one way to use several cores.
//!
//! Threads take items from a shared iterator. A solver may block on a table that another thread is
//! building. A work-stealing pool could hand that builder a job which waits for the same table, and
//! deadlock. So these are plain threads.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering};
use std::thread;

const NO_PANIC: &str = "no worker panics";

/// One thread for each core.
pub(crate) fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The cores that some work may use, and how many of them are idle.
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
    pub(crate) fn claim_idle(&self) -> Option<Busy<'_>> {
        let take = |idle| (idle > 0).then(|| idle - 1);
        self.idle.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take).ok().map(|_| Busy(self))
    }

    /// Runs `work` on every item in turn, on this thread and on any core that is or becomes idle.
    pub(crate) fn share<Item>(
        &self,
        items: impl Iterator<Item = Item> + Send,
        work: impl Fn(Item) + Sync,
    ) {
        self.share_with(items, || (), |(), item| work(item));
    }

    /// Like [`share`](Self::share), with one `new_state` for each thread.
    fn share_with<Item, State>(
        &self,
        items: impl Iterator<Item = Item> + Send,
        new_state: impl Fn() -> State + Sync,
        work: impl Fn(&mut State, Item) + Sync,
    ) {
        let items = Mutex::new(items.fuse());
        let next = || items.lock().expect(NO_PANIC).next();
        let new_state = &new_state;
        let work = &work;
        thread::scope(|scope| {
            let mut own_state = None;
            while let Some(item) = next() {
                while let Some(busy) = self.claim_idle() {
                    let help = move || {
                        let _busy = busy;
                        let mut state = new_state();
                        std::iter::from_fn(next).for_each(|item| work(&mut state, item));
                    };
                    // If the system refuses a thread, the others do its share.
                    if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                        break;
                    }
                }
                work(own_state.get_or_insert_with(new_state), item);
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

/// A number of threads, over which a batch can be spread. The default is one for each core.
///
/// ```
/// use quadrille::Threads;
///
/// let mut squares = Vec::new();
/// let keep = |square| Ok::<(), ()>(squares.push(square));
/// Threads::new(2).map_in_order(1..=4, || (), |(), number| number * number, keep).unwrap();
/// assert_eq!(squares, [1, 4, 9, 16]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threads(usize);

impl Default for Threads {
    fn default() -> Self {
        Self(all_cores())
    }
}

/// Holds results that are finished early, until all before them have been emitted.
struct ReorderBuffer<Done, Emit, Error> {
    next: usize,
    early: BTreeMap<usize, Done>,
    emit: Emit,
    outcome: Result<(), Error>,
}

impl Threads {
    /// This many threads, and at least one.
    pub fn new(count: usize) -> Self {
        Self(count.max(1))
    }

    /// How many there are.
    pub fn count(self) -> usize {
        self.0
    }

    /// Runs `work` on every item, with one `new_state` for each thread, and hands each result to
    /// `emit` as soon as all before it are out.
    ///
    /// # Errors
    /// The first error from `emit`, which ends the batch.
    pub fn map_in_order<Item, State, Done: Send, Error: Send>(
        self,
        items: impl Iterator<Item = Item> + Send,
        new_state: impl Fn() -> State + Sync,
        work: impl Fn(&mut State, Item) -> Done + Sync,
        emit: impl FnMut(Done) -> Result<(), Error> + Send,
    ) -> Result<(), Error> {
        let buffer =
            Mutex::new(ReorderBuffer { next: 0, early: BTreeMap::new(), emit, outcome: Ok(()) });
        let has_failed = AtomicBool::new(false);
        let mut items = items.enumerate();
        let threads = self.0.min(items.size_hint().1.unwrap_or(usize::MAX));
        let wanted = || if has_failed.load(Ordering::Relaxed) { None } else { items.next() };
        let work_and_emit = |state: &mut State, (index, item)| {
            let done = work(state, item);
            let buffer = &mut *buffer.lock().expect(NO_PANIC);
            buffer.early.insert(index, done);
            while buffer.outcome.is_ok()
                && let Some(done) = buffer.early.remove(&buffer.next)
            {
                buffer.next += 1;
                buffer.outcome = (buffer.emit)(done);
            }
            has_failed.store(buffer.outcome.is_err(), Ordering::Relaxed);
        };
        let helpers = Cores::new(threads.saturating_sub(1));
        helpers.share_with(std::iter::from_fn(wanted), new_state, work_and_emit);
        buffer.into_inner().expect(NO_PANIC).outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_an_error_ends_an_endless_batch() {
        let mut seen = Vec::new();
        let work = |(): &mut (), item: u32| {
            (0..item % 7).for_each(|_| thread::yield_now());
            item
        };
        let emit = |item| (item < 500).then(|| seen.push(item)).ok_or(item);
        assert_eq!(Threads::new(4).map_in_order(0.., || (), work, emit), Err(500));
        assert!(seen.into_iter().eq(0..500));
    }
}
