//! Process accounting on Linux: scans `/proc` for a supervisor's descendants, to measure or kill
//! them.

use std::collections::HashSet;
use std::fs;
use std::time::Duration;

use procfs::process::{Process, Stat};
use rustix::process::{self, Pid, Signal};

pub(crate) use super::kernel_memory::folder_memory;
use super::kernel_memory::held_by;
use super::usage::Usage;

pub(super) struct ProcessScanner {
    members: Vec<Stat>,
    /// Processes known not to be descendants. They never become ones, so later scans skip them.
    unrelated: HashSet<i32>,
}

impl ProcessScanner {
    pub(super) fn new() -> Self {
        Self { members: Vec::new(), unrelated: HashSet::new() }
    }

    /// What the descendants use now. The time includes that of the children they have reaped.
    pub(super) fn usage(&mut self) -> Usage {
        self.scan();
        let ticks = |member: &Stat| {
            member.utime + member.stime + (member.cutime + member.cstime).cast_unsigned()
        };
        let ticks: u64 = self.members.iter().map(ticks).sum();
        Usage {
            processes: self.members.len(),
            memory_bytes: self.memory_bytes(),
            time: Duration::from_millis(1000 * ticks / procfs::ticks_per_second()),
        }
    }

    fn memory_bytes(&self) -> u64 {
        let pages: u64 = self.members.iter().map(|member| member.rss).sum();
        let mut held = held_by(self.members.iter().map(|member| member.pid));
        if held.file_bytes > 0 {
            let mapped = |member: &Stat| Process::new(member.pid).ok()?.status().ok()?.rssshmem;
            let kilobytes: u64 = self.members.iter().filter_map(mapped).sum();
            held.file_bytes = held.file_bytes.saturating_sub(kilobytes << 10);
        }
        pages * procfs::page_size() + held.buffer_bytes + held.file_bytes
    }

    /// Whether any of their threads is waiting for a processor or the disk.
    pub(super) fn is_runnable(&self) -> bool {
        let threads =
            self.members.iter().filter_map(|member| Process::new(member.pid).ok()?.tasks().ok());
        threads
            .flatten()
            .filter_map(|task| task.ok()?.stat().ok())
            .any(|stat| "RD".contains(stat.state))
    }

    /// Kills every descendant, and returns whether there was any.
    pub(super) fn kill_all(&mut self) -> bool {
        self.unrelated.clear();
        self.scan();
        let kill =
            |member: &Stat| process::kill_process(Pid::from_raw(member.pid)?, Signal::KILL).ok();
        self.members.iter().filter_map(kill).count() > 0
    }

    /// Refreshes the list of descendants.
    fn scan(&mut self) {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let all: HashSet<i32> =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        self.unrelated.retain(|id| all.contains(id));
        let stat = |&id: &i32| Process::new(id).ok()?.stat().ok();
        let mut others: Vec<_> = all.difference(&self.unrelated).filter_map(stat).collect();
        let mut parents = HashSet::from([process::getpid().as_raw_nonzero().get()]);
        self.members.clear();
        loop {
            let known = self.members.len();
            self.members.extend(others.extract_if(.., |other| parents.contains(&other.ppid)));
            if self.members.len() == known {
                break;
            }
            parents.extend(self.members.iter().map(|member| member.pid));
        }
        // A process whose parent has just ended may yet be reparented to this supervisor, so it is
        // not marked as unrelated.
        let seen: HashSet<i32> = others.iter().map(|other| other.pid).collect();
        others.retain(|other| {
            other.ppid == 0 || seen.contains(&other.ppid) || self.unrelated.contains(&other.ppid)
        });
        self.unrelated.extend(others.iter().map(|other| other.pid));
    }
}
