//! The wire protocol between Quadrille and a supervisor. Each request and reply is one line of
//! JSON.

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::confinement::Confinement;
use super::executable::Executable;
use crate::run::Limits;

/// The first argument of a process that is to be a supervisor. The second is the scratch folder.
pub(super) const SUPERVISOR_FLAG: &str = "--supervise";

/// The names of the files that serve as a run's standard streams.
pub(super) const STREAMS: [&str; 3] = ["stdin", "stdout", "stderr"];

pub(super) const MOST_PROCESSES: usize = 64;

#[derive(Deserialize, Serialize)]
pub(super) enum Request {
    Run(Box<Job>),
    /// A line for the running program's standard input.
    Input(String),
    Exit,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Job {
    pub(super) program: Executable,
    pub(super) limits: Limits,
    /// The folder with the [`STREAMS`]. They are files and not pipes, so that Quadrille is never
    /// blocked by a program that does not read, or by a child that keeps a stream open. `None`
    /// starts a server, which receives [`Request::Input`] and writes to the supervisor's own
    /// output.
    #[cfg_attr(target_os = "unknown", serde(skip))]
    pub(super) streams: Option<OsString>,
    pub(super) most_output_bytes: u64,
    pub(super) confinement: Option<Confinement>,
}

impl Job {
    /// The limit, with what is allowed on top of it.
    pub(super) fn memory_megabytes(&self) -> u64 {
        self.limits.memory_megabytes.saturating_add(self.program.spare_megabytes)
    }
}

#[derive(Deserialize, Serialize)]
pub(super) enum Reply {
    /// How the run ended, and how long it took.
    Ended(End, Duration),
    /// The program could not be started. The number is the system's error code.
    CannotStart(Option<i32>),
    /// The scratch folder could not be written, so the run says nothing about the program. The
    /// number is the system's error code.
    CannotWrite(Option<i32>),
}

/// How a run ended, as the supervisor saw it.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
pub(super) enum End {
    Status(i32),
    /// A signal, or on Windows an exception.
    Signal(i32),
    TimedOut,
    /// The program printed more than the output limit.
    Flooded,
    OutOfMemory,
    TooManyProcesses,
}
