//! A run's limits as fuel and memory, and its end as a judge would tell it.

use std::ffi::OsString;
use std::time::Duration;

use quadrille::message::{Language, Message};
use quadrille::{Control, message};

use super::host::{self, Exit};
use super::wasm::FUEL;
use crate::error::Error;
use crate::run::{Ending, KEPT_OF_FLOOD, Limits, Run, crash_excerpt};

/// So many instructions of WebAssembly count as a second. A desktop computer runs about as many of a
/// program's in a second when they are compiled to its own machine code.
const FUEL_A_SECOND: f64 = 12e9;

/// Each run is charged this much for its start, so that no budget of time lasts for ever.
const START: Duration = Duration::from_micros(500);

/// A phone ends a page that takes much more.
const MOST_MEGABYTES: u64 = 256;

/// What all runs of a program have in common.
#[derive(Clone)]
pub(super) struct Context {
    /// The language in which a crash is described.
    pub(super) language: Language,
    pub(super) control: Control,
    /// The output that the problem allows, in bytes.
    pub(super) most_output: u64,
}

/// How a run has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Status(i32),
    TimedOut,
    Flooded,
    OutOfMemory,
    /// The program's own stack is full.
    StackOverflow,
    /// The browser allows no more nested calls, though a judge might.
    TooDeep,
    BadMemory,
    Arithmetic,
    Aborted,
}

impl End {
    /// The end of the current instance's run. Browsers tell one trap from another only in words.
    pub(super) fn of(exit: &Exit) -> Self {
        let words = match exit {
            Exit::Status(status) => return Self::Status(status & 0xff),
            Exit::Flood => return Self::Flooded,
            Exit::Memory => return Self::OutOfMemory,
            Exit::Denied(_) => return Self::Aborted,
            Exit::Trap(_) if host::global(FUEL) < 0 => return Self::TimedOut,
            Exit::Trap(words) => words.to_lowercase(),
        };
        let says = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
        if says(&["call stack", "recursion"]) {
            Self::TooDeep
        } else if says(&["by zero", "integer overflow", "unrepresentable"]) {
            Self::Arithmetic
        } else if says(&["unreachable"]) {
            Self::Aborted
        } else {
            Self::BadMemory
        }
    }
}

/// The memory that a program gets for its heap, and as much for its stack.
pub(super) fn megabytes(limit: u64) -> u64 {
    limit.min(MOST_MEGABYTES)
}

/// Gives the current instance the fuel for `time`.
pub(super) fn refuel(time: Duration) {
    host::set(FUEL, fuel_for(time));
}

fn fuel_for(time: Duration) -> i64 {
    (time.as_secs_f64() * FUEL_A_SECOND) as i64
}

/// A command line for the host, which splits it at spaces. Only seeds are ever passed.
pub(super) fn command(name: &str, arguments: &[OsString]) -> String {
    arguments.iter().fold(name.into(), |line, word| format!("{line} {}", word.display()))
}

/// The error for a program that cannot be judged in a browser, for a reason that is a sentence.
pub(super) fn unsupported(why: Message) -> Error {
    Error::Submission(message!("run-browser-cannot", why))
}

impl Context {
    /// The run that the current instance has just made. A crash is not yet explained.
    pub(super) fn finished(&self, end: End, limits: Limits) -> Run {
        let fuel = fuel_for(limits.time) - host::global(FUEL).max(0);
        let time = START + Duration::from_secs_f64(fuel.max(0) as f64 / FUEL_A_SECOND);
        let crash = |how: Message| Ending::Crashed(how.text(self.language));
        let ending = match end {
            End::Status(0) => Ending::Success,
            End::Status(status) => {
                crash(message!("run-exit-status", status = status.cast_unsigned()))
            }
            End::TimedOut => Ending::TimedOut,
            End::Flooded => Ending::Flooded,
            End::OutOfMemory => {
                let most = megabytes(limits.memory_megabytes);
                let is_lower = most < limits.memory_megabytes;
                let id = if is_lower { "run-browser-memory" } else { "run-too-much-memory" };
                Ending::OutOfMemory(message!(id, most).text(self.language))
            }
            End::StackOverflow | End::TooDeep => crash(message!("run-stack-overflow")),
            End::BadMemory => crash(message!("run-bad-memory-access")),
            End::Arithmetic => crash(message!("run-arithmetic-error")),
            End::Aborted => crash(message!("run-aborted")),
        };
        let mut output = host::read(host::OUTPUT);
        if end == End::Flooded {
            output = output[..output.len().min(KEPT_OF_FLOOD)].into();
        }
        let status = if let End::Status(status) = end { Some(status) } else { None };
        Run { status, errors: host::read(host::ERRORS), ..Run::new(output, ending, time) }
    }
}

/// Adds the telling lines of standard error to a crash.
pub(super) fn explained(mut run: Run) -> Run {
    let excerpt = crash_excerpt(&run.stderr());
    if let Ending::Crashed(how) = &mut run.ending {
        *how += &excerpt;
    }
    run
}
