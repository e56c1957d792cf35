//! Job objects and exception codes.

use std::process::{Command, ExitStatus};

use process_wrap::std::{CommandWrap, JobObject};
use quadrille::message;
use quadrille::message::Message;

pub(crate) const PYTHON: &[&str] = &["py", "python"];

pub(crate) fn confine(command: Command, _most_file_bytes: u64) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    command.wrap(JobObject);
    command
}

pub(crate) fn describe(status: ExitStatus) -> Message {
    match status.code().unwrap_or_default().cast_unsigned() {
        0xc000_0005 => message!("run-bad-memory-access"),
        0xc000_0094 => message!("run-arithmetic-error"),
        0xc000_00fd => message!("run-stack-overflow"),
        status => message!("run-exit-status", status),
    }
}
