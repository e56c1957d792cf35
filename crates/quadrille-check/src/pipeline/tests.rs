//! The stages that need only runs, on programs that are closures.

use quadrille::judge;

use super::*;
use crate::problem::BuiltIn;
use crate::run::Run;

/// Checks a program that prints `rewrite` of each right answer, or hangs where that gives nothing.
/// It takes so many `millis` for an answer of a given length.
fn check(
    name: &str,
    threads: usize,
    rewrite: fn(&str) -> Option<String>,
    millis: fn(usize) -> u64,
) -> CheckResult {
    let built_in = judge::Problem::find(name).unwrap();
    let options = &Options::default();
    let problem = &BuiltIn::new(built_in, options, false).unwrap();
    let run = |input: &[u8], limit| {
        let answer = built_in.answer(str::from_utf8(input).unwrap()).unwrap();
        let time = Duration::from_millis(millis(answer.len()));
        Ok(match rewrite(&answer).filter(|_| time <= limit) {
            Some(output) => Run::new(output.into(), Ending::Success, time),
            None => Run::new(Vec::new(), Ending::TimedOut, limit),
        })
    };
    let mut pipeline = Pipeline {
        problem,
        options,
        is_native: true,
        is_for_class: false,
        has_own_reference: false,
        threads: Threads::new(threads),
        further_tests: &FurtherTests::default(),
        donors: &Vec::new,
        listener: &mut (),
    };
    pipeline.judge(built_in.judge().time_limit, &run).unwrap()
}

fn mistakes(result: &CheckResult) -> Vec<&'static str> {
    result.failure.iter().flat_map(|failure| &failure.mistakes).map(|each| each.name()).collect()
}

#[test]
fn a_right_program_passes_every_test() {
    let result = check("kattis2048", 2, |answer| Some(answer.into()), |_| 1);
    assert!(result.is_accepted() && result.passed > 120, "{result:?}");
}

#[test]
fn a_wrong_layout_is_a_presentation_error_with_a_name() {
    let result = check("uva10047", 2, |answer| Some(format!("{answer}\n")), |_| 1);
    assert_eq!(
        (result.verdict, mistakes(&result)),
        (Verdict::PresentationError, vec!["blank-after-last"])
    );
}

#[test]
fn a_wrong_answer_outranks_earlier_white_space_and_is_shrunk_alike_on_any_threads() {
    let wrong = |answer: &str| Some(format!("{} \n", answer.trim_end().replace("1024", "1")));
    let [one, many] =
        [1, 5].map(|threads| check("kattis2048", threads, wrong, |_| 1).failure.unwrap());
    assert_eq!(one.test.verdict, Verdict::WrongAnswer);
    assert!(one.input.split_whitespace().filter(|&word| word != "0").count() <= 3, "{}", one.input);
    assert_eq!(
        (one.test.number, one.input, one.diagnosis),
        (many.test.number, many.input, many.diagnosis)
    );
}

#[test]
fn a_mistake_is_named_although_the_program_is_slow_on_hard_boards() {
    let shouts = |answer: &str| Some(answer.to_uppercase().replace("UNSOLVABLE", "unsolvable"));
    let result = check("poj1077", 2, shouts, |moves| if moves > 30 { 200 } else { 1 });
    assert_eq!(mistakes(&result), ["letter-case"]);
    let hangs = |answer: &str| (answer != "unsolvable\n").then(|| answer.to_owned());
    let result = check("poj1077", 2, hangs, |moves| (moves as u64).pow(3) / 600);
    assert_eq!(mistakes(&result), ["unsolvable-missed"]);
}
