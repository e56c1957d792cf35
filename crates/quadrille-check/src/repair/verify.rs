//! Patch validation: the edited source is built as the user's was, and must pass everything.

use std::time::Duration;

use quadrille::judge::Verdict;

use super::servers::Servers;
use crate::backend::{Build, Compilation, Flavour, RunRequest};
use crate::budgets::repair as budgets;
use crate::error::Result;
use crate::localize::Sanitized;
use crate::test::Test;
use crate::test_set::TestSet;

/// What an edited source has to pass.
pub(super) struct Verifier<'a> {
    /// The sandbox of the user's build.
    pub(super) build: &'a dyn Build,
    pub(super) tests: &'a TestSet<'a>,
    /// The shrunk test.
    pub(super) failing: Option<&'a Test>,
    /// Tests that no edit has been chosen by.
    pub(super) fresh: &'a [Test],
    /// The source has a fault in memory, which an edit may merely hide.
    pub(super) needs_sanitizer: bool,
}

pub(super) enum Verification<'a> {
    Passes,
    Fails(&'a Test),
    /// It does not compile, adds a warning, or leaves the fault in memory.
    Unfit,
}

impl<'a> Verifier<'a> {
    /// An interpreter starts too slowly for so many tests, so all but the first run in the `servers`.
    pub(super) fn verify(&self, text: &str, servers: Option<&Servers>) -> Result<Verification<'a>> {
        let Self { build, tests, .. } = *self;
        let original = build.compilation();
        let compilation = build.compile(text, Flavour::Judge)?;
        let adds_warning =
            original.program.is_some() && warnings(&compilation) > warnings(original);
        let Some(program) = compilation.program.filter(|_| !adds_warning) else {
            return Ok(Verification::Unfit);
        };

        let servers = servers.filter(|_| !build.source().language.is_native());
        let fails = |test: &'a Test| {
            let is_first = self.failing.is_some_and(|first| std::ptr::eq(first, test));
            let request =
                RunRequest { input: &test.input, time: tests.limits.time, ..RunRequest::default() };
            let warm = match servers.filter(|_| !is_first) {
                Some(servers) => servers.with_loaded(text, |server| server.run(request))?,
                None => None,
            };
            let run = match warm {
                Some(observation) => observation.run,
                None => program.run(&test.input, tests.limits)?,
            };
            Ok(((tests.verdict(test, &run) != Verdict::Accepted).then_some(test), run.time))
        };
        let all = self.failing.into_iter().chain(tests.tests()).chain(self.fresh);
        if let Some(test) = tests.find(all, Duration::MAX, fails)? {
            return Ok(Verification::Fails(test));
        }
        let is_unfit = self.needs_sanitizer && self.has_memory_fault(text)?;
        Ok(if is_unfit { Verification::Unfit } else { Verification::Passes })
    }

    fn has_memory_fault(&self, text: &str) -> Result<bool> {
        let Some(sanitized) = Sanitized::new(self.build, text)? else { return Ok(false) };
        let fault_in = |test: &Test| {
            let report = sanitized.report(&test.input, self.tests.limits)?;
            Ok((report.fault, report.run.time))
        };
        let some = self
            .failing
            .into_iter()
            .chain(self.tests.tests().iter().take(budgets::SANITIZED_TESTS));
        Ok(self.tests.find(some, Duration::MAX, fault_in)?.is_some())
    }
}

/// An edit keeps the source's layout, so it may well mislead in that, which does no harm.
fn warnings(compilation: &Compilation) -> usize {
    compilation.diagnostics().iter().filter(|each| each.kind != "misleading-indentation").count()
}
