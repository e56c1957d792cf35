//! The tests beyond the suite, on which no verdict rests.

use std::sync::OnceLock;

use quadrille::judge::Verdict;
use quadrille::message::Message;
use quadrille::{message, text};

use crate::backend::Program;
use crate::budgets::derived as budgets;
use crate::diagnose::Unmentioned;
use crate::error::Result;
use crate::options::Options;
use crate::problem::Problem;
use crate::test::Test;
use crate::test_set::TestSet;

/// An accepted program gets a warning if it differs from the reference on so many derived inputs.
const LEAST_DIFFERENCES: usize = 3;

/// Each kind is made when it is first needed, and once for a whole class.
#[derive(Default)]
pub(crate) struct FurtherTests {
    fresh: OnceLock<Vec<Test>>,
    derived: OnceLock<Vec<Test>>,
    unmentioned: OnceLock<Unmentioned>,
}

impl FurtherTests {
    pub(super) fn fresh(&self, problem: &dyn Problem) -> &[Test] {
        self.fresh.get_or_init(|| {
            let mut fresh = problem.fresh_tests();
            fresh.retain(|test| problem.tests().iter().all(|known| known.input != test.input));
            fresh
        })
    }

    pub(super) fn derived(&self, problem: &dyn Problem) -> &[Test] {
        self.derived.get_or_init(|| problem.derived_tests())
    }

    pub(super) fn unmentioned(&self, problem: &dyn Problem, options: &Options) -> &Unmentioned {
        self.unmentioned.get_or_init(|| Unmentioned::of(problem, options))
    }

    /// A warning if an accepted `program` differs from the reference on several derived inputs.
    pub(super) fn warning(
        &self,
        program: &dyn Program,
        tests: &TestSet,
    ) -> Result<Option<Message>> {
        let derived = self.derived(tests.problem);
        let verdicts = tests
            .verdicts(derived, budgets::RUNS, |test| program.run(&test.input, tests.limits))?;
        let is_wrong = |verdict| matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let differing: Vec<_> =
            derived.iter().zip(&verdicts).filter(|&(_, &verdict)| is_wrong(verdict)).collect();
        let shortest =
            differing.iter().map(|(test, _)| &test.input).min_by_key(|input| input.len());
        Ok(shortest.filter(|_| differing.len() >= LEAST_DIFFERENCES).map(|input| {
            message!(
                "repair-accepted-differs",
                count = differing.len(),
                tried = verdicts.len(),
                input = format!("{:?}", text::decode(input))
            )
        }))
    }
}
