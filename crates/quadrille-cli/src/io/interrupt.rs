//! Ctrl-C, for commands that have something to finish or clean up first.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

/// The exit status after Ctrl-C, as shells report it.
pub const STATUS: u8 = 130;

static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// While this lives, Ctrl-C and a request to terminate only make [`is_requested`] true.
#[must_use]
pub struct Guard(());

pub fn catch() -> io::Result<Guard> {
    static HANDLER: OnceLock<Result<(), ctrlc::Error>> = OnceLock::new();
    let on_request = || {
        IS_REQUESTED.store(true, Ordering::SeqCst);
        if !IS_CAUGHT.load(Ordering::SeqCst) {
            std::process::exit(STATUS.into());
        }
    };
    IS_CAUGHT.store(true, Ordering::SeqCst);
    HANDLER.get_or_init(|| ctrlc::set_handler(on_request)).as_ref().map_err(io::Error::other)?;
    Ok(Guard(()))
}

impl Drop for Guard {
    fn drop(&mut self) {
        IS_CAUGHT.store(false, Ordering::SeqCst);
    }
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::Relaxed)
}
