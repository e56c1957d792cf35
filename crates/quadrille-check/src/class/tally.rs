//! Counts a class's verdicts and mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use quadrille::judge::Verdict;
use quadrille::message;
use quadrille::message::Language;

use super::mark::{Grades, Mark};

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

impl Grades {
    /// Such as `30 submissions: 21 AC, 8 WA, 1 CE.`
    pub fn summary(&self, language: Language) -> String {
        let none = message!("grade-without-verdict").text(language);
        let verdicts = self
            .marks
            .iter()
            .map(|mark| mark.verdict().map_or(&*none, |verdict| Verdict::code(verdict)));
        let counts = counted(verdicts).into_iter();
        let counts: Vec<_> = counts
            .map(|(count, verdict)| message!("grade-count", count, verdict).text(language))
            .collect();
        let list = counts.join(&message!("grade-between-counts").text(language));
        message!("grade-summary", all = self.marks.len(), list).text(language)
    }

    /// The class's mistakes, the commonest first.
    pub fn commonest_mistakes(&self, language: Language) -> Vec<Tally> {
        let counts = counted(self.marks.iter().flat_map(|mark| self.mistakes_of(mark, language)));
        counts
            .into_iter()
            .map(|(count, (name, description))| Tally { count, name, description })
            .collect()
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
        if let Some((name, own)) = mark.accident() {
            // Each accident's reason has its program's own words, so the first stands for its kind.
            let first =
                self.marks.iter().filter_map(Mark::accident).find(|&(other, _)| other == name);
            let why = first.map_or(own, |(_, why)| why).clone();
            return vec![(name.into(), message!("grade-example", why).text(language))];
        }
        let is_unnamed = result.failure.as_ref().is_some_and(|failure| failure.test.name.is_none());
        let description =
            if is_unnamed { message!("check-no-known-mistake") } else { result.heading() };
        vec![(result.verdict.code().into(), description.text(language))]
    }
}

fn counted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(usize, T)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    let mut counts: Vec<_> = counts.into_iter().map(|(item, count)| (count, item)).collect();
    counts.sort_by_key(|&(count, _)| Reverse(count));
    counts
}
