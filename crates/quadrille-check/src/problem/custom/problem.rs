//! A problem of the user's own, ready for judging.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use quadrille::Threads;
use quadrille::judge::{Comparison, Judge, Likeness};

use super::bytes::without_crlf;
use super::derived::derived_inputs;
use super::generator::Generator;
use super::judging::Judging;
use super::jury_program::JuryProgram;
use super::package::PackageLimits;
use super::resources::Resources;
use super::scheme::Scheme;
use super::simpler::simpler_bytes;
use crate::budgets;
use crate::error::Result;
use crate::options::Options;
use crate::problem::interface::{Problem, SimplerTest, equal_shares, usual_limits};
use crate::run::{Ending, Limits};
use crate::source::Source;
use crate::test::Test;

/// The answer to an input, if that is valid, and the time that it took to find that out.
type Answered = (Option<Vec<u8>>, Duration);

/// A folder of tests or a package, with its limits and its programs.
pub(crate) struct CustomProblem {
    pub(super) name: String,
    /// Those that were given, and then those that were generated.
    pub(super) tests: Vec<Test>,
    pub(super) given_tests: usize,
    pub(super) judging: Judging,
    pub(super) reference: Option<Arc<JuryProgram>>,
    pub(super) generator: Option<JuryProgram>,
    pub(super) validators: Vec<JuryProgram>,
    pub(super) package: Option<(PackageLimits, Arc<Resources>)>,
    /// The limits that a folder's settings give for machine code.
    pub(super) limits: Option<Limits>,
    /// What the tests are worth, unless all are worth the same.
    pub(super) scheme: Option<Scheme>,
    /// The name by which the `scheme` knows each of the given tests.
    pub(super) file_names: Vec<String>,
    /// The last seed that the generator has had.
    pub(super) last_seed: u64,
    pub(super) threads: Threads,
    /// What the jury has said of shrunk inputs, by their group. A class shrinks to the same few.
    pub(super) answers: Mutex<HashMap<(Vec<u8>, usize), Answered>>,
}

impl CustomProblem {
    /// A problem that has no tests yet, and no programs but those of its `judging`.
    pub(super) fn judged_by(judging: Judging, options: &Options) -> Self {
        Self {
            name: String::new(),
            tests: Vec::new(),
            given_tests: 0,
            reference: judging.solutions.first().cloned(),
            judging,
            generator: None,
            validators: Vec::new(),
            package: None,
            limits: None,
            scheme: None,
            file_names: Vec::new(),
            last_seed: options.tests.seed,
            threads: options.threads,
            answers: Default::default(),
        }
    }

    /// What its package adds to submissions and asks of them, if it is a package.
    pub(crate) fn resources(&self) -> Option<Arc<Resources>> {
        self.package.as_ref().map(|(_, resources)| resources.clone())
    }

    pub(super) fn generator(&self) -> Option<Generator<'_>> {
        let (generator, reference) = self.generator.as_ref().zip(self.reference.as_deref())?;
        // A package's validators may be of a kind that cannot be run here.
        let validators =
            if self.can_validate() { self.validators_for(0).collect() } else { Vec::new() };
        Some(Generator { generator, reference, validators, threads: self.threads })
    }

    /// Each input validator, with its arguments for the tests of a group.
    pub(super) fn validators_for(
        &self,
        group: usize,
    ) -> impl Iterator<Item = (&JuryProgram, &[String])> {
        let arguments = &self.judging.groups[group].0.input_arguments;
        self.validators.iter().map(|validator| (validator, arguments.of(validator.path())))
    }

    fn can_validate(&self) -> bool {
        !self.validators.is_empty() && self.validators.iter().all(|each| each.program().is_ok())
    }

    /// The test with this `input`, in the group of the test that it was cut from.
    fn shrunk(&self, input: Vec<u8>, from: &Test, jury_time: &Cell<Duration>) -> Option<Test> {
        let is_same = |test: &&Test| *test.input == *input && test.group == from.group;
        if let Some(known) = self.tests.iter().find(is_same) {
            return Some(known.clone());
        }
        let answers = || self.answers.lock().expect("no check panics");
        let key = (input, from.group);
        let known = answers().get(&key).cloned();
        let (answer, time) =
            known.unwrap_or_else(|| self.ask_jury(&key.0, from.group, budgets::shrink::JURY_RUNS));
        // A remembered answer is charged too, so that one check's result does not depend on another's.
        jury_time.set(jury_time.get().saturating_sub(time.max(budgets::problem::LEAST_JURY_RUN)));
        let test =
            answer.as_ref().map(|answer| Test { group: from.group, ..Test::new(&key.0, answer) });
        if key.0.len() <= budgets::shrink::MOST_BYTES {
            answers().insert(key, (answer, time));
        }
        test
    }

    /// The answer to a derived input, unless the jury refuses it or answers it in two ways.
    fn steady_answer(&self, input: &[u8], group: usize) -> Answered {
        let ask = || self.ask_jury(input, group, 2 * budgets::derived::REFERENCE_RUN);
        let (answer, time) = ask();
        let is_blank = |answer: &[u8]| answer.trim_ascii().is_empty();
        // A reference that is silent here, and on no given test, has most likely given up.
        let may_be_blank = self.tests.iter().any(|test| is_blank(&test.answer));
        let answer = answer.filter(|answer| may_be_blank || !is_blank(answer));
        (answer.filter(|answer| ask().0.as_ref() == Some(answer)), 2 * time)
    }

    /// The reference gets half of the time `most`, and a program that cannot be run is charged all.
    fn ask_jury(&self, input: &[u8], group: usize, most: Duration) -> Answered {
        let mut used = Duration::ZERO;
        for (validator, arguments) in self.validators_for(group).filter(|_| self.can_validate()) {
            // A validator that cannot be run uses up the budget, or it would be asked for ever.
            let Ok((is_valid, execution)) = validator.validate(input, arguments) else {
                return (None, most);
            };
            used += execution.time;
            if !is_valid {
                return (None, used);
            }
        }
        match self.reference.as_ref().map(|reference| reference.execute(&[], input, most / 2)) {
            Some(Ok(run)) => (
                (run.ending == Ending::Success).then(|| without_crlf(&run.output)),
                used + run.time,
            ),
            _ => (None, most),
        }
    }
}

impl Problem for CustomProblem {
    fn name(&self) -> &str {
        &self.name
    }

    fn tests(&self) -> &[Test] {
        &self.tests
    }

    fn given_tests(&self) -> usize {
        self.given_tests
    }

    /// There are none without a generator, or if the jury's programs fail.
    fn fresh_tests(&self) -> Vec<Test> {
        let make = |generator: Generator| {
            use budgets::repair::{FRESH_TESTS, GENERATING};
            generator.tests(self.last_seed, FRESH_TESTS, GENERATING, &mut Vec::new()).ok()
        };
        self.generator().and_then(make).unwrap_or_default()
    }

    /// They come from the group of the shortest test, since other groups may have other rules.
    fn derived_tests(&self) -> Vec<Test> {
        let is_wanted = self.generator.is_none()
            && self.reference.as_ref().is_some_and(|reference| reference.program().is_ok());
        let shortest = self.tests.iter().min_by_key(|test| test.input.len());
        let Some(&Test { group, .. }) = shortest.filter(|_| is_wanted) else { return Vec::new() };
        let in_group = self.tests.iter().filter(|test| test.group == group);
        let given: Vec<_> = in_group.map(|test| &*test.input).collect();
        let inputs = derived_inputs(&given, budgets::derived::TESTS, self.last_seed);

        let mut tests = Vec::new();
        let mut budget = budgets::derived::ANSWERING;
        let answer = |(): &mut (), input: &Vec<u8>| {
            let (answer, time) = self.steady_answer(input, group);
            (answer.map(|answer| Test { group, ..Test::new(input, answer) }), time)
        };
        let keep = |(test, time): (Option<Test>, Duration)| {
            tests.extend(test);
            budget = budget.saturating_sub(time);
            if budget.is_zero() { Err(()) } else { Ok(()) }
        };
        // Running out of time only makes the tests fewer.
        let _ = self.threads.map_in_order(inputs.iter(), || (), answer, keep);
        tests
    }

    fn right_sources(&self) -> Vec<Source> {
        let solutions = self.judging.solutions.iter();
        let sources = solutions.filter_map(|solution| solution.source());
        sources.take(budgets::donors::MOST).collect()
    }

    fn judge(&self) -> Judge {
        let mut judge = Judge::UNKNOWN;
        judge.takes_any_class = self.package.is_some();
        if let Some(limits) = self.limits {
            judge.time_limit = limits.time;
            judge.memory_megabytes = limits.memory_megabytes;
        }
        judge
    }

    /// A package's limits hold for every language.
    fn limits(&self, is_native: bool) -> Limits {
        match &self.package {
            Some((limits, _)) => limits.so_far(),
            None => usual_limits(self.judge(), is_native),
        }
    }

    fn settle_time_limit(&self) -> Result<Option<Duration>> {
        let Some((limits, _)) = &self.package else { return Ok(None) };
        limits.settle_time(&self.tests[..self.given_tests]).map(Some)
    }

    fn output_limit(&self) -> Option<u64> {
        self.package.as_ref().map(|(limits, _)| limits.output_bytes)
    }

    fn compare(&self, test: &Test, output: &[u8]) -> Comparison {
        self.judging.compare(test, output)
    }

    fn judge_output(&self, test: &Test, output: &[u8]) -> Result<Comparison> {
        match self.judging.judge(test, output) {
            // Only a shrunk test has no name. A checker that fails on it takes nothing from the verdict.
            Err(error) if test.name.is_none() && !error.is_stop() => {
                Ok(Comparison { likeness: Likeness::Same, ..self.compare(test, output) })
            }
            comparison => comparison,
        }
    }

    fn partial_credit(&self, test: &Test, output: &[u8]) -> Result<f64> {
        self.judging.partial_credit(test, output)
    }

    fn has_own_scoring(&self) -> bool {
        self.scheme.is_some()
    }

    fn score(&self, credits: &[f64]) -> f64 {
        let by_name = self.file_names.iter().map(String::as_str).zip(credits.iter().copied());
        self.scheme
            .as_ref()
            .map_or(equal_shares(credits), |scheme| scheme.share(&by_name.collect()))
    }

    /// The shorter tests, the shortest first, and then inputs that are made by cutting this one.
    fn simpler<'a>(
        &'a self,
        test: &'a Test,
        jury_time: &'a Cell<Duration>,
    ) -> Box<dyn Iterator<Item = SimplerTest<'a>> + 'a> {
        let mut shorter: Vec<_> =
            self.tests.iter().filter(|known| known.input.len() < test.input.len()).collect();
        shorter.sort_by_key(|known| known.input.len());
        let shorter =
            shorter.into_iter().map(|known| -> SimplerTest { Box::new(|| Some(known.clone())) });

        let can_cut = move |_: &&Test| {
            self.can_validate()
                && self.reference.as_ref().is_some_and(|each| each.program().is_ok())
        };
        let cut = [test].into_iter().filter(can_cut).flat_map(|test| simpler_bytes(&test.input));
        let cut = cut.take_while(|_| !jury_time.get().is_zero());
        Box::new(shorter.chain(cut.map(move |input| -> SimplerTest {
            Box::new(move || self.shrunk(input, test, jury_time))
        })))
    }
}
