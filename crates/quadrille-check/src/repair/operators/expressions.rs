//! Expression mutation: inserts an operator into an expression, deletes one, swaps operands or
//! moves parentheses.

use super::context::MutationContext;
use super::costs;
use super::printing::is_print;
use super::rewrite::{exchanging, number, plus, replacing, sum_for, term};
use crate::syntax::{Kind, Node};

pub(super) fn offer(context: &MutationContext) {
    let divisor = |node: Node| {
        node.operation().filter(|(_, sign, _)| *sign == "%").map(|(.., by)| by.text().to_owned())
    };
    let mut moduli: Vec<_> =
        context.all(Kind::Binary).filter_map(divisor).chain(["4".into()]).collect();
    moduli.sort();
    moduli.dedup();
    reversed_values(context);
    for node in context.code() {
        if is_numeric(context, node) && node.is_value() {
            arithmetic(context, node, &moduli);
        }
        match node.kind() {
            Kind::Binary => operation(context, node),
            Kind::Unary | Kind::Parentheses => unwrapped(context, node),
            Kind::Subscript => subscripts(context, node),
            Kind::Arguments => neighbours(context, node.children().collect::<Vec<_>>()),
            Kind::List if !node.text().starts_with(['{', '[']) => {
                neighbours(context, node.children().collect::<Vec<_>>())
            }
            Kind::Choice => {
                let branches: Vec<_> = node.children().collect();
                let first = if context.syntax.is_python() { 0 } else { 1 };
                if let (Some(&one), Some(&other)) = (branches.get(first), branches.last()) {
                    context.offer_all(costs::BRANCHES_SWAPPED, exchanging(one, other));
                }
            }
            _ => {}
        }
        if let Some(condition) = node.condition() {
            context.offer(
                costs::CONDITION_NEGATED,
                condition,
                format!("{}{}", context.python_or("not ", "!"), term(condition)),
            );
        }
    }
}

fn is_numeric(context: &MutationContext, node: Node) -> bool {
    match node.kind() {
        Kind::Name => context.used(node).is_some_and(|variable| variable.is_number()),
        Kind::Binary => node
            .operation()
            .is_some_and(|(_, sign, _)| "+ - * / // %".split(' ').any(|known| known == sign)),
        Kind::Member | Kind::Subscript => !node.is_in(Kind::Simple),
        _ => node.calls(&[
            "len", "size", "length", "strlen", "int", "nextInt", "parseInt", "index", "indexOf",
        ]),
    }
}

/// Applies one more operation to a number. `moduli` are the divisors of the program's remainders.
fn arithmetic(context: &MutationContext, node: Node, moduli: &[String]) {
    let is_index = node.parent().is_some_and(|parent| {
        parent.is(Kind::Subscript) || parent.name() == "subscript_argument_list"
    });
    let cost = if is_index || !node.is_in(Kind::Binary) {
        costs::OFF_BY_ONE
    } else {
        costs::OPERAND_OFF_BY_ONE
    };
    for step in [1, -1] {
        context.offer(cost, node, sum_for(node, plus(node.text(), step)));
    }
    if !node.syntax.text[..node.start()].ends_with('-') {
        context.offer(costs::NUMBER_NEGATED, node, format!("-{}", term(node)));
    }
    context.offer(costs::DOUBLED, node, sum_for(node, format!("{} * 2", term(node))));
    if !node.is_in(Kind::Binary) {
        let cost = if node.is(Kind::Binary) {
            costs::REMAINDER_OF_OPERATION
        } else {
            costs::REMAINDER_OF_VALUE
        };
        moduli
            .iter()
            .take(4)
            .for_each(|by| context.offer(cost, node, format!("{} % {by}", term(node))));
        let is_assigned = ["right", "value"].contains(&node.role());
        let others = context
            .visible(node.start())
            .filter(|variable| variable.is_number() && (is_assigned || is_index));
        others.for_each(|other| {
            context.offer(costs::VARIABLE_ADDED, node, format!("{} + {}", node.text(), other.name))
        });
    }
    // An index that is a loop's counter may have to count from the other end of the array.
    for bound in context
        .all(Kind::Loop)
        .filter_map(|header| header.condition()?.operation())
        .filter(|comparison| is_index && comparison.0.text() == node.text())
    {
        let last = if bound.1 == "<" { plus(bound.2.text(), -1) } else { bound.2.text().into() };
        context.offer(costs::INDEX_FROM_OTHER_END, node, format!("{last} - {}", term(node)));
    }
}

/// Deletes, swaps or regroups the operands of a binary operation.
fn operation(context: &MutationContext, node: Node) {
    let Some((left, sign, right)) = node.operation() else { return };
    let is_step = number(right) == Some(1);
    match sign {
        "&&" | "||" | "and" | "or" => {
            for (kept, other) in [(left, right), (right, left)] {
                context.offer(costs::CLAUSE_REMOVED, node, kept.text());
                if !other.is(Kind::Binary) {
                    context.offer(
                        costs::CONDITION_NEGATED,
                        other,
                        format!("{}{}", context.python_or("not ", "!"), other.text()),
                    );
                }
            }
            context.offer(
                costs::CLAUSES_SWAPPED,
                node,
                format!("{} {sign} {}", term(right), term(left)),
            );
        }
        "<<" | ">>" => {
            context.offer(costs::STREAM_ITEM_REMOVED, node, left.text());
            if let Some((_, _, before)) = left.operation() {
                context.offer_all(costs::STREAM_ITEMS_SWAPPED, exchanging(before, right));
            }
        }
        "+" | "-" | "*" | "/" | "//" | "%" => {
            context.offer(
                if is_step { costs::OPERAND_ONE_REMOVED } else { costs::RIGHT_OPERAND_REMOVED },
                node,
                left.text(),
            );
            context.offer(costs::LEFT_OPERAND_REMOVED, node, right.text());
            context.offer_all(costs::OPERANDS_SWAPPED, exchanging(left, right));
        }
        _ => {}
    }
    // The author may have forgotten parentheses, so group the operands the other way.
    if let Some((a, inner, b)) = right.operation() {
        context.offer(
            costs::LEFT_PARENTHESIZED,
            node,
            format!("({} {sign} {}) {inner} {}", left.text(), a.text(), b.text()),
        );
    }
    if let Some((a, inner, b)) = left.operation() {
        context.offer(
            costs::RIGHT_PARENTHESIZED,
            node,
            format!("{} {inner} ({} {sign} {})", a.text(), b.text(), right.text()),
        );
    }
    // The remainder of a negative number is negative in most languages, unless the modulus is added
    // first.
    if let (Some((a, inner @ ("-" | "+"), b)), "%") = (left.bare().operation(), sign) {
        context.offer(
            costs::MODULUS_ADDED,
            left,
            format!("({} {inner} {} + {})", a.text(), b.text(), right.text()),
        );
    }
}

/// Removes a unary operator, or the parentheses around an operand.
fn unwrapped(context: &MutationContext, node: Node) {
    let is_optional = node.is(Kind::Unary) || node.is_in(Kind::Binary);
    if let Some(inner) = node.children().last().filter(|_| is_optional) {
        context.offer(
            if node.is(Kind::Unary) {
                costs::UNARY_OPERATOR_REMOVED
            } else {
                costs::PARENTHESES_REMOVED
            },
            node,
            inner.text(),
        );
    }
}

/// Swaps the last index of `a[i][j]` with each earlier one.
fn subscripts(context: &MutationContext, node: Node) {
    let Some((mut array, index)) = node.indexing() else { return };
    while let Some((outer, earlier)) = array.indexing() {
        context.offer_all(costs::INDICES_SWAPPED, exchanging(earlier, index));
        array = outer;
    }
}

/// Swaps each two adjacent arguments, or items of a tuple.
fn neighbours(context: &MutationContext, items: Vec<Node>) {
    for pair in items.windows(2).filter(|pair| !pair[0].is(Kind::Text)) {
        context.offer_all(costs::ARGUMENTS_SWAPPED, exchanging(pair[0], pair[1]));
    }
}

/// Prints the values of a statement in the opposite order, and then those of all statements.
fn reversed_values(context: &MutationContext) {
    let reversal = |statement: Node| {
        let arguments = statement.children().take(1).flat_map(Node::arguments);
        let values: Vec<_> = arguments.filter(|argument| !argument.is(Kind::Text)).collect();
        let opposite = values.iter().rev();
        values.iter().zip(opposite).map(|(&old, new)| replacing(old, new.text())).collect()
    };
    let prints = context.statements().filter(|statement| is_print(*statement));
    let reversals: Vec<Vec<_>> = prints.map(reversal).collect();
    context.offer_all(costs::PRINTED_VALUES_REVERSED + costs::ALL_AT_ONCE, reversals.concat());
    reversals.into_iter().for_each(|each| context.offer_all(costs::PRINTED_VALUES_REVERSED, each));
}
