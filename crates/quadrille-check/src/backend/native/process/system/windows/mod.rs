//! Process trees on Windows. A program runs in a job object, which measures it and ends all that
//! it has started. Its exit status holds the exception code of a crash.

mod job;
mod shell;

use std::collections::HashMap;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use quadrille::message;
use quadrille::message::Message;
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED};

use super::restriction::Restriction;
use super::usage::{Allowance, Usage};
use crate::backend::native::process::protocol::End;
use job::{JobObject, Process};
pub(crate) use shell::serve_as_shell;

/// Processor time is counted in ticks of 16 ms, and loading a program takes some of them.
pub(crate) const CLOCK_ERROR: Duration = Duration::from_millis(50);

/// Windows does not tell who waits for a processor. A program that has had none for so long sleeps.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// The limit is on resident memory, as on a judge, but a job can cap only the memory that is
/// committed. So its cap lies this much higher, and stops only what outruns the measuring.
const UNTOUCHED_BYTES: u64 = 2 << 30;

/// How long killed processes get to close their files.
const DYING_TIMEOUT: Duration = Duration::from_secs(5);

/// A supervisor gets a hidden console, so that its programs meet neither Ctrl-C nor the user's keys.
pub(crate) fn detach(supervisor: &mut Command) {
    supervisor.creation_flags(CREATE_NO_WINDOW);
}

pub(crate) fn become_supervisor() {
    job::hide_error_dialogs();
}

/// The folders to try before the user's temporary folder. That has the user's name in it, and
/// MinGW's tools fail on paths beyond ASCII.
pub(crate) fn temporary_substitutes() -> Vec<PathBuf> {
    if env::temp_dir().as_os_str().is_ascii() {
        return Vec::new();
    }
    let shared = |name, below| Some(Path::new(&env::var_os(name)?).join(below));
    [shared("SystemRoot", "Temp"), shared("ProgramData", "")].into_iter().flatten().collect()
}

pub(crate) fn address_space_megabytes() -> Option<u64> {
    None
}

/// The stack's size is set when a program is linked.
pub(crate) fn most_stack_megabytes() -> Option<u64> {
    None
}

pub(crate) fn folder_memory(_: &Path) -> u64 {
    0
}

/// A program and all its descendants. Dropping it kills them.
pub(crate) struct ProcessTree {
    pub(crate) stdin: Option<ChildStdin>,
    leader: Child,
    job: JobObject,
    /// What the system itself took to set the process up.
    at_start: Usage,
    /// The time of each thread that has been seen. Wine keeps no accounts for a job.
    thread_times: HashMap<u32, Duration>,
    /// The latest time, and the highest memory.
    used: Usage,
    last_progress: Instant,
}

impl ProcessTree {
    pub(crate) fn start(
        mut command: Command,
        allowance: Allowance,
        _: Option<Restriction>,
    ) -> io::Result<Self> {
        let job = JobObject::new(allowance.memory_bytes.saturating_add(UNTOUCHED_BYTES))?;
        shell::stand_in(&mut command);
        // It starts nothing before it is in the job.
        let mut leader = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let mut tree = Self {
            stdin: leader.stdin.take(),
            leader,
            job,
            at_start: Usage::default(),
            thread_times: HashMap::new(),
            used: Usage::default(),
            last_progress: Instant::now(),
        };
        let process = Process::of(&tree.leader)?;
        tree.job.assign(&process)?;
        tree.at_start = tree.usage();
        tree.used = Usage::default();
        process.resume().map(|()| tree)
    }

    pub(crate) fn end(&mut self) -> Option<End> {
        let status = self.leader.try_wait().ok()??.code().unwrap_or_default();
        let is_exception = status.cast_unsigned() >> 28 == 0xc;
        Some(if is_exception { End::Signal(status) } else { End::Status(status) })
    }

    pub(crate) fn usage(&mut self) -> Usage {
        let members = self.job.members();
        self.thread_times.extend(members.iter().flat_map(Process::thread_times));
        let time = self.job.time().max(self.thread_times.values().sum());
        let time = time.saturating_sub(self.at_start.time);
        if time > self.used.time {
            self.last_progress = Instant::now();
        }
        let resident: u64 = members.iter().map(|member| member.resident_bytes().now).sum();
        let peak = Process::of(&self.leader).map_or(0, |leader| leader.resident_bytes().peak);
        let memory_bytes = resident.max(peak).saturating_sub(self.at_start.memory_bytes);
        self.used = Usage {
            processes: members.len(),
            memory_bytes: memory_bytes.max(self.used.memory_bytes),
            time: time.max(self.used.time),
        };
        self.used
    }

    pub(crate) fn is_runnable(&self) -> bool {
        self.last_progress.elapsed() < LONGEST_WAIT
    }

    pub(crate) fn abort(&self) -> bool {
        false
    }

    /// Ends all members, and gives their time and the highest peak of memory.
    pub(crate) fn finish(&mut self) -> Usage {
        let mut usage = self.usage();
        // The budgets must be charged for the wait that showed it to be asleep.
        if !self.is_runnable() && self.end().is_none() {
            usage.time += LONGEST_WAIT;
        }
        self.kill();
        usage
    }

    fn kill(&mut self) {
        self.job.terminate();
        // It may have failed to join the job. These fail only if it has ended already.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
        let killed = Instant::now();
        while !self.job.members().is_empty() && killed.elapsed() < DYING_TIMEOUT {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}

pub(crate) fn describe_status(status: i32) -> Message {
    message!("run-exit-status", status = status.cast_unsigned())
}

pub(crate) fn describe_signal(exception: i32) -> Message {
    match exception.cast_unsigned() {
        0xc000_0005 | 0xc000_0374 => message!("run-bad-memory-access"),
        0xc000_0094 | 0xc000_0095 => message!("run-arithmetic-error"),
        0xc000_00fd => message!("run-stack-overflow"),
        0xc000_0409 => message!("run-aborted"),
        code => message!("run-exit-status", status = format!("{code:#X}")),
    }
}
