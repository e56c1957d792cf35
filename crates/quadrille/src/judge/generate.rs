//! Makes test inputs: one random file, or the whole plan that `check` and suites follow.

use super::case::Case;
use super::exchange::Output;
use super::format::{Format, input_of, output_of, parse, write_input};
use super::liberty::Liberty;
use crate::random::Random;

/// How many tests take each liberty.
const TESTS_A_LIBERTY: usize = 12;

/// The sizes of random files, in turn. Small files tell bugs apart; large ones find the rare.
const CASES_A_FILE: [usize; 8] = [1, 2, 1, 3, 1, 2, 1, 40];

/// Which test inputs are made.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct TestOptions {
    /// Decides the random inputs.
    pub seed: u64,
    /// Add inputs that the statement does not promise, or on which accepted programs disagree.
    pub strict: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Example,
    Designed,
    Random,
    Beyond(Liberty),
}

/// One input file, and its right output.
#[derive(Clone)]
pub(super) struct Test<C> {
    pub(super) origin: Origin,
    pub(super) cases: Vec<C>,
    pub(super) input: String,
    pub(super) expected: String,
}

impl<C: Case> Test<C> {
    pub(super) fn new<F: Format<Case = C>>(origin: Origin, cases: Vec<C>) -> Self {
        let (input, expected) = (input_of::<F>(&cases), output_of::<F>(&cases, C::answer));
        Self { origin, cases, input, expected }
    }

    pub(super) fn liberty(&self) -> Option<Liberty> {
        match self.origin {
            Origin::Beyond(liberty) => Some(liberty),
            _ => None,
        }
    }
}

/// The example, the designed cases, `random_files` random ones, and then each liberty in turn.
pub(super) fn plan<F: Format>(options: TestOptions, random_files: usize) -> Vec<Test<F::Case>> {
    let (statement, is_single) = (&F::STATEMENT, F::PROMISES_ONE_CASE);
    let mut tests = vec![Test::new::<F>(Origin::Example, parse::<F>(F::SHEET.example))];
    let designed = F::Case::designed(statement);
    tests.extend(designed.iter().map(|case| Test::new::<F>(Origin::Designed, vec![case.clone()])));
    if !is_single {
        tests.push(Test::new::<F>(Origin::Designed, designed));
    }
    let random = &mut Random::new(options.seed);
    let mut add_files = |files, origin, liberty| {
        for &cases in CASES_A_FILE.iter().cycle().take(files) {
            let cases = 0..if is_single {
                1
            } else if F::Case::HAS_MANY_ANSWERS {
                cases.min(5)
            } else {
                cases
            };
            let cases = cases.map(|_| F::Case::random(statement, random, liberty)).collect();
            tests.push(Test::new::<F>(origin, cases));
        }
    };
    add_files(random_files, Origin::Random, None);
    for &liberty in F::Case::liberties(statement).iter().filter(|_| options.strict) {
        add_files(TESTS_A_LIBERTY, Origin::Beyond(liberty), Some(liberty));
    }
    tests
}

pub(super) fn write_random<F: Format>(options: TestOptions, count: u64, output: &mut Output) {
    let (statement, random) = (&F::STATEMENT, &mut Random::new(options.seed));
    let liberties = if options.strict { F::Case::liberties(statement) } else { &[] };
    let cases = (0..count).map(|_| {
        let liberty = (!liberties.is_empty() && random.percent(50)).then(|| random.pick(liberties));
        F::Case::random(statement, random, liberty)
    });
    write_input::<F>(count, cases, output);
}
