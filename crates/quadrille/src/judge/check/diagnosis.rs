//! Puts a failure into words: the mistakes that fit, or else the facts.

use std::io;

use super::mistake::Mistake;
use super::report::CheckOptions;
use super::subject::MOST_BYTES;
use super::trials::{Shared, Trials};
use super::{facts, naming};
use crate::judge::compare::Basis;
use crate::judge::generate::{Relaxation, Test};
use crate::judge::verdict::Verdict;
use crate::message;
use crate::message::Language;

pub(super) struct Finding {
    pub(super) mistakes: Vec<Mistake>,
    pub(super) sentences: Vec<String>,
}

/// `failure` was shrunk from the test at `index`.
pub(super) fn diagnose<C: Clone>(
    trials: &mut Trials<C>,
    tests: &[Test<C>],
    index: usize,
    failure: &Shared<C>,
    options: &CheckOptions,
) -> io::Result<Finding> {
    let (language, relaxation) = (options.language, failure.test.relaxation());
    let advice = |mistake: &Mistake| mistake.advice(language);
    let mut evidence = trials.survey(tests_up_to(tests, relaxation))?;
    evidence.retain(|trial| failure.verdict == Verdict::TimeLimit || !trials.was_cut_short(trial));
    let is_small = failure.test.input.len() <= MOST_BYTES;
    let mut mistakes =
        if is_small { naming::mistakes(trials, failure, &evidence)? } else { Vec::new() };

    let beyond = relaxation.map(|it| message!("check-beyond", what = it.message()).text(language));
    let mut sentences = Vec::from_iter(beyond.into_iter().chain(mistakes.iter().map(advice)));
    if mistakes.is_empty() {
        let facts = facts::known(trials, failure, &evidence)?;
        sentences.extend(facts.iter().map(|fact| fact.text(language)));
    }
    let having = |verdict| evidence.iter().filter(move |trial| trial.verdict == verdict);
    // A checker's presentation error may be any flaw of form.
    let is_spacing = |it: &&Shared<C>| !matches!(it.comparison.basis, Basis::Checker(_));
    let untidy = having(Verdict::PresentationError).find(is_spacing).filter(|_| failure.is_wrong());
    let layout = untidy.map(|it| naming::mistakes(trials, it, &evidence)).transpose()?;
    // A wrong answer can happen to differ in white space alone, so one such output shows nothing.
    let is_usual = having(Verdict::PresentationError).count() > having(Verdict::Accepted).count();
    let layout = layout.filter(|named| is_usual || !named.is_empty());
    let is_also_untidy = layout.is_some();
    if let Some(layout) = layout {
        sentences.push(message!("check-also-white-space").text(language));
        sentences.extend(layout.iter().map(advice));
        mistakes.extend(layout);
    }
    if (is_also_untidy || !failure.is_wrong()) && trials.subject.is_exact_by_default() {
        sentences.push(message!("check-many-forgive").text(language));
    }
    if options.tests.strict {
        let later = tests[index..].iter().filter(|test| test.relaxation() != relaxation);
        sentences.extend(other_relaxations(trials, tests, later, &mistakes, language)?);
    }
    Ok(Finding { mistakes, sentences })
}

/// A warning for an accepted program that fails on inputs which the statement does not rule out.
pub(super) fn unmentioned<C: Clone>(
    trials: &mut Trials<C>,
    options: &CheckOptions,
) -> io::Result<Option<String>> {
    let mut strict = CheckOptions { inputs: Vec::new(), random_tests: 0, ..options.clone() };
    strict.tests.strict = true;
    let mut tests = trials.subject.tests(&strict).unwrap_or_default();
    tests.retain(|test| {
        test.relaxation().is_some_and(|it| it.is_unmentioned) && test.cases.len() <= 3
    });
    let mut evidence = trials.survey(tests)?;
    evidence.retain(|trial| trial.is_wrong() && trial.verdict != Verdict::TimeLimit);
    let mut failed =
        Vec::from_iter(evidence.iter().filter_map(|it| Some(it.test.relaxation()?.message())));
    failed.dedup();
    let list = message!("word-between-clauses").join(&failed, options.language);
    Ok((!failed.is_empty())
        .then(|| message!("check-fails-unmentioned", list).text(options.language)))
}

/// The tests that have `relaxation`, and those within the statement.
fn tests_up_to<C: Clone>(tests: &[Test<C>], relaxation: Option<Relaxation>) -> Vec<Test<C>> {
    let having = |wanted| tests.iter().filter(move |test| test.relaxation() == wanted).cloned();
    having(relaxation).chain(having(None).filter(|_| relaxation.is_some())).collect()
}

/// Which further relaxations the program fails on, and the mistakes that are not `named` yet.
fn other_relaxations<'a, C: Clone + 'a>(
    trials: &mut Trials<C>,
    all: &[Test<C>],
    later: impl Iterator<Item = &'a Test<C>>,
    named: &[Mistake],
    language: Language,
) -> io::Result<Vec<String>> {
    let mut relaxations: Vec<Relaxation> = later.filter_map(Test::relaxation).collect();
    relaxations.dedup();
    let (mut failed, mut mistakes) = (Vec::new(), named.to_vec());
    for relaxation in relaxations {
        let evidence = trials.survey(tests_up_to(all, Some(relaxation)))?;
        let (beyond, within): (Vec<_>, Vec<_>) =
            evidence.iter().partition(|it| it.test.relaxation().is_some());
        let wrong = |trials: &[&Shared<C>]| trials.iter().filter(|trial| trial.is_wrong()).count();
        // A program that is wrong anyway fails on some inputs of every kind.
        let is_telling = wrong(&within) == 0
            || wrong(&beyond) == beyond.len() && 4 * wrong(&within) < 3 * within.len();
        if let Some(failure) = beyond.iter().find(|trial| is_telling && trial.is_wrong()) {
            failed.push(relaxation.message());
            let found = naming::mistakes(trials, failure, &evidence)?;
            mistakes.extend(Vec::from_iter(found.into_iter().filter(|it| !mistakes.contains(it))));
        }
    }
    let list = message!("word-between-clauses").join(&failed, language);
    let also = message!("check-also-fails", list).text(language);
    let advice = mistakes[named.len()..].iter().map(|mistake| mistake.advice(language));
    Ok((!failed.is_empty()).then_some(also).into_iter().chain(advice).collect())
}
