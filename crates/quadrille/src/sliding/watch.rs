//! How a solver tells of its progress, and learns that it should stop.

use crate::platform::clock::Instant;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

/// What a solver is doing.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// Nothing new. This comes every few milliseconds, so that the watcher can stop the work.
    Working,
    /// More is known about the shortest solution.
    Bounds {
        /// No solution is shorter.
        lower_bound: usize,
        /// The length of the best solution so far.
        length: Option<usize>,
    },
    /// A large table is being built.
    Building {
        /// Its name.
        table: &'a str,
        /// How much is done, from 0 to 1.
        fraction: f64,
    },
    /// A table could not be kept on disk or had no room in memory. The work goes on without.
    TableTrouble {
        /// Its name.
        table: &'a str,
        /// What went wrong.
        error: &'a io::Error,
    },
}

pub(super) type Watcher<'a> = dyn Fn(Progress) -> ControlFlow<()> + Sync + 'a;

/// The work was broken off, by the watcher or the clock.
#[derive(Debug)]
pub(super) struct Stopped;

/// What all searches of one board share.
#[derive(Default)]
pub(super) struct Tally {
    /// The watcher has asked to stop, and need not ask again.
    was_stopped: AtomicBool,
    nodes: AtomicU64,
}

#[derive(Clone, Copy)]
pub(super) struct Watch<'a> {
    watcher: &'a Watcher<'a>,
    tally: &'a Tally,
    pub(super) deadline: Option<Instant>,
}

impl<'a> Watch<'a> {
    pub(super) fn new(watcher: &'a Watcher<'a>, tally: &'a Tally) -> Self {
        Self { watcher, tally, deadline: None }
    }

    /// Adds positions that a search has generated. Threads share the sum, so add many at a time.
    pub(super) fn count(&self, nodes: u64) {
        self.tally.nodes.fetch_add(nodes, Ordering::Relaxed);
    }

    pub(super) fn nodes(&self) -> u64 {
        self.tally.nodes.load(Ordering::Relaxed)
    }

    pub(super) fn time_left(&self) -> Duration {
        self.deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()))
    }

    pub(super) fn without_deadline(self) -> Self {
        Self { deadline: None, ..self }
    }

    pub(super) fn tell(&self, progress: Progress) -> Result<(), Stopped> {
        if (self.watcher)(progress).is_break() {
            self.tally.was_stopped.store(true, Ordering::Relaxed);
        }
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || self.tally.was_stopped.load(Ordering::Relaxed) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        self.tell(Progress::Working)
    }

    pub(super) fn until(self, deadline: Instant) -> Self {
        Self { deadline: Some(self.deadline.map_or(deadline, |own| own.min(deadline))), ..self }
    }
}
