//! Tries an accepted program on inputs that the statement does not rule out. No verdict rests on them.

use quadrille::judge::{Oracle, Verdict};
use quadrille::message;
use quadrille::message::Message;

use super::diagnosis::listed;
use crate::error::Result;
use crate::options::Options;
use crate::problem::Problem;
use crate::test::Test;
use crate::verdict::Trials;

/// A failure on a file with more cases may be due to their number.
const MOST_CASES: usize = 3;

/// The tests with such inputs. Only a built-in problem has any.
#[derive(Default)]
pub(crate) struct Unmentioned {
    tests: Vec<Test>,
    /// The same cases in as few files as the format allows.
    packed: Vec<Test>,
}

impl Unmentioned {
    pub(crate) fn of(problem: &dyn Problem, options: &Options) -> Self {
        let Some(oracle) = problem.built_in().map(|problem| problem.oracle()) else {
            return Self::default();
        };
        let mut strict = options.tests;
        strict.strict = true;
        let mut tests: Vec<_> = oracle.tests(strict, 0).into_iter().map(Test::from).collect();
        let longest_file = tests.iter().map(|test| test.cases.len()).max().unwrap_or(1);
        tests.retain(|test| {
            test.relaxation().is_some_and(|kind| kind.is_unmentioned)
                && test.cases.len() <= MOST_CASES
        });
        let packed = packed(oracle, &tests, longest_file).unwrap_or_else(|| tests.clone());
        Self { tests, packed }
    }

    /// A warning if the program fails on any. In a class the starts of programs are most of the cost,
    /// so there one that passes the packed files is not started for each test.
    pub(crate) fn warning(
        &self,
        trials: &mut Trials,
        is_for_class: bool,
    ) -> Result<Option<Message>> {
        if is_for_class {
            let screen = trials.survey(self.packed.clone())?;
            let passed = screen.iter().filter(|trial| trial.verdict == Verdict::Accepted);
            if passed.count() == self.packed.len() {
                return Ok(None);
            }
        }
        let mut evidence = trials.survey(self.tests.clone())?;
        evidence.retain(|trial| trial.is_wrong() && trial.verdict != Verdict::TimeLimit);
        let mut failed: Vec<_> =
            evidence.iter().filter_map(|trial| trial.test.relaxation()).collect();
        failed.dedup();
        Ok(listed(&failed).map(|list| message!("check-fails-unmentioned", list)))
    }
}

/// The cases of `tests` in files of one origin each, which have at most so many, if those files are valid.
fn packed(oracle: &dyn Oracle, tests: &[Test], most_cases: usize) -> Option<Vec<Test>> {
    let mut packed = Vec::new();
    for kind in tests.chunk_by(|one, other| one.origin == other.origin) {
        let cases: Vec<_> = kind.iter().flat_map(|test| test.cases.iter().cloned()).collect();
        for file in cases.chunks(most_cases) {
            let test = oracle.test_of(kind[0].origin, file)?;
            // The cases of one file may have to share something, such as their maze.
            oracle.read_test(&test.input).ok().filter(|read| read.expected == test.expected)?;
            packed.push(test.into());
        }
    }
    Some(packed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::BuiltIn;

    #[test]
    fn the_packed_files_hold_every_case() {
        let options = Options { random_tests: Some(0), ..Options::default() };
        for name in ["uva227", "monocycle", "uva10047", "poj1077", "uva10181"] {
            let problem = quadrille::judge::Problem::find(name).unwrap();
            let Unmentioned { tests, packed } =
                Unmentioned::of(&BuiltIn::new(problem, &options, true).unwrap(), &options);
            let count = |tests: &[Test]| tests.iter().map(|test| test.cases.len()).sum::<usize>();
            assert_eq!(count(&packed), count(&tests), "{name}");
            assert!(name != "uva227" || 4 * packed.len() < tests.len());
        }
    }
}
