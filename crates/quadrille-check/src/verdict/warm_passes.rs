//! Lets a Python or Java program pass quick tests in a fork server, since starting it takes longer
//! than most of them.
//!
//! A fork server has other limits and streams than a new process. So any test that fails or is slow
//! there is run in a new process, and so are the first tests and the longest in any case.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::atomic::{AtomicIsize, Ordering};
use std::time::Duration;

use quadrille::Threads;
use quadrille::judge::Likeness;

use super::warm_runs::WarmRuns;
use crate::budgets::verdict::{ALWAYS_FRESH, WARM_PASS};
use crate::error::Result;
use crate::problem::Problem;
use crate::run::{Ending, Run};
use crate::test::Test;

/// Starting a fork server for fewer tests would take longer than it saves.
const LEAST_TESTS: usize = 12;

/// The fork servers are given up once each has had this many more slow runs than quick ones. The first
/// runs in one are slow, since they load the language's library.
const MOST_SLOW_RUNS: isize = 3;

pub(crate) struct WarmPasses<'a> {
    warm: &'a WarmRuns,
    problem: &'a dyn Problem,
    /// The tests that may pass in a fork server, by their inputs.
    tests: HashMap<&'a [u8], &'a Test>,
    time: Duration,
    slow_runs_left: AtomicIsize,
}

impl<'a> WarmPasses<'a> {
    pub(crate) fn new(
        warm: &'a WarmRuns,
        problem: &'a dyn Problem,
        time_limit: Duration,
        threads: Threads,
    ) -> Self {
        let mut later = Vec::from_iter(problem.tests().iter().skip(ALWAYS_FRESH));
        later.sort_by_key(|test| Reverse(test.input.len()));
        let is_worthwhile = later.len() >= LEAST_TESTS;
        let tests = later.into_iter().skip(ALWAYS_FRESH).filter(|_| is_worthwhile);
        let tests = tests.map(|test| (&*test.input, test)).collect();
        let slow_runs_left = (MOST_SLOW_RUNS * threads.count() as isize).into();
        Self { warm, problem, tests, time: WARM_PASS.min(time_limit / 20), slow_runs_left }
    }

    /// A run that passes the test with this `input`. Without one, a new process has to decide.
    pub(crate) fn on(&self, input: &[u8]) -> Result<Option<Run>> {
        let is_useful = self.slow_runs_left.load(Ordering::Relaxed) > 0;
        let Some(test) = self.tests.get(input).filter(|_| is_useful) else { return Ok(None) };
        let Some(run) = self.warm.run(input, self.time)?.map(|it| it.run) else { return Ok(None) };
        let is_quick = run.ending != Ending::TimedOut && run.time <= self.time;
        self.slow_runs_left.fetch_add(if is_quick { 1 } else { -1 }, Ordering::Relaxed);
        let passes = is_quick
            && run.ending == Ending::Success
            && self.problem.judge_output(test, &run.output)?.likeness == Likeness::Same;
        Ok(passes.then_some(run))
    }
}
