//! The time limit, memory limit and strictness of an exported problem, taken from its original
//! judge.

use quadrille::judge::{Compare, Problem};

/// A package has one limit for all languages, and Java and Python need room just to start.
const LEAST_MEGABYTES: u64 = 256;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Limits {
    pub(super) seconds: u64,
    pub(super) megabytes: u64,
}

impl Limits {
    pub(super) fn of(problem: Problem) -> Self {
        let judge = problem.judge();
        Self {
            seconds: judge.time_limit.as_secs_f64().ceil() as u64,
            megabytes: judge.memory_megabytes.max(LEAST_MEGABYTES),
        }
    }
}

/// Whether the judge is known to reject output for its white space.
pub(super) fn minds_white_space(problem: Problem) -> bool {
    let judge = problem.judge();
    judge.compare == Some(Compare::Exact) || judge.minds_final_newline
}
