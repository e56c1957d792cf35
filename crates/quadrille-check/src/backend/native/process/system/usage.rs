//! What a process and its descendants use.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) processes: usize,
    pub(crate) memory_bytes: u64,
    /// On the processor.
    pub(crate) time: Duration,
}
