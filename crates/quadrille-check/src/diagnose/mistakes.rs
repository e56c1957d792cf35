//! Finds the known mistake whose model agrees with the program over many inputs.
//!
//! A wrong rule or layout predicts the exact output, so it is compared with the program's. A fault in
//! reading or memory can print anything, so it is known by which inputs fail instead.

use std::collections::HashSet;
use std::rc::Rc;

use quadrille::judge::{AnyCase, Behaviour, Likeness, Mistake, Model, Oracle, Verdict, Workaround};

use crate::budgets;
use crate::error::Result;
use crate::problem::Problem;
use crate::run::Ending;
use crate::test::Test;
use crate::verdict::{Trial, Trials};

/// A model must explain this many failures. Fewer could be chance.
const LEAST_FAILURES: usize = 3;

/// How many failing inputs are tried again without what triggers a fault.
const RETRIED_FAILURES: usize = 8;

/// How many failures a model is compared with when none fits exactly.
const CLOSE_SAMPLE: usize = 15;

/// For a fault that shows reliably, the least share of the inputs with its trigger that must fail.
const RELIABLE_RATE: f64 = 0.6;

/// The mistakes that explain `failure` and all the `evidence`; none if nothing fits.
pub(super) fn fitting(
    trials: &mut Trials,
    failure: &Trial,
    evidence: &[Rc<Trial>],
) -> Result<Vec<Mistake>> {
    let problem = trials.problem;
    let is_small = failure.test.input.len() <= budgets::shrink::MOST_BYTES;
    let Some(built_in) = problem.built_in().filter(|_| is_small) else { return Ok(Vec::new()) };
    let models = built_in.oracle().models();
    trials.set_budget(budgets::diagnose::MISTAKES);
    // The failure comes first, because it rules out most models at once.
    let others = evidence.iter().filter(|trial| trial.test.input != failure.test.input);
    let evidence: Vec<&Trial> = [failure].into_iter().chain(others.map(Rc::as_ref)).collect();
    if failure.verdict == Verdict::PresentationError {
        return Ok(layout_mistakes(problem, &models, &evidence));
    }
    if evidence.iter().filter(|trial| trial.is_wrong()).count() < LEAST_FAILURES {
        return Ok(Vec::new());
    }
    let always_agrees =
        |model: &&Model| evidence.iter().all(|trial| prints_alike(problem, model, trial));
    if let Some(model) = models.iter().find(always_agrees) {
        return Ok(vec![model.mistake]);
    }
    let mut suspects: Vec<_> =
        models.iter().filter_map(|model| Some((failure_rate(model, &evidence)?, model))).collect();
    // The fault whose trigger fails most often describes the failures most closely.
    suspects.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    for (rate, model) in suspects {
        let Behaviour::Triggered { workaround, is_reliable, .. } = &model.behaviour else {
            continue;
        };
        let fits = match workaround {
            _ if *is_reliable && rate < RELIABLE_RATE => false,
            Some(workaround) => {
                passes_without_trigger(trials, built_in.oracle(), workaround, &evidence)?
            }
            None => true,
        };
        if fits {
            return Ok(vec![model.mistake]);
        }
    }
    Ok(closest(problem, &models, &evidence).into_iter().collect())
}

/// The fewest changes of layout that together give the program's output, wherever its content is
/// right.
fn layout_mistakes(problem: &dyn Problem, models: &[Model], evidence: &[&Trial]) -> Vec<Mistake> {
    let layouts: Vec<_> =
        models.iter().filter(|model| matches!(model.behaviour, Behaviour::Layout(_))).collect();
    let chosen = |set: u32| {
        let numbered = layouts.iter().enumerate();
        numbered.filter(move |(index, _)| set >> index & 1 == 1).map(|(_, model)| model)
    };
    let explains = |set: u32, trial: &Trial| {
        let rewrite = |text: String, model: &&Model| {
            model.output(&trial.test.cases, &text).expect("a layout has an output")
        };
        let predicted = chosen(set).fold(trial.test.expected(), rewrite);
        Verdict::of(likeness(problem, trial, &predicted)) == Verdict::Accepted
    };
    let fitting = (1..1u32 << layouts.len())
        .filter(|&set| evidence.iter().all(|trial| trial.is_wrong() || explains(set, trial)))
        .min_by_key(|set| set.count_ones());
    chosen(fitting.unwrap_or(0)).map(|model| model.mistake).collect()
}

/// How the program's output in a `trial` compares with the one that a model has `predicted`.
fn likeness(problem: &dyn Problem, trial: &Trial, predicted: &str) -> Likeness {
    let as_predicted = Test { answer: predicted.as_bytes().into(), ..trial.test.clone() };
    problem.compare(&as_predicted, trial.actual.as_bytes()).likeness
}

/// Whether the program prints what the model does, white space aside.
fn prints_alike(problem: &dyn Problem, model: &Model, trial: &Trial) -> bool {
    let is_alike = |predicted: String| likeness(problem, trial, &predicted) != Likeness::Different;
    trial.ending == Ending::Success
        && model.output(&trial.test.cases, &trial.test.expected()).is_some_and(is_alike)
}

/// The mistake whose model gives the very same wrong answers most often, if that is most of the
/// time. A wrong search that breaks ties in its own way matches no model everywhere.
fn closest(problem: &dyn Problem, models: &[Model], evidence: &[&Trial]) -> Option<Mistake> {
    let singles = evidence.iter().filter(|trial| trial.test.cases.len() == 1);
    let (mut wrong, mut right): (Vec<&Trial>, Vec<_>) = singles.partition(|trial| trial.is_wrong());
    wrong.truncate(CLOSE_SAMPLE);
    right.truncate(2 * CLOSE_SAMPLE);
    // One wrong answer given again and again, such as "no route", is too easy to match.
    let answers: HashSet<&str> = wrong.iter().map(|trial| trial.actual.as_str()).collect();
    if answers.len() < 2 * LEAST_FAILURES {
        return None;
    }
    let misses = |model, trials: &[&Trial], most: usize| {
        let missed = trials.iter().filter(|trial| !prints_alike(problem, model, trial));
        Some(missed.take(most + 1).count()).filter(|&count| count <= most)
    };
    let score = |model| {
        Some(misses(model, &wrong, wrong.len() / 3)? + misses(model, &right, right.len() / 6)?)
    };
    let scored = models.iter().filter_map(|model| Some((score(model)?, model.mistake)));
    scored.min_by_key(|&(score, _)| score).map(|(_, mistake)| mistake)
}

/// Of the inputs that can trigger the model's fault, the share that fail. There is none if the
/// evidence rules the fault out.
fn failure_rate(model: &Model, evidence: &[&Trial]) -> Option<f64> {
    let Behaviour::Triggered { is_triggered_by, symptom, .. } = &model.behaviour else {
        return None;
    };
    let fails_beyond_statement = evidence[0].test.relaxation().is_some();
    let mut triggering = 0;
    let mut failed = 0;
    for trial in evidence {
        let cases = &*trial.test.cases;
        let can_trigger = is_triggered_by(cases);
        let has_symptom = || symptom.as_ref().is_none_or(|shows| shows(cases, &trial.actual));
        if trial.is_wrong() && !(can_trigger && has_symptom()) {
            return None;
        }
        // A fault that ordinary input triggers is not why a program fails only on odd input.
        if fails_beyond_statement && can_trigger && trial.test.relaxation().is_none() {
            return None;
        }
        triggering += u32::from(can_trigger);
        failed += u32::from(trial.is_wrong());
    }
    Some(f64::from(failed) / f64::from(triggering))
}

/// Whether the failing inputs pass once `remove_trigger` has changed them.
fn passes_without_trigger(
    trials: &mut Trials,
    oracle: &dyn Oracle,
    remove_trigger: impl Fn(&[AnyCase]) -> Workaround,
    evidence: &[&Trial],
) -> Result<bool> {
    let failures: Vec<_> = evidence.iter().filter(|trial| trial.is_wrong()).collect();
    let sample = failures.iter().step_by(failures.len().div_ceil(RETRIED_FAILURES));
    let changed = sample.filter_map(|Trial { test, .. }| match remove_trigger(&test.cases) {
        Workaround::Text { input, expected } => Some(Test {
            input: input.as_bytes().into(),
            answer: expected.as_bytes().into(),
            ..test.clone()
        }),
        Workaround::Cases(cases) => oracle.test_of(test.origin, &cases).map(Test::from),
    });
    let changed: Vec<_> = changed.collect();
    Ok(changed.len() >= LEAST_FAILURES && trials.is_never(changed, Trial::is_wrong)?)
}
