//! Runs the program on tests, on all cores, and remembers what it did.

use std::collections::HashMap;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use rayon::prelude::*;

use super::{Ending, Run, Runner, Verdict};
use crate::judge::compare::{Likeness, decode};
use crate::judge::format::Format;
use crate::judge::generate::Test;

/// A survey stops after this many runs that had to be stopped, since each is slow.
const MOST_STOPPED_RUNS: usize = 12;

/// One test, and what the program made of it.
pub(super) struct Trial<C> {
    pub(super) test: Test<C>,
    pub(super) actual: String,
    pub(super) ending: Ending,
    pub(super) likeness: Likeness,
    pub(super) verdict: Verdict,
    /// The time limit that it ran under.
    limit: Duration,
}

impl<C> Trial<C> {
    /// Whether it failed in more than its white space.
    pub(super) fn is_wrong(&self) -> bool {
        !matches!(self.verdict, Verdict::Accepted | Verdict::PresentationError)
    }
}

pub(super) type Shared<F> = Rc<Trial<<F as Format>::Case>>;

pub(super) struct Trials<'a, F: Format> {
    run: &'a Runner<'a>,
    pub(super) full_limit: Duration,
    slowest_finish: Option<Duration>,
    by_input: HashMap<String, Shared<F>>,
}

impl<'a, F: Format> Trials<'a, F> {
    pub(super) fn new(run: &'a Runner<'a>, full_limit: Duration) -> Self {
        Self { run, full_limit, slowest_finish: None, by_input: HashMap::new() }
    }

    /// Every trial so far, in no order.
    pub(super) fn all(&self) -> impl Iterator<Item = &Shared<F>> {
        self.by_input.values()
    }

    /// A time after which a run is very likely in an endless loop. A verdict never rests on it.
    pub(super) fn short_limit(&self) -> Duration {
        let usual = self.slowest_finish.unwrap_or_default();
        (4 * usual).max(self.full_limit / 25).min(self.full_limit)
    }

    /// The first test whose trial is `wanted`, and its index. Runs past it are forgotten, so the
    /// number of threads changes nothing.
    pub(super) fn find(
        &mut self,
        tests: impl IntoIterator<Item = Test<F::Case>>,
        limit: Duration,
        mut wanted: impl FnMut(&Trial<F::Case>) -> bool,
    ) -> io::Result<Option<(usize, Shared<F>)>> {
        let mut tests = tests.into_iter().enumerate().peekable();
        while tests.peek().is_some() {
            let group: Vec<_> = tests.by_ref().take(rayon::current_num_threads()).collect();
            let unknown: Vec<Option<&str>> = (group.iter())
                .map(|(_, test)| self.recall(test, limit).is_none().then_some(test.input.as_str()))
                .collect();
            let run = self.run;
            let runs: Vec<Option<Run>> = (unknown.into_par_iter())
                .map(|input| input.map(|input| run(input, limit)).transpose())
                .collect::<io::Result<_>>()?;
            for ((index, test), run) in group.into_iter().zip(runs) {
                let trial = match run {
                    Some(run) => self.record(test, run, limit),
                    None => self.recall(&test, limit).expect("it was known a moment ago"),
                };
                if wanted(&trial) {
                    return Ok(Some((index, trial)));
                }
            }
        }
        Ok(None)
    }

    /// The trials of `tests`, under the short limit, for as long as that is quick.
    pub(super) fn survey(&mut self, tests: Vec<Test<F::Case>>) -> io::Result<Vec<Shared<F>>> {
        let inputs: Vec<String> = tests.iter().map(|test| test.input.clone()).collect();
        let mut stopped = 0;
        let last = self.find(tests, self.short_limit(), |trial| {
            stopped += usize::from(matches!(trial.ending, Ending::TimedOut | Ending::Flooded));
            stopped == MOST_STOPPED_RUNS
        })?;
        let tried = last.map_or(inputs.len(), |(index, _)| index + 1);
        Ok(inputs[..tried].iter().map(|input| self.by_input[input].clone()).collect())
    }

    fn recall(&self, test: &Test<F::Case>, limit: Duration) -> Option<Shared<F>> {
        let trial = self.by_input.get(&test.input)?;
        let had_enough_time = trial.ending != Ending::TimedOut || trial.limit >= limit;
        had_enough_time.then(|| trial.clone())
    }

    fn record(&mut self, test: Test<F::Case>, run: Run, limit: Duration) -> Shared<F> {
        let Run { output, ending, time } = run;
        let actual = decode(&output);
        let likeness = F::compare(&test.cases, &test.expected, &actual);
        let verdict = match ending {
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::Flooded => Verdict::OutputLimit,
            Ending::Success => Verdict::of::<F>(likeness),
        };
        if ending != Ending::TimedOut {
            self.slowest_finish = self.slowest_finish.max(Some(time));
        }
        let trial = Rc::new(Trial { test, actual, ending, likeness, verdict, limit });
        self.by_input.insert(trial.test.input.clone(), trial.clone());
        trial
    }
}
