//! An expression that is off by one, has a part too many or too few, or has them in the wrong order.

use super::material::{Material, is_value};
use super::spelling::{exchanging, number, plus, sum_for, term};
use crate::syntax::{Kind, Node};

pub(super) fn offer(material: &Material) {
    let divisor = |node: Node| {
        node.operation().filter(|(_, sign, _)| *sign == "%").map(|(.., by)| by.text().to_owned())
    };
    let mut moduli: Vec<_> =
        material.all(Kind::Binary).filter_map(divisor).chain(["4".into()]).collect();
    moduli.sort();
    moduli.dedup();
    for node in material.code() {
        if is_numeric(material, node) && is_value(node) {
            arithmetic(material, node, &moduli);
        }
        match node.kind() {
            Kind::Binary => operation(material, node),
            Kind::Unary | Kind::Parentheses => unwrapped(material, node),
            Kind::Subscript => subscripts(material, node),
            Kind::Arguments => neighbours(material, node.children().collect::<Vec<_>>()),
            Kind::List if !node.text().starts_with(['{', '[']) => {
                neighbours(material, node.children().collect::<Vec<_>>())
            }
            Kind::Choice => {
                let branches: Vec<_> = node.children().collect();
                let first = if material.syntax.is_python() { 0 } else { 1 };
                if let (Some(&one), Some(&other)) = (branches.get(first), branches.last()) {
                    material.offer_all(4.0, exchanging(one, other));
                }
            }
            _ => {}
        }
        if let Some(condition) = node.condition() {
            material.offer(
                4.5,
                condition,
                format!("{}{}", material.either("not ", "!"), term(condition)),
            );
        }
    }
}

fn is_numeric(material: &Material, node: Node) -> bool {
    match node.kind() {
        Kind::Name => material.used(node).is_some_and(|variable| variable.is_number()),
        Kind::Binary => node
            .operation()
            .is_some_and(|(_, sign, _)| "+ - * / // %".split(' ').any(|known| known == sign)),
        Kind::Member | Kind::Subscript => !node.is_in(Kind::Simple),
        _ => node.calls(&[
            "len", "size", "length", "strlen", "int", "nextInt", "parseInt", "index", "indexOf",
        ]),
    }
}

fn arithmetic(material: &Material, node: Node, moduli: &[String]) {
    let is_index = node.parent().is_some_and(|parent| {
        parent.is(Kind::Subscript) || parent.name() == "subscript_argument_list"
    });
    let cost = if is_index || !node.is_in(Kind::Binary) { 4.5 } else { 5.5 };
    for step in [1, -1] {
        material.offer(cost, node, sum_for(node, plus(node.text(), step)));
    }
    if !node.syntax.text[..node.start()].ends_with('-') {
        material.offer(6.5, node, format!("-{}", term(node)));
    }
    material.offer(7.5, node, sum_for(node, format!("{} * 2", term(node))));
    if !node.is_in(Kind::Binary) {
        let cost = if node.is(Kind::Binary) { 4.5 } else { 7.5 };
        moduli
            .iter()
            .take(4)
            .for_each(|by| material.offer(cost, node, format!("{} % {by}", term(node))));
        let is_assigned = ["right", "value"].contains(&node.role());
        let others = material
            .visible(node.start())
            .filter(|variable| variable.is_number() && (is_assigned || is_index));
        others.for_each(|other| {
            material.offer(8.5, node, format!("{} + {}", node.text(), other.name))
        });
    }
    // Counted from the other end.
    for bound in material
        .all(Kind::Loop)
        .filter_map(|header| header.condition()?.operation())
        .filter(|comparison| is_index && comparison.0.text() == node.text())
    {
        let last = if bound.1 == "<" { plus(bound.2.text(), -1) } else { bound.2.text().into() };
        material.offer(6.0, node, format!("{last} - {}", term(node)));
    }
}

fn operation(material: &Material, node: Node) {
    let Some((left, sign, right)) = node.operation() else { return };
    let is_step = number(right) == Some(1);
    match sign {
        "&&" | "||" | "and" | "or" => {
            for (kept, other) in [(left, right), (right, left)] {
                material.offer(4.5, node, kept.text());
                if !other.is(Kind::Binary) {
                    material.offer(
                        4.5,
                        other,
                        format!("{}{}", material.either("not ", "!"), other.text()),
                    );
                }
            }
            material.offer(5.0, node, format!("{} {sign} {}", term(right), term(left)));
        }
        "<<" | ">>" => {
            material.offer(5.5, node, left.text());
            if let Some((_, _, before)) = left.operation() {
                material.offer_all(4.0, exchanging(before, right));
            }
        }
        "+" | "-" | "*" | "/" | "//" | "%" => {
            material.offer(if is_step { 3.0 } else { 5.0 }, node, left.text());
            material.offer(6.0, node, right.text());
            material.offer_all(6.0, exchanging(left, right));
        }
        _ => {}
    }
    // Parentheses that were forgotten.
    if let Some((a, inner, b)) = right.operation() {
        material.offer(
            4.5,
            node,
            format!("({} {sign} {}) {inner} {}", left.text(), a.text(), b.text()),
        );
    }
    if let Some((a, inner, b)) = left.operation() {
        material.offer(
            5.5,
            node,
            format!("{} {inner} ({} {sign} {})", a.text(), b.text(), right.text()),
        );
    }
    // The remainder of a negative number.
    if let (Some((a, inner @ ("-" | "+"), b)), "%") = (left.bare().operation(), sign) {
        material.offer(
            3.0,
            left,
            format!("({} {inner} {} + {})", a.text(), b.text(), right.text()),
        );
    }
}

fn unwrapped(material: &Material, node: Node) {
    let is_optional = node.is(Kind::Unary) || node.is_in(Kind::Binary);
    if let Some(inner) = node.children().last().filter(|_| is_optional) {
        material.offer(if node.is(Kind::Unary) { 3.5 } else { 6.0 }, node, inner.text());
    }
}

/// An index exchanged with an earlier one.
fn subscripts(material: &Material, node: Node) {
    let Some((mut array, index)) = node.indexing() else { return };
    while let Some((outer, earlier)) = array.indexing() {
        material.offer_all(3.5, exchanging(earlier, index));
        array = outer;
    }
}

fn neighbours(material: &Material, items: Vec<Node>) {
    for pair in items.windows(2).filter(|pair| !pair[0].is(Kind::Text)) {
        material.offer_all(4.0, exchanging(pair[0], pair[1]));
    }
}
