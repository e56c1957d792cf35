//! Tries the jury's programs before any submission, on which their faults would otherwise be blamed.

use quadrille::judge::Verdict;
use quadrille::message;
use quadrille::message::Message;

use super::checker::Convention;
use super::judging::Judging;
use super::jury_program::quotation;
use super::problem::CustomProblem;
use crate::budgets::problem::{JUNK_TESTS, TRIAL_RUN, TRIAL_TESTS};
use crate::error::{Error, Result, optional};
use crate::options::Options;
use crate::problem::interface::Problem;
use crate::test::Test;

/// A reference may be meant for small inputs alone.
const SMALL_BYTES: usize = 1000;

/// A word that no problem has for an answer.
const JUNK: &str = "qzxjunk";

/// Fails if the user's validator takes none of the smallest tests. One test may merely be careless.
pub(super) fn try_validator(
    problem: &CustomProblem,
    options: &Options,
    warnings: &mut Vec<Message>,
) -> Result<()> {
    let Some(validator) = problem.validators.first().filter(|_| options.validator.is_some()) else {
        return Ok(());
    };
    let tests = small_tests(&problem.tests);
    let mut refusals = Vec::new();
    for test in &tests {
        if let (false, execution) = validator.validate(&test.input, &[])? {
            let said = quotation(&execution.stderr());
            refusals.push(message!(
                "jury-invalid",
                who = validator.title(),
                name = name(test),
                said
            ));
        }
    }
    if !tests.is_empty() && refusals.len() == tests.len() {
        return Err(Error::Problem(refusals.remove(0)));
    }
    warnings.append(&mut refusals);
    warnings
        .extend(problem.reference.is_none().then(|| message!("jury-validator-needs-reference")));
    Ok(())
}

/// Fails unless the user's reference passes the smallest given tests, or is too slow for them.
pub(super) fn try_reference(problem: &CustomProblem) -> Result<()> {
    let Some(reference) = &problem.reference else {
        return Ok(());
    };
    for test in small_tests(&problem.tests[..problem.given_tests]) {
        let execution = reference.execute(&[], &test.input, TRIAL_RUN)?;
        let id = match problem.verdict(test, &execution)? {
            Verdict::Accepted | Verdict::TimeLimit => continue,
            Verdict::WrongAnswer => "jury-disagrees",
            Verdict::PresentationError => "jury-spaces-differ",
            _ => {
                return Err(
                    reference.failure(&execution, message!("jury-on-test", name = name(test)))
                );
            }
        };
        return Err(Error::Problem(message!(id, who = reference.title(), name = name(test))));
    }
    Ok(())
}

/// Finds out in which order the checker takes its files, and fails unless it tells right from wrong.
pub(super) fn try_checker(problem: &mut CustomProblem, warnings: &mut Vec<Message>) -> Result<()> {
    let CustomProblem { tests, judging, .. } = problem;
    let Some(checker) = judging.checkers.first() else { return Ok(()) };
    let who = checker.program.title();
    if checker.convention == Convention::Testlib {
        let [in_testlib_order, in_hustoj_order] = count_rejections(judging, &small_tests(tests))?;
        let is_hustoj = in_hustoj_order > in_testlib_order;
        judging.checkers[0].convention =
            if is_hustoj { Convention::Hustoj } else { Convention::Testlib };
        warnings.extend(is_hustoj.then(|| message!("jury-hustoj-order", who = who.clone())));
    }
    for test in small_tests(tests) {
        judging.ensure_checkers_work(test)?;
    }
    // A sample may be worth no points, and a test may have a wide choice of right answers.
    let counted = by_size(tests).into_iter().filter(|test| !judging.groups[test.group].0.is_sample);
    let counted: Vec<_> = counted.take(JUNK_TESTS).collect();
    for test in &counted {
        for output in wrong_outputs(test).into_iter().chain([Vec::new()]) {
            if !accepts(judging, test, &output)? {
                return Ok(());
            }
        }
    }
    if counted.is_empty() {
        Ok(())
    } else {
        Err(Error::Problem(message!("jury-accepts-junk", who)))
    }
}

/// How many wrong outputs the checker rejects if it gets its files in testlib's order, and in HUSTOJ's.
///
/// A checker reads the output more closely than the answer, so the right order gives more rejections.
/// If both give as many, the checker treats the two files alike.
fn count_rejections(judging: &mut Judging, tests: &[&Test]) -> Result<[usize; 2]> {
    let mut counts = [0; 2];
    for (count, convention) in counts.iter_mut().zip([Convention::Testlib, Convention::Hustoj]) {
        judging.checkers[0].convention = convention;
        for test in tests {
            for output in wrong_outputs(test) {
                *count += usize::from(!accepts(judging, test, &output)?);
            }
        }
    }
    Ok(counts)
}

/// Junk, and the answer with junk for its last word.
fn wrong_outputs(test: &Test) -> Vec<Vec<u8>> {
    let answer = test.answer.trim_ascii_end();
    let last_word = answer.iter().rposition(u8::is_ascii_whitespace).map_or(0, |space| space + 1);
    [0, last_word].map(|kept| [&answer[..kept], JUNK.as_bytes(), b"\n"].concat()).into()
}

/// A checker that crashes on junk does not accept it.
fn accepts(judging: &Judging, test: &Test, output: &[u8]) -> Result<bool> {
    Ok(optional(judging.rule(test, output))?
        .is_some_and(|ruling| ruling.verdict == Verdict::Accepted))
}

/// The smallest test, and the next ones if they are small.
fn small_tests(tests: &[Test]) -> Vec<&Test> {
    let mut small = by_size(tests);
    let count =
        small.iter().take(TRIAL_TESTS).filter(|test| test.input.len() <= SMALL_BYTES).count();
    small.truncate(count.max(1));
    small
}

fn by_size(tests: &[Test]) -> Vec<&Test> {
    let mut sorted: Vec<_> = tests.iter().collect();
    sorted.sort_by_key(|test| test.input.len());
    sorted
}

fn name(test: &Test) -> Message {
    test.name.clone().unwrap_or(message!("jury-a-test"))
}
