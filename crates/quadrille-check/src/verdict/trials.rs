//! Runs the program on tests, on all cores, and remembers what it did.
//!
//! The stages that need runs of the unedited program share one [`Trials`], so no input is run twice.
//! Each stage sets a budget of the program's own processor time.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use quadrille::Threads;
use quadrille::judge::{Comparison, Verdict};

use crate::budgets;
use crate::error::Result;
use crate::problem::Problem;
use crate::run::{Ending, Run, RunProgram, output_text};
use crate::test::{Test, TestKey};

/// A file with more cases than this is run last in a survey, and says little if it is cut short.
const MOST_CASES_OF_A_SMALL_FILE: usize = 3;

/// One test, and what the program made of it.
pub(crate) struct Trial {
    pub(crate) test: Test,
    pub(crate) actual: String,
    pub(crate) ending: Ending,
    pub(crate) comparison: Comparison,
    pub(crate) verdict: Verdict,
    /// The time limit that it ran under.
    limit: Duration,
}

impl Trial {
    /// Whether it failed in more than its white space.
    pub(crate) fn is_wrong(&self) -> bool {
        !matches!(self.verdict, Verdict::Accepted | Verdict::PresentationError)
    }
}

/// The runs of one program on one problem.
pub(crate) struct Trials<'a> {
    pub(crate) problem: &'a dyn Problem,
    run: &'a RunProgram<'a>,
    threads: Threads,
    /// The judge's time limit. Only a run with this limit can decide a verdict.
    pub(crate) full_limit: Duration,
    slowest_finish: Duration,
    /// What is left of the current stage's time.
    budget: Duration,
    known: HashMap<TestKey, Rc<Trial>>,
}

impl<'a> Trials<'a> {
    pub(crate) fn new(
        problem: &'a dyn Problem,
        run: &'a RunProgram<'a>,
        full_limit: Duration,
        threads: Threads,
    ) -> Self {
        Self {
            problem,
            run,
            threads,
            full_limit,
            slowest_finish: Duration::ZERO,
            budget: Duration::MAX,
            known: HashMap::new(),
        }
    }

    /// Lets the runs from now on take this long together.
    pub(crate) fn set_budget(&mut self, budget: Duration) {
        self.budget = budget;
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.budget.is_zero()
    }

    /// Every trial so far, in no order.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Rc<Trial>> {
        self.known.values()
    }

    /// A time after which a run is very likely in an endless loop. A verdict never rests on it.
    pub(crate) fn short_limit(&self) -> Duration {
        let limit = budgets::verdict::SHORT_LIMIT_FACTOR * self.slowest_finish;
        limit.max(budgets::verdict::LEAST_SHORT_LIMIT).min(self.full_limit)
    }

    /// The first test whose trial is `wanted`, with its index, unless the budget runs out first.
    /// Runs that other threads made past it are forgotten, so the number of threads changes nothing.
    pub(crate) fn find(
        &mut self,
        tests: impl IntoIterator<Item = Test>,
        limit: Duration,
        mut wanted: impl FnMut(&Trial) -> bool,
    ) -> Result<Option<(usize, Rc<Trial>)>> {
        let mut tests = tests.into_iter().enumerate().peekable();
        while !self.is_out_of_time() && tests.peek().is_some() {
            let batch: Vec<_> = tests.by_ref().take(self.threads.count()).collect();
            let runs = self.run_unknown(&batch, limit)?;
            for ((index, test), run) in batch.into_iter().zip(runs) {
                let trial = match run {
                    Some(run) => self.record(test, run, limit)?,
                    None => self.recall(&test, limit).expect("it was known a moment ago"),
                };
                if wanted(&trial) {
                    return Ok(Some((index, trial)));
                } else if self.is_out_of_time() {
                    break;
                }
            }
        }
        Ok(None)
    }

    /// Whether all `tests` were run in time, and the `condition` holds for none of their trials.
    pub(crate) fn is_never(
        &mut self,
        tests: Vec<Test>,
        condition: impl FnMut(&Trial) -> bool,
    ) -> Result<bool> {
        Ok(self.find(tests, self.short_limit(), condition)?.is_none() && !self.is_out_of_time())
    }

    /// The trials of as many `tests` as there is time for, small files first.
    pub(crate) fn survey(&mut self, mut tests: Vec<Test>) -> Result<Vec<Rc<Trial>>> {
        tests.sort_by_key(|test| test.cases.len() > MOST_CASES_OF_A_SMALL_FILE);
        self.set_budget(budgets::diagnose::SURVEY);
        // Slow runs that end raise the limit, and the runs that it cut short then get another try.
        let mut limit = Duration::ZERO;
        while self.short_limit() > 2 * limit {
            limit = self.short_limit();
            self.find(tests.clone(), limit, |_| false)?;
        }
        // A large file that was cut short says nothing about a program that ends on small ones.
        let is_telling = |trial: &&Rc<Trial>| {
            let is_small = (1..=MOST_CASES_OF_A_SMALL_FILE).contains(&trial.test.cases.len());
            !self.was_cut_short(trial) || is_small && trial.limit >= limit
        };
        let trials = tests.iter().filter_map(|test| self.known.get(&test.key()));
        Ok(trials.filter(is_telling).cloned().collect())
    }

    /// Whether it ran out of less time than the judge gives, and so may only have been slow.
    pub(crate) fn was_cut_short(&self, trial: &Trial) -> bool {
        trial.ending == Ending::TimedOut && trial.limit < self.full_limit
    }

    /// A run for each test of the `batch` whose trial is not known yet.
    fn run_unknown(&self, batch: &[(usize, Test)], limit: Duration) -> Result<Vec<Option<Run>>> {
        let inputs: Vec<Option<&[u8]>> = (batch.iter())
            .map(|(_, test)| self.recall(test, limit).is_none().then_some(&*test.input))
            .collect();
        let run = self.run;
        let mut runs = Vec::new();
        self.threads.map_in_order(
            inputs.into_iter(),
            || (),
            |(), input| input.map(|input| run(input, limit)).transpose(),
            |outcome| outcome.map(|run| runs.push(run)),
        )?;
        Ok(runs)
    }

    fn recall(&self, test: &Test, limit: Duration) -> Option<Rc<Trial>> {
        let trial = self.known.get(&test.key())?;
        let decides_verdict = limit == self.full_limit;
        let had_enough_time =
            trial.limit >= limit || trial.ending != Ending::TimedOut && !decides_verdict;
        had_enough_time.then(|| trial.clone())
    }

    fn record(&mut self, test: Test, run: Run, limit: Duration) -> Result<Rc<Trial>> {
        let Run { output, ending, time, .. } = run;
        let comparison = match ending {
            Ending::Success => self.problem.judge_output(&test, &output)?,
            _ => self.problem.compare(&test, &output),
        };
        let verdict = ending.verdict(comparison.likeness);
        self.budget = self.budget.saturating_sub(time);
        if ending != Ending::TimedOut {
            self.slowest_finish = self.slowest_finish.max(time);
        }
        let actual = output_text(&output);
        let trial = Rc::new(Trial { test, actual, ending, comparison, verdict, limit });
        self.known.insert(trial.test.key(), trial.clone());
        Ok(trial)
    }
}
