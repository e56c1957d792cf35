//! Finds the known mistake whose model agrees with the program over many inputs.

use std::collections::HashSet;
use std::io;

use super::trials::{Shared, Trial, Trials};
use super::{Ending, Verdict};
use crate::judge::case::Case;
use crate::judge::compare::Likeness;
use crate::judge::format::Format;
use crate::judge::generate::Test;
use crate::judge::mistake::Mistake;
use crate::judge::variant::{Defused, Model, Variant};

/// A model must explain this many failures. Fewer could be chance.
const LEAST_FAILURES: usize = 3;

/// How many failing inputs are defused and tried again.
const DEFUSED_TRIES: usize = 8;

/// How many failures a model is compared with when none fits exactly.
const CLOSE_SAMPLE: usize = 15;

/// The share of inputs that must spring a reliable trap.
const RELIABLE_RATE: f64 = 0.6;

/// The mistakes that explain `failure` and all the `evidence`; none if nothing fits.
pub(super) fn mistakes<F: Format>(
    trials: &mut Trials<F>,
    failure: &Shared<F>,
    evidence: &[Shared<F>],
) -> io::Result<Vec<Mistake>> {
    let variants = F::Case::variants(&F::STATEMENT);
    // The failure comes first, because it rules out most models at once.
    let others = evidence.iter().filter(|trial| trial.test.input != failure.test.input);
    let evidence: Vec<&Trial<F::Case>> =
        [failure].into_iter().chain(others).map(|t| &**t).collect();
    if failure.verdict == Verdict::PresentationError {
        return Ok(layout_mistakes::<F>(&variants, &evidence));
    }
    if evidence.iter().filter(|trial| trial.is_wrong()).count() < LEAST_FAILURES {
        return Ok(Vec::new());
    }
    let always_agrees =
        |variant: &&_| evidence.iter().all(|trial| prints_alike::<F>(variant, trial));
    if let Some(variant) = variants.iter().find(always_agrees) {
        return Ok(vec![variant.mistake]);
    }
    let mut suspects: Vec<_> = (variants.iter())
        .filter_map(|variant| Some((spring_rate(variant, &evidence)?, variant)))
        .collect();
    // The trap that is sprung most reliably describes the failures most closely.
    suspects.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    for (rate, variant) in suspects {
        let Model::Trap { defuse, is_reliable, .. } = &variant.model else { continue };
        let fits = (rate >= RELIABLE_RATE || !is_reliable)
            && defuse
                .as_ref()
                .map_or(Ok(true), |defuse| passes_defused(trials, defuse, &evidence))?;
        if fits {
            return Ok(vec![variant.mistake]);
        }
    }
    Ok(closest::<F>(&variants, &evidence).into_iter().collect())
}

/// The fewest changes of layout that together give the program's output, wherever its content is
/// right.
fn layout_mistakes<F: Format>(
    variants: &[Variant<F::Case>],
    evidence: &[&Trial<F::Case>],
) -> Vec<Mistake> {
    let layouts: Vec<_> = variants.iter().filter(|v| matches!(v.model, Model::Layout(_))).collect();
    let chosen = |set: u32| {
        let numbered = layouts.iter().enumerate();
        numbered.filter(move |(index, _)| set >> index & 1 == 1).map(|(_, variant)| variant)
    };
    let explains = |set: u32, trial: &Trial<F::Case>| {
        let rewrite = |text: String, variant: &&Variant<F::Case>| {
            variant.output::<F>(&trial.test.cases, &text).expect("a layout has an output")
        };
        let predicted = chosen(set).fold(trial.test.expected.clone(), rewrite);
        match Likeness::of(&predicted, &trial.actual) {
            Likeness::LacksFinalNewline => !F::MINDS_FINAL_NEWLINE,
            likeness => likeness == Likeness::Same,
        }
    };
    let fitting = (1..1u32 << layouts.len())
        .filter(|&set| evidence.iter().all(|trial| trial.is_wrong() || explains(set, trial)))
        .min_by_key(|set| set.count_ones());
    chosen(fitting.unwrap_or(0)).map(|variant| variant.mistake).collect()
}

/// Whether the program prints what the model does, white space aside.
fn prints_alike<F: Format>(variant: &Variant<F::Case>, trial: &Trial<F::Case>) -> bool {
    let Trial { test, actual, ending, .. } = trial;
    let is_alike =
        |predicted: String| F::compare(&test.cases, &predicted, actual) != Likeness::Different;
    *ending == Ending::Success
        && variant.output::<F>(&test.cases, &test.expected).is_some_and(is_alike)
}

/// The mistake whose model gives the very same wrong answers most often, if that is most of the
/// time. A wrong search that breaks ties in its own way matches no model everywhere.
fn closest<F: Format>(
    variants: &[Variant<F::Case>],
    evidence: &[&Trial<F::Case>],
) -> Option<Mistake> {
    let singles = evidence.iter().filter(|trial| trial.test.cases.len() == 1);
    let (mut wrong, mut right): (Vec<&Trial<_>>, Vec<_>) =
        singles.partition(|trial| trial.is_wrong());
    wrong.truncate(CLOSE_SAMPLE);
    right.truncate(2 * CLOSE_SAMPLE);
    // One wrong answer given again and again, such as "no route", is too easy to match.
    let answers: HashSet<&str> = wrong.iter().map(|trial| trial.actual.as_str()).collect();
    if answers.len() < 2 * LEAST_FAILURES {
        return None;
    }
    let misses = |variant, trials: &[&Trial<_>], most: usize| {
        let missed = trials.iter().filter(|trial| !prints_alike::<F>(variant, trial));
        Some(missed.take(most + 1).count()).filter(|&count| count <= most)
    };
    let score = |variant| {
        Some(misses(variant, &wrong, wrong.len() / 3)? + misses(variant, &right, right.len() / 6)?)
    };
    let scored = variants.iter().filter_map(|variant| Some((score(variant)?, variant.mistake)));
    scored.min_by_key(|&(score, _)| score).map(|(_, mistake)| mistake)
}

/// Of the inputs that could spring a trap, the share that fail. `None` if another input fails too.
fn spring_rate<C: Case>(variant: &Variant<C>, evidence: &[&Trial<C>]) -> Option<f64> {
    let Model::Trap { springs, .. } = &variant.model else { return None };
    // A trap that ordinary input would spring is not why a program fails only on odd input.
    let is_odd = evidence[0].test.liberty().is_some();
    let (mut armed, mut failed) = (0, 0);
    for trial in evidence {
        let is_armed = springs(&trial.test.cases);
        if trial.is_wrong() && !is_armed || is_odd && is_armed && trial.test.liberty().is_none() {
            return None;
        }
        armed += u32::from(is_armed);
        failed += u32::from(trial.is_wrong());
    }
    Some(f64::from(failed) / f64::from(armed))
}

/// Whether the failing inputs pass once they are defused.
fn passes_defused<F: Format>(
    trials: &mut Trials<F>,
    defuse: impl Fn(&[F::Case]) -> Defused<F::Case>,
    evidence: &[&Trial<F::Case>],
) -> io::Result<bool> {
    let failures: Vec<_> = evidence.iter().filter(|trial| trial.is_wrong()).collect();
    let spread = failures.iter().step_by(failures.len().div_ceil(DEFUSED_TRIES));
    let defused = spread.filter_map(|Trial { test, .. }| match defuse(&test.cases) {
        Defused::Text { input, expected } => Some(Test { input, expected, ..test.clone() }),
        Defused::Cases(cases) => {
            let is_fair = cases.iter().all(|case| case.keeps_within(&F::STATEMENT, test.liberty()));
            is_fair.then(|| Test::new::<F>(test.origin, cases))
        }
    });
    let defused: Vec<_> = defused.collect();
    Ok(defused.len() >= LEAST_FAILURES
        && trials.find(defused, trials.short_limit(), Trial::is_wrong)?.is_none())
}
