//! Makes sure of an edit: the edited source is built as the user's was, and must pass everything.

use std::io;
use std::sync::Mutex;

use quadrille::judge::Verdict;

use crate::exam::Exam;
use crate::host::{Host, Order};
use crate::locate::Sanitized;
use crate::test::Test;
use crate::toolchain::{Build, Compiled, Workshop, diagnostics};

pub(super) struct Verifier<'a> {
    pub(super) build: &'a Build,
    /// The build's own, isolated and with the search's deadline.
    pub(super) workshop: Workshop,
    pub(super) exam: &'a Exam<'a>,
    /// The shrunk test, and tests that no edit has been chosen by.
    pub(super) failing: Option<&'a Test>,
    pub(super) fresh: &'a [Test],
    /// The source has a fault in memory, which an edit may merely hide.
    pub(super) needs_sanitizer: bool,
}

pub(super) enum Ruling<'a> {
    Passes,
    Fails(&'a Test),
    /// It does not compile, adds a warning, or leaves the fault in memory.
    Unfit,
}

impl<'a> Verifier<'a> {
    /// An interpreter starts too slowly for so many tests, so all but the first run in `hosts`.
    pub(super) fn rule(&self, text: &str, hosts: &mut [Host]) -> io::Result<Ruling<'a>> {
        let (Self { workshop, exam, .. }, original) = (self, &self.build.compiled);
        let compiled = workshop.compile_text(text)?;
        let warnings = |it: &Compiled| {
            diagnostics(&it.said, &it.file_name)
                .iter()
                .filter(|it| it.kind != "misleading-indentation")
                .count()
        };
        let is_noisier = original.program.is_some() && warnings(&compiled) > warnings(original);
        let (Some(mut program), Ok(runnable)) =
            (compiled.program.filter(|_| !is_noisier), workshop.runnable(text))
        else {
            return Ok(Ruling::Unfit);
        };
        if workshop.neutralizes {
            let Some(neutralized) = workshop.compile_text(&runnable)?.program else {
                return Ok(Ruling::Unfit);
            };
            program = neutralized;
        }

        let mut loaded = Vec::new();
        for host in hosts.iter_mut().filter(|_| !workshop.source.language.is_native()) {
            loaded.extend(host.load(text)?.program.map(|_| host));
        }
        let idle = Mutex::new(loaded);
        let fails = |test: &'a Test| {
            let is_first = self.failing.is_some_and(|first| std::ptr::eq(first, test));
            let host = idle.lock().expect("no search panics").pop_if(|_| !is_first);
            let run = match host {
                Some(host) => {
                    let outcome = host.run(Order {
                        input: &test.input,
                        time: exam.limits.time,
                        ..Order::default()
                    })?;
                    idle.lock().expect("no search panics").push(host);
                    outcome.run
                }
                None => workshop.runner.run(&program, &test.input, exam.limits)?,
            };
            Ok(((exam.verdict)(test, &run) != Verdict::Accepted).then_some(test))
        };
        if let Some(test) =
            exam.find(self.failing.into_iter().chain(exam.tests).chain(self.fresh), fails)?
        {
            return Ok(Ruling::Fails(test));
        }
        if self.needs_sanitizer
            && let Some(sanitized) = Sanitized::new(workshop, &workshop.copy(&runnable)?)?
        {
            let faults = |test: &Test| {
                Ok(sanitized.report(&test.input, exam.limits.time, exam.limits)?.fault.map(drop))
            };
            if exam
                .find(self.failing.into_iter().chain(exam.tests.iter().take(24)), faults)?
                .is_some()
            {
                return Ok(Ruling::Unfit);
            }
        }
        Ok(Ruling::Passes)
    }
}
