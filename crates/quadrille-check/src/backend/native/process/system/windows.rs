//! Process trees on Windows. A program runs in a job object, so that its descendants end with it.
//! Its exit status holds the exception code of a crash.

use std::io;
use std::process::{ChildStdin, Command};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use quadrille::message;
use quadrille::message::Message;

use super::processes::ProcessScanner;
use super::restriction::Restriction;
use super::usage::Usage;
use crate::backend::native::process::protocol::End;

pub(crate) fn become_supervisor() {}

pub(crate) fn address_space_megabytes() -> Option<u64> {
    None
}

/// A program and all its descendants. Dropping it kills them.
pub(crate) struct ProcessTree {
    pub(crate) stdin: Option<ChildStdin>,
    job: Box<dyn ChildWrapper>,
    scanner: ProcessScanner,
}

impl ProcessTree {
    /// The stack's size is set when a program is linked.
    pub(crate) fn start(
        command: Command,
        _stack_bytes: u64,
        _: Option<Restriction>,
    ) -> io::Result<Self> {
        let mut job = CommandWrap::from(command).wrap(JobObject).spawn()?;
        Ok(Self { stdin: job.stdin().take(), job, scanner: ProcessScanner::new() })
    }

    pub(crate) fn end(&mut self) -> Option<End> {
        let status = self.job.inner_mut().try_wait().ok()??;
        Some(End::Status(status.code().unwrap_or_default()))
    }

    pub(crate) fn usage(&mut self) -> Usage {
        self.scanner.usage()
    }

    pub(crate) fn is_runnable(&self) -> bool {
        self.scanner.is_runnable()
    }

    pub(crate) fn abort(&self) -> bool {
        false
    }

    pub(crate) fn finish(&mut self) -> Usage {
        // They fail only if none of the job is left.
        let _ = self.job.start_kill();
        let _ = self.job.inner_mut().wait();
        self.usage()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.finish();
    }
}

pub(crate) fn describe_status(status: i32) -> Message {
    match status.cast_unsigned() {
        0xc000_0005 => message!("run-bad-memory-access"),
        0xc000_0094 => message!("run-arithmetic-error"),
        0xc000_00fd => message!("run-stack-overflow"),
        status => message!("run-exit-status", status),
    }
}

pub(crate) fn describe_signal(number: i32) -> Message {
    message!("run-killed", signal = number.cast_unsigned())
}
