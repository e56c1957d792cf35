//! The course of one check: build, verdict, shrink, diagnose, localize and repair, in that order.

mod further_tests;
mod rejected;
mod score;

use std::time::Duration;

use quadrille::judge::{Likeness, Verdict};
use quadrille::{CheckStage, Progress, Threads, message, text};

use crate::backend::{Backend, Build, BuildSettings, Program};
use crate::diagnose::diagnose;
use crate::error::{Error, Result};
use crate::localize::{self, Findings};
use crate::options::Options;
use crate::place::{Confidence, Place};
use crate::problem::Problem;
use crate::result::{CheckResult, FailedTest, Failure, Listener};
use crate::run::{Ending, Limits, RunProgram};
use crate::shrink::shrink;
use crate::source::Source;
use crate::test::Test;
use crate::test_set::TestSet;
use crate::verdict::{PassCount, Trials, WarmPasses, WarmRuns, first_failure};
use crate::{budgets, repair};
pub(crate) use further_tests::FurtherTests;

/// The check of one program.
pub(crate) struct Pipeline<'a> {
    pub(crate) problem: &'a dyn Problem,
    pub(crate) options: &'a Options,
    /// Whether the program is machine code, which may get less time and memory than an interpreter.
    pub(crate) is_native: bool,
    /// In a class, every test is run, and the sanitizers only where they can change the verdict.
    pub(crate) is_for_class: bool,
    /// Whether the user has given a reference, with which an accepted program is then compared further.
    pub(crate) has_own_reference: bool,
    /// The share of the options' threads that this program gets.
    pub(crate) threads: Threads,
    pub(crate) further_tests: &'a FurtherTests,
    /// Finds right programs for the same problem. It is called only if there is a search for an edit.
    pub(crate) donors: &'a (dyn Fn() -> Vec<Source> + Sync),
    pub(crate) listener: &'a mut dyn Listener,
}

impl<'a> Pipeline<'a> {
    /// Checks a program without a source, which can get no lines and no fix.
    pub(crate) fn check_program(&mut self, program: &dyn Program) -> Result<CheckResult> {
        let result = self.judge_program(program, None)?;
        self.listener.judged(&result);
        Ok(result)
    }

    pub(crate) fn check_source(
        &mut self,
        backend: &dyn Backend,
        source: &Source,
    ) -> Result<CheckResult> {
        self.announce(CheckStage::Testing);
        let build = &*backend.build(source, self.build_settings())?;
        let compilation = build.compilation();
        let mut result = match &compilation.program {
            Some(program) => self.judge_program(&**program, WarmRuns::of(build)?)?,
            None => CheckResult {
                compile_errors: Some(compilation.messages.clone()),
                ..CheckResult::new(Verdict::CompileError)
            },
        };
        // With `--strict`, what the sanitizers find is part of the verdict.
        let mut strict_findings = None;
        if result.is_accepted() && self.options.tests.strict {
            let findings =
                strict_findings.insert(localize::accepted(build, Some(&self.test_set()))?);
            if let Some(sanitized) = &findings.sanitized {
                let limits = self.limits();
                let language = self.options.language;
                let run =
                    |input: &[u8], time| sanitized.run(input, Limits { time, ..limits }, language);
                result = self.judge_and_score(limits.time, &run)?;
            }
        }
        self.listener.judged(&result);

        result.warnings.extend(build.dialect_warnings()?);
        result.warnings.extend(localize::portability_warnings(source, self.problem.judge()));
        let located = match compilation.program {
            Some(_) => self.find_fault(build, strict_findings, &mut result),
            None => self.mend(build, &mut result),
        };
        let is_scored = self.is_for_class && !result.is_accepted();
        let scored =
            if is_scored { self.score_without_accidents(build, &mut result) } else { Ok(()) };
        match located.and(scored) {
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            // The verdict stands, whatever goes wrong after it.
            Err(error) => {
                result.warnings.push(message!("check-not-located", cause = error.message()))
            }
            Ok(()) => {}
        }
        Ok(result)
    }

    /// The fork servers of `warm` save the start of Python or Java. They get the runs that decide no
    /// verdict, and the first try at most tests.
    fn judge_program(
        &mut self,
        program: &dyn Program,
        warm: Option<WarmRuns>,
    ) -> Result<CheckResult> {
        let Self { problem, options, .. } = *self;
        let limits = self.limits();
        let passes =
            warm.as_ref().map(|warm| WarmPasses::new(warm, problem, limits.time, self.threads));
        let run = |input: &[u8], time: Duration| {
            if let Some(passes) = passes.as_ref().filter(|_| time == limits.time)
                && let Some(run) = passes.on(input)?
            {
                return Ok(run);
            }
            if let Some(warm) = warm.as_ref().filter(|_| time < limits.time)
                && let Some(observation) = warm.run(input, time)?
            {
                return Ok(observation.run);
            }
            let run = program.run(input, Limits { time, ..limits })?;
            // A package's time limit comes from timing its accepted submissions, which is slow. So programs
            // get the lowest limit that could result, and the true one is found only when one exceeds that.
            let had_whole_limit = time == limits.time && options.time_limit.is_none();
            if run.ending == Ending::TimedOut
                && had_whole_limit
                && let Some(time) = problem.settle_time_limit()?.filter(|&settled| settled > time)
            {
                return program.run(input, Limits { time, ..limits });
            }
            Ok(run)
        };
        self.judge_and_score(limits.time, &run)
    }

    /// Like [`judge`](Self::judge), but in a class every test is run first.
    fn judge_and_score(&mut self, time_limit: Duration, run: &RunProgram) -> Result<CheckResult> {
        if !self.is_for_class {
            return self.judge(time_limit, run);
        }
        let count = PassCount::new(self.problem, time_limit, run)?;
        let recall = |input: &[u8], time| count.run_on(input).map_or_else(|| run(input, time), Ok);
        let mut result = CheckResult { passed: count.passed, ..self.judge(time_limit, &recall)? };
        result.score.share = count.share;
        result.score.consider(&count, &[]);
        if count.cut_short > 0 {
            result.warnings.push(message!("grade-cut-short", count = count.cut_short));
        }
        Ok(result)
    }

    /// The stages that need only runs of the program: the verdict, the shrinking and the diagnosis.
    pub(crate) fn judge(&mut self, time_limit: Duration, run: &RunProgram) -> Result<CheckResult> {
        let Self { problem, options, .. } = *self;
        let trials = &mut Trials::new(problem, run, time_limit, self.threads);
        let may_skip_tests =
            options.random_tests.is_none() && !self.is_for_class && problem.built_in().is_some();
        let budget = if may_skip_tests { budgets::verdict::RANDOM_TESTS } else { Duration::MAX };
        let outcome = first_failure(trials, budget)?;
        let mut result = CheckResult {
            passed: outcome.passed,
            warnings: outcome.warnings,
            ..CheckResult::new(Verdict::Accepted)
        };
        let Some((index, first)) = outcome.failure else {
            if !options.tests.strict {
                let unmentioned = self.further_tests.unmentioned(problem, options);
                result.warnings.extend(unmentioned.warning(trials, self.is_for_class)?);
            }
            return Ok(result);
        };
        let test = FailedTest {
            verdict: first.verdict,
            number: index + 1,
            name: problem.tests()[index].name.clone(),
        };
        self.listener.failed(&test);

        self.announce(CheckStage::Shrinking);
        let smallest = shrink(trials, first)?;
        let diagnosis = diagnose(trials, index, &smallest, options, self.is_for_class)?;
        let differs = smallest.comparison.likeness != Likeness::Same;
        result.verdict = test.verdict;
        result.failure = Some(Failure {
            test,
            input: text::decode(&smallest.test.input),
            expected: smallest.test.expected(),
            actual: smallest.actual.clone(),
            ending: smallest.ending.clone(),
            first_difference: smallest.comparison.first_difference.filter(|_| differs),
            mistakes: diagnosis.mistakes,
            causes: diagnosis.causes,
            diagnosis: diagnosis.sentences,
            is_beyond_statement: smallest.test.relaxation().is_some(),
            shrunk: smallest.test.clone(),
        });
        Ok(result)
    }

    /// The stages that read the source: they add the lines and the fix to `result`. If the tools have
    /// been run already, what they found is `known`.
    fn find_fault(
        &mut self,
        build: &dyn Build,
        known: Option<Findings>,
        result: &mut CheckResult,
    ) -> Result<()> {
        self.announce(CheckStage::Localizing);
        let tests = &self.test_set();
        let findings = match (&result.failure, known) {
            (Some(failure), _) => localize::failed(build, tests, failure)?,
            (None, Some(known)) => known,
            (None, None) => localize::accepted(build, Some(tests).filter(|_| !self.is_for_class))?,
        };
        result.warnings.extend(findings.warnings.iter().cloned());
        if let Some(program) = &build.compilation().program
            && result.is_accepted()
            && self.has_own_reference
        {
            result.warnings.extend(self.further_tests.warning(&**program, tests)?);
        }
        let control = &self.options.control;
        let tell = |failure| localize::story(build, tests, failure, control);
        let mut story = None;
        if let Some(failure) = result.failure.as_ref().filter(|_| self.listener.wants_lines_early())
        {
            let story = story.insert(tell(failure)?);
            result.story = story.steps.clone();
            result.lines = story.places(&Place::best(findings.places.clone()));
            self.listener.located(result);
        }
        let repair = repair::repair(&repair::Request {
            build,
            tests,
            failing: result.failure.as_ref().map(|failure| &failure.shrunk),
            fresh: &|| self.further_tests.fresh(self.problem),
            derived: &|| self.further_tests.derived(self.problem),
            donors: self.donors,
            findings: &findings,
            time: if result.is_accepted() { Duration::ZERO } else { self.options.search_time },
            control,
        })?;
        result.lines = repair.places;
        result.fix = repair.fix;
        result.warnings.extend(repair.warning);
        let is_settled = result.fix.is_some()
            && result.lines.first().is_some_and(|place| place.confidence == Confidence::Sure);
        if let Some(failure) = result.failure.as_ref().filter(|_| !is_settled) {
            let story = story.map_or_else(|| tell(failure), Ok)?;
            result.lines = story.places(&result.lines);
            result.story = story.steps;
        }
        Ok(())
    }

    /// Whether `source` passes every test. Nothing else is found out, so this is quick.
    pub(crate) fn accepts(&self, backend: &dyn Backend, source: &Source) -> Result<bool> {
        let build = backend.build(source, self.build_settings())?;
        let Some(program) = &build.compilation().program else { return Ok(false) };
        let tests = self.test_set();
        let fails = |test: &Test| {
            let run = program.run(&test.input, tests.limits)?;
            Ok(((tests.verdict(test, &run) != Verdict::Accepted).then_some(()), run.time))
        };
        Ok(tests.find(tests.tests().iter(), Duration::MAX, fails)?.is_none())
    }

    fn build_settings(&self) -> BuildSettings {
        BuildSettings {
            flags: self.options.compiler_flags.clone(),
            memory_megabytes: self.limits().memory_megabytes,
            old_compilers: self.problem.judge().old_compilers,
        }
    }

    fn limits(&self) -> Limits {
        let usual = self.problem.limits(self.is_native);
        Limits {
            time: self.options.time_limit.unwrap_or(usual.time),
            memory_megabytes: self.options.memory_megabytes.unwrap_or(usual.memory_megabytes),
        }
    }

    fn test_set(&self) -> TestSet<'a> {
        TestSet { problem: self.problem, limits: self.limits(), threads: self.threads }
    }

    fn announce(&self, stage: CheckStage) {
        self.options.control.report(Progress::Checking(stage));
    }
}

#[cfg(test)]
mod tests;
