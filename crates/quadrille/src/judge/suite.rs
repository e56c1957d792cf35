//! A test set to hand to another judge.

use std::cmp::Reverse;

use super::compare::{Compare, Likeness};
use super::generate::{Origin, Test, TestOptions};
use super::model::Mistake;
use super::oracle::Oracle;

/// How many random tests a suite has.
pub(super) const RANDOM_FILES: usize = 24;

/// A whole test set, and which known mistakes it catches.
///
/// ```
/// use quadrille::judge::{Problem, TestOptions};
///
/// let suite = Problem::find("xtu1239").unwrap().suite(TestOptions::default());
/// assert!(suite.files[0].is_sample);
/// assert!(suite.caught.iter().any(|mistake| mistake.name() == "merges-again"));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Suite {
    /// The tests, easy ones first.
    pub files: Vec<TestFile>,
    /// The known mistakes that at least one test brings out.
    pub caught: Vec<Mistake>,
    /// The known mistakes that no test brings out.
    pub missed: Vec<Mistake>,
    /// Those of `missed` that change only what the judge's comparison forgives.
    pub forgiven: Vec<Mistake>,
    /// For each of `caught`, the index of the longest file that brings it out.
    witnesses: Vec<usize>,
}

impl Suite {
    /// This suite with at most so many tests: the sample, a test for each mistake, and an even
    /// spread of the others.
    #[must_use]
    pub fn shortened(self, most: usize) -> Self {
        let Self { files, caught, missed, forgiven, witnesses } = self;
        let spread = (0..most).rev().map(|step| step * files.len() / most);
        let mut kept = Vec::new();
        for index in [0].into_iter().chain(witnesses.iter().copied()).chain(spread) {
            if kept.len() < most && index < files.len() && !kept.contains(&index) {
                kept.push(index);
            }
        }
        kept.sort_unstable();
        let files = kept.iter().map(|&index| files[index].clone()).collect();
        let mut short = Self { files, caught: Vec::new(), missed, forgiven, witnesses: Vec::new() };
        for (mistake, witness) in caught.into_iter().zip(witnesses) {
            short.add(mistake, kept.binary_search(&witness).ok());
        }
        short
    }

    fn add(&mut self, mistake: Mistake, witness: Option<usize>) {
        if witness.is_some() { &mut self.caught } else { &mut self.missed }.push(mistake);
        self.witnesses.extend(witness);
    }
}

/// One test of a [`Suite`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestFile {
    /// A name without an ending, such as `007-edge`. Names sort in the suite's order.
    pub name: String,
    /// Whether this is the problem's example, which solvers may see.
    pub is_sample: bool,
    /// The input.
    pub input: String,
    /// The judge's output.
    pub answer: String,
}

impl Suite {
    pub(super) fn new(oracle: &dyn Oracle, options: TestOptions, compare: Compare) -> Self {
        Self::of(oracle, oracle.tests(options, RANDOM_FILES), compare)
    }

    pub(super) fn of(oracle: &dyn Oracle, tests: Vec<Test>, compare: Compare) -> Self {
        let mut longest_first: Vec<_> = (0..tests.len()).collect();
        longest_first.sort_by_key(|&at| Reverse(tests[at].input.len() + tests[at].expected.len()));
        let mut suite = Suite {
            files: Vec::new(),
            caught: Vec::new(),
            missed: Vec::new(),
            forgiven: Vec::new(),
            witnesses: Vec::new(),
        };
        for model in oracle.models() {
            if !suite.caught.contains(&model.mistake) && !suite.missed.contains(&model.mistake) {
                let catches = |at: usize, compare: Compare| {
                    let Test { cases, expected, .. } = &tests[at];
                    let differs = |output: String| {
                        oracle.compare(cases, expected, &output, compare).likeness != Likeness::Same
                    };
                    model.is_triggered_by(cases)
                        || model.output(cases, expected).is_some_and(differs)
                };
                let witness =
                    |compare| longest_first.iter().copied().find(|&at| catches(at, compare));
                let found = witness(compare);
                let is_forgiven = found.is_none() && witness(Compare::Exact).is_some();
                suite.forgiven.extend(is_forgiven.then_some(model.mistake));
                suite.add(model.mistake, found);
            }
        }
        Suite { files: files(tests), ..suite }
    }
}

fn files(tests: Vec<Test>) -> Vec<TestFile> {
    let files = (1..).zip(tests).map(|(number, test)| {
        let kind = match test.origin {
            Origin::Example => "sample",
            Origin::Designed => "edge",
            Origin::Random => "random",
            Origin::Beyond(_) => "strict",
        };
        let name = format!("{number:03}-{kind}");
        let is_sample = test.origin == Origin::Example;
        TestFile { name, is_sample, input: test.input, answer: test.expected }
    });
    files.collect()
}
