//! Turns a failed allocation in Quadrille itself into an exit status.

/// Rust reports a failed allocation and then aborts. This makes that an exit with `status`, while a
/// panic still crashes as it should.
#[cfg(unix)]
pub fn exit_when_out(status: u8) {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use signal_hook::consts::SIGABRT;
    use signal_hook::flag::register_conditional_shutdown;

    let is_no_panic = Arc::new(AtomicBool::new(true));
    let report = std::panic::take_hook();
    let _ = register_conditional_shutdown(SIGABRT, status.into(), is_no_panic.clone());
    std::panic::set_hook(Box::new(move |panic| {
        is_no_panic.store(false, Ordering::SeqCst);
        report(panic);
    }));
}

/// Elsewhere an abort cannot be caught.
#[cfg(not(unix))]
pub fn exit_when_out(_status: u8) {}
