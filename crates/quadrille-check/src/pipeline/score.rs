//! A program's score in a class, and the score that it would get without its accidents.

use quadrille::judge::Verdict;

use super::Pipeline;
use crate::backend::{Backend, Build, Flavour, Sandbox};
use crate::budgets::verdict as budgets;
use crate::error::Result;
use crate::localize;
use crate::place::Cause;
use crate::result::{CheckResult, Score};
use crate::run::{Limits, output_text};
use crate::source::Source;
use crate::test::Test;
use crate::verdict::PassCount;

impl Score {
    /// Keeps the result of a `count`, if that is the best so far. It is for the source without `accidents`.
    pub(super) fn consider(&mut self, count: &PassCount, accidents: &[Cause]) {
        let white_space = (count.share_but_for_spaces > count.share).then_some(Cause::WhiteSpace);
        if count.share_but_for_spaces > self.without_accidents {
            self.without_accidents = count.share_but_for_spaces;
            self.accidents = accidents.iter().copied().chain(white_space).collect();
        }
    }
}

impl Pipeline<'_> {
    pub(super) fn score_without_accidents(
        &self,
        build: &dyn Build,
        result: &mut CheckResult,
    ) -> Result<()> {
        let wrong = result.failure.as_ref().map(|it| (it.shrunk.clone(), it.actual.clone()));
        self.undo_accidents(build, wrong, &mut result.score)
    }

    /// Undoes the accidents in the source, and runs all tests again. One accident may hide the next.
    /// `wrong` is a test that the program fails, with its output.
    fn undo_accidents(
        &self,
        build: &dyn Build,
        mut wrong: Option<(Test, String)>,
        score: &mut Score,
    ) -> Result<()> {
        let mut source = build.source().clone();
        let mut compilation = build.compilation().clone();
        let mut accidents = Vec::new();
        let tests = self.test_set();
        for _ in 0..budgets::ROUNDS_OF_ACCIDENTS {
            let shown = wrong.as_ref().map(|(test, output)| (test, &**output));
            let undone = localize::undo_accidents(&source, &compilation, &tests, shown);
            let Some((text, causes)) = undone.filter(|_| score.without_accidents < 1.0) else {
                break;
            };
            accidents
                .extend(Vec::from_iter(causes.into_iter().filter(|it| !accidents.contains(it))));
            source.text = text;
            let Sandbox::Ready(sandbox) = build.sandbox(&source.text, &self.options.control)?
            else {
                break;
            };
            compilation = sandbox.compile(&source.text, Flavour::Judge)?;
            let Some(program) = &compilation.program else { continue };
            let run = |input: &[u8], time| program.run(input, Limits { time, ..tests.limits });
            let count = PassCount::new(self.problem, tests.limits.time, &run)?;
            score.consider(&count, &accidents);
            wrong = count.first_wrong;
        }
        Ok(())
    }

    /// About what share of the tests `source` passes, or else would pass without its accidents. That
    /// tells whether the program is meant for this problem.
    pub(crate) fn share_passed(&self, backend: &dyn Backend, source: &Source) -> Result<f64> {
        let build = backend.build(source, self.build_settings())?;
        let tests = self.test_set();
        let mut wrong = None;
        if let Some(program) = &build.compilation().program {
            let all = tests.tests();
            let sample = all.iter().step_by(all.len().div_ceil(budgets::MATCHING_TESTS));
            let limits =
                Limits { time: tests.limits.time.min(budgets::MATCHING_RUN), ..tests.limits };
            let mut passed = 0;
            for test in sample.clone() {
                let run = program.run(&test.input, limits)?;
                match tests.verdict(test, &run) {
                    Verdict::Accepted | Verdict::PresentationError => passed += 1,
                    Verdict::TimeLimit => break,
                    _ => drop(wrong.get_or_insert((test.clone(), output_text(&run.output)))),
                }
            }
            if passed > 0 {
                return Ok(f64::from(passed) / sample.len() as f64);
            }
        }
        let mut score = Score::default();
        self.undo_accidents(&*build, wrong, &mut score)?;
        Ok(score.without_accidents)
    }
}
