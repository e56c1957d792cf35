//! What Quadrille and a supervisor say to each other, as one line of JSON at a time.

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::confinement::Confinement;
use super::executable::Executable;
use crate::run::Limits;

/// The first argument of a process that is to be a supervisor. The second is the scratch folder.
pub(super) const SUPERVISOR_FLAG: &str = "--supervise";

/// The names of a run's files.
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
    /// The folder with the [`STREAMS`]. They are files, so that a program that never reads, or a
    /// child of it that keeps one open, cannot block us. Without it the program converses with us.
    pub(super) streams: Option<OsString>,
    pub(super) most_output_bytes: u64,
    pub(super) confinement: Option<Confinement>,
}

#[derive(Deserialize, Serialize)]
pub(super) enum Reply {
    Ended(End, Duration),
    /// With the system's error code, as in the next.
    CannotStart(Option<i32>),
    /// The scratch folder failed us, so the run says nothing about the program.
    CannotWrite(Option<i32>),
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
pub(super) enum End {
    Status(i32),
    Signal(i32),
    TimedOut,
    Flooded,
    OutOfMemory,
    TooManyProcesses,
}
