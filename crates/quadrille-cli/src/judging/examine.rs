//! All that is done to one submission: the build, the verdict, the lines and the fix.

use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use quadrille::judge::{CheckOptions, Report, Run, Verdict};
use quadrille::{Threads, message};
use quadrille_runner::locate::{self, Findings};
use quadrille_runner::repair::{self, Repair, Request};
use quadrille_runner::{
    Build, Built, Confinement, Exam, Limits, Program, Runner, Settings, Source, StandIn, Test,
};

use super::examined::{Examined, Judgement};
use super::marking::Marks;
use super::posed::Posed;
use super::submission::Submission;

/// What is not machine code gets at least this much time, and this much more memory.
const INTERPRETER: Limits = Limits { time: Duration::from_secs(3), memory_megabytes: 64 };

/// Hears of each result as soon as it is certain.
pub trait Listener {
    /// A test has failed, and the input is about to be shrunk.
    fn failed(&mut self, _verdict: Verdict, _test: usize) {}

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
    /// What the user wants in place of the judge's limits.
    pub time_limit: Option<Duration>,
    pub memory_megabytes: Option<u64>,
    pub flags: Vec<String>,
    pub search_time: Duration,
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
        let longest = self.posed.tests.iter().map(|test| test.expected.len()).max().unwrap_or(0);
        let runner = self.runner.apart(confinement.map(|it| submission.admitted(it)));
        let runner = runner.allowing_output(2 * longest as u64);
        let (limits, mut options) = (self.limits(submission), self.posed.options.clone());
        (options.time_limit, options.threads) = (limits.time, threads);
        let mut sitting = Sitting { examiner: self, runner, limits, options, listener };
        match submission {
            Submission::Source(source) => sitting.examine(source),
            Submission::Program(program) => {
                let judgement = Ok(sitting.test(program, None)?);
                sitting.listener.judged(&judgement);
                Ok(Examined { judgement, warnings: Vec::new(), repair: Repair::default() })
            }
        }
    }

    fn limits(&self, submission: &Submission) -> Limits {
        let judge = self.posed.judge();
        let (mut time, mut megabytes) = (judge.time_limit, judge.memory_megabytes);
        if !submission.is_native() {
            time = time.max(INTERPRETER.time);
            megabytes = megabytes.saturating_add(INTERPRETER.memory_megabytes);
        }
        let memory_megabytes = self.memory_megabytes.unwrap_or(megabytes);
        Limits { time: self.time_limit.unwrap_or(time), memory_megabytes }
    }
}

/// The examination of one submission.
struct Sitting<'a> {
    examiner: &'a Examiner,
    runner: Runner,
    limits: Limits,
    options: CheckOptions,
    listener: &'a mut dyn Listener,
}

impl Sitting<'_> {
    fn examine(&mut self, source: &Source) -> io::Result<Examined> {
        let (Examiner { posed, flags, .. }, limits) = (self.examiner, self.limits);
        let (flags, old_compilers) = (flags.clone(), posed.judge().old_compilers);
        let settings = Settings { flags, memory_megabytes: limits.memory_megabytes, old_compilers };
        let build = &Build::new(&self.runner, source, settings)?;
        self.runner = build.runner().clone();
        let judgement = match build.outcome() {
            Built::Ready(program) => Ok(self.test(&program, StandIn::of(build)?)?),
            Built::Rejected(complaint) => Err(complaint),
        };
        // An edit whose output the checker chokes on is no fix.
        let verdict =
            |test: &Test, run: &Run| posed.verdict(test, run).unwrap_or(Verdict::WrongAnswer);
        let exam =
            Exam { tests: &posed.tests, verdict: &verdict, limits, threads: self.options.threads };
        std::thread::scope(|scope| {
            let dialect = scope.spawn(|| build.dialect_warnings());
            let mut examined = self.locate(build, &exam, judgement)?;
            examined.warnings.splice(..0, dialect.join().expect("no build panics")?);
            Ok(examined)
        })
    }

    fn test(&mut self, program: &Program, stand_in: Option<StandIn>) -> io::Result<Report> {
        let (Examiner { posed, is_marking, .. }, limits) = (self.examiner, self.limits);
        let run = |input: &str, time: Duration| {
            let stand_in = stand_in.as_ref().filter(|_| time < limits.time);
            let quick = stand_in.map(|it| it.run(input, time)).transpose()?.flatten();
            quick.map_or_else(|| self.runner.run(program, input, Limits { time, ..limits }), Ok)
        };
        let on_verdict = &mut |verdict, test| self.listener.failed(verdict, test);
        if !is_marking {
            return posed.check(&self.options, &run, on_verdict);
        }
        let marks = Marks::of(posed, limits.time, run)?;
        let recall = |input: &str, time| marks.run_on(input).map_or_else(|| run(input, time), Ok);
        let mut report = posed.check(&self.options, &recall, on_verdict)?;
        report.passed = marks.passed;
        let unsure = message!("grade-cut-short", count = marks.unsure).text(self.options.language);
        report.warnings.extend((marks.unsure > 0).then_some(unsure));
        Ok(report)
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
            && self.options.tests.strict
            && let Some(sanitized) = &audit.insert(locate::accepted(build, Some(exam))?).sanitized
        {
            let run = |input: &str, time| sanitized.run(input, Limits { time, ..exam.limits });
            let on_verdict = &mut |verdict, test| self.listener.failed(verdict, test);
            judgement = Ok(self.examiner.posed.check(&self.options, &run, on_verdict)?);
        }
        self.listener.judged(&judgement);

        let failure = judgement.as_ref().ok().and_then(|report| report.failure.as_ref());
        let failing =
            failure.map(|it| Test { input: it.input.clone(), expected: it.expected.clone() });
        let time = if is_accepted(&judgement) { Duration::ZERO } else { self.examiner.search_time };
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
        let fresh =
            if time.is_zero() { &[][..] } else { fresh.get_or_init(|| posed.fresh_tests()) };
        let on_try = &*self.listener.searching();
        repair::repair(&Request { build, exam, failing, fresh, findings, time, on_try })
    }
}
