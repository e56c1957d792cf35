//! Runs a program on every test, also past a failure, to count those that it passes and to find its score.

use std::collections::HashMap;
use std::time::Duration;

use quadrille::judge::{Likeness, Verdict};

use crate::budgets::verdict as budgets;
use crate::error::Result;
use crate::problem::Problem;
use crate::run::{Ending, Run, RunProgram, output_text};
use crate::test::Test;

/// How many tests a program passes.
#[derive(Default)]
pub(crate) struct PassCount<'a> {
    /// The tests that it passed.
    pub(crate) passed: usize,
    /// The tests that were cut short or left out after a timeout, and count as failed.
    pub(crate) cut_short: usize,
    /// The share of the problem's points that it gets.
    pub(crate) share: f64,
    /// The share that it would get if faults of white space were forgiven.
    pub(crate) share_but_for_spaces: f64,
    /// The first test with a wrong answer, and the output for it.
    pub(crate) first_wrong: Option<(Test, String)>,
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
        let mut credits = vec![0.0; problem.tests().len()];
        let mut credits_but_for_spaces = credits.clone();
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
            let verdict = problem.verdict(test, &run)?;
            count.passed += usize::from(verdict == Verdict::Accepted);
            credits[index] = match verdict {
                Verdict::Accepted => 1.0,
                Verdict::WrongAnswer => {
                    count
                        .first_wrong
                        .get_or_insert_with(|| (test.clone(), output_text(&run.output)));
                    problem.partial_credit(test, &run.output)?
                }
                _ => 0.0,
            };
            // A checker's PE may be for any flaw of form.
            let differs_in_spaces = verdict == Verdict::PresentationError
                && problem.compare(test, &run.output).likeness != Likeness::Different;
            credits_but_for_spaces[index] = if differs_in_spaces { 1.0 } else { credits[index] };
            if time == limit {
                count.runs.insert(&test.input, run);
            }
        }
        count.share = problem.score(&credits);
        count.share_but_for_spaces = problem.score(&credits_but_for_spaces);
        Ok(count)
    }

    /// The run on `input`, if there was one with the whole time limit.
    pub(crate) fn run_on(&self, input: &[u8]) -> Option<Run> {
        self.runs.get(input).cloned()
    }
}
