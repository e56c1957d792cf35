//! Sessions, resource limits and signals.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};

use process_wrap::std::{CommandWrap, ProcessSession};
use quadrille::message;
use quadrille::message::Message;
use rustix::process::{self, Resource, Rlimit, Signal};

pub(crate) const PYTHON: &[&str] = &["python3", "python"];

/// Gives the command a session of its own, no core dumps, and a limit on the files it writes.
pub(crate) fn confine(mut command: Command, most_file_bytes: u64) -> CommandWrap {
    // Orphans then become our children, where `kill_strays` finds them.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    let prepare = move || {
        for (resource, limit) in [(Resource::Core, 0), (Resource::Fsize, most_file_bytes)] {
            // It fails only if a stricter limit holds already.
            let _ =
                process::setrlimit(resource, Rlimit { current: Some(limit), maximum: Some(limit) });
        }
        #[cfg(target_os = "linux")]
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        Ok(())
    };
    // SAFETY: between fork and exec `prepare` makes only system calls; it neither allocates nor
    // locks. The standard library has no safe way to set a child's limits.
    #[allow(unsafe_code)]
    unsafe {
        command.pre_exec(prepare);
    }
    let mut command = CommandWrap::from(command);
    command.wrap(ProcessSession);
    command
}

pub(crate) fn describe(status: ExitStatus) -> Message {
    let Some(number) = status.signal() else {
        return message!("run-exit-status", status = status.code().unwrap_or(0).cast_unsigned());
    };
    match Signal::from_named_raw(number) {
        Some(Signal::SEGV | Signal::BUS) => message!("run-bad-memory-access"),
        Some(Signal::FPE) => message!("run-arithmetic-error"),
        Some(Signal::ABORT) => message!("run-aborted"),
        Some(Signal::XFSZ) => message!("run-file-too-large"),
        _ => message!("run-killed", signal = number.cast_unsigned()),
    }
}
