//! A test that was left out: from a condition, or altogether.

use super::clauses::{Clause, missing, tests};
use super::context::MutationContext;
use super::rewrite::term;
use crate::syntax::{Kind, Node};

pub(super) fn offer(context: &MutationContext) {
    let tests = &tests(context);
    let is_returned = |node: Node| node.is_in(Kind::Jump) && node.is(Kind::Binary);
    for condition in context.code().filter(|&node| node.is_condition() || is_returned(node)) {
        add_clause(context, condition, missing(context, condition, tests));
    }
    let takes_guard = |statement: &Node| {
        statement.is_in(Kind::Block) && !statement.is(Kind::Declaration)
            || statement.is(Kind::Simple)
    };
    for statement in context.statements().filter(takes_guard) {
        guard(context, statement, missing(context, statement, tests));
    }
}

/// A condition with one clause more.
fn add_clause(context: &MutationContext, condition: Node, clauses: Vec<Clause>) {
    let (and, or) = context.python_or((" and ", " or "), (" && ", " || "));
    let is_either = condition.operation().is_some_and(|(_, sign, _)| sign == or.trim());
    let is_loose = is_either || condition.is(Kind::Assignment);
    let tight = if is_loose { term(condition) } else { condition.text().into() };
    // A condition more likely lacks a clause of the kind that it has.
    let (and_extra, or_extra) = if is_either { (2.0, 0.0) } else { (0.0, 1.0) };
    for Clause { cost, holds, fails } in clauses {
        // What looks into an array belongs after the tests of its indices.
        let is_late = holds.contains(['[', '(']);
        let join =
            |old: &str, word, new: &str| if is_late { [old, new] } else { [new, old] }.join(word);
        let holds = if holds.contains(or) { format!("({holds})") } else { holds };
        context.offer(cost + and_extra, condition, join(&tight, and, &holds));
        context.offer(cost + or_extra, condition, join(condition.text(), or, &fails));
    }
}

/// A statement under an `if` of its own, or after one that leaves.
fn guard(context: &MutationContext, statement: Node, clauses: Vec<Clause>) {
    let gap = context.gaps.iter().find(|gap| gap.next() == Some(statement));
    let exits = exits(context, statement);
    for Clause { cost, holds, fails } in clauses {
        if matches!(statement.kind(), Kind::Simple | Kind::Jump) {
            context.offer(cost + 2.0, statement, context.guarded(&holds, statement.text()));
        }
        for (extra, exit) in &exits {
            let change = gap.map(|gap| gap.insert(&context.guarded(&fails, exit)));
            context.offer_all(cost + extra, change.into_iter().collect::<Vec<_>>());
        }
    }
}

/// The statements that leave the loop or function around `statement`, each with its cost.
fn exits(context: &MutationContext, statement: Node) -> Vec<(f32, String)> {
    let mut exits = Vec::new();
    if statement.ancestors().any(|outer| outer.kind().is_loop()) {
        exits.extend([
            (2.0, context.as_statement("continue")),
            (3.5, context.as_statement("break")),
        ]);
    }
    let mut function = statement.within(Kind::Function).into_iter().flat_map(Node::descendants);
    let returns_constant = |node: &Node| {
        node.name() == "return_statement" && node.children().all(|value| value.kind().is_literal())
    };
    exits.extend(function.find(returns_constant).map(|found| (2.0, found.text().into())));
    exits
}
