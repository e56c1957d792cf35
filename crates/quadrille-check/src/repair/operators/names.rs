//! Variable replacement: puts another variable, field or function in the place of a name, or
//! exchanges a variable and a constant. Such mistakes often come from copying a line.

use super::context::MutationContext;
use super::costs::{self, Cost};
use super::rewrite::renaming;
use super::similarity::{are_similar, name_distance};
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Variable};

/// Groups of library functions that are mistaken for each other.
const FUNCTIONS: [&str; 14] = [
    "min max",
    "front back top",
    "pop popleft",
    "append appendleft extend",
    "push_back push_front",
    "pop_back pop_front",
    "print println",
    "next nextLine",
    "strip rstrip lstrip",
    "any all",
    "poll peek pop pollLast",
    "add push addFirst offer",
    "upper lower",
    "hasNext hasNextLine",
];

pub(super) fn offer(context: &MutationContext) {
    for node in context.all(Kind::Name) {
        if let Some(variable) = context.used(node).filter(|variable| variable.node != node) {
            let others = context.visible(node.start()).filter(|other| other.is_like(variable));
            others.for_each(|other| {
                context.offer(
                    costs::OTHER_VARIABLE + name_distance(variable, other),
                    node,
                    other.name,
                )
            });
            if variable.is_number() && node.is_value() {
                ["0", "1"]
                    .into_iter()
                    .for_each(|number| context.offer(costs::CONSTANT_FOR_VARIABLE, node, number));
            }
        } else if ["field", "attribute"].contains(&node.role()) {
            other_fields(context, node);
        }
    }
    for node in context.all(Kind::Number).filter(|literal| !literal.is_in(Kind::List)) {
        let others = context.visible(node.start()).filter(|variable| variable.is_number());
        others.for_each(|other| context.offer(costs::VARIABLE_FOR_CONSTANT, node, other.name));
    }
    let own: Vec<_> = context.syntax.all(Kind::Function).filter_map(function_name).collect();
    context.all(Kind::Call).for_each(|call| other_functions(context, call, &own));
    context.statements().for_each(|statement| throughout(context, statement));
}

fn other_fields(context: &MutationContext, node: Node) {
    context.spend(context.variables.len());
    let members = || context.variables.iter().filter(|variable| variable.is_member());
    for field in members().filter(|member| member.name == node.text()) {
        let others =
            members().filter(|member| member.scope == field.scope && member.is_like(field));
        others.for_each(|other| {
            context.offer(costs::OTHER_FIELD + name_distance(field, other), node, other.name)
        });
    }
    if let Some(other) =
        [["first", "second"], ["second", "first"]].iter().find(|pair| pair[0] == node.text())
    {
        context.offer(costs::FIRST_FOR_SECOND, node, other[1]);
    }
}

fn function_name(function: Node<'_>) -> Option<&str> {
    function.descendants().find(|part| part.is(Kind::Name)).map(Node::text)
}

/// `own` are the names of the functions that the program defines.
fn other_functions(context: &MutationContext, call: Node, own: &[&str]) {
    let Some(callee) = call.callee() else { return };
    context.spend(own.len());
    let families =
        FUNCTIONS.iter().filter(|names| names.split(' ').any(|name| name == callee.text()));
    // In C, a call of an unknown function fails only in the linker, whose error has no line by
    // which to find the edit. So only functions that the program already calls are tried.
    let exists = |name: &&str| {
        context.spend(context.syntax.text.len());
        context.language() != SourceLanguage::C || context.syntax.text.contains(&format!("{name}("))
    };
    families
        .flat_map(|names| names.split(' '))
        .filter(exists)
        .for_each(|other| context.offer(costs::OTHER_LIBRARY_FUNCTION, callee, other));

    if own.contains(&callee.text()) {
        own.iter()
            .copied()
            .filter(|name| *name != "main")
            .for_each(|other| context.offer(costs::OTHER_OWN_FUNCTION, callee, other));
    }
}

/// Replaces one variable by another, or swaps two, all through a statement or through its header.
fn throughout(context: &MutationContext, statement: Node) {
    let body = statement.part("body").or(statement.part("consequence"));
    let is_in_header = |at: usize| body.is_none_or(|body| !body.range().contains(&at));
    let is_short = statement.last_line() - statement.line() < 12;
    let offer = |cost: Cost, pairs: &[(&str, &str)]| {
        let mut changes = renaming(statement, pairs);
        context.spend(statement.text().len() + changes.len() * context.variables.len());
        // A declaration keeps its name, so that only the uses change.
        changes.retain(|change| {
            context.variables.iter().all(|variable| variable.node.range() != change.range)
                || context.syntax.is_python()
        });
        let header: Vec<_> =
            changes.iter().filter(|change| is_in_header(change.range.start)).cloned().collect();
        if is_short && changes.len() > header.len().max(1) {
            context.offer_all(cost + costs::RENAMED_IN_BODY, changes);
        }
        if header.len() > 1 {
            context.offer_all(cost, header);
        }
    };
    let used = context.used_in(statement);
    for (index, &one) in used.iter().enumerate().take(12) {
        let is_similar = |other: &&Variable| are_similar(one, other);
        for other in context.visible(statement.start()).filter(is_similar) {
            offer(costs::VARIABLE_RENAMED + name_distance(one, other), &[(one.name, other.name)]);
        }
        for other in used[index..].iter().copied().filter(is_similar) {
            offer(
                costs::VARIABLES_SWAPPED + name_distance(one, other),
                &[(one.name, other.name), (other.name, one.name)],
            );
        }
    }
}
