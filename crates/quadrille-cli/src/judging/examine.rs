//! All that is done to one submission: the build, the verdict, the lines and the fix.

use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use quadrille::judge::Verdict;
use quadrille::message::Message;
use quadrille::{Threads, message};
use quadrille_runner::locate::{self, Findings};
use quadrille_runner::repair::{self, Repair, Request};
use quadrille_runner::{
    Build, Built, Confinement, Ending, Exam, Limits, PassCount, Program, Report, Run, Runner,
    Settings, Source, StandIn, Test,
};

use super::examined::{Examined, Judgement};
use super::posed::Posed;
use super::submission::Submission;

/// Hears of each result as soon as it is certain.
pub trait Listener {
    /// A test has failed, and the input is about to be shrunk.
    fn failed(&mut self, _verdict: Verdict, _test: usize, _name: Option<&Message>) {}

    fn judged(&mut self, _judgement: &Judgement) {}

    /// The search begins. What is returned is called for each edit that it tries.
    fn searching(&mut self) -> Box<dyn Fn() + Sync + '_> {
        Box::new(|| {})
    }
}

impl Listener for () {}

pub struct Examiner {
    pub posed: Posed,
    pub runner: Runner,
    /// It marks a class, so every test is run, and none again under the sanitizers unless that
    /// can change the verdict.
    pub is_marking: bool,
    pub fresh: OnceLock<Vec<Test>>,
}

impl Examiner {
    /// Each submission has a scratch folder of its own. A `confinement` is opened for its files.
    pub fn examine(
        &self,
        submission: &Submission,
        confinement: Option<Confinement>,
        threads: Threads,
        listener: &mut dyn Listener,
    ) -> io::Result<Examined> {
        let Posed { problem, options, .. } = &self.posed;
        let longest = problem.tests().iter().map(|test| test.answer.len()).max().unwrap_or(0);
        let runner = self.runner.apart(confinement.map(|it| submission.admitted(it)));
        let runner =
            runner.allowing_output(problem.output_limit().unwrap_or(0).max(2 * longest as u64));
        let usual = problem.limits(submission.is_native());
        let limits = Limits {
            time: options.time_limit.unwrap_or(usual.time),
            memory_megabytes: options.memory_megabytes.unwrap_or(usual.memory_megabytes),
        };
        let mut sitting = Sitting { examiner: self, runner, limits, threads, listener };
        match submission {
            Submission::Source(source) => sitting.examine(source),
            Submission::Program(program) => {
                let judgement = Ok(sitting.test(program, None)?);
                sitting.listener.judged(&judgement);
                Ok(Examined { judgement, warnings: Vec::new(), repair: Repair::default() })
            }
        }
    }
}

/// The examination of one submission.
struct Sitting<'a> {
    examiner: &'a Examiner,
    runner: Runner,
    limits: Limits,
    threads: Threads,
    listener: &'a mut dyn Listener,
}

impl Sitting<'_> {
    fn examine(&mut self, source: &Source) -> io::Result<Examined> {
        let (Examiner { posed, .. }, limits) = (self.examiner, self.limits);
        let source = &posed.problem.prepare(source, &self.runner)?;
        let (flags, old_compilers) =
            (posed.options.compiler_flags.clone(), posed.problem.judge().old_compilers);
        let settings = Settings { flags, memory_megabytes: limits.memory_megabytes, old_compilers };
        let build = &Build::new(&self.runner, source, settings)?;
        self.runner = build.runner().clone();
        let judgement = match build.outcome() {
            Built::Ready(program) => Ok(self.test(&program, StandIn::of(build)?)?),
            Built::Rejected(complaint) => Err(complaint),
        };
        // An edit whose output the checker chokes on is no fix.
        let verdict = |test: &Test, run: &Run| {
            posed.problem.verdict(test, run).unwrap_or(Verdict::WrongAnswer)
        };
        let exam =
            Exam { tests: posed.problem.tests(), verdict: &verdict, limits, threads: self.threads };
        std::thread::scope(|scope| {
            let dialect = scope.spawn(|| build.dialect_warnings());
            let mut examined = self.locate(build, &exam, judgement)?;
            examined.warnings.splice(..0, dialect.join().expect("no build panics")?);
            Ok(examined)
        })
    }

    fn test(&mut self, program: &Program, stand_in: Option<StandIn>) -> io::Result<Report> {
        let (Examiner { posed, is_marking, .. }, limits) = (self.examiner, self.limits);
        let runner = &self.runner.clone();
        let run = |input: &[u8], time: Duration| -> quadrille_runner::Result<Run> {
            let stand_in = stand_in.as_ref().filter(|_| time < limits.time);
            if let Some(run) = stand_in.map(|it| it.run(input, time)).transpose()?.flatten() {
                return Ok(run);
            }
            let run = runner.run(program, input, Limits { time, ..limits })?;
            let may_have_longer = time == limits.time && posed.options.time_limit.is_none();
            if run.ending == Ending::TimedOut
                && may_have_longer
                && let Some(time) = posed.problem.settle_time_limit()?.filter(|&it| it > time)
            {
                return Ok(runner.run(program, input, Limits { time, ..limits })?);
            }
            Ok(run)
        };
        if !is_marking {
            return self.judge(&run);
        }
        let marks = PassCount::new(&*posed.problem, limits.time, &run)?;
        let mut report =
            self.judge(&|input, time| marks.run_on(input).map_or_else(|| run(input, time), Ok))?;
        report.passed = marks.passed;
        report.warnings.extend(
            (marks.cut_short > 0).then(|| message!("grade-cut-short", count = marks.cut_short)),
        );
        Ok(report)
    }

    fn judge(
        &mut self,
        run: &(dyn Fn(&[u8], Duration) -> quadrille_runner::Result<Run> + Sync),
    ) -> io::Result<Report> {
        let Examiner { posed, is_marking, .. } = self.examiner;
        let on_verdict =
            &mut |verdict, test, name: Option<&Message>| self.listener.failed(verdict, test, name);
        let how = (self.limits.time, self.threads, *is_marking);
        Ok(quadrille_runner::judge(&*posed.problem, &posed.options, how, run, on_verdict)?)
    }

    fn locate(
        &mut self,
        build: &Build,
        exam: &Exam,
        mut judgement: Judgement,
    ) -> io::Result<Examined> {
        let is_accepted =
            |judgement: &Judgement| judgement.as_ref().is_ok_and(|it| it.failure.is_none());
        // With `--strict`, what the sanitizers find is part of the verdict.
        let mut audit = None;
        if is_accepted(&judgement)
            && self.examiner.posed.options.tests.strict
            && let Some(sanitized) = &audit.insert(locate::accepted(build, Some(exam))?).sanitized
        {
            let run =
                |input: &[u8], time| Ok(sanitized.run(input, Limits { time, ..exam.limits })?);
            judgement = Ok(self.judge(&run)?);
        }
        self.listener.judged(&judgement);

        let failure = judgement.as_ref().ok().and_then(|report| report.failure.as_ref());
        let failing = failure.map(|it| it.shrunk.clone());
        let time = if is_accepted(&judgement) {
            Duration::ZERO
        } else {
            self.examiner.posed.options.search_time
        };
        let audited = Some(exam).filter(|_| !self.examiner.is_marking);
        let findings = match failure.zip(failing.as_ref()) {
            Some((failure, test)) => {
                locate::failed(build, exam, test, &failure.actual, &failure.ending)
            }
            None if judgement.is_err() => Ok(locate::rejected(build)),
            None => audit.map_or_else(|| locate::accepted(build, audited), Ok),
        };
        let located = findings.and_then(|mut findings| {
            let mut repair = self.repair(build, exam, failing.as_ref(), &findings, time)?;
            findings.warnings.extend(repair.warning.take());
            Ok((repair, findings.warnings))
        });
        let (repair, warnings) = match located {
            // The verdict stands, whatever goes wrong after it.
            Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                (Repair::default(), vec![message!("check-not-located", cause = &error)])
            }
            located => located?,
        };
        Ok(Examined { judgement, warnings, repair })
    }

    fn repair(
        &mut self,
        build: &Build,
        exam: &Exam,
        failing: Option<&Test>,
        findings: &Findings,
        time: Duration,
    ) -> io::Result<Repair> {
        let Examiner { posed, fresh, .. } = self.examiner;
        let fresh = if time.is_zero() {
            &[][..]
        } else {
            fresh.get_or_init(|| {
                let mut fresh = posed.problem.fresh_tests();
                fresh.retain(|test| {
                    posed.problem.tests().iter().all(|known| known.input != test.input)
                });
                fresh
            })
        };
        let on_try = &*self.listener.searching();
        repair::repair(&Request { build, exam, failing, fresh, findings, time, on_try })
    }
}
