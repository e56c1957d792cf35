//! Puts a failure into words: the mistakes that fit, or else the facts.

use std::rc::Rc;

use quadrille::judge::{Basis, Mistake, Relaxation, Verdict};
use quadrille::message;
use quadrille::message::Message;

use super::{facts, mistakes};
use crate::error::Result;
use crate::options::Options;
use crate::test::Test;
use crate::verdict::{Trial, Trials};

pub(crate) struct Diagnosis {
    pub(crate) mistakes: Vec<Mistake>,
    /// Those of the mistakes that cause this very failure, and not a further one in the white space.
    pub(crate) causes: Vec<Mistake>,
    pub(crate) sentences: Vec<Message>,
}

/// Explains `failure`, which was shrunk from the problem's test at `index`.
pub(crate) fn diagnose(
    trials: &mut Trials,
    index: usize,
    failure: &Trial,
    options: &Options,
    is_for_class: bool,
) -> Result<Diagnosis> {
    let tests = trials.problem.tests();
    let relaxation = failure.test.relaxation();
    let mut evidence = trials.survey(tests_up_to(tests, relaxation))?;
    evidence.retain(|trial| failure.verdict == Verdict::TimeLimit || !trials.was_cut_short(trial));
    let causes = mistakes::fitting(trials, failure, &evidence)?;
    let mut mistakes = causes.clone();

    let mut sentences = Vec::new();
    sentences.extend(relaxation.map(|what| message!("check-beyond", what = what.message())));
    sentences.extend(mistakes.iter().map(|mistake| mistake.message()));
    if mistakes.is_empty() {
        sentences.extend(facts::known(trials, failure, &evidence)?);
        // A class has scores, which count all tests. This count has only those that there was time for.
        if !is_for_class {
            // Beside a worse fault, wrong white space gets a sentence of its own.
            let counts = |trial: &&Rc<Trial>| {
                trial.is_wrong() || !failure.is_wrong() && trial.verdict != Verdict::Accepted
            };
            let failed = evidence.iter().filter(counts).count();
            sentences.push(message!("check-failure-count", failed, tried = evidence.len()));
        }
    }
    let layout = if failure.is_wrong() { layout_mistakes(trials, &evidence)? } else { None };
    let has_wrong_white_space = layout.is_some() || !failure.is_wrong();
    if let Some(layout) = layout {
        sentences.push(message!("check-also-white-space"));
        sentences.extend(layout.iter().map(|mistake| mistake.message()));
        mistakes.extend(layout);
    }
    let is_exact_by_default = options.compare.is_none()
        && trials.problem.built_in().is_some_and(|problem| problem.judge().compare.is_none());
    if has_wrong_white_space && is_exact_by_default {
        sentences.push(message!("check-many-forgive"));
    }
    if options.tests.strict {
        let later = tests[index..].iter().filter_map(Test::relaxation);
        let others = later.filter(|&other| Some(other) != relaxation).collect();
        sentences.extend(other_relaxations(trials, others, &mistakes)?);
    }
    Ok(Diagnosis { mistakes, causes, sentences })
}

/// For a program with a wrong answer: if its white space is wrong too, the known mistakes in that.
fn layout_mistakes(trials: &mut Trials, evidence: &[Rc<Trial>]) -> Result<Option<Vec<Mistake>>> {
    let having = |verdict| evidence.iter().filter(move |trial| trial.verdict == verdict);
    // A checker's presentation error may be any flaw of form.
    let is_spacing = |trial: &&Rc<Trial>| !matches!(trial.comparison.basis, Basis::Checker(_));
    let Some(trial) = having(Verdict::PresentationError).find(is_spacing) else { return Ok(None) };
    let named = mistakes::fitting(trials, trial, evidence)?;
    // A wrong answer can happen to differ in white space alone, so one such output shows nothing.
    let is_usual = having(Verdict::PresentationError).count() > having(Verdict::Accepted).count();
    Ok((is_usual || !named.is_empty()).then_some(named))
}

/// The tests that have `relaxation`, and then those within the statement.
fn tests_up_to(tests: &[Test], relaxation: Option<Relaxation>) -> Vec<Test> {
    let having = |wanted| tests.iter().filter(move |test| test.relaxation() == wanted).cloned();
    having(relaxation).chain(having(None).filter(|_| relaxation.is_some())).collect()
}

/// Says on which of these `relaxations` the program fails too, and for which mistakes besides the
/// `named` ones.
fn other_relaxations(
    trials: &mut Trials,
    mut relaxations: Vec<Relaxation>,
    named: &[Mistake],
) -> Result<Vec<Message>> {
    relaxations.dedup();
    let mut failed = Vec::new();
    let mut further = Vec::new();
    for relaxation in relaxations {
        let evidence = trials.survey(tests_up_to(trials.problem.tests(), Some(relaxation)))?;
        let (beyond, within): (Vec<_>, Vec<_>) =
            evidence.iter().partition(|trial| trial.test.relaxation().is_some());
        let wrong = |trials: &[&Rc<Trial>]| trials.iter().filter(|trial| trial.is_wrong()).count();
        // A program that is wrong anyway fails on some inputs of every kind.
        let is_telling = wrong(&within) == 0
            || wrong(&beyond) == beyond.len() && 4 * wrong(&within) < 3 * within.len();
        if let Some(failure) = beyond.iter().find(|trial| is_telling && trial.is_wrong()) {
            failed.push(relaxation);
            for mistake in mistakes::fitting(trials, failure, &evidence)? {
                if !named.contains(&mistake) && !further.contains(&mistake) {
                    further.push(mistake);
                }
            }
        }
    }
    let also = listed(&failed).map(|list| message!("check-also-fails", list));
    Ok(also.into_iter().chain(further.into_iter().map(Mistake::message)).collect())
}

pub(super) fn listed(relaxations: &[Relaxation]) -> Option<Message> {
    let clauses = relaxations.iter().map(|relaxation| relaxation.message());
    clauses.reduce(|first, second| message!("word-two-clauses", first, second))
}
