//! Counts a class's verdicts and mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use quadrille::message::Language;

use super::result::Mark;
use crate::io::language::say;

/// Such as `30 submissions: 21 AC, 8 WA, 1 CE.`
pub fn verdicts(marks: &[&Mark], language: Language) -> String {
    let none = say!(language, "grade-without-verdict");
    let counts = counted(marks.iter().map(|mark| mark.verdict().unwrap_or(&none)));
    let counts =
        counts.iter().map(|&(count, verdict)| say!(language, "grade-count", count, verdict));
    let list = Vec::from_iter(counts).join(&say!(language, "grade-between-counts"));
    say!(language, "grade-summary", all = marks.len(), list)
}

/// How many have made each mistake, with its name and what it is, the commonest first.
pub fn mistakes(marks: &[&Mark], language: Language) -> Vec<(usize, (String, String))> {
    let accidents = Vec::from_iter(marks.iter().filter_map(|mark| mark.accident()));
    // Each accident's reason has its program's own words, so the first stands for its kind.
    let example = |name| {
        let (_, why) = accidents.iter().find(|it| it.0 == name).expect("it is among them");
        say!(language, "grade-example", why = (*why).clone())
    };
    counted(marks.iter().flat_map(|mark| mistakes_of(mark, example, language)))
}

fn mistakes_of(
    mark: &Mark,
    example: impl Fn(&'static str) -> String,
    language: Language,
) -> Vec<(String, String)> {
    let Some((verdict, examined)) = mark.verdict().zip(mark.examined()) else { return Vec::new() };
    let unnamed = match (examined.failure(), mark.test()) {
        _ if examined.is_accepted() => return Vec::new(),
        (Some(failure), _) if !failure.mistakes.is_empty() => {
            let mistakes = failure.mistakes.iter();
            return mistakes.map(|it| (it.name().into(), it.message().text(language))).collect();
        }
        (Some(_), None) => say!(language, "check-no-known-mistake"),
        _ => mark.heading().text(language),
    };
    vec![
        mark.accident().map_or((verdict.into(), unnamed), |(name, _)| (name.into(), example(name))),
    ]
}

fn counted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(usize, T)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    let mut counts = Vec::from_iter(counts.into_iter().map(|(item, count)| (count, item)));
    counts.sort_by_key(|&(count, _)| Reverse(count));
    counts
}
