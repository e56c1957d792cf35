//! Patch validation: the edited source is built as the user's was, and must pass everything.

use std::time::Duration;

use quadrille::judge::Verdict;

use super::diff;
use super::patch::Verified;
use super::servers::Servers;
use crate::backend::{Build, Compilation, Flavour, RunRequest};
use crate::budgets::repair as budgets;
use crate::error::Result;
use crate::localize::Sanitized;
use crate::result::PassedTests;
use crate::test::Test;
use crate::test_set::TestSet;

/// An edit hardly fits a suite of so many tests by chance. If it fails on derived inputs, the likelier
/// cause is a rule of the statement that those break.
const LARGE_SUITE: usize = 30;

/// Fewer tests beyond the suite say too little about an edit.
const LEAST_VETTING_TESTS: usize = 4;

/// What an edited source has to pass.
pub(super) struct Verifier<'a> {
    /// The sandbox of the user's build.
    pub(super) build: &'a dyn Build,
    pub(super) tests: &'a TestSet<'a>,
    /// The shrunk test.
    pub(super) failing: Option<&'a Test>,
    /// Tests that no edit has been chosen by.
    pub(super) fresh: &'a [Test],
    /// Tests that may lie outside the statement.
    pub(super) derived: &'a [Test],
    /// The source has a fault in memory, which an edit may merely hide.
    pub(super) needs_sanitizer: bool,
}

pub(super) enum Verification<'a> {
    Passes(PassedTests),
    /// It passes all but some derived tests, of which this is the first.
    Differs(PassedTests, &'a Test),
    Fails(&'a Test),
    /// It does not compile, adds a warning, or leaves the fault in memory.
    Unfit,
}

/// Whether so many tests beyond the suite have been passed that an edit does not merely fit that.
pub(super) fn is_vetted(tests: &PassedTests) -> bool {
    tests.differing == 0 && tests.fresh + tests.derived >= LEAST_VETTING_TESTS
}

impl<'a> Verifier<'a> {
    pub(super) fn can_vet(&self) -> bool {
        self.fresh.len() + self.derived.len() >= LEAST_VETTING_TESTS
    }

    /// Whether an edit that fails derived tests is shown if none passes them all.
    pub(super) fn tolerates_differences(&self) -> bool {
        self.tests.tests().len() >= LARGE_SUITE
    }

    /// Undoes those changes of a `fix` without which it does as well.
    pub(super) fn trim(&self, fix: &mut Verified, servers: &Servers) -> Result<()> {
        let original = &self.build.source().text;
        let mut needed = 0;
        for _ in 0..budgets::TRIMMED_LINES {
            let mut shorter = diff::with_one_change_undone(original, &fix.patch.text).into_iter();
            let Some(text) = shorter.nth(needed) else { break };
            match self.verify(&text, Some(servers))? {
                Verification::Passes(tests) | Verification::Differs(tests, _)
                    if tests.differing <= fix.tests.differing =>
                {
                    fix.patch.text = text;
                    fix.tests = tests;
                }
                _ => needed += 1,
            }
        }
        Ok(())
    }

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
        let run = |test: &Test| {
            let is_first = self.failing.is_some_and(|first| std::ptr::eq(first, test));
            let request =
                RunRequest { input: &test.input, time: tests.limits.time, ..RunRequest::default() };
            let warm = match servers.filter(|_| !is_first) {
                Some(servers) => servers.with_loaded(text, |server| server.run(request))?,
                None => None,
            };
            match warm {
                Some(observation) => Ok(observation.run),
                None => program.run(&test.input, tests.limits),
            }
        };
        let fails = |test: &'a Test| {
            let run = run(test)?;
            Ok(((tests.verdict(test, &run) != Verdict::Accepted).then_some(test), run.time))
        };
        let all = self.failing.into_iter().chain(tests.tests()).chain(self.fresh);
        if let Some(test) = tests.find(all, Duration::MAX, fails)? {
            return Ok(Verification::Fails(test));
        }
        if self.needs_sanitizer && self.has_memory_fault(text)? {
            return Ok(Verification::Unfit);
        }
        let verdicts = tests.verdicts(self.derived, crate::budgets::derived::RUNS, run)?;
        let derived = verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count();
        let passed = PassedTests {
            suite: tests.tests().len(),
            fresh: self.fresh.len(),
            derived,
            differing: verdicts.len() - derived,
        };
        Ok(match verdicts.iter().position(|&verdict| verdict != Verdict::Accepted) {
            Some(index) => Verification::Differs(passed, &self.derived[index]),
            None => Verification::Passes(passed),
        })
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
