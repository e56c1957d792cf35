//! Judges an output on a problem of one's own: by comparison, or by the checkers and their scores.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use quadrille::judge::{Basis, Comparison, Likeness, Verdict};
use quadrille::message;

use super::bytes::{in_other_encodings, without_crlf};
use super::checker::{Checker, Convention, Ruling, Score};
use super::comparison::Comparer;
use super::jury_program::{JuryProgram, quotation};
use super::package::{Group, Scoring};
use crate::error::{Error, Result, optional};
use crate::test::{Test, TestKey};

/// Scores are printed with a few digits, so two that differ by less are the same.
const SCORE_ERROR: f64 = 1e-6;

/// How a problem's outputs are judged.
pub(super) struct Judging {
    /// The settings for each value of a test's `group`, and the comparison that they come to.
    pub(super) groups: Vec<(Group, Comparer)>,
    /// Each must accept an output. Without any, it is compared with the answer.
    pub(super) checkers: Vec<Checker>,
    /// The programs that are known to be right: the reference, or a package's accepted submissions.
    pub(super) solutions: Vec<Arc<JuryProgram>>,
    /// What those print for a test, once it has been needed.
    pub(super) right_outputs: Mutex<HashMap<TestKey, Vec<Vec<u8>>>>,
}

impl Judging {
    pub(super) fn compare(&self, test: &Test, output: &[u8]) -> Comparison {
        self.groups[test.group].1.compare(&test.answer, output)
    }

    pub(super) fn judge(&self, test: &Test, output: &[u8]) -> Result<Comparison> {
        if self.checkers.is_empty() {
            return Ok(self.compare(test, output));
        }
        let output = without_crlf(output);
        let mut ruling = self.rule(test, &output)?;
        if ruling.verdict != Verdict::Accepted && !test.answer.is_ascii() {
            for spelling in in_other_encodings(&output) {
                let other = optional(self.rule(test, &spelling))?;
                ruling = other.filter(|other| other.verdict == Verdict::Accepted).unwrap_or(ruling);
            }
        }
        let likeness = match ruling.verdict {
            Verdict::Accepted => Likeness::Same,
            Verdict::PresentationError => Likeness::OtherWhiteSpace,
            _ => Likeness::Different,
        };
        if likeness != Likeness::Same {
            self.ensure_checkers_work(test)?;
        }
        Ok(Comparison { likeness, first_difference: None, basis: Basis::Checker(ruling.comment) })
    }

    /// The share of the test's points that the checkers give to an output that is not accepted.
    pub(super) fn partial_credit(&self, test: &Test, output: &[u8]) -> Result<f64> {
        let mut least = if self.checkers.is_empty() { 0.0 } else { 1.0 };
        for checker in &self.checkers {
            let ruling = self.ask(checker, test, &without_crlf(output))?;
            least = f64::min(
                least,
                match (ruling.verdict, ruling.score) {
                    (Verdict::Accepted, Some(score)) => self.share(checker, test, score)?,
                    (Verdict::Accepted, None) => 1.0,
                    _ => 0.0,
                },
            );
        }
        Ok(least)
    }

    /// The first ruling against `output`, or else the last. Less than full marks is a wrong answer.
    pub(super) fn rule(&self, test: &Test, output: &[u8]) -> Result<Ruling> {
        let mut ruling = Ruling { verdict: Verdict::Accepted, score: None, comment: String::new() };
        for checker in &self.checkers {
            ruling = self.ask(checker, test, output)?;
            if let Some(score) = ruling.score
                && self.share(checker, test, score)? < 1.0
            {
                ruling.verdict = Verdict::WrongAnswer;
                if ruling.comment.is_empty() {
                    let (Score::Points(number) | Score::Share(number)) = score;
                    ruling.comment = format!("score {number}");
                }
            }
            if ruling.verdict != Verdict::Accepted {
                break;
            }
        }
        Ok(ruling)
    }

    /// Fails unless a right output is accepted on `test`.
    ///
    /// A checker in Python that crashes exits with 1, just as if it had ruled. A package's validator
    /// cannot be misread in that way, and its answer file need not be an output at all.
    pub(super) fn ensure_checkers_work(&self, test: &Test) -> Result<()> {
        let is_misreadable = |checker: &&Checker| checker.convention != Convention::Package;
        for checker in self.checkers.iter().filter(is_misreadable) {
            let on_answer = self.ask(checker, test, &test.answer)?;
            if on_answer.verdict == Verdict::Accepted {
                continue;
            }
            let right_outputs = self.right_outputs(test)?;
            let mut works = right_outputs.is_empty() && test.answer.trim_ascii().is_empty();
            for output in right_outputs {
                works |= self.ask(checker, test, &output)?.verdict == Verdict::Accepted;
            }
            if !works {
                let who = checker.program.title();
                let name = test.name.clone().unwrap_or(message!("jury-a-test"));
                let said = quotation(&on_answer.comment);
                return Err(Error::Problem(message!("jury-rejects-answer", who, name, said)));
            }
        }
        Ok(())
    }

    fn ask(&self, checker: &Checker, test: &Test, output: &[u8]) -> Result<Ruling> {
        let arguments = &self.groups[test.group].0.output_arguments;
        let is_packaged = checker.convention == Convention::Package;
        checker.rule(
            test,
            output,
            if is_packaged { arguments.of(checker.program.path()) } else { &[] },
        )
    }

    /// What share of full marks a `score` is. Where nothing says how many points there are, full marks
    /// are as many as the answer or a right program gets.
    fn share(&self, checker: &Checker, test: &Test, score: Score) -> Result<f64> {
        let group = &self.groups[test.group].0;
        let scoring = if checker.convention == Convention::Package {
            group.scoring
        } else {
            Scoring::Maximise
        };
        let points = match (score, scoring) {
            (_, Scoring::Ignored) => return Ok(1.0),
            (Score::Share(share), _) if share >= 1.0 - SCORE_ERROR => return Ok(1.0),
            (Score::Share(share), _) => return Ok(share.max(0.0)),
            (Score::Points(points), _) => points,
        };
        let share_of = |bar: f64| {
            let (low, high) =
                if scoring == Scoring::Minimise { (bar, points) } else { (points, bar) };
            let is_full = high - low <= SCORE_ERROR * bar.abs().max(1.0);
            if is_full {
                1.0
            } else if low > 0.0 && high < f64::MAX {
                low / high
            } else {
                0.0
            }
        };
        if let Scoring::OutOf(most) = scoring {
            return Ok(share_of(most));
        }
        let points_for = |output: &[u8]| -> Result<Option<f64>> {
            let ruling = optional(self.ask(checker, test, output))?;
            Ok(ruling.filter(|ruling| ruling.verdict == Verdict::Accepted).map(
                |ruling| match ruling.score {
                    Some(Score::Points(points)) => points,
                    // Plain acceptance is worth more than any points.
                    _ => f64::MAX,
                },
            ))
        };
        // An answer file that is no output may well be accepted with no points.
        let of_answer = points_for(&test.answer)?.filter(|&points| points != 0.0);
        let mut best = of_answer.map(share_of);
        if best == Some(1.0) {
            return Ok(1.0);
        }
        for output in self.right_outputs(test)? {
            best = best.into_iter().chain(points_for(&output)?.map(share_of)).reduce(f64::max);
        }
        let has_points = points > 0.0 || scoring == Scoring::Minimise || group.is_sample;
        Ok(best.unwrap_or(f64::from(has_points)))
    }

    /// The outputs of those right programs that can be run here.
    fn right_outputs(&self, test: &Test) -> Result<Vec<Vec<u8>>> {
        let known = || self.right_outputs.lock().expect("no checker panics");
        if let Some(outputs) = known().get(&test.key()) {
            return Ok(outputs.clone());
        }
        let mut outputs = Vec::new();
        for solution in &self.solutions {
            let run = optional(solution.output(&[], &test.input, &message!("jury-on-output")))?;
            outputs.extend(run.map(|(output, _)| output));
        }
        known().insert(test.key(), outputs.clone());
        Ok(outputs)
    }
}
