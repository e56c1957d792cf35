//! How a program fares on the tests before an edit, and what an edit makes of that.

use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use quadrille::judge::Verdict;

use crate::exam::Exam;
use crate::host::{Host, Order};
use crate::run::Ending;
use crate::test::Test;

/// The time for running the unedited program, and then each edit that seems to pass.
const BUDGET: Duration = Duration::from_millis(800);

/// How many failing and passing tests tell how much an edit mends, and whether it breaks anything.
const MOST_FAILING: usize = 12;
const MOST_PASSING: usize = 12;

/// A test, and what the unedited program did on it.
pub(super) struct Probe<'a> {
    pub(super) test: &'a Test,
    /// The slots that it reached, or in Python the lines.
    pub(super) hits: Vec<usize>,
    verdict: Verdict,
    /// How long it took, if it ended.
    time: Option<Duration>,
}

pub(super) struct Panel<'a> {
    exam: &'a Exam<'a>,
    /// The first is the one that every edit is tried on.
    pub(super) failing: Vec<Probe<'a>>,
    pub(super) passing: Vec<Probe<'a>>,
    /// The program's output on the first failing test.
    pub(super) actual: String,
    /// The program is wrong in its white space too, which a later edit will have to mend.
    pub(super) is_lenient: bool,
    /// The time that any run may take.
    least_time: Duration,
    /// Tests that have caught edits which passed the others.
    traps: Mutex<Vec<&'a Test>>,
}

pub(super) enum Effect<'a> {
    /// It mends nothing, or breaks something.
    None,
    /// It mends this many of so many failing tests, and leaves this one.
    Helps { mended: usize, failed: usize, left: &'a Test },
    /// It passes all that there was time for.
    Passes,
}

impl<'a> Panel<'a> {
    /// Runs the program that `host` has loaded. The `first` test is known to fail in a real run.
    pub(super) fn new(host: &mut Host, exam: &'a Exam<'a>, first: &'a Test) -> io::Result<Self> {
        let least_time =
            Duration::from_millis(if host.kit.language().is_native() { 12 } else { 40 });
        let mut tests = Vec::from_iter(exam.tests);
        tests.sort_by_key(|test| test.input.len() > 4 * exam.tests[0].input.len());
        let (mut start, mut probes, mut actual) = (Instant::now(), Vec::<Probe>::new(), None);
        for test in [first].into_iter().chain(tests) {
            let is_endless = probes.first().is_some_and(|probe| probe.time.is_none());
            let time = if is_endless {
                2 * least_time
            } else {
                exam.limits.time.min(if probes.is_empty() { BUDGET } else { BUDGET / 4 })
            };
            let outcome =
                host.run(Order { input: &test.input, time, wants_hits: true, ..Order::default() })?;
            let time = Some(outcome.run.time)
                .filter(|_| matches!(outcome.run.ending, Ending::Success | Ending::Crashed(_)));
            probes.push(Probe {
                test,
                hits: outcome.numbers,
                verdict: (exam.verdict)(test, &outcome.run),
                time,
            });
            if actual.is_none() {
                (start, actual) =
                    (Instant::now(), Some(quadrille::text::decode(&outcome.run.output)));
            } else if start.elapsed() > BUDGET {
                break;
            }
        }
        // Unless the fault is that the program does not end, a test without an end is merely slow.
        let has_ended = probes[0].time.is_some() && probes[0].verdict != Verdict::Accepted;
        probes.retain(|probe| probe.time.is_some() || !has_ended);
        let count = |verdict| probes.iter().filter(|probe| probe.verdict == verdict).count();
        let is_lenient = probes[0].verdict != Verdict::PresentationError
            && count(Verdict::PresentationError) > count(Verdict::Accepted);
        let mut panel = Self {
            exam,
            failing: Vec::new(),
            passing: Vec::new(),
            actual: actual.unwrap_or_default(),
            is_lenient,
            least_time,
            traps: Mutex::default(),
        };
        (panel.passing, panel.failing) =
            probes.into_iter().partition(|probe| panel.takes(probe.verdict));
        panel.passing.reverse();
        Ok(panel)
    }

    fn takes(&self, verdict: Verdict) -> bool {
        verdict == Verdict::Accepted || self.is_lenient && verdict == Verdict::PresentationError
    }

    /// Makes later edits meet `test` early.
    pub(super) fn remember(&self, test: &'a Test) {
        self.traps.lock().expect("no search panics").insert(0, test);
    }

    /// What an `edit` of the program in `host` does. Most take one run.
    pub(super) fn effect(
        &self,
        host: &mut Host,
        edit: (usize, &[usize]),
    ) -> io::Result<Effect<'a>> {
        let mut passes = |test: &Test, time: Duration| {
            let run = host.run(Order { input: &test.input, time, wants_hits: false, edit })?.run;
            io::Result::Ok(self.takes((self.exam.verdict)(test, &run)))
        };
        // Beyond the first test, few edits are left, and a right one must not be lost to a timeout.
        let time = |probe: &Probe, factor: u32| {
            factor * (self.least_time + 3 * probe.time.unwrap_or_default())
        };
        let (mut mended, mut failed, mut left) = (0, 0, None);
        for (index, probe) in self.failing.iter().enumerate().take(MOST_FAILING) {
            let is_mended = passes(probe.test, time(probe, if index == 0 { 1 } else { 4 }))?;
            (mended, failed) = (mended + usize::from(is_mended), failed + 1);
            left = left.or((!is_mended).then_some(probe.test));
            if mended == 0 || mended == 1 && failed > 4 {
                return Ok(Effect::None);
            } else if index == 0 {
                for probe in self.passing.iter().take(MOST_PASSING) {
                    if !passes(probe.test, time(probe, 4))? {
                        return Ok(Effect::None);
                    }
                }
            }
        }
        if let Some(left) = left {
            return Ok(Effect::Helps { mended, failed, left });
        }
        let (start, traps) = (Instant::now(), self.traps.lock().expect("no search panics").clone());
        for (index, test) in traps.iter().copied().chain(self.exam.tests).enumerate() {
            if index >= traps.len() && start.elapsed() > BUDGET / 2 {
                break;
            } else if !passes(test, self.exam.limits.time.min(4 * BUDGET))? {
                if index >= traps.len() {
                    self.remember(test);
                }
                let did_pass = self.passing.iter().any(|probe| std::ptr::eq(probe.test, test));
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
