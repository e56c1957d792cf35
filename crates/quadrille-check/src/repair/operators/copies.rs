//! Repairs of a fault that has been copied: a constant that is written out several times, and a
//! change that each of several like statements needs in its own names.

use std::collections::{BTreeMap, HashMap};

use super::context::MutationContext;
use super::costs::{self, Cost, Operator};
use super::rewrite::{number, replacing};
use super::work::NODE_STEPS;
use crate::repair::edit::{Change, Edit};
use crate::syntax::{Kind, Node};

const COPIES: std::ops::RangeInclusive<usize> = 2..=16;

/// Numbers from this one on are taken for capacities.
const LEAST_CAPACITY: i64 = 8;

/// Changes every occurrence of a number at once.
pub(super) fn constants(context: &MutationContext) {
    let mut occurrences: BTreeMap<i64, Vec<Node>> = BTreeMap::new();
    for node in context.all(Kind::Number) {
        if let Some(value) = number(node).filter(|&value| value > 1) {
            occurrences.entry(value).or_default().push(node);
        }
    }
    let is_size = |node: &Node| {
        node.role() == "size"
            || node.parent().is_some_and(|parent| parent.name() == "dimensions_expr")
    };
    for (&value, nodes) in &occurrences {
        let changing = |nodes: &[Node], new: i64| -> Vec<_> {
            nodes.iter().map(|&node| replacing(node, new.to_string())).collect()
        };
        if !nodes.iter().any(is_size) {
            for new in [value - 1, value + 1].into_iter().filter(|_| COPIES.contains(&nodes.len()))
            {
                context.offer_all(costs::EVERY_COPY_ADJACENT, changing(nodes, new));
            }
        } else if value >= LEAST_CAPACITY {
            // The last index of an array goes with its size.
            let last = occurrences.get(&(value - 1)).map_or(&[][..], Vec::as_slice);
            for (cost, factor) in [(costs::CAPACITY_RAISED, 10), (costs::CAPACITY_RAISED_FAR, 100)]
            {
                let changes =
                    [changing(nodes, factor * value), changing(last, factor * value - 1)].concat();
                // A number that only sizes arrays is `ArrayEnlargement`'s, unless it sizes several.
                if COPIES.contains(&changes.len()) {
                    context.offer_declaring(cost, changes);
                }
            }
        }
    }
}

/// Whether an edit is likely enough, and of a kind, to be needed in several like statements.
fn is_repeatable(edit: &Edit) -> bool {
    use Operator::*;
    match edit.operator {
        Some(OffByOne | CallInsertion | EndTestInsertion | TrailingSeparatorRemoval) => {
            edit.cost <= 4.5
        }
        Some(JumpInsertion | StatementDeletion | ResetInsertion | UpdateInsertion) => {
            edit.cost <= 4.0
        }
        Some(IfWhileReplacement | JumpReplacement | NoneResultRepair) => edit.cost <= 3.5,
        Some(RelationalOperatorReplacement | ConstantReplacement | VariableReplacement) => {
            edit.cost <= 3.0
        }
        _ => false,
    }
}

/// A statement without its names, numbers and operators. Of a compound one, only the header counts.
fn shape(statement: Node) -> String {
    let body = statement.part("body").or(statement.part("consequence"));
    let end = body.map_or(statement.end(), Node::start);
    let parts = statement.descendants().take_while(|part| part.start() < end);
    let kept = parts.filter(|part| !matches!(part.kind(), Kind::Other | Kind::Comment));
    kept.map(|part| part.callee().map_or(part.name(), Node::text)).collect()
}

/// Groups the edits so far by what they do and by the shape of their statement, and offers each
/// group as one edit.
pub(super) fn statements(context: &MutationContext) {
    let mut places: HashMap<_, _> = context
        .code()
        .filter_map(|node| Some((node.range(), (node.statement()?, node.role()))))
        .collect();
    places.extend(context.gaps().map(|gap| {
        (gap.at()..gap.at(), (gap.neighbour, if gap.is_after { "after" } else { "before" }))
    }));
    let mut alike: BTreeMap<_, (Cost, Vec<Change>)> = BTreeMap::new();
    for edit in context.edits.borrow().iter().filter(|edit| is_repeatable(edit)) {
        let [change] = &edit.changes[..] else { continue };
        let Some(&(statement, role)) = places.get(&change.range) else { continue };
        context.spend(NODE_STEPS * statement.text().len());
        if !context.wants_more() {
            return;
        }
        // A change that keeps the old text and adds to it is the same change whatever that text is.
        let old = &context.syntax.text[change.range.clone()];
        let action = match change.text.split_once(old) {
            _ if old.is_empty() => ["", change.text.trim(), ""],
            Some((before, after)) => [before, "", after],
            None if change.text.is_empty() => ["", "", ""],
            None => [old, &change.text, ""],
        };
        let owner = statement
            .ancestors()
            .find(|outer| !outer.is(Kind::Block) && outer.name() != "else_clause");
        let repetition = if old.is_empty() {
            costs::INSERTED_AT_LIKE_STATEMENTS
        } else {
            costs::REPEATED_IN_LIKE_STATEMENTS
        };
        let pattern = (action.map(str::to_owned), role, shape(statement), owner.map(Node::name));
        let (_, changes) = alike.entry(pattern).or_insert((repetition + edit.cost, Vec::new()));
        if !changes.contains(change) {
            changes.push(change.clone());
        }
    }
    for (cost, changes) in
        alike.into_values().filter(|(_, changes)| COPIES.contains(&changes.len()))
    {
        context.offer_all(cost, changes);
    }
}
