//! Standard error: notes and errors.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use quadrille::text::{Note, Place};

use crate::input::{BadInput, Name};

/// The exit status for bad input or usage.
pub const FAILURE: u8 = 2;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const NOTE: Style = AnsiColor::Cyan.on_default().bold();

/// Tells the user what went wrong, and gives the exit status for it.
pub fn failure(error: &anyhow::Error) -> ExitCode {
    if crate::interrupt::is_requested() {
        note("interrupted");
        return ExitCode::from(crate::interrupt::STATUS);
    }
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    match error.downcast_ref() {
        Some(BadInput { name, error }) => {
            say(ERROR, "error", located(name, error.place(), error.cause()));
            if let Some(hint) = error.hint() {
                say(NOTE, "hint", hint);
            }
        }
        None => say(ERROR, "error", format_args!("{error:#}")),
    }
    ExitCode::from(FAILURE)
}

pub fn note(remark: impl Display) {
    say(NOTE, "note", remark);
}

pub fn warning(remark: impl Display) {
    say(WARNING, "warning", remark);
}

pub fn input_note(name: &Name, input_note: &Note) {
    note(located(name, input_note.place(), input_note.remark()));
}

fn located(name: &Name, place: &Place, message: &str) -> String {
    format!("{name}:{}:{}: {message}\n{}", place.line(), place.column(), place.snippet())
}

fn say(style: Style, label: &str, message: impl Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
