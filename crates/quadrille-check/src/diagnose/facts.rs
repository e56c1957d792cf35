//! Says what the runs show when no known mistake fits. It states counts, and guesses no cause.

use std::rc::Rc;

use quadrille::judge::{Basis, Comparison, Features, Likeness, Oracle, Verdict, first_difference};
use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use crate::budgets;
use crate::error::Result;
use crate::run::Ending;
use crate::test::Test;
use crate::verdict::{Trial, Trials};

/// A pattern is reported only with this many inputs on each side of it.
const LEAST_ON_EACH_SIDE: usize = 4;

pub(super) fn known(
    trials: &mut Trials,
    failure: &Trial,
    evidence: &[Rc<Trial>],
) -> Result<Vec<Message>> {
    let fails = |trial: &Trial| match failure.verdict {
        Verdict::PresentationError => trial.verdict == Verdict::PresentationError,
        _ => trial.is_wrong(),
    };
    let mut sentences = vec![what_happens(failure)];
    if let Some(problem) = trials.problem.built_in() {
        sentences.extend(patterns(trials, problem.oracle(), &failure.test, evidence, fails)?);
    }
    Ok(sentences)
}

/// Says when the program `fails`: only after another case, in some circumstance, or from some size on.
fn patterns(
    trials: &mut Trials,
    oracle: &dyn Oracle,
    failing: &Test,
    evidence: &[Rc<Trial>],
    fails: impl Fn(&Trial) -> bool,
) -> Result<Vec<Message>> {
    let mut sentences = Vec::new();
    trials.set_budget(budgets::diagnose::SINGLE_CASES);
    let alone =
        failing.cases.chunks(1).map(|case| oracle.test_of(failing.origin, case).map(Test::from));
    if failing.cases.len() > 1
        && let Some(alone) = alone.collect()
        && trials.is_never(alone, &fails)?
    {
        sentences.push(message!("check-only-after-another"));
    }

    let singles = evidence.iter().filter(|trial| trial.test.cases.len() == 1);
    let singles: Vec<_> =
        singles.map(|trial| (oracle.features(&trial.test.cases[0]), fails(trial))).collect();
    if singles.iter().filter(|&&(_, has_failed)| has_failed).count() >= LEAST_ON_EACH_SIDE {
        let shown: Vec<_> = failing.cases.iter().map(|case| oracle.features(case)).collect();
        sentences.extend(common_circumstances(&shown, &singles));
        sentences.extend(size_threshold(&shown, &singles));
    }
    Ok(sentences)
}

fn what_happens(Trial { test, actual, ending, comparison, .. }: &Trial) -> Message {
    let is_output_right = comparison.likeness != Likeness::Different;
    match ending {
        Ending::Crashed(_) if is_output_right => message!("check-right-but-crashes"),
        Ending::TimedOut if is_output_right => message!("check-right-but-hangs"),
        Ending::Crashed(_) => message!("check-crashes"),
        Ending::TimedOut => {
            message!("check-hangs")
        }
        Ending::Flooded => message!("check-floods"),
        Ending::OutOfMemory(_) => message!("check-hungry"),
        Ending::Success if actual.trim().is_empty() => {
            message!("check-prints-nothing")
        }
        Ending::Success => first_wrong_cell(comparison, &test.expected(), actual),
    }
}

fn first_wrong_cell(comparison: &Comparison, expected: &str, actual: &str) -> Message {
    match &comparison.basis {
        Basis::Replay(Some(why)) => message!("check-wrong-solution", why = why.clone()),
        Basis::Meaning(difference) => difference.clone(),
        Basis::Checker(said) if said.is_empty() => message!("check-checker-rejects"),
        Basis::Checker(said) => message!("check-checker-says", said = printable(said)),
        Basis::Text | Basis::Replay(None) => {
            first_difference(expected, actual, comparison.first_difference.unwrap_or([(1, 1); 2]))
        }
    }
}

/// What all failing cases have in common, the `shown` input too, and many passing ones lack.
fn common_circumstances(shown: &[Features], singles: &[(Features, bool)]) -> Vec<Message> {
    let described: Vec<_> =
        singles.iter().map(|(case, failed)| (&case.circumstances, *failed)).collect();
    let first_failure = described.iter().find(|(_, failed)| *failed);
    let telling = first_failure.into_iter().flat_map(|&(all, _)| all).filter(|circumstance| {
        let mut lacking = described.iter().filter(|(all, _)| !all.contains(circumstance));
        shown.iter().any(|case| case.circumstances.contains(circumstance))
            && lacking.clone().count() >= 4 * LEAST_ON_EACH_SIDE
            && lacking.all(|(_, failed)| !failed)
    });
    telling.map(|when| message!("check-only-when", when = when.clone())).collect()
}

/// The size from which most cases fail, if many smaller ones all pass and the `shown` input is not one of them.
fn size_threshold(shown: &[Features], singles: &[(Features, bool)]) -> Option<Message> {
    let sizes: Vec<_> = singles.iter().filter(|(case, _)| case.size > 0).collect();
    let failures = || sizes.iter().filter(|(_, failed)| *failed).map(|(case, _)| case);
    let features = failures().min_by_key(|case| case.size)?;
    let least = features.size;
    let smaller = sizes.iter().filter(|(case, _)| case.size < least).count();
    let is_telling = shown.iter().any(|case| case.size >= least)
        && smaller >= LEAST_ON_EACH_SIDE
        && 3 * smaller >= sizes.len()
        && 2 * failures().count() >= sizes.len() - smaller;
    is_telling.then(|| (features.passes_below)(least))
}
