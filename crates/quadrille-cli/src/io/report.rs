//! Standard error: notes and errors.

use std::io::Write;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use quadrille::message;
use quadrille::message::Message;
use quadrille::text::{Note, Place};

use super::failure::Failure;
use super::interrupt;
use super::language::{self, say};
use super::name::Name;

/// The exit status for bad input or usage.
pub const FAILURE: u8 = 2;

/// The id of a label, and its style.
type Label = (&'static str, Style);

const ERROR: Label = ("command-error", AnsiColor::Red.on_default().bold());
const WARNING: Label = ("command-warning", AnsiColor::Yellow.on_default().bold());
const NOTE: Label = ("command-note", AnsiColor::Cyan.on_default().bold());
const HINT: Label = ("command-hint", NOTE.1);

/// Tells the user what went wrong, and gives the exit status for it.
pub fn failure(failure: &Failure) -> ExitCode {
    if interrupt::is_requested() {
        note(message!("command-interrupted"));
        return ExitCode::from(interrupt::STATUS);
    }
    match failure {
        Failure::ClosedPipe => return ExitCode::SUCCESS,
        Failure::Message(message) => error(message.clone()),
        Failure::Input(name, error) => {
            tell(ERROR, located(name, error.place(), error.message()));
            error.hint().cloned().into_iter().for_each(hint);
        }
    }
    ExitCode::from(FAILURE)
}

pub fn error(cause: Message) {
    tell(ERROR, cause);
}

pub fn warning(remark: Message) {
    tell(WARNING, remark);
}

pub fn note(remark: Message) {
    tell(NOTE, remark);
}

pub fn hint(advice: Message) {
    tell(HINT, advice);
}

pub fn input_note(name: &Name, input_note: &Note) {
    note(located(name, input_note.place(), input_note.message()));
}

fn located(name: &Name, place: &Place, remark: &Message) -> Message {
    let line = place.line();
    let column = place.column();
    let snippet = place.snippet();
    message!("command-located", name, line, column, remark = remark.clone(), snippet)
}

fn tell((label, style): Label, message: Message) {
    let language = language::current();
    let label = say!(language, label);
    let text = message.text(language);
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}{text}");
}
