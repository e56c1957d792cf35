//! What every search of one board carries along: the caller's [`Control`], the end of the driver's
//! current phase, and the count of nodes.
//!
//! The end of a phase is kept apart from the caller's deadline because it is softer. Beams size
//! themselves to fit it, and a table that is being built is finished in spite of it. The caller's
//! deadline stops everything.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::control::{Control, Progress, Stopped};
use crate::platform::clock::Instant;

#[derive(Clone, Copy)]
pub(crate) struct Monitor<'a> {
    control: &'a Control,
    nodes: &'a AtomicU64,
    /// When the current phase ends, if it has a limit.
    pub(super) deadline: Option<Instant>,
}

impl<'a> Monitor<'a> {
    /// Runs `work` with a monitor that has counted no nodes yet.
    pub(super) fn run<T>(control: &Control, work: impl FnOnce(Monitor) -> T) -> T {
        work(Monitor { control, nodes: &AtomicU64::new(0), deadline: None })
    }

    /// A monitor that nothing stops.
    #[cfg(test)]
    pub(super) fn unlimited() -> Self {
        Self {
            control: Box::leak(Box::default()),
            nodes: Box::leak(Box::default()),
            deadline: None,
        }
    }

    /// Runs `work`, which is the search of another puzzle on this one's behalf. Its nodes count
    /// here, and the end of this phase stops it. Its bounds do not hold for this puzzle, so they
    /// are not reported.
    pub(super) fn run_nested<T>(&self, work: impl FnOnce(Monitor) -> T) -> T {
        let outer = self.control.clone();
        let control = self.control.within(self.time_left()).on_progress(move |progress| {
            if !matches!(progress, Progress::Bounds { .. }) {
                outer.report(progress);
            }
        });
        work(Monitor { control: &control, nodes: self.nodes, deadline: None })
    }

    /// Adds positions that a search has generated. Threads share the sum, so add many at a time.
    pub(super) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Ordering::Relaxed);
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// The same monitor, for a phase that ends at `deadline` at the latest.
    pub(super) fn until(self, deadline: Instant) -> Self {
        Self { deadline: Some(self.deadline.map_or(deadline, |own| own.min(deadline))), ..self }
    }

    /// The same monitor, for work that only the caller may stop.
    pub(super) fn without_deadline(self) -> Self {
        Self { deadline: None, ..self }
    }

    /// The time until the phase or the caller's time ends, or [`Duration::MAX`] if neither does.
    pub(super) fn time_left(&self) -> Duration {
        let of_phase = self.deadline.map(|end| end.saturating_duration_since(Instant::now()));
        self.control.time_left().min(of_phase.unwrap_or(Duration::MAX))
    }

    pub(super) fn report(&self, progress: Progress) {
        self.control.report(progress);
    }

    /// Reports that the search is alive, and fails if it should stop.
    pub(super) fn check(&self) -> Result<(), Stopped> {
        self.report(Progress::Working);
        self.control.check()?;
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Stopped::OutOfTime);
        }
        Ok(())
    }
}
