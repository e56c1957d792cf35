//! Sessions, resource limits and signals. Measuring, and finding strays, needs Linux's `/proc`.

use std::collections::HashSet;
use std::fs;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
use signal_hook::consts::SIGABRT;

use super::Usage;

pub const END_OF_FILE_KEYS: &str = "Ctrl-D";
pub const PYTHON: &[&str] = &["python3", "python"];

/// Rust reports a failed allocation and then aborts. This makes that an exit with `status`, while a
/// panic still crashes as it should.
pub fn exit_without_memory(status: u8) {
    let (is_no_panic, report) = (Arc::new(AtomicBool::new(true)), std::panic::take_hook());
    let _ = signal_hook::flag::register_conditional_shutdown(
        SIGABRT,
        status.into(),
        is_no_panic.clone(),
    );
    std::panic::set_hook(Box::new(move |panic| {
        is_no_panic.store(false, Ordering::SeqCst);
        report(panic);
    }));
}

/// Gives the command a session of its own, no core dumps, and a limit on the files it writes.
pub fn confine(command: &mut Command, most_file_bytes: u64) {
    // Orphans then become our children, where `kill_strays` finds them.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    let prepare = move || {
        process::setsid()?;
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
}

pub fn kill_family(child: &mut Child) {
    let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
}

/// Ends and reaps every descendant. No child may be running that anyone still waits for.
pub fn kill_strays() {
    let me = process::getpid().as_raw_nonzero().get();
    // Waiting fails once there are no children, so the usual case costs one system call.
    while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
        if reaped.is_none() {
            let strays = family(|member| member.parent == me);
            let kill =
                |stray: &Member| process::kill_process(Pid::from_raw(stray.id)?, Signal::KILL).ok();
            if strays.iter().filter_map(kill).count() == 0 {
                return;
            }
            std::thread::yield_now();
        }
    }
}

pub fn usage(child: &Child) -> Usage {
    let leader = child.id() as i32;
    let members = family(|member| member.session == leader);
    let pages: u64 = members.iter().map(|member| member.resident_pages).sum();
    Usage { processes: members.len(), memory_bytes: pages * rustix::param::page_size() as u64 }
}

pub fn describe(status: ExitStatus) -> String {
    let Some(number) = status.signal() else {
        return format!("exit status {}", status.code().unwrap_or_default());
    };
    match Signal::from_named_raw(number) {
        Some(Signal::SEGV | Signal::BUS) => "bad memory access (segmentation fault)".into(),
        Some(Signal::FPE) => "arithmetic error, such as a division by zero".into(),
        Some(Signal::ABORT) => "aborted".into(),
        Some(Signal::XFSZ) => "wrote too large a file".into(),
        _ => format!("killed by signal {number}"),
    }
}

struct Member {
    id: i32,
    parent: i32,
    session: i32,
    resident_pages: u64,
}

/// The processes that `is_founder` picks, and all their descendants.
fn family(is_founder: impl Fn(&Member) -> bool) -> Vec<Member> {
    let read = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let status = fs::read(entry.path().join("stat")).ok()?;
        // The name before the last parenthesis is the process's own choice, and may hold anything.
        let numbers = std::str::from_utf8(status.rsplit(|&byte| byte == b')').next()?).ok()?;
        let field = |index| numbers.split_whitespace().nth(index);
        let (parent, session) = (field(1)?.parse().ok()?, field(3)?.parse().ok()?);
        Some(Member { id, parent, session, resident_pages: field(21)?.parse().ok()? })
    };
    let all = fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read);
    let (mut members, mut others): (Vec<_>, Vec<_>) = all.partition(is_founder);
    loop {
        let ids: HashSet<i32> = members.iter().map(|member| member.id).collect();
        members.extend(others.extract_if(.., |other| ids.contains(&other.parent)));
        if members.len() <= ids.len() {
            return members;
        }
    }
}
