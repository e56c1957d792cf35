//! Tests a program: finds an input that it fails on, shrinks it, and names the mistake.

mod facts;
mod naming;
mod shrink;
mod trials;

use std::io;
use std::time::Duration;

use super::compare::Likeness;
use super::format::Format;
use super::generate::{Test, TestOptions, plan};
use super::grade::Verdict;
use super::language::{Language, say};
use super::liberty::Liberty;
use super::mistake::Mistake;
use trials::{Shared, Trial, Trials};

/// Starts the program under test once.
pub(super) type Runner<'a> = dyn Fn(&str, Duration) -> io::Result<Run> + Sync + 'a;

/// How [`Problem::check`](super::Problem::check) behaves. Start from
/// [`Problem::check_options`](super::Problem::check_options).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckOptions {
    /// Which inputs are tried.
    pub tests: TestOptions,
    /// How many random inputs follow the designed ones.
    pub random_tests: usize,
    /// The time that the program has for one input.
    pub time_limit: Duration,
    /// The language of the diagnosis.
    pub language: Language,
}

/// What the program under test did on one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// Its standard output.
    pub output: Vec<u8>,
    /// How it ended.
    pub ending: Ending,
    /// How long it took.
    pub time: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with exit status 0.
    Success,
    /// In any other way of its own, which the text describes.
    Crashed(String),
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
}

/// The result of testing a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many inputs passed, before the first failure if there is one.
    pub passed: usize,
    /// The first failure, or `None` if the program is accepted.
    pub failure: Option<Failure>,
    /// What is not right but would pass the judge.
    pub warnings: Vec<String>,
}

/// A small input that a program fails on, and what is known about why.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// How it fails.
    pub verdict: Verdict,
    /// The shrunk input.
    pub input: String,
    /// The judge's output for it.
    pub expected: String,
    /// The program's output, with CRLF as `\n`.
    pub actual: String,
    /// How the program ended on it.
    pub ending: Ending,
    /// The line and column, from 1, of the first difference: in `expected`, and in `actual`.
    pub first_difference: Option<[(usize, usize); 2]>,
    /// The known mistakes that explain the program's behaviour; none if it is not certain.
    pub mistakes: Vec<Mistake>,
    /// The mistakes with their fixes, or else what is known.
    pub diagnosis: String,
    /// Whether only strict tests have such an input.
    pub is_beyond_statement: bool,
}

pub(super) fn check<F: Format>(options: &CheckOptions, run: &Runner) -> io::Result<Report> {
    let language = options.language;
    let tests = plan::<F>(options.tests, options.random_tests);
    let mut trials = Trials::<F>::new(run, options.time_limit);
    let is_failure = |trial: &Trial<F::Case>| trial.verdict != Verdict::Accepted;
    let found = trials.find(tests.iter().cloned(), options.time_limit, is_failure)?;

    let mut warnings = Vec::new();
    if trials.all().any(|it| !is_failure(it) && it.likeness == Likeness::LacksFinalNewline) {
        warnings.push(say!(
            language,
            "The output lacks its final newline. This judge is not known to mind, but others do.",
            "输出的最后缺少换行符。这个评测机未必在意，但别的评测机会判错。"
        ));
    }
    let Some((passed, first)) = found else {
        return Ok(Report { passed: tests.len(), failure: None, warnings });
    };

    let liberty = first.test.liberty();
    let smallest = shrink::shrink(&mut trials, first)?;
    let evidence = trials.survey(tests_up_to(&tests, liberty))?;
    let mistakes = naming::mistakes(&mut trials, &smallest, &evidence)?;
    let mut sentences: Vec<String> =
        liberty.map(|liberty| beyond(liberty, language)).into_iter().collect();
    sentences.extend(mistakes.iter().map(|mistake| mistake.advice(language).into()));
    if mistakes.is_empty() {
        sentences.extend(facts::known(&mut trials, &smallest, &evidence, language)?);
    }
    if options.tests.strict {
        let later = tests[passed..].iter().filter(|test| test.liberty() != liberty);
        sentences.extend(other_liberties(&mut trials, &tests, later, &mistakes, language)?);
    }

    let failure = Failure {
        verdict: smallest.verdict,
        input: smallest.test.input.clone(),
        expected: smallest.test.expected.clone(),
        actual: smallest.actual.clone(),
        ending: smallest.ending.clone(),
        first_difference: F::first_difference(
            &smallest.test.cases,
            &smallest.test.expected,
            &smallest.actual,
        )
        .filter(|_| smallest.likeness != Likeness::Same),
        mistakes,
        diagnosis: language.join(&sentences),
        is_beyond_statement: liberty.is_some(),
    };
    Ok(Report { passed, failure: Some(failure), warnings })
}

/// The tests that take `liberty`, and those within the statement.
fn tests_up_to<C: super::case::Case>(tests: &[Test<C>], liberty: Option<Liberty>) -> Vec<Test<C>> {
    let taking = |wanted| tests.iter().filter(move |test| test.liberty() == wanted).cloned();
    taking(liberty).chain(taking(None).filter(|_| liberty.is_some())).collect()
}

fn beyond(liberty: Liberty, language: Language) -> String {
    let what = liberty.describe(language);
    say!(
        language,
        "This input is beyond the statement: it has {what}.",
        "这个输入超出了题面的范围：{what}。"
    )
}

/// Which further liberties the program fails on, and the mistakes that are not `named` yet.
fn other_liberties<'a, F: Format>(
    trials: &mut Trials<F>,
    all: &[Test<F::Case>],
    later: impl Iterator<Item = &'a Test<F::Case>>,
    named: &[Mistake],
    language: Language,
) -> io::Result<Vec<String>> {
    let mut liberties: Vec<Liberty> = later.filter_map(Test::liberty).collect();
    liberties.dedup();
    let (mut failed, mut mistakes) = (Vec::new(), named.to_vec());
    for liberty in liberties {
        let evidence = trials.survey(tests_up_to(all, Some(liberty)))?;
        let (beyond, within): (Vec<_>, Vec<_>) =
            evidence.iter().partition(|it| it.test.liberty().is_some());
        let wrong = |trials: &[&Shared<F>]| trials.iter().filter(|trial| trial.is_wrong()).count();
        // A program that is wrong anyway fails on some inputs of every kind.
        let is_telling = wrong(&within) == 0
            || wrong(&beyond) == beyond.len() && 4 * wrong(&within) < 3 * within.len();
        if let Some(failure) = beyond.iter().find(|trial| is_telling && trial.is_wrong()) {
            failed.push(liberty.describe(language));
            let found = naming::mistakes(trials, failure, &evidence)?;
            mistakes.extend(Vec::from_iter(found.into_iter().filter(|it| !mistakes.contains(it))));
        }
    }
    let list = failed.join(language.pick("; ", "；"));
    let also = say!(
        language,
        "Beyond the statement, it also fails on: {list}.",
        "在题面范围之外，以下情况也会出错：{list}。"
    );
    let advice = mistakes[named.len()..].iter().map(|mistake| mistake.advice(language).into());
    Ok((!failed.is_empty()).then_some(also).into_iter().chain(advice).collect())
}
