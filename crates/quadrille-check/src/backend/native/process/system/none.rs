//! Replaces `unix.rs` in a browser, which has no processes. Programs run in the browser's backend there.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command};
use std::time::Duration;

use quadrille::message;
use quadrille::message::Message;

use super::restriction::Restriction;
use super::usage::{Allowance, Usage};
use crate::backend::native::process::protocol::End;

pub(crate) const CLOCK_ERROR: Duration = Duration::ZERO;

pub(crate) fn detach(_supervisor: &mut Command) {}

pub(crate) fn temporary_substitutes() -> Vec<PathBuf> {
    Vec::new()
}

pub(crate) fn short_path(_folder: &Path) -> Option<PathBuf> {
    None
}

pub(crate) fn most_stack_megabytes() -> Option<u64> {
    None
}

pub(crate) fn become_supervisor() {}

pub(crate) fn address_space_megabytes() -> Option<u64> {
    None
}

pub(crate) fn folder_memory(_: &Path) -> u64 {
    0
}

/// None can be started.
pub(crate) struct ProcessTree {
    pub(crate) stdin: Option<ChildStdin>,
}

impl ProcessTree {
    pub(crate) fn start(_: Command, _: Allowance, _: Option<Restriction>) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn end(&mut self) -> Option<End> {
        None
    }

    pub(crate) fn usage(&mut self) -> Usage {
        Usage::default()
    }

    pub(crate) fn is_runnable(&self) -> bool {
        false
    }

    pub(crate) fn abort(&self) -> bool {
        false
    }

    pub(crate) fn finish(&mut self) -> Usage {
        Usage::default()
    }
}

pub(crate) fn describe_status(status: i32) -> Message {
    message!("run-exit-status", status = status.cast_unsigned())
}

pub(crate) fn describe_signal(signal: i32) -> Message {
    message!("run-killed", signal = signal.cast_unsigned())
}
