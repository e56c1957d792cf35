//! Makes random tests with the user's generator and reference.

use std::collections::HashSet;
use std::time::Duration;

use quadrille::judge::Origin;
use quadrille::message;
use quadrille::message::Message;

use super::jury_program::{JuryProgram, quotation};
use crate::error::{Error, Result};
use crate::test::Test;

/// Tests are made until they have this many bytes together.
const MOST_BYTES: usize = 256 << 20;

/// What makes the tests.
pub(super) struct Generator<'a> {
    pub(super) generator: &'a JuryProgram,
    pub(super) reference: &'a JuryProgram,
    /// Each must take every input, when it is called with these arguments.
    pub(super) validators: Vec<(&'a JuryProgram, &'a [String])>,
    pub(super) threads: quadrille::Threads,
}

impl Generator<'_> {
    /// Tests for the `count` seeds after `last_seed`, each input once, as far as `budget` reaches.
    pub(super) fn tests(
        &self,
        last_seed: u64,
        count: usize,
        mut budget: Duration,
        warnings: &mut Vec<Message>,
    ) -> Result<Vec<Test>> {
        let mut tests = Vec::new();
        let mut seen = HashSet::new();
        let mut made = 0;
        let mut bytes = 0;
        // The error is `None` when there is only no time or room for more.
        let keep = |test: Result<(Test, Duration)>| {
            let (test, time) = test.map_err(Some)?;
            made += 1;
            budget = budget.saturating_sub(time);
            if seen.insert(test.input.clone()) {
                bytes += test.input.len() + test.answer.len();
                tests.push(test);
            }
            if budget.is_zero() || bytes > MOST_BYTES { Err(None) } else { Ok(()) }
        };
        let seeds = (1..=count as u64).map(|step| last_seed.wrapping_add(step));
        let outcome = self.threads.map_in_order(seeds, || (), |(), seed| self.test(seed), keep);
        if let Err(Some(error)) = outcome {
            return Err(error);
        }
        if made < count {
            warnings.push(message!("jury-fewer-tests", made, count));
        }
        if 10 * tests.len() <= made && made > 0 {
            let who = self.generator.title();
            warnings.push(message!("jury-ignores-seed", who, made, different = tests.len()));
        }
        Ok(tests)
    }

    fn test(&self, seed: u64) -> Result<(Test, Duration)> {
        let seed = seed.to_string();
        let occasion = message!("jury-with-seed", seed = &seed);
        let (input, time) = self.generator.output(&[(&seed).into()], b"", &occasion)?;
        if input.is_empty() {
            let who = self.generator.title();
            return Err(Error::Problem(message!("jury-prints-nothing", who, occasion)));
        }
        let name = message!("jury-generated", seed);
        for (validator, arguments) in &self.validators {
            if let (false, execution) = validator.validate(&input, arguments)? {
                let said = quotation(&execution.stderr());
                return Err(Error::Problem(message!(
                    "jury-invalid",
                    who = validator.title(),
                    name,
                    said
                )));
            }
        }
        let occasion = message!("jury-on-test", name = name.clone());
        let (answer, more) = self.reference.output(&[], &input, &occasion)?;
        let test = Test { name: Some(name), origin: Origin::Random, ..Test::new(input, answer) };
        Ok((test, time + more))
    }
}
