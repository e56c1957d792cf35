//! The course of one check, from the first test to the report.

use std::io;

use super::mistake::Mistake;
use super::report::{CheckOptions, Failure, Report, Runner};
use super::subject::Subject;
use super::trials::{Shared, Trial, Trials};
use super::{facts, naming, shrink};
use crate::judge::compare::{Comparison, Likeness};
use crate::judge::generate::{Relaxation, Test};
use crate::judge::verdict::Verdict;
use crate::message;
use crate::message::Language;

pub(crate) fn check<C: Clone>(
    subject: &dyn Subject<C>,
    options: &CheckOptions,
    run: &Runner,
) -> io::Result<Report> {
    let language = options.language;
    let tests = subject.tests(options);
    let mut trials = Trials::new(subject, run, options);
    let is_failure = |trial: &Trial<C>| trial.verdict != Verdict::Accepted;
    let found = trials.find(tests.iter().cloned(), options.time_limit, is_failure)?;

    let mut warnings = Vec::new();
    if trials
        .all()
        .any(|it| !is_failure(it) && it.comparison.likeness == Likeness::LacksFinalNewline)
    {
        warnings.push(message!("check-no-final-newline").text(language));
    }
    let Some((passed, first)) = found else {
        return Ok(Report { passed: tests.len(), failure: None, warnings });
    };

    let relaxation = first.test.relaxation();
    let smallest = shrink::shrink(&mut trials, first)?;
    let evidence = trials.survey(tests_up_to(&tests, relaxation))?;
    let mistakes = naming::mistakes(&mut trials, &smallest, &evidence)?;
    let beyond = relaxation.map(|it| message!("check-beyond", what = it.message()).text(language));
    let mut sentences = Vec::from_iter(beyond);
    sentences.extend(mistakes.iter().map(|mistake| mistake.advice(language).into()));
    if mistakes.is_empty() {
        let facts = facts::known(&mut trials, &smallest, &evidence)?;
        sentences.extend(facts.iter().map(|fact| fact.text(language)));
    }
    if options.tests.strict {
        let later = tests[passed..].iter().filter(|test| test.relaxation() != relaxation);
        sentences.extend(other_relaxations(&mut trials, &tests, later, &mistakes, language)?);
    }

    let Comparison { likeness, first_difference, .. } = smallest.comparison;
    let failure = Failure {
        verdict: smallest.verdict,
        input: smallest.test.input.clone(),
        expected: smallest.test.expected.clone(),
        actual: smallest.actual.clone(),
        ending: smallest.ending.clone(),
        first_difference: first_difference.filter(|_| likeness != Likeness::Same),
        mistakes,
        diagnosis: sentences.join(&message!("word-between-sentences").text(language)),
        is_beyond_statement: relaxation.is_some(),
    };
    Ok(Report { passed, failure: Some(failure), warnings })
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
    let advice = mistakes[named.len()..].iter().map(|mistake| mistake.advice(language).into());
    Ok((!failed.is_empty()).then_some(also).into_iter().chain(advice).collect())
}
