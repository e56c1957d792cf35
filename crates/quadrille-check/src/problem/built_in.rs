//! One of Quadrille's own problems, whose oracle makes its tests and their answers.

use std::cell::Cell;
use std::time::Duration;

use quadrille::judge::{self, AnyCase, Compare, Comparison, Judge, Oracle, stretches, without};

use quadrille::message;

use super::input::read_test;
use super::interface::{Problem, SimplerTest};
use crate::budgets;
use crate::error::{Error, Result};
use crate::options::Options;
use crate::run::output_text;
use crate::test::Test;

/// One of Quadrille's problems, with its tests.
pub(crate) struct BuiltIn {
    problem: judge::Problem,
    compare: Compare,
    test_options: judge::TestOptions,
    tests: Vec<Test>,
    given_tests: usize,
}

impl BuiltIn {
    /// The user's inputs come first. A class gets fewer random tests than one program does.
    pub(crate) fn new(
        problem: judge::Problem,
        options: &Options,
        is_for_class: bool,
    ) -> Result<Self> {
        if options.jury_programs().next().is_some() || options.tolerance.is_some() {
            return Err(Error::Problem(message!("jury-needs-folder", name = problem.name())));
        }
        let given = options.inputs.iter().map(|path| read_test(problem, path));
        let mut tests = given.collect::<Result<Vec<_>>>()?;
        let usual = if is_for_class || problem.has_many_answers() {
            budgets::problem::FEW_RANDOM_TESTS
        } else {
            budgets::problem::RANDOM_TESTS
        };
        let given_tests = tests.len();
        let planned = problem.oracle().tests(options.tests, options.random_tests.unwrap_or(usual));
        tests.extend(planned.into_iter().map(Test::from));
        let compare = options.compare.unwrap_or(problem.judge().usual_compare());
        Ok(Self { problem, compare, test_options: options.tests, tests, given_tests })
    }

    fn oracle(&self) -> &'static dyn Oracle {
        self.problem.oracle()
    }
}

impl Problem for BuiltIn {
    fn name(&self) -> &str {
        self.problem.name()
    }

    fn tests(&self) -> &[Test] {
        &self.tests
    }

    fn given_tests(&self) -> usize {
        self.given_tests
    }

    fn fresh_tests(&self) -> Vec<Test> {
        let mut options = self.test_options;
        options.seed = !options.seed;
        let tests = self.oracle().tests(options, budgets::repair::FRESH_TESTS);
        tests.into_iter().map(Test::from).collect()
    }

    fn judge(&self) -> Judge {
        self.problem.judge()
    }

    fn compare(&self, test: &Test, output: &[u8]) -> Comparison {
        self.oracle().compare(&test.cases, &test.expected(), &output_text(output), self.compare)
    }

    /// Files with fewer cases, and then files with one case made simpler.
    fn simpler<'a>(
        &'a self,
        test: &'a Test,
        _: &'a Cell<Duration>,
    ) -> Box<dyn Iterator<Item = SimplerTest<'a>> + 'a> {
        let cases = &*test.cases;
        let fewer_cases = stretches(cases.len()).skip(1).map(|stretch| without(cases, stretch));
        let is_small = test.input.len() <= budgets::shrink::MOST_BYTES;
        let simpler_case = (0..cases.len()).filter(move |_| is_small).flat_map(move |at| {
            let replace = move |case| [&cases[..at], &[case], &cases[at + 1..]].concat();
            self.oracle().smaller(&cases[at]).into_iter().map(replace)
        });
        Box::new(fewer_cases.chain(simpler_case).map(move |cases: Vec<AnyCase>| -> SimplerTest {
            Box::new(move || self.oracle().test_of(test.origin, &cases).map(Test::from))
        }))
    }

    fn built_in(&self) -> Option<judge::Problem> {
        Some(self.problem)
    }
}
