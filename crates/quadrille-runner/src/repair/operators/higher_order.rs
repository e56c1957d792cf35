//! One slip that was copied to several places, such as the blocks for four directions.

use std::collections::BTreeMap;

use super::context::MutationContext;
use super::costs::{self, Cost};
use super::work::NODE_STEPS;
use crate::repair::edit::Change;

/// Only the likelier of the edits so far are worth repeating.
const MOST_COST: f32 = 4.5;

/// What a change puts for what, and where.
type Pattern<'a> = (&'a str, String, String);

pub(super) fn offer(context: &MutationContext) {
    let syntax = context.syntax;
    let parents: BTreeMap<_, _> = context
        .code()
        .filter_map(|node| Some(((node.start(), node.end()), node.parent()?)))
        .collect();
    let mut alike: BTreeMap<Pattern, (Cost, Vec<Change>)> = BTreeMap::new();
    for edit in context.edits.borrow().iter().filter(|edit| edit.cost <= MOST_COST) {
        let [change] = &edit.changes[..] else { continue };
        let Some(parent) = parents.get(&(change.range.start, change.range.end)) else { continue };
        context.spend(NODE_STEPS * parent.text().len());
        if !context.wants_more() {
            return;
        }
        let old = &syntax.text[change.range.clone()];
        // In the same expression, in the same line, or in expressions that differ only in names.
        let shape: String = parent
            .text()
            .chars()
            .filter(|character| !character.is_alphabetic() && *character != ' ')
            .collect();
        for (cost, surroundings) in [
            (costs::REPEATED_IN_EQUAL_EXPRESSIONS, parent.text().into()),
            (costs::REPEATED_IN_ONE_LINE, format!("#{}", parent.line())),
            (costs::REPEATED_IN_SIMILAR_EXPRESSIONS, format!("~{shape}")),
        ] {
            let (_, changes) = alike
                .entry((old, change.text.clone(), surroundings))
                .or_insert((cost + edit.cost, Vec::new()));
            if !changes.contains(change) {
                changes.push(change.clone());
            }
        }
    }
    for (cost, changes) in
        alike.into_values().filter(|(_, changes)| (2..=8).contains(&changes.len()))
    {
        // Often one of the copies is right, or only two are neighbours.
        changes
            .windows(2)
            .filter(|_| changes.len() > 2)
            .for_each(|pair| context.offer_all(cost + costs::ONLY_TWO_COPIES, pair.into()));
        context.offer_all(cost, changes);
    }
}
