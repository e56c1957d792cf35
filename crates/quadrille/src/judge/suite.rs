//! A test set to hand to another judge.

use super::case::Case;
use super::format::Format;
use super::generate::{Origin, TestOptions, plan};
use super::mistake::Mistake;

const RANDOM_FILES: usize = 24;

/// A whole test set, and which known mistakes it catches.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Suite {
    /// The tests, easy ones first.
    pub files: Vec<TestFile>,
    /// The known mistakes that at least one test brings out.
    pub caught: Vec<Mistake>,
    /// The known mistakes that no test brings out.
    pub missed: Vec<Mistake>,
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

pub(super) fn suite<F: Format>(options: TestOptions) -> Suite {
    let tests = plan::<F>(options, RANDOM_FILES);
    let (mut caught, mut missed) = (Vec::new(), Vec::new());
    for variant in F::Case::variants(&F::STATEMENT) {
        if !caught.contains(&variant.mistake) && !missed.contains(&variant.mistake) {
            let is_caught = tests.iter().any(|t| variant.is_caught_by::<F>(&t.cases, &t.expected));
            if is_caught { &mut caught } else { &mut missed }.push(variant.mistake);
        }
    }
    let files = (1..).zip(tests).map(|(number, test)| {
        let kind = match test.origin {
            Origin::Example => "sample",
            Origin::Designed => "edge",
            Origin::Random => "random",
            Origin::Beyond(_) => "strict",
        };
        let (name, is_sample) = (format!("{number:03}-{kind}"), test.origin == Origin::Example);
        TestFile { name, is_sample, input: test.input, answer: test.expected }
    });
    Suite { files: files.collect(), caught, missed }
}
