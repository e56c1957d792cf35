//! Matches the variables of a right program with those of the wrong one, by type and by role.

use std::collections::BTreeSet;

use super::context::MutationContext;
use super::printing::reads;
use crate::syntax::{Kind, Node, Variable};

/// A variable of the right program may stand for this many of the wrong one.
const MOST_MATCHES: usize = 2;

/// For each variable of `context`, the ways in which it is used, such as "left of `%`".
pub(super) fn roles(context: &MutationContext) -> Vec<BTreeSet<String>> {
    let mut roles = vec![BTreeSet::new(); context.variables.len()];
    let mut inputs = 0;
    for name in context.all(Kind::Name) {
        let Some(variable) = context.used(name) else { continue };
        let Some(index) = context.variables.iter().position(|known| known.node == variable.node)
        else {
            continue;
        };
        let role = &mut roles[index];
        let statement = name.statement();
        let is_read = statement.is_some_and(|own| own.is(Kind::Simple) && reads(own));
        if is_read && role.insert("read".into()) {
            role.insert(format!("read as number {inputs}"));
            inputs += 1;
        }
        role.extend(uses(name));
        role.extend(statement.map(|own| {
            let depth = own.ancestors().filter(|outer| outer.kind().is_loop()).count();
            format!("in {} at depth {depth}", own.name())
        }));
    }
    for (role, variable) in roles.iter_mut().zip(&context.variables) {
        role.extend([
            format!("named {}", variable.name.to_lowercase()),
            format!("of type {}", variable.base),
        ]);
        if let Some(list) =
            variable.node.ancestors().take(3).find(|outer| {
                outer.name().ends_with("parameters") || outer.name() == "parameter_list"
            })
        {
            let position =
                list.children().take_while(|part| part.end() <= variable.node.start()).count();
            role.extend(["parameter".into(), format!("parameter {position}")]);
        }
    }
    roles
}

fn uses(name: Node) -> Vec<String> {
    let Some(parent) = name.parent() else { return Vec::new() };
    let mut uses = vec![format!("{} of {}", name.role(), parent.operator().map_or("", Node::text))];
    if let Some((target, _, value)) = parent.operation().filter(|_| parent.is(Kind::Assignment))
        && target == name
    {
        uses.push(format!(
            "set by {}",
            value.bare().operation().map_or(value.name(), |(_, sign, _)| sign)
        ));
    }
    if let Some(call) = parent.parent().filter(|_| parent.is(Kind::Arguments)) {
        let position = call.arguments().take_while(|argument| *argument != name).count();
        uses.push(format!("argument {position} of {}", call.callee().map_or("", Node::text)));
    }
    uses
}

/// The variables of `own` that are likeliest to play `role`, each with the share of the two roles
/// that differs.
pub(super) fn matches<'m, 'a>(
    variable: &Variable,
    role: &BTreeSet<String>,
    own: impl Iterator<Item = (&'m Variable<'a>, &'m BTreeSet<String>)>,
) -> Vec<(f32, &'m Variable<'a>)> {
    let is_real = |known: &Variable| ["float", "double"].contains(&known.base);
    let fits = |other: &Variable| {
        other.is_like(variable)
            || other.rank == variable.rank && is_real(other) && is_real(variable)
    };
    let mut matches: Vec<_> = own
        .filter(|(other, _)| fits(other) && !other.is_constant())
        .map(|(other, its_role)| {
            let shared = role.intersection(its_role).count() as f32;
            (1.0 - shared / role.union(its_role).count() as f32, other)
        })
        .collect();
    matches.sort_by(|one, other| one.0.total_cmp(&other.0));
    matches.truncate(MOST_MATCHES);
    matches
}
