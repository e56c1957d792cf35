//! Says what the runs show when no known mistake fits. It states counts, and guesses no cause.

use std::io;
use std::time::Duration;

use super::report::Ending;
use super::subject::Features;
use super::trials::{Shared, Trial, Trials};
use crate::judge::compare::{Basis, Comparison, Likeness};
use crate::judge::difference::first_difference;
use crate::judge::generate::Test;
use crate::judge::verdict::Verdict;
use crate::message;
use crate::message::Message;
use crate::text::printable;

/// The time for the runs of each case on its own.
const BUDGET: Duration = Duration::from_secs(2);

/// A pattern is reported only with this many inputs on each side of it.
const LEAST_ON_EACH_SIDE: usize = 4;

pub(super) fn known<C: Clone>(
    trials: &mut Trials<C>,
    failure: &Shared<C>,
    evidence: &[Shared<C>],
) -> io::Result<Vec<Message>> {
    let fails = |trial: &Trial<C>| match failure.verdict {
        Verdict::PresentationError => trial.verdict == Verdict::PresentationError,
        _ => trial.is_wrong(),
    };
    let subject = trials.subject;
    let unknown = (!subject.models().is_empty()).then(|| message!("check-no-known-mistake"));
    let mut sentences = Vec::from_iter(unknown.into_iter().chain([what_happens(failure)]));

    trials.allow(BUDGET);
    let Test { origin, cases, .. } = &failure.test;
    let alone = cases.iter().map(|case| subject.test(*origin, vec![case.clone()]));
    if cases.len() > 1
        && let Some(alone) = alone.collect::<Option<Vec<_>>>()
        && trials.is_never(alone, fails)?
    {
        sentences.push(message!("check-only-after-another"));
    }

    let singles = evidence.iter().filter(|trial| trial.test.cases.len() == 1);
    let singles: Vec<_> = singles
        .filter_map(|trial| Some((subject.features(&trial.test.cases[0])?, fails(trial))))
        .collect();
    if singles.iter().filter(|&&(_, has_failed)| has_failed).count() >= LEAST_ON_EACH_SIDE {
        let shown: Vec<_> = cases.iter().filter_map(|case| subject.features(case)).collect();
        sentences.extend(common_circumstances(&shown, &singles));
        sentences.extend(size_threshold(&singles));
    }
    let (failed, tried) = (evidence.iter().filter(|trial| fails(trial)).count(), evidence.len());
    sentences.push(message!("check-failure-count", failed, tried));
    Ok(sentences)
}

fn what_happens<C>(Trial { test, actual, ending, comparison, .. }: &Trial<C>) -> Message {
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
        Ending::Success => first_wrong_cell(comparison, &test.expected, actual),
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

/// The size from which most cases fail, if many smaller ones all pass.
fn size_threshold(singles: &[(Features, bool)]) -> Option<Message> {
    let sizes: Vec<_> = singles.iter().filter(|(case, _)| case.size > 0).collect();
    let failures = || sizes.iter().filter(|(_, failed)| *failed).map(|(case, _)| case);
    let features = failures().min_by_key(|case| case.size)?;
    let least = features.size;
    let smaller = sizes.iter().filter(|(case, _)| case.size < least).count();
    let is_telling = smaller >= LEAST_ON_EACH_SIDE
        && 3 * smaller >= sizes.len()
        && 2 * failures().count() >= sizes.len() - smaller;
    is_telling.then(|| (features.passes_below)(least))
}
