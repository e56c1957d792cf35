//! Runs the program on tests, on all cores, and remembers what it did.

use std::collections::HashMap;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use super::report::{CheckOptions, Ending, Run, Runner};
use super::subject::Subject;
use crate::judge::compare::Comparison;
use crate::judge::generate::Test;
use crate::judge::verdict::Verdict;
use crate::platform::threads::Threads;
use crate::text::decode;

/// A survey stops after this many runs that had to be stopped, since each is slow.
const MOST_STOPPED_RUNS: usize = 12;

/// One test, and what the program made of it.
pub(super) struct Trial<C> {
    pub(super) test: Test<C>,
    pub(super) actual: String,
    pub(super) ending: Ending,
    pub(super) comparison: Comparison,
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

pub(super) type Shared<C> = Rc<Trial<C>>;

pub(super) struct Trials<'a, C: Clone> {
    pub(super) subject: &'a dyn Subject<C>,
    run: &'a Runner<'a>,
    threads: Threads,
    pub(super) full_limit: Duration,
    slowest_finish: Option<Duration>,
    by_input: HashMap<String, Shared<C>>,
}

impl<'a, C: Clone> Trials<'a, C> {
    pub(super) fn new(
        subject: &'a dyn Subject<C>,
        run: &'a Runner<'a>,
        options: &CheckOptions,
    ) -> Self {
        let (threads, full_limit) = (options.threads, options.time_limit);
        Self { subject, run, threads, full_limit, slowest_finish: None, by_input: HashMap::new() }
    }

    /// Every trial so far, in no order.
    pub(super) fn all(&self) -> impl Iterator<Item = &Shared<C>> {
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
        tests: impl IntoIterator<Item = Test<C>>,
        limit: Duration,
        mut wanted: impl FnMut(&Trial<C>) -> bool,
    ) -> io::Result<Option<(usize, Shared<C>)>> {
        self.find_among(&mut tests.into_iter(), limit, &mut wanted)
    }

    /// The work of [`find`](Self::find), which would be slow to compile for each of its callers.
    fn find_among(
        &mut self,
        tests: &mut dyn Iterator<Item = Test<C>>,
        limit: Duration,
        wanted: &mut dyn FnMut(&Trial<C>) -> bool,
    ) -> io::Result<Option<(usize, Shared<C>)>> {
        let mut tests = tests.enumerate().peekable();
        while tests.peek().is_some() {
            let group: Vec<_> = tests.by_ref().take(self.threads.count()).collect();
            let unknown: Vec<Option<&str>> = (group.iter())
                .map(|(_, test)| self.recall(test, limit).is_none().then_some(test.input.as_str()))
                .collect();
            let runs = run_each(self.run, unknown, limit, self.threads)?;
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
    pub(super) fn survey(&mut self, tests: Vec<Test<C>>) -> io::Result<Vec<Shared<C>>> {
        let inputs: Vec<String> = tests.iter().map(|test| test.input.clone()).collect();
        let mut stopped = 0;
        let last = self.find(tests, self.short_limit(), |trial| {
            stopped += usize::from(matches!(trial.ending, Ending::TimedOut | Ending::Flooded));
            stopped == MOST_STOPPED_RUNS
        })?;
        let tried = last.map_or(inputs.len(), |(index, _)| index + 1);
        Ok(inputs[..tried].iter().map(|input| self.by_input[input].clone()).collect())
    }

    fn recall(&self, test: &Test<C>, limit: Duration) -> Option<Shared<C>> {
        let trial = self.by_input.get(&test.input)?;
        let had_enough_time = trial.ending != Ending::TimedOut || trial.limit >= limit;
        had_enough_time.then(|| trial.clone())
    }

    fn record(&mut self, test: Test<C>, run: Run, limit: Duration) -> Shared<C> {
        let Run { output, ending, time } = run;
        // CRLF is all that is forgiven.
        let actual = decode(&output).replace("\r\n", "\n");
        let comparison = self.subject.compare(&test.cases, &test.expected, &actual);
        let verdict = match ending {
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::Flooded => Verdict::OutputLimit,
            Ending::Success => Verdict::of(comparison.likeness),
        };
        if ending != Ending::TimedOut {
            self.slowest_finish = self.slowest_finish.max(Some(time));
        }
        let trial = Rc::new(Trial { test, actual, ending, comparison, verdict, limit });
        self.by_input.insert(trial.test.input.clone(), trial.clone());
        trial
    }
}

/// Runs the program on each input that is there.
fn run_each(
    run: &Runner,
    inputs: Vec<Option<&str>>,
    limit: Duration,
    threads: Threads,
) -> io::Result<Vec<Option<Run>>> {
    let mut runs = Vec::new();
    threads.map_in_order(
        inputs.into_iter(),
        || (),
        |(), input| input.map(|input| run(input, limit)).transpose(),
        |outcome| outcome.map(|run| runs.push(run)),
    )?;
    Ok(runs)
}
