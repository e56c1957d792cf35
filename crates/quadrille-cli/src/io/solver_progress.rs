//! Shows a solver's progress, and stops it on Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use quadrille::message::Message;
use quadrille::{Control, Progress as Event, message};

use super::{interrupt, progress, report};

pub struct SolverProgress {
    progress: progress::Progress,
    boards: usize,
    finished: AtomicUsize,
    /// Without a terminal, bounds are logged as lines at a limited rate. This holds the time of the
    /// last line, and the latest message that is not yet written.
    log: Option<Mutex<(Instant, Option<Message>)>>,
}

impl SolverProgress {
    pub fn for_boards(boards: usize) -> Arc<Self> {
        let log = (!io::stderr().is_terminal() && boards == 1)
            .then(|| Mutex::new((Instant::now(), None)));
        Arc::new(Self {
            progress: progress::spinner(message!("progress-solving")),
            boards,
            finished: 0.into(),
            log,
        })
    }

    /// A `Control` that reports its progress here, and that Ctrl-C cancels. The progress stays on
    /// the screen until both it and `self` are dropped.
    pub fn control(self: &Arc<Self>) -> Control {
        let display = self.clone();
        Control::cancelled_when(interrupt::is_requested)
            .on_progress(move |event| display.show(event))
    }

    fn show(&self, event: Event) {
        let mut status = None;
        match event {
            Event::Bounds { lower_bound, length } if self.boards == 1 => {
                status = Some(match length {
                    Some(length) => message!("progress-bounds", lower_bound, length),
                    None => message!("progress-lower-bound", lower_bound),
                });
            }
            Event::Building { table, fraction } => {
                let bar = "█".repeat((30.0 * fraction) as usize);
                let bar = format!("{bar:░<30} {:.0}%", 100.0 * fraction);
                self.progress.say(message!("progress-building", table, bar));
            }
            Event::TableTrouble { table, error } => self.progress.pause(|| {
                report::warning(message!("command-table-not-kept", table, cause = error));
            }),
            _ => {}
        }
        if let Some(log) = &self.log {
            let (written, waiting) = &mut *log.lock().expect("no holder panics");
            *waiting = status.or(waiting.take());
            if written.elapsed() > Duration::from_millis(1500)
                && let Some(line) = waiting.take()
            {
                report::note(line);
                *written = Instant::now();
            }
        } else if let Some(status) = status {
            self.progress.say(status);
        }
    }

    /// Counts a board as done, and runs `show` with the progress bar hidden.
    pub fn finish_one<T>(&self, show: impl FnOnce() -> T) -> T {
        let finished = self.finished.fetch_add(1, Ordering::Relaxed) + 1;
        self.progress.say(message!("progress-boards", finished, boards = self.boards));
        self.progress.pause(show)
    }
}
