//! A checker, or special judge: a program that rules on an output where many are right.

use std::collections::HashMap;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Mutex;

use quadrille::judge::Verdict;
use quadrille::{message, text};

use super::jury_program::JuryProgram;
use crate::backend::native::process::Runner;
use crate::budgets;
use crate::error::{Error, Result};
use crate::run::Run;
use crate::test::Test;

/// How a checker is called, and how it answers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Convention {
    /// `checker INPUT OUTPUT ANSWER`, with testlib's exit statuses.
    Testlib,
    /// `spj INPUT ANSWER OUTPUT`, where any status but 0 is a wrong answer.
    Hustoj,
    /// `validator INPUT ANSWER FEEDBACK/ < OUTPUT`, which exits with 42 or 43.
    Package,
}

/// What a checker makes of an output.
#[derive(Clone)]
pub(crate) struct Ruling {
    /// Accepted, a wrong answer or a presentation error.
    pub(crate) verdict: Verdict,
    /// The points for an accepted output, if it gives any. They may be none of those to be had.
    pub(crate) score: Option<Score>,
    /// The last line of its comment.
    pub(crate) comment: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Score {
    Points(f64),
    /// A share, from 0 to 1, of the test's points.
    Share(f64),
}

pub(crate) struct Checker {
    pub(crate) program: JuryProgram,
    pub(crate) convention: Convention,
    /// Its scratch folder holds the files that the checker is given.
    runner: Runner,
    /// By a hash of all that it was given. Most of a class, and most edits, print the same.
    rulings: Mutex<HashMap<u64, Ruling>>,
    hasher: RandomState,
}

impl Checker {
    pub(crate) fn new(program: JuryProgram, convention: Convention, runner: &Runner) -> Self {
        Self {
            program,
            convention,
            runner: runner.clone(),
            rulings: Mutex::default(),
            hasher: RandomState::new(),
        }
    }

    /// Its ruling on an `output`. The `arguments` follow those of its convention.
    pub(crate) fn rule(&self, test: &Test, output: &[u8], arguments: &[String]) -> Result<Ruling> {
        let rulings = || self.rulings.lock().expect("no checker panics");
        let key =
            self.hasher.hash_one((self.convention, &test.input, &test.answer, output, arguments));
        if let Some(known) = rulings().get(&key) {
            return Ok(known.clone());
        }
        let folder = self.runner.folder()?;
        let ruling = self.run_in(&folder, test, output, arguments);
        let _ = fs::remove_dir_all(folder);
        ruling.inspect(|ruling| drop(rulings().insert(key, ruling.clone())))
    }

    fn run_in(&self, folder: &Path, test: &Test, output: &[u8], more: &[String]) -> Result<Ruling> {
        let write = |name: &str, bytes: &[u8]| {
            let path = folder.join(name);
            self.runner.write(&path, bytes).map(|()| path)
        };
        let input = write("input", &test.input)?;
        let answer = write("answer", &test.answer)?;
        let (files, stdin) = match self.convention {
            Convention::Testlib => ([input, write("output", output)?, answer], &[][..]),
            Convention::Hustoj => ([input, answer, write("output", output)?], &[][..]),
            Convention::Package => ([input, answer, folder.join("")], output),
        };
        let arguments: Vec<_> =
            files.into_iter().map(Into::into).chain(more.iter().map(Into::into)).collect();
        let execution = self.program.execute(&arguments, stdin, budgets::problem::JURY_RUN)?;

        let feedback = |name| fs::read(folder.join(name)).ok().map(|bytes| text::decode(&bytes));
        let comments = [
            feedback("judgemessage.txt").unwrap_or_default(),
            execution.stderr(),
            text::decode(&execution.output),
        ];
        let comment =
            comments.iter().find_map(|text| text.trim().lines().last()).unwrap_or_default();
        let (verdict, score) = if self.convention == Convention::Package {
            self.read_feedback(&execution, feedback)?
        } else {
            self.read_status(&execution)?
        };
        Ok(Ruling { verdict, score, comment: format!("{comment:.300}") })
    }

    fn read_feedback(
        &self,
        execution: &Run,
        feedback: impl Fn(&'static str) -> Option<String>,
    ) -> Result<(Verdict, Option<Score>)> {
        let who = self.program.title();
        let number_in = |file: &'static str| {
            let invalid = || Error::Problem(message!("jury-bad-score", who = who.clone(), file));
            feedback(file).map(|text| text.trim().parse::<f64>().map_err(|_| invalid())).transpose()
        };
        match execution.status {
            Some(42) => {
                let share = number_in("score_multiplier.txt")?.map(Score::Share);
                Ok((Verdict::Accepted, share.or(number_in("score.txt")?.map(Score::Points))))
            }
            Some(43) => Ok((Verdict::WrongAnswer, None)),
            Some(0) => Err(Error::Problem(message!("jury-no-ruling", who))),
            _ => Err(self.program.failure(execution, message!("jury-on-output"))),
        }
    }

    fn read_status(&self, execution: &Run) -> Result<(Verdict, Option<Score>)> {
        let score = execution.status.and_then(|_| testlib_score(&execution.stderr()));
        let verdict = match (execution.status, self.convention) {
            _ if score.is_some() => Verdict::Accepted,
            (Some(0), _) => Verdict::Accepted,
            // Status 7 and those from 16 on stand for a part of the points.
            (Some(_), Convention::Hustoj) | (Some(1 | 7 | 16..=116), _) => Verdict::WrongAnswer,
            (Some(2 | 4 | 8), _) => Verdict::PresentationError,
            _ => return Err(self.program.failure(execution, message!("jury-on-output"))),
        };
        Ok((verdict, score.map(Score::Points)))
    }
}

/// The points that testlib reports on standard error.
///
/// Its exit status cannot tell: `_pc(n)` exits with n, even with 0, and `quitp` always exits with 7.
fn testlib_score(stderr: &str) -> Option<f64> {
    stderr.lines().find_map(|line| {
        let rest = line.strip_prefix("partially correct (").or(line.strip_prefix("points "))?;
        rest.split([')', ' ']).next()?.parse().ok()
    })
}
