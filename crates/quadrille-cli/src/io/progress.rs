//! Progress on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use quadrille::message::Message;

use super::language::{self, say};

/// Work that ends sooner than this shows no progress.
const QUIET_TIME: Duration = Duration::from_secs(1);

/// A bar that appears on a terminal once work has taken a second, and leaves when dropped.
pub struct Progress {
    bar: ProgressBar,
    /// Dropping the sender ends the thread that waits to show the bar.
    waiting: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

/// Progress of unknown length.
pub fn spinner(message: Message) -> Progress {
    spinner_if(true, message)
}

/// Progress of unknown length, if the work may be long and nobody is typing.
pub fn spinner_if(is_wanted: bool, message: Message) -> Progress {
    Progress::new(None, message, is_wanted)
}

/// Progress toward one result.
pub fn bar(length: u64, unit: Message) -> Progress {
    Progress::new(Some(length), unit, true)
}

/// A bar for results that go to standard output. If that is a terminal there is no bar, since the
/// results themselves show the progress.
pub fn batch_bar(length: usize, unit: Message) -> Progress {
    Progress::new(Some(length as u64), unit, !io::stdout().is_terminal())
}

impl Progress {
    fn new(length: Option<u64>, message: Message, is_wanted: bool) -> Self {
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        let waiting = (is_wanted && io::stderr().is_terminal()).then(|| {
            let language = language::current();
            let template = match length {
                Some(_) => format!(
                    "{{bar:30}} {{pos}}/{{len}} {{msg}} ({})",
                    say!(language, "progress-left", time = "{eta}")
                ),
                None => "{spinner} {msg} ({elapsed})".into(),
            };
            bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
            bar.set_message(message.text(language));
            let bar = bar.clone();
            let (sender, dropped) = mpsc::channel();
            let show = move || {
                if dropped.recv_timeout(QUIET_TIME) == Err(mpsc::RecvTimeoutError::Timeout) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(100));
                }
            };
            (sender, thread::spawn(show))
        });
        Self { bar, waiting }
    }

    pub fn say(&self, message: Message) {
        if self.waiting.is_some() {
            self.bar.set_message(message.text(language::current()));
        }
    }

    /// Runs `write` with the bar off the screen.
    pub fn pause<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    pub fn advance(&self, steps: u64) {
        self.bar.inc(steps);
    }

    /// Moves the bar to `position`, unless it is further already.
    pub fn advance_to(&self, position: u64) {
        self.bar.set_position(position.max(self.bar.position()));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.waiting.take() {
            drop(sender);
            let _ = thread.join();
            self.bar.finish_and_clear();
        }
    }
}

/// A writer that hides the progress bar during each write, so that the two do not mix.
pub struct PausingWriter<'a, Output>(pub &'a Progress, pub Output);

impl<Output: Write> Write for PausingWriter<'_, Output> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.pause(|| self.1.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}
