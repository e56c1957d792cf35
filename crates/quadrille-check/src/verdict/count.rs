//! Runs a program on every test, also past a failure, to count those that it passes.

use std::collections::HashMap;
use std::time::Duration;

use quadrille::judge::Verdict;

use crate::budgets::verdict as budgets;
use crate::error::Result;
use crate::problem::Problem;
use crate::run::{Ending, Run, RunProgram};

/// How many tests a program passes.
#[derive(Default)]
pub(crate) struct PassCount<'a> {
    /// The tests that it passed.
    pub(crate) passed: usize,
    /// The tests that were cut short or left out after a timeout, and count as failed.
    pub(crate) cut_short: usize,
    /// The runs that had the whole time limit, by their input. The verdict need not repeat them.
    runs: HashMap<&'a [u8], Run>,
}

impl<'a> PassCount<'a> {
    /// Runs every test, as far as the budget for timeouts reaches.
    pub(crate) fn new(problem: &'a dyn Problem, limit: Duration, run: &RunProgram) -> Result<Self> {
        let mut count = Self::default();
        let mut for_given = budgets::TIMEOUTS_ON_GIVEN_TESTS;
        let mut for_generated = budgets::TIMEOUTS_ON_GENERATED_TESTS;
        let mut slowest = Duration::ZERO;
        let mut has_timed_out = false;
        for (index, test) in problem.tests().iter().enumerate() {
            let is_generated = index >= problem.given_tests();
            let time_for_timeouts = if is_generated { &mut for_generated } else { &mut for_given };
            if time_for_timeouts.is_zero() {
                count.cut_short += 1;
                continue;
            }
            let time = if is_generated && has_timed_out {
                (budgets::AFTER_TIMEOUT_FACTOR * slowest)
                    .max(budgets::LEAST_AFTER_TIMEOUT)
                    .min(limit)
            } else {
                limit
            };
            let run = run(&test.input, time)?;
            if run.ending == Ending::TimedOut {
                // The first timeout is free, so that even a long limit leaves time for other tests.
                if has_timed_out {
                    *time_for_timeouts = time_for_timeouts.saturating_sub(time);
                }
                has_timed_out = true;
                count.cut_short += usize::from(time < limit);
            } else {
                slowest = slowest.max(run.time);
            }
            count.passed += usize::from(problem.verdict(test, &run)? == Verdict::Accepted);
            if time == limit {
                count.runs.insert(&test.input, run);
            }
        }
        Ok(count)
    }

    /// The run on `input`, if there was one with the whole time limit.
    pub(crate) fn run_on(&self, input: &[u8]) -> Option<Run> {
        self.runs.get(input).cloned()
    }
}
