//! Cooperative cancellation: one handle for progress, cancelling and a deadline.
//!
//! Long work takes a [`Control`], reports its progress to it, and asks it often whether to go on.
//! Nothing is stopped by force, so the work can always clean up or return its best result so far.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fmt, io};

use crate::platform::clock::Instant;

/// Lets a caller follow long work, cancel it and limit its time.
///
/// The default never stops the work and ignores its progress. Clones are cheap, may go to other
/// threads, and share one cancellation: cancelling any of them cancels all.
///
/// ```
/// use std::time::Duration;
/// use quadrille::{Control, Progress, Stopped};
///
/// let control = Control::new().on_progress(|progress| {
///     if let Progress::Building { table, fraction } = progress {
///         eprintln!("{table}: {:.0}%", 100.0 * fraction);
///     }
/// });
/// let one_step = control.within(Duration::ZERO);
/// assert_eq!((control.check(), one_step.check()), (Ok(()), Err(Stopped::OutOfTime)));
/// control.cancel();
/// assert_eq!(one_step.check(), Err(Stopped::Cancelled));
/// ```
#[derive(Clone, Default)]
pub struct Control {
    cancellation: Arc<Cancellation>,
    listener: Option<Arc<Listener>>,
    deadline: Option<Instant>,
}

type Listener = dyn Fn(Progress) + Send + Sync;

#[derive(Default)]
struct Cancellation {
    is_cancelled: AtomicBool,
    condition: Option<Box<dyn Fn() -> bool + Send + Sync>>,
}

/// What long work reports about itself. More kinds will be added, so ignore those you do not know.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// A search is still running, and has nothing new. This comes every few milliseconds.
    Working,
    /// More is known about the shortest solution.
    Bounds {
        /// No solution is shorter.
        lower_bound: usize,
        /// The length of the best solution so far.
        length: Option<usize>,
    },
    /// One more move of a game has been reviewed.
    MoveReviewed,
    /// The check of a program has come to this stage.
    Checking(CheckStage),
    /// The search for an edit of a program has tried so many.
    EditsTried(u64),
    /// One more submission of a class has been graded.
    SubmissionGraded,
    /// The exact solver of 2048 is at work.
    SolvingExactly {
        /// How much is done for the boards of one size, from 0 to 1.
        fraction: f64,
    },
    /// One more round of training has been played.
    Trained {
        /// The moves that have been learnt from so far.
        moves: u64,
        /// An estimate of the network's mean score without any search.
        score: f64,
    },
    /// A large table is being built.
    Building {
        /// Its name.
        table: &'a str,
        /// How much is done, from 0 to 1.
        fraction: f64,
    },
    /// A table could not be kept on disk or had no room in memory. The work goes on without it.
    TableTrouble {
        /// Its name.
        table: &'a str,
        /// What went wrong.
        error: &'a io::Error,
    },
}

/// What the check of a program is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckStage {
    /// It builds the program and runs the tests.
    Testing,
    /// It shrinks the failing input and names the mistake.
    Shrinking,
    /// It looks for the faulty line.
    Localizing,
}

/// Why work ended before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    /// The caller no longer wants the result.
    Cancelled,
    /// The deadline has passed.
    OutOfTime,
}

impl Control {
    /// A handle without a deadline or a listener, which only [`cancel`](Self::cancel) stops.
    pub fn new() -> Self {
        Self::default()
    }

    /// A handle that is also cancelled once `condition` holds, such as a flag that Ctrl-C sets.
    /// The condition is asked often and from any thread, so it should be quick.
    pub fn cancelled_when(condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let condition = Some(Box::new(condition) as Box<_>);
        let cancellation = Cancellation { is_cancelled: AtomicBool::new(false), condition };
        Self { cancellation: Arc::new(cancellation), listener: None, deadline: None }
    }

    /// A child whose progress goes to `listener` in place of this handle's. The listener is called
    /// on the threads that do the work.
    #[must_use]
    pub fn on_progress(&self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self.clone() }
    }

    /// A child that runs out of time after `time` from now, or when this handle does if that is
    /// sooner.
    #[must_use]
    pub fn within(&self, time: Duration) -> Self {
        // A time too long for the clock to express sets no limit.
        let deadline = Instant::now().checked_add(time).into_iter().chain(self.deadline).min();
        Self { deadline, ..self.clone() }
    }

    /// A child that only cancelling stops, for work that must be finished even when time is up.
    #[must_use]
    pub fn without_deadline(&self) -> Self {
        Self { deadline: None, ..self.clone() }
    }

    /// Asks the work to stop. This cannot be undone.
    pub fn cancel(&self) {
        self.cancellation.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether the work has been cancelled. This does not read the clock.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        let Cancellation { is_cancelled, condition } = &*self.cancellation;
        if condition.as_ref().is_some_and(|condition| condition()) {
            self.cancel();
        }
        is_cancelled.load(Ordering::Relaxed)
    }

    /// The time until the deadline: zero once it has passed, and [`Duration::MAX`] without one.
    pub fn time_left(&self) -> Duration {
        match self.deadline {
            Some(deadline) => deadline.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        }
    }

    /// Tells the work whether to go on.
    ///
    /// # Errors
    /// If it should stop. Work that is both cancelled and out of time counts as cancelled.
    #[inline]
    pub fn check(&self) -> Result<(), Stopped> {
        if self.is_cancelled() {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stopped::OutOfTime)
        } else {
            Ok(())
        }
    }

    /// Passes `progress` to the listener, if there is one.
    pub fn report(&self, progress: Progress) {
        if let Some(listener) = &self.listener {
            listener(progress);
        }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Control")
            .field("is_cancelled", &self.cancellation.is_cancelled)
            .field("time_left", &self.deadline.map(|_| self.time_left()))
            .finish_non_exhaustive()
    }
}

/// Cancelled work is `Interrupted`, and work that is out of time is `TimedOut`.
impl From<Stopped> for io::Error {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::Cancelled => io::ErrorKind::Interrupted.into(),
            Stopped::OutOfTime => io::ErrorKind::TimedOut.into(),
        }
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        io::Error::from(*self).fmt(formatter)
    }
}

impl std::error::Error for Stopped {}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    #[test]
    fn cancelling_a_child_on_another_thread_cancels_the_parent() {
        let parent = Control::new();
        let child = parent.within(HOUR).on_progress(|_| {});
        assert_eq!(parent.check(), Ok(()));
        std::thread::spawn(move || child.cancel()).join().unwrap();
        assert_eq!(parent.check(), Err(Stopped::Cancelled));
        assert_eq!(parent.without_deadline().check(), Err(Stopped::Cancelled));
    }

    #[test]
    fn a_condition_that_held_once_cancels_for_good() {
        let flag = Arc::new(AtomicBool::new(false));
        let seen = flag.clone();
        let control = Control::cancelled_when(move || seen.load(Ordering::Relaxed));
        for (is_set, is_cancelled) in [(false, false), (true, true), (false, true)] {
            flag.store(is_set, Ordering::Relaxed);
            assert_eq!(control.is_cancelled(), is_cancelled);
        }
    }

    #[test]
    fn a_child_never_has_more_time_than_its_parent() {
        assert_eq!(Control::new().time_left(), Duration::MAX);
        assert_eq!(Control::new().within(Duration::MAX).check(), Ok(()));
        let parent = Control::new().within(HOUR);
        for longer in [2 * HOUR, Duration::MAX] {
            assert!((HOUR / 2..=HOUR).contains(&parent.within(longer).time_left()));
        }
        let late = parent.within(Duration::ZERO);
        assert_eq!((late.check(), late.time_left()), (Err(Stopped::OutOfTime), Duration::ZERO));
        assert_eq!((parent.check(), late.without_deadline().check()), (Ok(()), Ok(())));
    }

    #[test]
    fn a_child_reports_to_its_parents_listener() {
        let heard = Arc::new(Mutex::new(Vec::new()));
        let log = heard.clone();
        let control = Control::new().on_progress(move |progress| {
            if let Progress::Bounds { lower_bound, .. } = progress {
                log.lock().unwrap().push(lower_bound);
            }
        });
        control.within(HOUR).report(Progress::Bounds { lower_bound: 7, length: None });
        assert_eq!(*heard.lock().unwrap(), [7]);
    }
}
