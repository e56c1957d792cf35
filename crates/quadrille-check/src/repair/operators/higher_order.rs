//! Higher-order mutation: makes the same change in several places at once.
//!
//! A mistake is often copied along with its code, as in four blocks for four directions, and then
//! no single change repairs the program. This groups the edits that other operators have offered by
//! what they replace and by their surroundings, and offers each group as one edit.

use std::collections::BTreeMap;

use super::context::MutationContext;
use super::costs::{self, Cost};
use super::work::NODE_STEPS;
use crate::repair::edit::Change;

/// Only edits that cost at most this much are repeated.
const MOST_COST: f32 = 4.5;

/// What the changes of one group share: the old text, the new text and the surroundings.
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
        // Changes belong together if they are in equal expressions, in one line, or in expressions
        // that differ only in their names.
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
        // Some of the copies may be right as they are, so each two neighbours are tried as well.
        changes
            .windows(2)
            .filter(|_| changes.len() > 2)
            .for_each(|pair| context.offer_all(cost + costs::ONLY_TWO_COPIES, pair.into()));
        context.offer_all(cost, changes);
    }
}
