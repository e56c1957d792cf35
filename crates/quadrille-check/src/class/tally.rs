//! Counts a class's verdicts, mistakes and warnings.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use quadrille::judge::Verdict;
use quadrille::message;
use quadrille::message::{Language, Message};
use quadrille::text::printable;

use super::mark::{Grades, Mark, Task};

/// How many students have made one mistake.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tally {
    /// How many.
    pub count: usize,
    /// The name of the mistake or the accident, or else the verdict.
    pub name: String,
    /// What it is.
    pub description: String,
}

/// A warning is common if at least so many programs get it, and two thirds of those for one problem.
const LEAST_COMMON: usize = 3;

impl Grades {
    /// Such as `30 in all: 21 AC, 8 WA, 1 CE.`, for each problem.
    pub fn summaries(&self, language: Language) -> Vec<String> {
        let [none, absent] =
            ["grade-without-verdict", "grade-not-handed-in"].map(|id| message!(id).text(language));
        let summary = |(problem, task): (usize, &Task)| {
            let verdicts = self.marks_for(problem).map(|mark| match mark.verdict() {
                Some(verdict) => Verdict::code(verdict),
                None if mark.score.is_some() => &absent,
                None => &none,
            });
            let counts: Vec<_> = (counted(verdicts).into_iter())
                .map(|(count, verdict)| message!("grade-count", count, verdict).text(language))
                .collect();
            let list = counts.join(&message!("grade-between-counts").text(language));
            let remark = message!("grade-summary", all = self.rows.len(), list);
            let name = printable(&task.name);
            if self.tasks.len() > 1 { message!("grade-remark", name, remark) } else { remark }
        };
        self.tasks.iter().enumerate().map(|task| summary(task).text(language)).collect()
    }

    /// The class's mistakes, the commonest first.
    pub fn commonest_mistakes(&self, language: Language) -> Vec<Tally> {
        let counts = counted(self.marks().flat_map(|mark| self.mistakes_of(mark, language)));
        counts
            .into_iter()
            .map(|(count, (name, description))| Tally { count, name, description })
            .collect()
    }

    /// Each warning that nearly everyone gets, said once. The sheet leaves those out.
    pub fn common_warnings(&self) -> Vec<Message> {
        let once = |code: &str| {
            let mut all =
                self.marks().filter_map(|mark| warnings(mark).find(|it| it.code() == code));
            let warning = all.next()?.clone();
            Some(message!("grade-common-warning", count = 1 + all.count(), warning))
        };
        self.common_warning_codes().into_iter().filter_map(once).collect()
    }

    /// Warnings are of one kind if they have one code, whichever line each names.
    pub(super) fn common_warning_codes(&self) -> Vec<&'static str> {
        let mut common = BTreeSet::new();
        for problem in 0..self.tasks.len() {
            let judged = || self.marks_for(problem).filter(|mark| mark.graded.is_ok());
            let codes =
                judged().flat_map(|mark| BTreeSet::from_iter(warnings(mark).map(Message::code)));
            let least = (2 * judged().count()).div_ceil(3).max(LEAST_COMMON);
            common.extend(counted(codes).into_iter().filter(|it| it.0 >= least).map(|it| it.1));
        }
        common.into_iter().collect()
    }

    fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.rows.iter().flat_map(|row| &row.marks)
    }

    fn marks_for(&self, problem: usize) -> impl Iterator<Item = &Mark> {
        self.rows.iter().map(move |row| &row.marks[problem])
    }

    /// The name and the description of each of a student's mistakes.
    fn mistakes_of(&self, mark: &Mark, language: Language) -> Vec<(String, String)> {
        let Some(result) = mark.result().filter(|result| !result.is_accepted()) else {
            return Vec::new();
        };
        let known = result.failure.iter().flat_map(|failure| &failure.mistakes);
        let known: Vec<_> =
            known.map(|each| (each.name().into(), each.message().text(language))).collect();
        if !known.is_empty() {
            return known;
        }
        if let Some((cause, own)) = mark.finding() {
            // Each accident's reason has its program's own words, so the first stands for its kind.
            let first = self.marks().filter_map(Mark::finding).find(|&(other, _)| other == cause);
            let why = first.map_or(own, |(_, why)| why).clone();
            return vec![(cause.name().into(), message!("grade-example", why).text(language))];
        }
        let is_unnamed = result.failure.as_ref().is_some_and(|failure| failure.test.name.is_none());
        let description =
            if is_unnamed { message!("check-no-known-mistake") } else { result.heading() };
        vec![(result.verdict.code().into(), description.text(language))]
    }
}

fn warnings(mark: &Mark) -> impl Iterator<Item = &Message> {
    mark.result().into_iter().flat_map(|result| &result.warnings)
}

fn counted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(usize, T)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    let mut counts: Vec<_> = counts.into_iter().map(|(item, count)| (count, item)).collect();
    counts.sort_by_key(|&(count, _)| Reverse(count));
    counts
}
