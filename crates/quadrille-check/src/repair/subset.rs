//! The subset of the tests that edits are screened on, and what an edit does to it.

use std::time::Duration;

use quadrille::judge::Verdict;

use crate::backend::{ForkServer, RunRequest};
use crate::budgets::repair as budgets;
use crate::error::Result;
use crate::run::{Ending, output_text};
use crate::source::SourceLanguage;
use crate::test::Test;
use crate::test_set::TestSet;

/// A test, and what the unedited program did on it.
pub(super) struct Baseline<'a> {
    pub(super) test: &'a Test,
    /// The slots that it reached, or in Python the lines.
    pub(super) coverage: Vec<usize>,
    verdict: Verdict,
    /// How long it took, if it ended.
    time: Option<Duration>,
}

/// The tests that the unedited program runs quickly.
pub(super) struct TestSubset<'a> {
    tests: &'a TestSet<'a>,
    /// The first is the one that every edit is tried on.
    pub(super) failing: Vec<Baseline<'a>>,
    pub(super) passing: Vec<Baseline<'a>>,
    /// The program's output on the first failing test.
    pub(super) actual: String,
    /// The program is wrong in its white space too, which a later edit will have to mend.
    pub(super) forgives_white_space: bool,
    /// The time that any run may take.
    least_time: Duration,
    /// Tests that have refuted edits which passed all others. Later edits meet these early.
    pub(super) killers: Vec<&'a Test>,
}

/// Runs an edited program on a test within a time. It tells whether that passed, and how long it took.
type RunTest<'a> = dyn FnMut(&Test, Duration) -> Result<(bool, Duration)> + 'a;

/// What an edit does.
pub(super) enum Effect<'a> {
    /// It mends nothing, or breaks something.
    None,
    /// It mends this many of so many failing tests, and still fails the one that is `left`.
    Helps { mended: usize, failed: usize, left: &'a Test },
    /// It passes the whole subset.
    Passes,
}

impl<'a> TestSubset<'a> {
    /// Runs the program that `server` has loaded. The `first` test is known to fail in a real run.
    pub(super) fn new(
        server: &mut dyn ForkServer,
        language: SourceLanguage,
        tests: &'a TestSet<'a>,
        first: &'a Test,
    ) -> Result<Self> {
        let least_time = if language.is_native() {
            budgets::LEAST_NATIVE_RUN
        } else {
            budgets::LEAST_INTERPRETED_RUN
        };
        let mut observe = |test: &'a Test, time| -> Result<_> {
            let request = RunRequest {
                input: &test.input,
                time,
                wants_coverage: true,
                ..RunRequest::default()
            };
            let observation = server.run(request)?;
            let run = observation.run;
            let has_ended = matches!(run.ending, Ending::Success | Ending::Crashed(_));
            let verdict = tests.verdict(test, &run);
            Ok((
                Baseline {
                    test,
                    coverage: observation.locations,
                    verdict,
                    time: has_ended.then_some(run.time),
                },
                run,
            ))
        };
        let (first, first_run) = observe(first, tests.limits.time.min(budgets::BASELINE))?;
        let time = if first.time.is_some() {
            tests.limits.time.min(budgets::BASELINE / 4)
        } else {
            2 * least_time
        };
        // Unless the fault is that the program does not end, a test without an end is merely slow.
        let keeps_endless = first.time.is_none() || first.verdict == Verdict::Accepted;
        let fails_in_content = first.verdict != Verdict::PresentationError;

        let mut small_first: Vec<_> = tests.tests().iter().collect();
        small_first.sort_by_key(|test| test.input.len() > 4 * tests.tests()[0].input.len());
        let mut baselines = vec![first];
        let mut used = Duration::ZERO;
        for test in small_first {
            let (baseline, run) = observe(test, time)?;
            baselines.extend((baseline.time.is_some() || keeps_endless).then_some(baseline));
            used += run.time;
            if used > budgets::BASELINE {
                break;
            }
        }
        let count = |verdict| baselines.iter().filter(|each| each.verdict == verdict).count();
        let mut subset = Self {
            tests,
            failing: Vec::new(),
            passing: Vec::new(),
            actual: output_text(&first_run.output),
            forgives_white_space: fails_in_content
                && count(Verdict::PresentationError) > count(Verdict::Accepted),
            least_time,
            killers: Vec::new(),
        };
        (subset.passing, subset.failing) =
            baselines.into_iter().partition(|each| subset.takes(each.verdict));
        subset.passing.reverse();
        Ok(subset)
    }

    fn takes(&self, verdict: Verdict) -> bool {
        verdict == Verdict::Accepted
            || self.forgives_white_space && verdict == Verdict::PresentationError
    }

    /// What a `mutant` of the program in `server` does, and how many tries it cost to find that out.
    /// Most take one run, since they do not mend the first failing test.
    pub(super) fn effect(
        &self,
        server: &mut dyn ForkServer,
        mutant: (usize, &[usize]),
    ) -> Result<(Effect<'a>, u64)> {
        let mut tries = 0;
        let mut run = |test: &Test, time: Duration| {
            let run = server
                .run(RunRequest { input: &test.input, time, wants_coverage: false, mutant })?
                .run;
            tries += if run.ending == Ending::TimedOut { budgets::TRIES_A_TIMEOUT } else { 1 };
            Ok((self.takes(self.tests.verdict(test, &run)), run.time))
        };
        let effect = self.effect_by(&mut run)?;
        Ok((effect, tries))
    }

    fn effect_by(&self, run: &mut RunTest) -> Result<Effect<'a>> {
        let limit = |baseline: &Baseline| self.least_time + 3 * baseline.time.unwrap_or_default();
        let mut mended = 0;
        let mut failed = 0;
        let mut left = None;
        if let Some(first) = self.failing.first() {
            if !run(first.test, limit(first))?.0 {
                return Ok(Effect::None);
            }
            (mended, failed) = (1, 1);
            // Few edits get this far, so they have more time: a right one must not be lost to a timeout.
            for baseline in self.passing.iter().take(budgets::SCREENING_TESTS) {
                if !run(baseline.test, 4 * limit(baseline))?.0 {
                    return Ok(Effect::None);
                }
            }
        }
        for baseline in self.failing.iter().take(budgets::SCREENING_TESTS).skip(1) {
            failed += 1;
            if run(baseline.test, 4 * limit(baseline))?.0 {
                mended += 1;
            } else {
                left = left.or(Some(baseline.test));
            }
            // An edit that mends only the shrunk test fits that by chance.
            if mended == 1 && failed > 4 {
                return Ok(Effect::None);
            }
        }
        if let Some(left) = left {
            return Ok(Effect::Helps { mended, failed, left });
        }
        let mut used = Duration::ZERO;
        for (index, test) in self.killers.iter().copied().chain(self.tests.tests()).enumerate() {
            if index >= self.killers.len() && used > budgets::BASELINE / 2 {
                break;
            }
            let (passes, time) = run(test, self.tests.limits.time.min(4 * budgets::BASELINE))?;
            used += time;
            if !passes {
                let did_pass =
                    self.passing.iter().any(|baseline| std::ptr::eq(baseline.test, test));
                return Ok(if did_pass {
                    Effect::None
                } else {
                    Effect::Helps { mended, failed: failed + 1, left: test }
                });
            }
        }
        Ok(Effect::Passes)
    }
}
