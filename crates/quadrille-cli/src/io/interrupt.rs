//! Ctrl-C, for commands that have something to finish or clean up first.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};

/// The exit status after Ctrl-C, as shells report it.
pub const STATUS: u8 = 130;

static IS_UNCAUGHT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static IS_REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// While this lives, Ctrl-C and a request to terminate only make [`is_requested`] true.
#[must_use]
pub struct Guard(());

pub fn catch() -> io::Result<Guard> {
    static HANDLER: OnceLock<io::Result<()>> = OnceLock::new();
    IS_UNCAUGHT.store(false, Ordering::SeqCst);
    HANDLER.get_or_init(listen).as_ref().map_err(io::Error::other)?;
    Ok(Guard(()))
}

impl Drop for Guard {
    fn drop(&mut self) {
        IS_UNCAUGHT.store(true, Ordering::SeqCst);
    }
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::Relaxed)
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::flag;

    let hang_up = (!is_under_nohup()).then_some(SIGHUP);
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up) {
        flag::register_conditional_shutdown(signal, STATUS.into(), IS_UNCAUGHT.clone())?;
        flag::register(signal, IS_REQUESTED.clone())?;
    }
    Ok(())
}

/// Whether the process was started with `SIGHUP` ignored, as under `nohup`.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_under_nohup() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only fills it in.
    // The system has no safe way to ask this.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn listen() -> io::Result<()> {
    let on_request = || {
        IS_REQUESTED.store(true, Ordering::SeqCst);
        if IS_UNCAUGHT.load(Ordering::SeqCst) {
            std::process::exit(STATUS.into());
        }
    };
    ctrlc::set_handler(on_request).map_err(io::Error::other)
}
