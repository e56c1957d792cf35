//! All that the stages of a check know of the problem.

use std::cell::Cell;
use std::time::Duration;

use quadrille::judge::{self, Comparison, Judge, Likeness, Verdict};

use crate::error::Result;
use crate::run::{Ending, Limits, Run};
use crate::source::Source;
use crate::test::Test;

/// What is not machine code usually gets at least this much time, and this much more memory.
const INTERPRETER: Limits = Limits { time: Duration::from_secs(3), memory_megabytes: 64 };

/// A simpler test that is made only when it is called for, since finding its answer takes time.
/// There is none if the input turns out not to be valid.
pub(crate) type SimplerTest<'a> = Box<dyn FnOnce() -> Option<Test> + 'a>;

/// A built-in problem, a folder of tests or a package.
pub(crate) trait Problem: Send + Sync {
    /// Its short name, or that of its folder.
    fn name(&self) -> &str;

    /// The tests to try, in order.
    fn tests(&self) -> &[Test];

    /// So many of the tests, the first ones, are the user's own files.
    fn given_tests(&self) -> usize;

    /// Random tests with other seeds than those of [`tests`](Self::tests).
    fn fresh_tests(&self) -> Vec<Test>;

    /// Where there are no random tests: inputs that are derived from the given ones, with the
    /// reference's answers. They may lie outside the statement.
    fn derived_tests(&self) -> Vec<Test> {
        Vec::new()
    }

    /// The sources of a few programs that are known to be right.
    fn right_sources(&self) -> Vec<Source> {
        Vec::new()
    }

    /// The judge's limits and compilers.
    fn judge(&self) -> Judge;

    /// The limits for a program, which either is machine code or is not.
    fn limits(&self, is_native: bool) -> Limits {
        usual_limits(self.judge(), is_native)
    }

    /// Works out the time limit, if that of [`limits`](Self::limits) is only a lower bound so far.
    /// This is slow, so it is asked for only when a run has timed out.
    fn settle_time_limit(&self) -> Result<Option<Duration>> {
        Ok(None)
    }

    /// How many bytes any program may print, if the problem says so.
    fn output_limit(&self) -> Option<u64> {
        None
    }

    /// How many bytes a program may print: that limit, or twice the longest answer.
    fn allowed_output(&self) -> u64 {
        let longest_answer = self.tests().iter().map(|test| test.answer.len() as u64).max();
        self.output_limit().max(longest_answer.map(|bytes| 2 * bytes)).unwrap_or(0)
    }

    /// How an output compares with the test's answer. No checker is asked.
    fn compare(&self, test: &Test, output: &[u8]) -> Comparison;

    /// The comparison that decides the verdict on a program that has ended well.
    fn judge_output(&self, test: &Test, output: &[u8]) -> Result<Comparison> {
        Ok(self.compare(test, output))
    }

    /// The verdict on one run.
    fn verdict(&self, test: &Test, run: &Run) -> Result<Verdict> {
        let likeness = match run.ending {
            Ending::Success => self.judge_output(test, &run.output)?.likeness,
            _ => Likeness::Different,
        };
        Ok(run.ending.verdict(likeness))
    }

    /// The share of a test's points that a checker gives to an output that is not accepted.
    fn partial_credit(&self, _test: &Test, _output: &[u8]) -> Result<f64> {
        Ok(0.0)
    }

    /// Whether a package says what each test is worth.
    fn has_own_scoring(&self) -> bool {
        false
    }

    /// The share of the problem's points for these shares of each test's.
    fn score(&self, credits: &[f64]) -> f64 {
        equal_shares(credits)
    }

    /// Tests that are strictly simpler than this one, the simplest first. The time that the jury's
    /// programs take for them is subtracted from `jury_time`.
    fn simpler<'a>(
        &'a self,
        test: &'a Test,
        jury_time: &'a Cell<Duration>,
    ) -> Box<dyn Iterator<Item = SimplerTest<'a>> + 'a>;

    /// The problem, if it is one of Quadrille's own. Only those have known mistakes.
    fn built_in(&self) -> Option<judge::Problem> {
        None
    }
}

/// The score where all tests are worth the same.
pub(super) fn equal_shares(credits: &[f64]) -> f64 {
    credits.iter().sum::<f64>() / credits.len() as f64
}

/// The judge's limits, which are eased for an interpreter.
pub(super) fn usual_limits(judge: Judge, is_native: bool) -> Limits {
    let limits = Limits { time: judge.time_limit, memory_megabytes: judge.memory_megabytes };
    if is_native {
        return limits;
    }
    Limits {
        time: limits.time.max(INTERPRETER.time),
        memory_megabytes: limits.memory_megabytes.saturating_add(INTERPRETER.memory_megabytes),
    }
}
