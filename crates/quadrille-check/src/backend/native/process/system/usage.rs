//! What a process and its descendants use.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) processes: usize,
    pub(crate) memory_bytes: u64,
    /// Processor time, in user and kernel mode together.
    pub(crate) time: Duration,
}
