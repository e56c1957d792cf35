//! Makes a failing input as small as it can be while it stays valid and fails in the same way.

use std::io;
use std::time::Duration;

use super::subject::Subject;
use super::trials::{Shared, Trials};
use crate::judge::generate::{stretches, without};
use crate::platform::clock::Instant;

/// Only a very slow program gets near this; its input is then small but perhaps not minimal.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) fn shrink<C: Clone>(trials: &mut Trials<C>, first: Shared<C>) -> io::Result<Shared<C>> {
    let deadline = Instant::now() + PATIENCE;
    let (subject, origin, verdict) = (trials.subject, first.test.origin, first.verdict);
    let mut smallest = first.clone();
    // After a success the search goes on where it was, and it ends after a whole pass without one.
    let mut skipped = 0;
    while Instant::now() < deadline {
        let candidates = simpler(subject, &smallest.test.cases)
            .filter(|cases| subject.allows(origin, cases))
            .skip(skipped)
            .take_while(|_| Instant::now() < deadline)
            .map(|cases| subject.test(origin, cases));
        match trials.find(candidates, trials.short_limit(), |trial| trial.verdict == verdict)? {
            Some((index, trial)) => {
                let has_fewer_cases = trial.test.cases.len() < smallest.test.cases.len();
                skipped = if has_fewer_cases { 0 } else { skipped + index };
                smallest = trial;
            }
            None if skipped == 0 => break,
            None => skipped = 0,
        }
    }
    // A run that was cut short may only have been slow.
    let test = [smallest.test.clone()];
    let confirmed = trials.find(test, trials.full_limit, |trial| trial.verdict == verdict)?;
    Ok(confirmed.map_or(first, |(_, trial)| trial))
}

/// Files with fewer cases, then files with one case made simpler.
fn simpler<C: Clone>(subject: &dyn Subject<C>, cases: &[C]) -> impl Iterator<Item = Vec<C>> {
    let fewer = stretches(cases.len()).skip(1).map(|stretch| without(cases, stretch));
    let with_simpler_case = (0..cases.len()).flat_map(move |at| {
        let replace = move |case| [&cases[..at], &[case], &cases[at + 1..]].concat();
        subject.smaller(&cases[at]).into_iter().map(replace)
    });
    fewer.chain(with_simpler_case)
}
