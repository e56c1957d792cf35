//! What a process and its descendants use.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) processes: usize,
    pub(crate) memory_bytes: u64,
    /// Processor time, in user and kernel mode together.
    pub(crate) time: Duration,
}

/// What the system is asked to let a program have.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    #[cfg_attr(not(unix), allow(dead_code))]
    pub(crate) stack_bytes: u64,
    #[cfg_attr(not(windows), allow(dead_code))]
    pub(crate) memory_bytes: u64,
}
