//! The subset of the tests that edits are screened on, and what an edit does to it.

use std::time::Duration;

use quadrille::judge::Verdict;

use super::distance::distance;
use super::patch::Gain;
use crate::backend::{ForkServer, RunRequest};
use crate::budgets::repair as budgets;
use crate::error::Result;
use crate::run::{Ending, Run, output_text};
use crate::source::SourceLanguage;
use crate::test::Test;
use crate::test_set::TestSet;

/// An output that comes closer by less than this share of its distance has only changed by chance.
const LEAST_CLOSING: f32 = 0.02;

/// A wrong output goes at most this share of the way, so passing a test is always a clear gain.
const MOST_CLOSING: f32 = 0.8;

/// An edit that has mended so many tests is forgiven a timeout where the unedited program had one too.
const LEAST_MENDED_OF_SLOW: usize = 2;

/// A test, and what the unedited program did on it.
pub(super) struct Baseline<'a> {
    pub(super) test: &'a Test,
    /// The slots that it reached, or in Python the lines.
    pub(super) coverage: Vec<usize>,
    verdict: Verdict,
    output: Vec<u8>,
    /// How far that is from the answer, if it fails.
    distance: f32,
    /// How long it took, if it ended.
    time: Option<Duration>,
}

/// The tests that the unedited program runs quickly.
pub(super) struct TestSubset<'a> {
    tests: &'a TestSet<'a>,
    /// Tests that may lie outside the statement. An edit meets them once it has passed all others.
    derived: &'a [Test],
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

/// Runs an edited program on a test within a time. It tells whether that passed, and how it went.
type RunTest<'a> = dyn FnMut(&Test, Duration) -> Result<(bool, Run)> + 'a;

/// What an edit does.
pub(super) enum Effect<'a> {
    /// It gains nothing, or breaks something.
    None,
    /// It mends some tests or comes closer to their answers, and still fails the one that is `left`.
    Helps { gain: Gain, left: &'a Test },
    /// It passes the whole subset.
    Passes,
}

impl Effect<'_> {
    /// Whether it passes, or makes more than this `progress`.
    pub(super) fn beats(&self, progress: f32) -> bool {
        matches!(self, Self::Passes) || self.gain().progress > progress
    }

    /// What an edit with any effect gains.
    pub(super) fn gain(&self) -> Gain {
        if let Self::Helps { gain, .. } = *self { gain } else { Gain::WHOLE }
    }
}

impl Baseline<'_> {
    /// What share of the way to the answer a `run` of an edited program goes, which `passes` or not.
    fn closing(&self, passes: bool, run: &Run) -> f32 {
        if passes {
            1.0
        } else if run.output == self.output && self.verdict == Verdict::WrongAnswer {
            0.0
        } else {
            let closed = self.distance - distance(&self.test.answer, run);
            MOST_CLOSING * (closed / self.distance.max(f32::EPSILON)).max(-1.0)
        }
    }
}

impl<'a> TestSubset<'a> {
    /// Runs the program that `server` has loaded. The `first` test is known to fail in a real run.
    pub(super) fn new(
        server: &mut dyn ForkServer,
        language: SourceLanguage,
        tests: &'a TestSet<'a>,
        derived: &'a [Test],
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
                    output: run.output.clone(),
                    distance: distance(&test.answer, &run),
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
        // A program that fails only on derived tests is searched by those.
        let goes_by_derived = derived.as_ptr_range().contains(&std::ptr::from_ref(first.test));
        if goes_by_derived {
            small_first.splice(..0, derived);
        }
        small_first.retain(|test| test.input != first.test.input);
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
            derived,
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
            Ok((self.takes(self.tests.verdict(test, &run)), run))
        };
        let effect = self.effect_by(&mut run)?;
        Ok((effect, tries))
    }

    fn effect_by(&self, run: &mut RunTest) -> Result<Effect<'a>> {
        let limit = |baseline: &Baseline| self.least_time + 3 * baseline.time.unwrap_or_default();
        let mut gain = Gain { mended: 0, failed: 0, ..Gain::WHOLE };
        let mut left = None;
        let mut measured = 0.0;
        let mut closed = 0.0;
        for (index, baseline) in self.failing.iter().take(budgets::SCREENING_TESTS).enumerate() {
            // An edit that mends only the shrunk test, or none, is judged by the distance alone.
            if index > budgets::DISTANCE_TESTS && gain.mended <= 1 {
                break;
            }
            // Few edits get past the first test, so they have more time: a right one must not be lost
            // to a timeout.
            let factor = if gain.mended == 0 { 1 } else { 4 };
            let (passes, outcome) = run(baseline.test, factor * limit(baseline))?;
            // A right program may be too slow here as well, since a schema is not optimised.
            let is_only_slow = baseline.time.is_none() && outcome.ending == Ending::TimedOut;
            if is_only_slow && gain.mended >= LEAST_MENDED_OF_SLOW {
                continue;
            }
            gain.failed += 1;
            gain.mended += usize::from(passes);
            left = left.or((!passes).then_some(baseline.test));
            if index < budgets::DISTANCE_TESTS {
                measured += 1.0;
                closed += baseline.closing(passes, &outcome);
                if gain.mended == 0 && closed < LEAST_CLOSING * measured {
                    return Ok(Effect::None);
                }
            }
            if index == 0 {
                for baseline in self.passing.iter().take(budgets::SCREENING_TESTS) {
                    if !run(baseline.test, 4 * limit(baseline))?.0 {
                        return Ok(Effect::None);
                    }
                }
            }
        }
        if let Some(left) = left {
            gain.progress = (2.0 * closed / measured + gain.share()) / 3.0;
            return Ok(if gain.progress > 0.0 {
                Effect::Helps { gain, left }
            } else {
                Effect::None
            });
        }
        let mut used = Duration::ZERO;
        for (index, test) in self.killers.iter().copied().chain(self.tests.tests()).enumerate() {
            if index >= self.killers.len() && used > budgets::BASELINE / 2 {
                break;
            }
            let (passes, outcome) = run(test, self.tests.limits.time.min(4 * budgets::BASELINE))?;
            used += outcome.time;
            if !passes {
                let did_pass =
                    self.passing.iter().any(|baseline| std::ptr::eq(baseline.test, test));
                gain.failed += 1;
                gain.progress = gain.share();
                return Ok(if did_pass {
                    Effect::None
                } else {
                    Effect::Helps { gain, left: test }
                });
            }
        }
        self.effect_on_derived(run)
    }

    fn effect_on_derived(&self, run: &mut RunTest) -> Result<Effect<'a>> {
        let baselines = self.failing.iter().chain(&self.passing);
        let slowest = baselines.filter_map(|baseline| baseline.time).max().unwrap_or_default();
        let mut differing = Vec::new();
        let mut tried = 0;
        let mut used = Duration::ZERO;
        for test in self.derived {
            let (passes, outcome) = run(test, 4 * (self.least_time + 3 * slowest))?;
            tried += 1;
            used += outcome.time;
            differing.extend((!passes).then_some(test));
            if differing.len() == budgets::DERIVED_FAILURES || used > budgets::BASELINE {
                break;
            }
        }
        let gain = Gain::on_derived(1.0 - differing.len() as f32 / tried as f32);
        let shortest = differing.into_iter().min_by_key(|test| test.input.len());
        Ok(shortest.map_or(Effect::Passes, |left| Effect::Helps { gain, left }))
    }
}
