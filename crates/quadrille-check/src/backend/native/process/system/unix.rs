//! Process trees on Unix. A program runs in a process group of its own, under resource limits, and
//! is stopped by signals.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{ChildStdin, Command, ExitStatus};
use std::time::Duration;

use quadrille::message;
use quadrille::message::Message;
use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use super::processes::ProcessScanner;
use super::restriction::Restriction;
use super::usage::{Allowance, Usage};
use crate::backend::native::process::protocol::End;

const MOST_FILE_BYTES: u64 = 256 << 20;

/// A larger stack would leave the sanitizers no room for their own maps.
const MOST_STACK_BYTES: u64 = 2 << 30;

pub(crate) const CLOCK_ERROR: Duration = Duration::ZERO;

/// A supervisor leaves the terminal by itself.
pub(crate) fn detach(_supervisor: &mut Command) {}

/// The user's temporary folder always serves.
pub(crate) fn temporary_substitutes() -> Vec<PathBuf> {
    Vec::new()
}

/// The largest stack that the system allows, if it has a limit. That of macOS is just under 64 MB.
pub(crate) fn most_stack_megabytes() -> Option<u64> {
    process::getrlimit(Resource::Stack).maximum.map(|bytes| bytes.div_ceil(1 << 20))
}

/// Starts a new session, which the terminal's Ctrl-C does not reach. On Linux it also makes this
/// process a subreaper, which adopts the orphans among its descendants.
pub(crate) fn become_supervisor() {
    let _ = process::setsid();
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// The most address space that a program can get, if that is limited, as by `ulimit -v`.
pub(crate) fn address_space_megabytes() -> Option<u64> {
    let limits =
        [Resource::As, Resource::Data].map(|resource| process::getrlimit(resource).maximum);
    limits.into_iter().flatten().min().map(|bytes| bytes >> 20)
}

/// A program and all its descendants. Dropping it kills them.
pub(crate) struct ProcessTree {
    pub(crate) stdin: Option<ChildStdin>,
    leader: Pid,
    end: Option<End>,
    /// What the processes that have already been reaped used.
    reaped: Usage,
    scanner: ProcessScanner,
    is_finished: bool,
}

impl ProcessTree {
    pub(crate) fn start(
        mut command: Command,
        allowance: Allowance,
        mut restriction: Option<Restriction>,
    ) -> io::Result<Self> {
        let stack_bytes = allowance.stack_bytes.clamp(8 << 20, MOST_STACK_BYTES);
        let limits = [
            (Resource::Core, 0),
            (Resource::Fsize, MOST_FILE_BYTES),
            (Resource::Stack, stack_bytes),
            // The supervisor counts these itself, and the shell's soft limits would give other verdicts.
            (Resource::As, u64::MAX),
            (Resource::Data, u64::MAX),
            (Resource::Cpu, u64::MAX),
        ];
        let prepare = move || {
            for (resource, limit) in limits {
                let maximum = process::getrlimit(resource).maximum;
                let current =
                    Some(limit).filter(|&limit| limit < maximum.unwrap_or(u64::MAX)).or(maximum);
                // Where the system refuses, its own limit holds.
                let _ = process::setrlimit(resource, Rlimit { current, maximum });
            }
            #[cfg(target_os = "linux")]
            // With fixed addresses, a program that reads a variable before setting it behaves the
            // same in every run. If the system refuses, they stay random.
            // SAFETY: the call takes no pointer, and only sets a flag for the next `exec`.
            #[allow(unsafe_code)]
            let _ = unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
            #[cfg(target_os = "linux")]
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
            restriction.take().map_or(Ok(()), Restriction::enter)
        };
        // SAFETY: between fork and exec `prepare` makes only system calls; it neither allocates nor
        // locks. The standard library has no safe way to set a child's limits.
        #[allow(unsafe_code)]
        unsafe {
            command.pre_exec(prepare);
        }
        let mut child = command.process_group(0).spawn()?;
        let stdin = child.stdin.take();
        let leader = Pid::from_child(&child);
        let reaped = Usage::default();
        let scanner = ProcessScanner::new();
        Ok(Self { stdin, leader, end: None, reaped, scanner, is_finished: false })
    }

    /// How the program itself has ended, if it has.
    pub(crate) fn end(&mut self) -> Option<End> {
        self.reap();
        self.end
    }

    pub(crate) fn usage(&mut self) -> Usage {
        let usage = self.scanner.usage();
        Usage { time: usage.time + self.reaped.time, ..usage }
    }

    pub(crate) fn is_runnable(&self) -> bool {
        self.scanner.is_runnable()
    }

    /// Tells whether the program could be told to abort.
    pub(crate) fn abort(&self) -> bool {
        process::kill_process(self.leader, Signal::ABORT).is_ok()
    }

    /// Ends all members, and gives their time and the highest peak of memory.
    pub(crate) fn finish(&mut self) -> Usage {
        if !std::mem::replace(&mut self.is_finished, true) {
            // It fails only if none of the group is left.
            let _ = process::kill_process_group(self.leader, Signal::KILL);
            // The usual case has no children, and costs one system call.
            while self.reap() && (self.scanner.kill_all() || self.end.is_none()) {
                std::thread::yield_now();
            }
        }
        self.reaped
    }

    /// Waits for every child that has ended, and tells whether any other is left.
    fn reap(&mut self) -> bool {
        loop {
            let (id, status, usage) = wait_for_any();
            if id <= 0 {
                return id == 0;
            } else if id == self.leader.as_raw_nonzero().get() {
                self.end = status.signal().map(End::Signal).or(status.code().map(End::Status));
            }
            self.reaped.time += usage.time;
            self.reaped.memory_bytes = self.reaped.memory_bytes.max(usage.memory_bytes);
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.finish();
    }
}

/// `wait4` without waiting. The id is 0 if all children are running, and -1 if there is none.
#[allow(unsafe_code)]
fn wait_for_any() -> (i32, ExitStatus, Usage) {
    let mut status = 0;
    // SAFETY: zeros are a valid `rusage`, and the call only fills in the two places. Neither the
    // standard library nor rustix tells what a child has used.
    let (id, used) = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        (libc::wait4(-1, &mut status, libc::WNOHANG, &mut used), used)
    };
    let duration =
        |value: libc::timeval| Duration::new(value.tv_sec as u64, 1000 * value.tv_usec as u32);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let time = duration(used.ru_utime) + duration(used.ru_stime);
    let memory_bytes = used.ru_maxrss as u64 * unit;
    (id, ExitStatus::from_raw(status), Usage { processes: 0, memory_bytes, time })
}

pub(crate) fn describe_status(status: i32) -> Message {
    message!("run-exit-status", status = status.cast_unsigned())
}

pub(crate) fn describe_signal(number: i32) -> Message {
    match Signal::from_named_raw(number) {
        Some(Signal::SEGV | Signal::BUS) => message!("run-bad-memory-access"),
        Some(Signal::FPE) => message!("run-arithmetic-error"),
        Some(Signal::ABORT) => message!("run-aborted"),
        Some(Signal::XFSZ) => message!("run-file-too-large"),
        _ => message!("run-killed", signal = number.cast_unsigned()),
    }
}
