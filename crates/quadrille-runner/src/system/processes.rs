//! Finds a program's processes in Linux's `/proc`.

use std::collections::HashSet;

use procfs::process::{Stat, all_processes};
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::usage::Usage;

/// Ends and reaps every descendant. No child may be running that anyone still waits for.
pub(crate) fn kill_strays() {
    let me = process::getpid().as_raw_nonzero().get();
    // Waiting fails once there are no children, so the usual case costs one system call.
    while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
        if reaped.is_none() {
            let strays = family(|member| member.ppid == me);
            let kill =
                |stray: &Stat| process::kill_process(Pid::from_raw(stray.pid)?, Signal::KILL).ok();
            if strays.iter().filter_map(kill).count() == 0 {
                return;
            }
            std::thread::yield_now();
        }
    }
}

pub(crate) fn usage(leader: u32) -> Usage {
    let members = family(|member| member.session == leader.cast_signed());
    let pages: u64 = members.iter().map(|member| member.rss).sum();
    Usage { processes: members.len(), memory_bytes: pages * procfs::page_size() }
}

/// The processes that `is_founder` picks, and all their descendants.
fn family(is_founder: impl Fn(&Stat) -> bool) -> Vec<Stat> {
    let all = all_processes().into_iter().flatten().filter_map(|process| process.ok()?.stat().ok());
    let (mut members, mut others): (Vec<_>, Vec<_>) = all.partition(is_founder);
    loop {
        let ids: HashSet<i32> = members.iter().map(|member| member.pid).collect();
        members.extend(others.extract_if(.., |other| ids.contains(&other.ppid)));
        if members.len() <= ids.len() {
            return members;
        }
    }
}
