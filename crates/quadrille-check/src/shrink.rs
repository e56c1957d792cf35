//! Test-case reduction, by greedy delta debugging: the second stage of a check.
//!
//! The problem offers simpler tests, and the first one that fails with the same verdict takes the
//! failing test's place. That goes on until no simpler test fails, or the budget is used up.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use quadrille::judge::Verdict;

use crate::budgets::shrink as budgets;
use crate::error::Result;
use crate::verdict::{Trial, Trials};

/// The smallest trial that is found to fail as the `first` does.
pub(crate) fn shrink(trials: &mut Trials, first: Rc<Trial>) -> Result<Rc<Trial>> {
    // Making sure of a smaller input would take the whole time limit once more.
    if first.verdict == Verdict::TimeLimit && trials.full_limit > budgets::RUNS {
        return Ok(first);
    }
    trials.set_budget(budgets::RUNS);
    let problem = trials.problem;
    let jury_time = Cell::new(budgets::JURY_RUNS);
    let fails_alike = |trial: &Trial| trial.verdict == first.verdict;
    let mut smallest = first.clone();
    // After a success the search goes on where it was, and it ends after a whole pass without one.
    let mut skipped = 0;
    while !trials.is_out_of_time() {
        let current = smallest.clone();
        let mut positions = Vec::new();
        let offered = problem.simpler(&current.test, &jury_time).enumerate().skip(skipped);
        let valid =
            offered.filter_map(|(position, make)| make().inspect(|_| positions.push(position)));
        match trials.find(valid, trials.short_limit(), fails_alike)? {
            Some((index, trial)) => {
                let has_fewer_cases = trial.test.cases.len() < smallest.test.cases.len();
                skipped = if has_fewer_cases { 0 } else { positions[index] };
                smallest = trial;
            }
            None if skipped == 0 => break,
            None => skipped = 0,
        }
    }
    // A run that was cut short may only have been slow.
    trials.set_budget(Duration::MAX);
    let confirmed = trials.find([smallest.test.clone()], trials.full_limit, fails_alike)?;
    Ok(confirmed.map_or(first, |(_, trial)| trial))
}
