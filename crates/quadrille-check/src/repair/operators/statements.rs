//! Statement deletion and statement movement: take out a statement, or put it in another place
//! nearby.

use super::context::MutationContext;
use super::control_flow;
use super::costs;
use super::rewrite::{exchanging, removing};
use crate::repair::edit::Change;
use crate::repair::gaps::outdented;
use crate::syntax::{Kind, Node};

/// A statement is moved by at most this many lines.
const FURTHEST_MOVE: usize = 30;

pub(super) fn offer(context: &MutationContext) {
    // Two adjacent declarations may read their values from the input in the wrong order.
    let reads = |statement: &Node| {
        statement.is(Kind::Declaration) && statement.descendants().any(|part| part.is(Kind::Call))
    };
    for pair in
        context.statements().collect::<Vec<_>>().windows(2).filter(|pair| pair.iter().all(reads))
    {
        context.offer_declaring(costs::DECLARATIONS_SWAPPED, exchanging(pair[0], pair[1]));
    }
    for statement in context.statements().filter(|statement| !statement.is(Kind::Declaration)) {
        if let Some(removal) = removing(statement) {
            let is_simple = matches!(statement.kind(), Kind::Simple | Kind::Jump);
            context.offer_all(
                if is_simple { costs::STATEMENT_DELETED } else { costs::COMPOUND_DELETED },
                vec![removal.clone()],
            );
            moved(context, statement, &removal);
        }
        control_flow::offer(context, statement);
        with_next(context, statement);
    }
}

/// Moves a statement to each nearby gap of its function where its variables are in scope.
fn moved(context: &MutationContext, statement: Node, removal: &Change) {
    let text = outdented(statement, statement.text());
    let function = statement.within(Kind::Function);
    let is_simple = matches!(statement.kind(), Kind::Simple | Kind::Jump);
    for gap in context.gaps() {
        let lines = context
            .syntax
            .line_at(gap.at())
            .abs_diff(statement.line())
            .min(gap.neighbour.line().abs_diff(statement.last_line()));
        let is_elsewhere = gap.neighbour != statement
            && gap.previous() != Some(statement)
            && gap.neighbour.ancestors().all(|outer| outer != statement);
        let is_near = lines <= FURTHEST_MOVE && gap.neighbour.within(Kind::Function) == function;
        if !is_near || !is_elsewhere || !context.is_in_scope(statement, gap.scope()) {
            continue;
        }
        // A misplaced statement most often belongs just inside or just outside a block, however
        // long that is.
        let crosses_one = gap.neighbour.ancestors().count().abs_diff(statement.ancestors().count())
            == 2
            && (gap.previous().is_none()
                || gap.is_after
                || gap.neighbour.range().contains(&statement.start()));
        let base = if is_simple { costs::STATEMENT_MOVED } else { costs::COMPOUND_MOVED };
        let per_doubling = if crosses_one {
            costs::PER_DOUBLING_ACROSS_BLOCK
        } else {
            costs::PER_DOUBLING_OF_MOVE
        };
        let cost = base + (lines as f32 + 1.0).log2() * per_doubling;
        context.offer_all(cost, vec![removal.clone(), gap.insert(&text)]);
    }
}

/// Deletes or moves a simple statement together with the next one, since two often belong together.
fn with_next(context: &MutationContext, statement: Node) -> Option<()> {
    let next = statement.next_sibling().filter(|sibling| sibling.is_statement())?;
    let both = statement.start()..next.end();
    let is_pair = statement.is(Kind::Simple)
        && next.is(Kind::Simple)
        && context.code().any(|node| node == next);
    let removals = vec![removing(statement)?, removing(next)?];
    if is_pair {
        let pair = format!("{}\n{}", statement.text(), next.text());
        context.offer_all(costs::PAIR_DELETED, removals.clone());
        let is_near = |at: usize| {
            !(both.start..=both.end).contains(&at)
                && context.syntax.line_at(at).abs_diff(next.line()) < 10
        };
        for gap in context.gaps().filter(|gap| {
            is_near(gap.at())
                && context.is_in_scope(statement, gap.scope())
                && context.is_in_scope(next, gap.scope())
        }) {
            context.offer_all(costs::PAIR_MOVED, [&removals[..], &[gap.insert(&pair)]].concat());
        }
    }
    Some(())
}
