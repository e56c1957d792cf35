//! Standard error: notes, errors and progress.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use quadrille::text::{Note, Place};

use crate::input::{BadInput, Name};

const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const NOTE: Style = AnsiColor::Cyan.on_default().bold();

/// Work that ends sooner than this shows no progress.
const QUIET_TIME: Duration = Duration::from_secs(1);

/// Tells the user what went wrong, and gives the exit status for it.
pub fn failure(error: &anyhow::Error) -> ExitCode {
    if crate::interrupt::is_requested() {
        note("interrupted");
        return ExitCode::from(crate::interrupt::STATUS);
    }
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    match error.downcast_ref() {
        Some(BadInput { name, error }) => {
            say(ERROR, "error", located(name, error.place(), error.cause()));
            if let Some(hint) = error.hint() {
                say(NOTE, "hint", hint);
            }
        }
        None => say(ERROR, "error", format_args!("{error:#}")),
    }
    ExitCode::from(2)
}

pub fn note(remark: impl Display) {
    say(NOTE, "note", remark);
}

pub fn warning(remark: impl Display) {
    say(WARNING, "warning", remark);
}

pub fn input_note(name: &Name, input_note: &Note) {
    note(located(name, input_note.place(), input_note.remark()));
}

fn located(name: &Name, place: &Place, message: &str) -> String {
    format!("{name}:{}:{}: {message}\n{}", place.line(), place.column(), place.snippet())
}

fn say(style: Style, label: &str, message: impl Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

/// A bar that appears on a terminal once work has taken a second, and leaves when dropped.
pub struct Progress {
    bar: ProgressBar,
    /// Dropping the sender ends the thread that waits to show the bar.
    waiting: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

/// Progress of unknown length.
pub fn spinner(message: &'static str) -> Progress {
    Progress::new(None, "{spinner} {msg} ({elapsed})", message, true)
}

const BAR: &str = "{bar:30} {pos}/{len} {msg} ({eta} left)";

/// Progress toward one result.
pub fn progress(length: u64, unit: &'static str) -> Progress {
    Progress::new(Some(length), BAR, unit, true)
}

/// Progress through results that go to standard output. On a terminal they show it themselves.
pub fn batch_progress(length: usize, unit: &'static str) -> Progress {
    Progress::new(Some(length as u64), BAR, unit, !io::stdout().is_terminal())
}

impl Progress {
    fn new(length: Option<u64>, template: &str, message: &'static str, is_wanted: bool) -> Self {
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        let waiting = (is_wanted && io::stderr().is_terminal()).then(|| {
            bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
            bar.set_message(message);
            let (bar, (sender, dropped)) = (bar.clone(), mpsc::channel());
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

    pub fn say(&self, message: String) {
        self.bar.set_message(message);
    }

    /// Runs `write` with the bar off the screen.
    pub fn pause<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    pub fn advance(&self, steps: u64) {
        self.bar.inc(steps);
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
