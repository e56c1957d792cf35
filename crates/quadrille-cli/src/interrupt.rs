//! Ctrl-C, for commands that have something to finish or clean up first.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C and a request to terminate only make [`is_requested`] true.
pub fn catch() -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| IS_REQUESTED.store(true, Ordering::Relaxed))?)
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::Relaxed)
}
