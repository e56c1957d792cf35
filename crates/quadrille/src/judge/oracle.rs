//! The test oracle of a problem: it makes tests, knows their answers and judges outputs.
//!
//! Each problem has its own type of case. The [`Oracle`] trait hides that type behind [`AnyCase`], so
//! that a checker can test, shrink and diagnose without knowing any puzzle.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use super::answer::{Format, judge, output_of, written};
use super::case::{AnyCase, Case};
use super::compare::{Compare, Comparison, Likeness};
use super::generate::{Generate, Origin, Test, TestOptions, own_test, plan, test_of};
use super::model::{Features, Mistake, Model};
use crate::text::InputError;

const FIRST_CASE_ONLY: Mistake = Mistake::new("mistake-first-case-only");

/// A model that any problem with this kind of case can use.
pub(crate) type ModelOf<C> = Model<C, Vec<<C as Case>::Answer>>;

/// What a kind of case offers so that a failure can be put into words.
pub(crate) trait Diagnose: Generate {
    /// See [`Oracle::models`].
    fn models(statement: &Self::Statement) -> Vec<ModelOf<Self>>;

    /// See [`Oracle::features`].
    fn features(&self) -> Features;
}

/// All that it takes to test a program on one problem. [`Problem::oracle`](super::Problem::oracle)
/// gives it. Its methods panic if they get the cases of another problem.
///
/// ```
/// use quadrille::judge::{Compare, Problem, TestOptions, Verdict};
///
/// let oracle = Problem::find("poj1077").unwrap().oracle();
/// let test = &oracle.tests(TestOptions::default(), 0)[0];
/// let comparison = oracle.compare(&test.cases, &test.expected, "rlrdr\n", Compare::Exact);
/// assert_eq!(Verdict::of(comparison.likeness), Verdict::Accepted);
/// ```
pub trait Oracle: Sync {
    /// The example, the designed tests, so many random ones, and then any beyond the statement.
    fn tests(&self, options: TestOptions, random_tests: usize) -> Vec<Test>;

    /// The test with this very input.
    ///
    /// # Errors
    /// If the input is wrong or ambiguous.
    fn read_test(&self, input: &str) -> Result<Test, InputError>;

    /// The test that holds these cases, if a test of this origin may have them.
    fn test_of(&self, origin: Origin, cases: &[AnyCase]) -> Option<Test>;

    /// How a program's output for `cases` compares with the `expected` one.
    fn compare(&self, cases: &[AnyCase], expected: &str, actual: &str, how: Compare) -> Comparison;

    /// Valid cases that are strictly simpler than this one, the simplest first.
    fn smaller(&self, case: &AnyCase) -> Vec<AnyCase>;

    /// What is notable about a case.
    fn features(&self, case: &AnyCase) -> Features;

    /// Models of the known mistakes. A mistake's first model is its most usual form.
    fn models(&self) -> Vec<Model>;
}

/// The oracle of the problem with the format `F`.
pub(crate) struct OracleOf<F>(pub(crate) PhantomData<fn() -> F>);

impl<F: Format<Case: Diagnose>> Oracle for OracleOf<F> {
    fn tests(&self, options: TestOptions, random_tests: usize) -> Vec<Test> {
        plan::<F>(options, random_tests).into_iter().map(erase_test).collect()
    }

    fn read_test(&self, input: &str) -> Result<Test, InputError> {
        own_test::<F>(input).map(erase_test)
    }

    fn test_of(&self, origin: Origin, cases: &[AnyCase]) -> Option<Test> {
        let cases: Vec<F::Case> = downcast_all(cases);
        let is_allowed = |case: &F::Case| case.keeps_within(&F::STATEMENT, origin.relaxation());
        cases.iter().all(is_allowed).then(|| erase_test(test_of::<F>(origin, cases)))
    }

    fn compare(&self, cases: &[AnyCase], expected: &str, actual: &str, how: Compare) -> Comparison {
        judge::<F>(&downcast_all(cases), expected, actual, how)
    }

    fn smaller(&self, case: &AnyCase) -> Vec<AnyCase> {
        downcast::<F::Case>(case).smaller(&F::STATEMENT).into_iter().map(erase).collect()
    }

    fn features(&self, case: &AnyCase) -> Features {
        downcast::<F::Case>(case).features()
    }

    fn models(&self) -> Vec<Model> {
        let stops_early = Model::after_another_case(FIRST_CASE_ONLY).showing(|cases, output| {
            let first = &cases[..1];
            let comparison = judge::<F>(first, &output_of::<F>(first), output, Compare::Tokens);
            comparison.likeness != Likeness::Different
        });
        let common = (!F::PROMISES_ONE_CASE).then_some(stops_early);
        let own = F::Case::models(&F::STATEMENT).into_iter();
        let all = common.into_iter().chain(own.map(|model| model.written_by(written::<F>)));
        all.map(|model| model.with_cases(downcast_all, erase)).collect()
    }
}

fn erase<C: Case>(case: C) -> AnyCase {
    AnyCase(Arc::new(case))
}

fn erase_test<C: Case>(Test { origin, cases, input, expected }: Test<C>) -> Test {
    Test { origin, cases: cases.into_iter().map(erase).collect(), input, expected }
}

fn downcast<C: Case>(case: &AnyCase) -> &C {
    <dyn Any>::downcast_ref(&*case.0).expect("the case is one of this problem")
}

fn downcast_all<C: Case>(cases: &[AnyCase]) -> Vec<C> {
    cases.iter().map(downcast).cloned().collect()
}
