//! Sets a problem up from texts that were pasted into the page.

use std::sync::Arc;

use quadrille::judge::Compare;
use quadrille::message;
use quadrille::message::Message;

use super::bytes::as_typed;
use super::comparison::Comparer;
use super::judging::Judging;
use super::jury_program::{JuryProgram, Role};
use super::package::Group;
use super::problem::CustomProblem;
use super::sanity;
use crate::backend::PasteBackend;
use crate::error::{Error, Result};
use crate::options::Options;
use crate::source::Source;
use crate::test::Test;

/// All that makes a problem of one's own, as texts.
#[derive(Clone, Default)]
pub struct PastedTests {
    /// One that is empty on both sides is left out.
    pub samples: Vec<Sample>,
    /// A program that answers any input.
    pub reference: Option<Source>,
    /// A program that prints a random input for the seed in its first argument.
    pub generator: Option<Source>,
}

/// An input and its right output.
#[derive(Clone)]
pub struct Sample {
    /// The program gets it as it is, but with `\n` for any line end.
    pub input: String,
    /// If it is empty, the reference gives it.
    pub output: String,
}

impl CustomProblem {
    /// Builds the jury's programs and makes the tests.
    pub(crate) fn pasted(
        pasted: &PastedTests,
        backend: &Arc<dyn PasteBackend>,
        options: &Options,
        warnings: &mut Vec<Message>,
    ) -> Result<Self> {
        let program = |role, source: &Option<Source>| {
            Some(JuryProgram::pasted(role, source.as_ref()?, backend))
        };
        if pasted.generator.is_some() && pasted.reference.is_none() {
            return Err(Error::Problem(message!("jury-pasted-needs-reference")));
        }
        let compare = options.compare.unwrap_or(Compare::Lines);
        let judging = Judging {
            groups: vec![(
                Group::default(),
                Comparer::Plain { compare, tolerance: options.tolerance },
            )],
            checkers: Vec::new(),
            solutions: Vec::from_iter(program(Role::Reference, &pasted.reference).map(Arc::new)),
            right_outputs: Default::default(),
        };
        let generator = program(Role::Generator, &pasted.generator);
        let mut problem = Self { generator, ..Self::judged_by(judging, options) };

        for (number, sample) in (1usize..).zip(&pasted.samples) {
            let test = problem.test_of_sample(sample, message!("jury-sample", number))?;
            problem.tests.extend(test);
        }
        problem.given_tests = problem.tests.len();
        sanity::try_reference(&problem)?;
        problem.generate(options, warnings)?;
        if problem.tests.is_empty() {
            return Err(Error::Problem(message!("jury-no-samples")));
        }
        Ok(problem)
    }

    fn test_of_sample(&self, sample: &Sample, name: Message) -> Result<Option<Test>> {
        let input = as_typed(sample.input.as_bytes());
        let answer = match (sample.output.is_empty(), &self.reference) {
            (true, _) if input.is_empty() => return Ok(None),
            (true, None) => return Err(Error::Problem(message!("jury-sample-lacks-output", name))),
            (true, Some(reference)) => {
                reference.output(&[], &input, &message!("jury-on-test", name = name.clone()))?.0
            }
            (false, _) => as_typed(sample.output.as_bytes()),
        };
        Ok(Some(Test { name: Some(name), ..Test::new(input, answer) }))
    }
}
