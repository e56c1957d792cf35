//! The stages that need only runs of the program: the verdict, the shrinking and the diagnosis.

use std::time::Duration;

use quadrille::Threads;
use quadrille::judge::{Likeness, Verdict};
use quadrille::message::Message;
use quadrille::text;

use crate::budgets;
use crate::diagnose::{diagnose, unmentioned_inputs};
use crate::error::Result;
use crate::options::Options;
use crate::problem::Problem;
use crate::result::{Failure, Report};
use crate::run::RunProgram;
use crate::shrink::shrink;
use crate::verdict::{Trials, first_failure};

/// Tests a program, and if it fails, shrinks the input and names the mistake.
pub fn judge(
    problem: &dyn Problem,
    options: &Options,
    (time_limit, threads, is_for_class): (Duration, Threads, bool),
    run: &RunProgram,
    on_verdict: &mut dyn FnMut(Verdict, usize, Option<&Message>),
) -> Result<Report> {
    let trials = &mut Trials::new(problem, run, time_limit, threads);
    let may_skip = options.random_tests.is_none() && !is_for_class && problem.built_in().is_some();
    let random_budget = if may_skip { budgets::verdict::RANDOM_TESTS } else { Duration::MAX };
    let outcome = first_failure(trials, random_budget)?;
    let mut report = Report { passed: outcome.passed, failure: None, warnings: outcome.warnings };
    let Some((index, first)) = outcome.failure else {
        if !options.tests.strict {
            report.warnings.extend(unmentioned_inputs(trials, options)?);
        }
        return Ok(report);
    };
    let test_name = problem.tests()[index].name.clone();
    on_verdict(first.verdict, index + 1, test_name.as_ref());

    let is_beyond_statement = first.test.relaxation().is_some();
    let smallest = shrink(trials, first)?;
    let diagnosis = diagnose(trials, index, &smallest, options)?;
    let comparison = &smallest.comparison;
    report.failure = Some(Failure {
        verdict: smallest.verdict,
        test_number: index + 1,
        test_name,
        shrunk: smallest.test.clone(),
        input: text::decode(&smallest.test.input),
        expected: smallest.test.expected(),
        actual: smallest.actual.clone(),
        ending: smallest.ending.clone(),
        first_difference: comparison
            .first_difference
            .filter(|_| comparison.likeness != Likeness::Same),
        mistakes: diagnosis.mistakes,
        diagnosis: diagnosis.sentences,
        is_beyond_statement,
    });
    Ok(report)
}
