//! A test that was left out: from a condition, or altogether.

use super::clauses::{Clause, missing, tests};
use super::material::Material;
use super::spelling::term;
use crate::syntax::{Kind, Node};

pub(super) fn offer(material: &Material) {
    let tests = &tests(material);
    let is_returned = |node: Node| node.is_in(Kind::Jump) && node.is(Kind::Binary);
    for condition in material.code().filter(|&node| node.is_condition() || is_returned(node)) {
        widen(material, condition, missing(material, condition, tests));
    }
    let takes_guard = |statement: &Node| {
        statement.is_in(Kind::Block) && !statement.is(Kind::Declaration)
            || statement.is(Kind::Simple)
    };
    for statement in material.statements().filter(takes_guard) {
        guard(material, statement, missing(material, statement, tests));
    }
}

/// A condition with one clause more.
fn widen(material: &Material, condition: Node, clauses: Vec<Clause>) {
    let (and, or) = material.either((" and ", " or "), (" && ", " || "));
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
        material.offer(cost + and_extra, condition, join(&tight, and, &holds));
        material.offer(cost + or_extra, condition, join(condition.text(), or, &fails));
    }
}

/// A statement under an `if` of its own, or after one that leaves.
fn guard(material: &Material, statement: Node, clauses: Vec<Clause>) {
    let gap = material.gaps.iter().find(|gap| gap.next() == Some(statement));
    let exits = exits(material, statement);
    for Clause { cost, holds, fails } in clauses {
        if matches!(statement.kind(), Kind::Simple | Kind::Jump) {
            material.offer(cost + 2.0, statement, material.guarded(&holds, statement.text()));
        }
        for (extra, exit) in &exits {
            let change = gap.map(|gap| gap.insert(&material.guarded(&fails, exit)));
            material.offer_all(cost + extra, change.into_iter().collect::<Vec<_>>());
        }
    }
}

/// The statements that leave the loop or function around `statement`, each with its cost.
fn exits(material: &Material, statement: Node) -> Vec<(f32, String)> {
    let mut exits = Vec::new();
    if statement.ancestors().any(|outer| outer.kind().is_loop()) {
        exits.extend([(2.0, material.ended("continue")), (3.5, material.ended("break"))]);
    }
    let mut function = statement.within(Kind::Function).into_iter().flat_map(Node::descendants);
    let is_refusal = |node: &Node| {
        node.name() == "return_statement" && node.children().all(|value| value.kind().is_literal())
    };
    exits.extend(function.find(is_refusal).map(|found| (2.0, found.text().into())));
    exits
}
