//! Makes test inputs: one random file, or the whole plan that `check` and suites follow.

use super::generator::Generate;
use super::test::{Origin, Test, TestOptions};
use crate::judge::answer::{Format, Output, input_of, output_of, read_all, write_input};
use crate::judge::case::Case;
use crate::random::Random;
use crate::text::InputError;

/// How many tests have each relaxation.
const TESTS_A_RELAXATION: usize = 12;

/// The sizes of random files, in turn. Small files tell bugs apart; large ones find the rare.
const CASES_A_FILE: [usize; 8] = [1, 2, 1, 3, 1, 2, 1, 40];

pub(crate) fn test_of<F: Format>(origin: Origin, cases: Vec<F::Case>) -> Test<F::Case> {
    let input = input_of::<F>(&cases);
    let expected = output_of::<F>(&cases);
    Test { origin, cases, input, expected }
}

/// A test of the user's own, in the user's own layout.
pub(crate) fn own_test<F: Format<Case: Generate>>(
    input: &str,
) -> Result<Test<F::Case>, InputError> {
    let cases = read_all::<F>(input)?;
    let statement = &F::STATEMENT;
    let mut relaxations = F::Case::relaxations(statement).iter().rev();
    let needed =
        relaxations.find(|&&relaxation| cases.iter().any(|case| case.needs(statement, relaxation)));
    let origin = needed.map_or(Origin::Designed, |&relaxation| Origin::Beyond(relaxation));
    Ok(Test { input: input.into(), ..test_of::<F>(origin, cases) })
}

/// The example, the designed cases, `random_files` random ones, and then each relaxation in turn.
pub(crate) fn plan<F: Format<Case: Generate>>(
    options: TestOptions,
    random_files: usize,
) -> Vec<Test<F::Case>> {
    let statement = &F::STATEMENT;
    let is_single = F::PROMISES_ONE_CASE;
    let example = read_all::<F>(F::DESCRIPTION.example).expect("the example is valid");
    let mut tests = vec![test_of::<F>(Origin::Example, example)];
    let designed = F::Case::designed(statement);
    tests.extend(designed.iter().map(|case| test_of::<F>(Origin::Designed, vec![case.clone()])));
    if !is_single {
        tests.push(test_of::<F>(Origin::Designed, designed));
    }
    let systematic = F::Case::systematic(statement);
    let files = systematic.chunks(if is_single { 1 } else { F::MOST_CASES.unwrap_or(usize::MAX) });
    tests.extend(files.map(|cases| test_of::<F>(Origin::Designed, cases.to_vec())));
    if let Some(most) = F::MOST_CASES {
        let random = &mut Random::new(0);
        let cases = (0..most).map(|_| F::Case::random(statement, random, None)).collect();
        tests.push(test_of::<F>(Origin::Designed, cases));
    }
    let random = &mut Random::new(options.seed);
    let mut add_files = |files, origin, relaxation| {
        for &cases in CASES_A_FILE.iter().cycle().take(files) {
            let cases = 0..if is_single {
                1
            } else if F::Case::HAS_MANY_ANSWERS {
                cases.min(5)
            } else {
                cases
            };
            let cases = cases.map(|_| F::Case::random(statement, random, relaxation)).collect();
            tests.push(test_of::<F>(origin, cases));
        }
    };
    add_files(random_files, Origin::Random, None);
    for &relaxation in F::Case::relaxations(statement).iter().filter(|_| options.strict) {
        add_files(TESTS_A_RELAXATION, Origin::Beyond(relaxation), Some(relaxation));
    }
    tests
}

pub(crate) fn write_random<F: Format<Case: Generate>>(
    options: TestOptions,
    count: u64,
    output: &mut Output,
) {
    let statement = &F::STATEMENT;
    let random = &mut Random::new(options.seed);
    let relaxations = if options.strict { F::Case::relaxations(statement) } else { &[] };
    let cases = (0..count).map(|_| {
        let relaxation =
            (!relaxations.is_empty() && random.percent(50)).then(|| random.pick(relaxations));
        F::Case::random(statement, random, relaxation)
    });
    write_input::<F>(count, cases, output);
}
