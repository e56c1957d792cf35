//! Clause insertion and guard insertion: add a test that the author left out.
//!
//! The test joins an existing condition, or becomes a new `if`. The tests to try come from
//! `clauses.rs`.

use super::clauses::{Clause, missing, tests};
use super::context::MutationContext;
use super::costs::{self, Cost};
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

/// Joins each of the `clauses` to a condition, with "and" and with "or".
fn add_clause(context: &MutationContext, condition: Node, clauses: Vec<Clause>) {
    let (and, or) = context.python_or((" and ", " or "), (" && ", " || "));
    let is_either = condition.operation().is_some_and(|(_, sign, _)| sign == or.trim());
    let is_loose = is_either || condition.is(Kind::Assignment);
    let tight = if is_loose { term(condition) } else { condition.text().into() };
    // A new clause is likeliest to be joined by the connector that the condition already has.
    let and_cost = if is_either { costs::AND_ADDED_TO_OR } else { costs::SAME_CONNECTOR };
    let or_cost = if is_either { costs::SAME_CONNECTOR } else { costs::OR_ADDED };
    for Clause { cost, holds, fails } in clauses.into_iter().take_while(|_| context.wants_more()) {
        // A clause that indexes an array or calls a function goes last, after the tests that make
        // it safe.
        let is_late = holds.contains(['[', '(']);
        let join =
            |old: &str, word, new: &str| if is_late { [old, new] } else { [new, old] }.join(word);
        let holds = if holds.contains(or) { format!("({holds})") } else { holds };
        context.offer(and_cost + cost, condition, join(&tight, and, &holds));
        context.offer(or_cost + cost, condition, join(condition.text(), or, &fails));
    }
}

/// Puts a statement under a new `if`, or puts an `if` that jumps away in front of it.
fn guard(context: &MutationContext, statement: Node, clauses: Vec<Clause>) {
    let gap = context.gaps().find(|gap| gap.next() == Some(statement));
    let exits = exits(context, statement);
    for Clause { cost, holds, fails } in clauses.into_iter().take_while(|_| context.wants_more()) {
        if matches!(statement.kind(), Kind::Simple | Kind::Jump) {
            context.offer(
                costs::GUARD_AROUND + cost,
                statement,
                context.guarded(&holds, statement.text()),
            );
        }
        for (exit_cost, exit) in &exits {
            let change = gap.map(|gap| gap.insert(&context.guarded(&fails, exit)));
            let is_special_case = holds.contains("==") && !holds.contains(['[', '(']);
            let surcharge = if is_special_case { costs::SPECIAL_CASE_SKIPPED } else { 0.0 };
            context.offer_all(*exit_cost + cost + surcharge, change.into_iter().collect());
        }
    }
}

/// The statements that leave the loop or function around `statement`, each with its cost.
fn exits(context: &MutationContext, statement: Node) -> Vec<(Cost, String)> {
    let mut exits = Vec::new();
    if statement.ancestors().any(|outer| outer.kind().is_loop()) {
        exits.extend([
            (costs::GUARD_THAT_CONTINUES, context.as_statement("continue")),
            (costs::GUARD_THAT_BREAKS, context.as_statement("break")),
        ]);
    }
    context.spend(statement.within(Kind::Function).map_or(0, |function| function.text().len()));
    let mut function = statement.within(Kind::Function).into_iter().flat_map(Node::descendants);
    let returns_constant = |node: &Node| {
        node.name() == "return_statement" && node.children().all(|value| value.kind().is_literal())
    };
    exits.extend(
        function
            .find(returns_constant)
            .map(|found| (costs::GUARD_THAT_RETURNS, found.text().into())),
    );
    exits
}
