//! The tests that a program has to pass, as the stages that read its source see them.

use std::time::Duration;

use quadrille::Threads;
use quadrille::judge::Verdict;

use crate::error::Result;
use crate::problem::Problem;
use crate::run::{Limits, Run};
use crate::test::Test;

/// A problem's tests, with the limits for one program.
pub(crate) struct TestSet<'a> {
    pub(crate) problem: &'a dyn Problem,
    pub(crate) limits: Limits,
    /// How many runs go on at once.
    pub(crate) threads: Threads,
}

impl<'a> TestSet<'a> {
    pub(crate) fn tests(&self) -> &'a [Test] {
        self.problem.tests()
    }

    /// The verdict on a run of an edited program. An output that the checker fails on is wrong.
    pub(crate) fn verdict(&self, test: &Test, run: &Run) -> Verdict {
        self.problem.verdict(test, run).unwrap_or(Verdict::WrongAnswer)
    }

    /// The verdicts on the first of `tests`, until their runs have taken `budget` together.
    pub(crate) fn verdicts(
        &self,
        tests: &[Test],
        mut budget: Duration,
        run: impl Fn(&Test) -> Result<Run> + Sync,
    ) -> Result<Vec<Verdict>> {
        let mut verdicts = Vec::new();
        let judge = |(): &mut (), test| run(test).map(|run| (self.verdict(test, &run), run.time));
        // The error is `None` when there is only no time for more.
        let keep = |judged: Result<(Verdict, Duration)>| {
            let (verdict, time) = judged.map_err(Some)?;
            verdicts.push(verdict);
            budget = budget.saturating_sub(time);
            if budget.is_zero() { Err(None) } else { Ok(()) }
        };
        let outcome = self.threads.map_in_order(tests.iter(), || (), judge, keep);
        outcome.err().flatten().map_or(Ok(verdicts), Err)
    }

    /// What `look` finds in the first of `tests` where it finds anything, on all threads. It also tells
    /// the time that it has used, and no further test is looked at once that adds up to `budget`.
    pub(crate) fn find<'t, T: Send>(
        &self,
        tests: impl Iterator<Item = &'t Test> + Send,
        mut budget: Duration,
        look: impl Fn(&'t Test) -> Result<(Option<T>, Duration)> + Sync,
    ) -> Result<Option<T>> {
        // The batch ends at its first `Err`, which here carries the outcome.
        let stop_at_find = |looked: Result<(Option<T>, Duration)>| {
            let (found, time) = looked.map_err(Err)?;
            budget = budget.saturating_sub(time);
            if found.is_some() || budget.is_zero() { Err(Ok(found)) } else { Ok(()) }
        };
        let search = self.threads.map_in_order(tests, || (), |(), test| look(test), stop_at_find);
        search.err().unwrap_or(Ok(None))
    }
}
