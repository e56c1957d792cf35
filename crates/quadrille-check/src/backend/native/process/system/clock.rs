//! Wall-clock timing, which replaces `processes.rs` on systems where running processes cannot be
//! measured. Half of the elapsed time counts as processor time, to allow for a busy machine.

use std::path::Path;
use std::time::Instant;

use super::usage::Usage;

pub(crate) fn folder_memory(_: &Path) -> u64 {
    0
}

pub(super) struct ProcessScanner(Instant);

impl ProcessScanner {
    pub(super) fn new() -> Self {
        Self(Instant::now())
    }

    pub(super) fn usage(&mut self) -> Usage {
        Usage { time: self.0.elapsed() / 2, ..Usage::default() }
    }

    pub(super) fn is_runnable(&self) -> bool {
        true
    }

    pub(super) fn kill_all(&mut self) -> bool {
        false
    }
}
