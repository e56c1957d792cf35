//! Runs C and C++ under the compiler's sanitizers, which tell the line of a memory error, of a crash
//! and of wherever the program is when it is stopped.

use std::io;
use std::path::Path;
use std::time::Duration;

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use super::trace::numbers_after;
use crate::host::GARBAGE;
use crate::place::{Confidence, Place};
use crate::process::{Limits, Program, Runner};
use crate::run::{Ending, Run};
use crate::syntax::{Kind, Syntax, variables};
use crate::toolchain::Workshop;

/// Older sanitizers do not always start where a position-independent program is put.
const FLAGS: &str = if cfg!(target_os = "linux") { "-O0 -g -w -no-pie" } else { "-O0 -g -w" };

const CHECKS: &str = "-D_GLIBCXX_ASSERTIONS \
    -fsanitize=address,bounds,integer-divide-by-zero,return,signed-integer-overflow";

const OVERFLOW: &str = "signed integer overflow: ";

const OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigfpe=1:alloc_dealloc_mismatch=0:\
    new_delete_type_mismatch=0:detect_stack_use_after_return=0:allow_addr2line=1:\
    max_malloc_fill_size=1000000:color=never:print_legend=0";

/// A build with sanitizers.
pub struct Sanitized {
    runner: Runner,
    program: Program,
    file_name: String,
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
    /// It touched memory that is not its own.
    pub(crate) is_in_memory: bool,
    /// The variable that it ran past, if that is known.
    variable: Option<String>,
}

impl Sanitized {
    /// There is none if the compiler lacks the sanitizers.
    pub(crate) fn new(workshop: &Workshop, file: &Path) -> io::Result<Option<Self>> {
        let slim = workshop.slim_headers()?;
        let slim = slim.as_deref().map(|folder| (GARBAGE, vec![Path::new("-I"), folder]));
        for (garbage, more) in slim.into_iter().chain([GARBAGE, ""].map(|it| (it, Vec::new()))) {
            // An old judge's compiler forgives a missing `return`.
            let lenient =
                if workshop.settings.old_compilers.is_some() { "-fno-sanitize=return" } else { "" };
            let compiled = workshop.compile_with(
                file,
                &format!("{FLAGS} {CHECKS} {garbage} {lenient}"),
                &more,
            )?;
            if let Some(program) = compiled.program {
                let program =
                    Program { tells_stack: true, ..program }.variable("ASAN_OPTIONS", OPTIONS);
                let program = program.variable("UBSAN_OPTIONS", "color=never");
                return Ok(Some(Self {
                    runner: workshop.runner.clone(),
                    program,
                    file_name: compiled.file_name,
                }));
            }
        }
        Ok(None)
    }

    pub(crate) fn on(self, runner: &Runner) -> Self {
        Self { runner: runner.clone(), ..self }
    }

    /// One run, in which a memory error is a crash. The limits are eased for the sanitizers' sake.
    ///
    /// # Errors
    /// If the temporary folder fails, or work should end.
    pub fn run(&self, input: &[u8], limits: Limits) -> io::Result<Run> {
        let Report { mut run, fault, .. } = self.report(input, 20 * limits.time, limits)?;
        if let Some(fault) = fault {
            run.ending = Ending::Crashed(fault.what.text(self.runner.language));
        }
        Ok(run)
    }

    pub(crate) fn report(
        &self,
        input: &[u8],
        time: Duration,
        limits: Limits,
    ) -> io::Result<Report> {
        // The stack is as large, and an endless recursion should not take long to fill it.
        let memory_megabytes = limits.memory_megabytes.clamp(64, 256);
        let spare_megabytes = limits.memory_megabytes.saturating_mul(3).saturating_add(512);
        let program = Program { spare_megabytes, ..self.program.clone() };
        let execution = self.runner.execute(&program, input, Limits { time, memory_megabytes })?;
        let said = execution.complaint();
        let (fault, stack) = read(&said, &self.file_name);
        let is_stopped = !matches!(execution.run.ending, Ending::Success | Ending::Crashed(_));
        let fault = fault.filter(|it| it.is_in_memory || !is_stopped);
        Ok(Report { run: execution.run, fault, stack, overflow: overflow(&said, &self.file_name) })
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
    Some(Place::new(line, Confidence::Likely, why))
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
    let fault = |what, is_in_memory, variable| Some(Fault { what, is_in_memory, variable });

    if let Some((line, text)) = remarks(before, file_name).find(|it| !it.1.starts_with(OVERFLOW)) {
        let (is_index, text) = (text.starts_with("index "), printable(text));
        let what = message!(if is_index { "locate-bad-index" } else { "locate-undefined" }, text);
        return (fault(what, is_index, None), vec![line]);
    }
    let kind = report.split_whitespace().next().unwrap_or_default();
    let assertion = before.split_once("Assertion '").and_then(|it| it.1.split("' failed").next());
    let fault = match (kind, assertion, &variable) {
        ("", ..) => None,
        (_, Some(text), _) => {
            fault(message!("locate-container", text = printable(text)), true, None)
        }
        ("stack-overflow", ..) => fault(message!("locate-stack-overflow"), false, None),
        ("SEGV" | "ABRT" | "FPE" | "BUS", ..) => {
            fault(message!("locate-crash", cause = format!("SIG{kind}")), false, None)
        }
        (_, _, Some(name)) if kind.ends_with("flow") => {
            let id = if report.contains("\nWRITE of") {
                "locate-writes-past"
            } else {
                "locate-reads-past"
            };
            fault(message!(id, name = printable(name)), true, variable)
        }
        _ => fault(message!("locate-bad-memory", kind = printable(kind)), true, None),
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
        let mut places = vec![Place::new(line, confidence, fault.what.clone())];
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
