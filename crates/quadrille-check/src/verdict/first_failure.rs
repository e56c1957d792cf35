//! Runs the tests up to the first one that the program gets wrong.

use std::rc::Rc;
use std::time::Duration;

use quadrille::judge::{Likeness, Origin, Verdict};
use quadrille::message;
use quadrille::message::Message;

use super::trials::{Trial, Trials};
use crate::error::Result;
use crate::test::Test;

/// What came of running the tests in order.
#[derive(Default)]
pub(crate) struct Outcome {
    /// How many tests passed before the first failure.
    pub(crate) passed: usize,
    /// The trial that decides the verdict, with the index of its test.
    pub(crate) failure: Option<(usize, Rc<Trial>)>,
    pub(crate) warnings: Vec<Message>,
}

/// Runs the problem's tests, and gives the random ones `random_budget` together.
///
/// It goes on past a failure in white space alone, since that may hide a wrong answer on a later test.
pub(crate) fn first_failure(trials: &mut Trials, random_budget: Duration) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    let mut skipped = 0;
    let mut start = 0;
    let is_random = |test: &Test| test.origin == Origin::Random;
    for batch in trials.problem.tests().chunk_by(|one, other| is_random(one) == is_random(other)) {
        let is_budgeted = is_random(&batch[0]);
        trials.set_budget(if is_budgeted { random_budget } else { Duration::MAX });
        let mut tried = 0;
        while tried < batch.len() && !trials.is_out_of_time() {
            let has_failed = outcome.failure.is_some();
            let found =
                trials.find(batch[tried..].iter().cloned(), trials.full_limit, |trial| {
                    let is_accepted = trial.verdict == Verdict::Accepted;
                    tried += 1;
                    outcome.passed += usize::from(is_accepted && !has_failed);
                    trial.is_wrong() || !has_failed && !is_accepted
                })?;
            if let Some((_, trial)) = found {
                let is_wrong = trial.is_wrong();
                outcome.failure = Some((start + tried - 1, trial));
                if is_wrong {
                    return Ok(with_warnings(outcome, trials, 0));
                }
            }
        }
        skipped += batch.len() - tried;
        start += batch.len();
    }
    Ok(with_warnings(outcome, trials, skipped))
}

fn with_warnings(mut outcome: Outcome, trials: &Trials, skipped: usize) -> Outcome {
    let lacks_newline = |trial: &Rc<Trial>| {
        trial.verdict == Verdict::Accepted
            && trial.comparison.likeness == Likeness::LacksFinalNewline
    };
    if trials.all().any(lacks_newline) {
        outcome.warnings.push(message!("check-no-final-newline"));
    }
    if skipped > 0 {
        outcome.warnings.push(message!("check-tests-skipped", skipped));
    }
    outcome
}
