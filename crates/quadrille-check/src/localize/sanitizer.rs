//! Reads the reports of AddressSanitizer and UndefinedBehaviorSanitizer, which tell the line of a memory
//! error, of a crash, and of wherever a C or C++ program is when it is stopped.

use std::sync::Arc;

use quadrille::message;
use quadrille::message::{Language, Message};
use quadrille::text::printable;

use super::index_checks;
use super::trace::numbers_after;
use crate::backend::{Build, Flavour, Program};
use crate::budgets::localize::SANITIZER_SLOWDOWN;
use crate::error::Result;
use crate::place::{Cause, Confidence, Place};
use crate::run::{Ending, Limits, Run};
use crate::syntax::{Kind, Syntax, variables};

const OVERFLOW: &str = "signed integer overflow: ";

/// A build with sanitizers.
pub(crate) struct Sanitized {
    program: Arc<dyn Program>,
    file_name: String,
    /// The compiler has no sanitizers, and checks of the indices stand in for them.
    pub(super) checks_only_indices: bool,
}

/// What the sanitizers found in one run.
pub(crate) struct Report {
    pub(crate) run: Run,
    /// What went wrong. A program that was only stopped has nothing here.
    pub(crate) fault: Option<Fault>,
    /// The lines of the user's file on the stack, the innermost first.
    pub(crate) stack: Vec<usize>,
    /// It is no fault, since a hash overflows on purpose.
    pub(crate) overflow: Option<Place>,
}

pub(crate) struct Fault {
    pub(crate) what: Message,
    cause: Cause,
    /// It touched memory that is not its own.
    pub(crate) is_in_memory: bool,
    /// The variable that it ran past, if that is known.
    variable: Option<String>,
}

impl Sanitized {
    /// Builds `text` in place of the source. There is none if nothing can be checked.
    pub(crate) fn new(build: &dyn Build, text: &str) -> Result<Option<Self>> {
        let compilation = build.compile(text, Flavour::Sanitizers)?;
        if let Some(program) = compilation.program {
            let file_name = compilation.file_name;
            return Ok(Some(Self { program, file_name, checks_only_indices: false }));
        }
        let syntax = Syntax::parse(text, build.source().language);
        let Some(text) = syntax.as_ref().and_then(index_checks::instrumented) else {
            return Ok(None);
        };
        let file_name = index_checks::FILE_NAME.into();
        let program = build.compile(&text, Flavour::Judge)?.program;
        Ok(program.map(|program| Self { program, file_name, checks_only_indices: true }))
    }

    /// One run for a verdict, in which a memory error is a crash that is described in `language`.
    pub(crate) fn run(&self, input: &[u8], limits: Limits, language: Language) -> Result<Run> {
        let limits = Limits { time: SANITIZER_SLOWDOWN * limits.time, ..limits };
        let Report { mut run, fault, .. } = self.report(input, limits)?;
        if let Some(fault) = fault {
            run.ending = Ending::Crashed(fault.what.text(language));
        }
        Ok(run)
    }

    pub(crate) fn report(&self, input: &[u8], limits: Limits) -> Result<Report> {
        let run = self.program.run(input, limits)?;
        let stderr = run.stderr();
        let (fault, stack) = read(&stderr, &self.file_name);
        // A program is stopped by a signal, which the sanitizers report like any crash.
        let was_stopped = !matches!(run.ending, Ending::Success | Ending::Crashed(_));
        let fault = fault.filter(|fault| fault.is_in_memory || !was_stopped);
        Ok(Report { run, fault, stack, overflow: overflow(&stderr, &self.file_name) })
    }
}

/// What the sanitizers `said` of undefined behaviour in the user's file, each with its line.
fn remarks<'a>(said: &'a str, file_name: &str) -> impl Iterator<Item = (usize, &'a str)> {
    let place = format!("{file_name}:");
    let remarks = said.lines().filter_map(|line| line.split_once(": runtime error: "));
    remarks.filter_map(move |(at, text)| Some((numbers_after(at, &place).next()?, text)))
}

fn overflow(said: &str, file_name: &str) -> Option<Place> {
    let (line, text) = remarks(said, file_name).find(|(_, text)| text.starts_with(OVERFLOW))?;
    let why = message!("locate-overflow", text = printable(&text[OVERFLOW.len()..]));
    Some(Place::new(line, Confidence::Likely, why).caused_by(Cause::Overflow))
}

/// The first fault in what the sanitizers `said`, and the stack at it.
fn read(said: &str, file_name: &str) -> (Option<Fault>, Vec<usize>) {
    let place = format!("{file_name}:");
    let (before, report) = said.split_once("ERROR: AddressSanitizer: ").unwrap_or((said, ""));
    let frames = report.split("\n\n").next().unwrap_or_default();
    let stack = Vec::from_iter(numbers_after(frames, &place));
    let quoted_after =
        |start: &str| Some(report.split_once(start)?.1.split('\'').next()?.to_owned());
    let overflowed = report.lines().find(|line| line.contains("<== Memory access"));
    let variable = quoted_after("global variable '")
        .or(overflowed.and_then(|it| Some(it.split('\'').nth(1)?.into())));
    let fault =
        |cause, what, is_in_memory, variable| Some(Fault { what, cause, is_in_memory, variable });

    if let Some((line, text)) = remarks(before, file_name).find(|it| !it.1.starts_with(OVERFLOW)) {
        let (is_index, text) = (text.starts_with("index "), printable(text));
        let what = message!(if is_index { "locate-bad-index" } else { "locate-undefined" }, text);
        let cause = if is_index { Cause::BadIndex } else { Cause::Undefined };
        return (fault(cause, what, is_index, None), vec![line]);
    }
    let kind = report.split_whitespace().next().unwrap_or_default();
    let assertion = before.split_once("Assertion '").and_then(|it| it.1.split("' failed").next());
    let fault = match (kind, assertion, &variable) {
        ("", ..) => None,
        (_, Some(text), _) => fault(
            Cause::Container,
            message!("locate-container", text = printable(text)),
            true,
            None,
        ),
        ("stack-overflow", ..) => {
            fault(Cause::StackOverflow, message!("locate-stack-overflow"), false, None)
        }
        ("SEGV" | "ABRT" | "FPE" | "BUS", ..) => {
            fault(Cause::Crash, message!("locate-crash", cause = format!("SIG{kind}")), false, None)
        }
        (_, _, Some(name)) if kind.ends_with("flow") => {
            let (cause, id) = if report.contains("\nWRITE of") {
                (Cause::WritesPast, "locate-writes-past")
            } else {
                (Cause::ReadsPast, "locate-reads-past")
            };
            fault(cause, message!(id, name = printable(name)), true, variable)
        }
        _ => fault(
            Cause::BadMemory,
            message!("locate-bad-memory", kind = printable(kind)),
            true,
            None,
        ),
    };
    (fault, stack)
}

impl Report {
    /// The line of the fault, and where the array that was too small is declared.
    pub(crate) fn places(&self, syntax: Option<&Syntax>) -> Vec<Place> {
        let (Some(fault), Some(&line)) = (&self.fault, self.stack.first()) else {
            return Vec::new();
        };
        let confidence = if fault.is_in_memory { Confidence::Sure } else { Confidence::Likely };
        let mut places =
            vec![Place::new(line, confidence, fault.what.clone()).caused_by(fault.cause)];
        let Some(syntax) = syntax.filter(|_| fault.is_in_memory) else { return places };
        let names = Vec::from_iter(syntax.all(Kind::Name).filter(|it| it.line() == line));
        let said = fault.what.to_string();
        let all = variables(syntax);
        let arrays = all.iter().filter(|it| {
            it.rank > 0
                && names
                    .iter()
                    .any(|name| name.text() == it.name && it.scope.contains(&name.start()))
        });
        let mut arrays = Vec::from_iter(
            arrays.filter(|it| fault.variable.as_ref().is_none_or(|name| name == it.name)),
        );
        if arrays.len() > 1 {
            // Of several, it is one whose type the sanitizer names.
            arrays.retain(|it| said.contains(it.base.trim_start_matches("struct ")));
        }
        if let [array] = &arrays[..] {
            let why = message!("locate-declared", name = array.name);
            let sizes = array.holder.descendants().filter(|it| it.role() == "size");
            let size = sizes.filter_map(|size| all.iter().find(|it| it.name == size.text())).next();
            let lines = [array].into_iter().chain(&size).map(|it| it.node.line());
            places.extend(lines.map(|line| Place::new(line, Confidence::Possible, why.clone())));
        }
        places
    }
}
