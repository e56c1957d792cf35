//! Source rewriting: small helpers with which the mutation operators write the new text of an edit.

use crate::repair::edit::{Change, changed};
use crate::syntax::{Kind, Node};

pub(super) fn replacing(node: Node, text: impl Into<String>) -> Change {
    Change { range: node.range(), text: text.into() }
}

pub(super) fn exchanging(one: Node, other: Node) -> Vec<Change> {
    vec![replacing(one, other.text()), replacing(other, one.text())]
}

/// The changes that replace names within `node`. Each pair is an old name and its new one.
pub(super) fn renaming(node: Node, pairs: &[(&str, &str)]) -> Vec<Change> {
    let new_name =
        |name: Node| Some(replacing(name, pairs.iter().find(|(old, _)| *old == name.text())?.1));
    node.descendants().filter(|part| part.is(Kind::Name)).filter_map(new_name).collect()
}

/// The text of `node` with those names replaced.
pub(super) fn renamed(node: Node, pairs: &[(&str, &str)]) -> String {
    changed(&node.syntax.text, node.range(), &renaming(node, pairs))
}

/// The value of a decimal integer literal, unless it is so large that arithmetic on it could
/// overflow.
pub(super) fn number(node: Node) -> Option<i64> {
    let is_number = matches!(node.kind(), Kind::Number | Kind::Unary);
    node.text().parse().ok().filter(|value: &i64| is_number && value.abs() < 1 << 40)
}

/// Writes `text + step`, simplified where that is easy: `4` plus 1 is `5`, and `n - 1` plus 1 is
/// `n`.
pub(super) fn plus(text: &str, step: i64) -> String {
    let undone = text
        .strip_suffix('1')
        .and_then(|rest| rest.trim_end().strip_suffix(if step == 1 { '-' } else { '+' }));
    match (text.parse::<i32>(), undone) {
        (Ok(number), _) => (i64::from(number) + step).to_string(),
        (_, Some(rest)) if step.abs() == 1 => rest.trim_end().into(),
        _ => format!("{text} {} {}", if step < 0 { '-' } else { '+' }, step.abs()),
    }
}

/// A node's text, in parentheses unless it is a single term.
pub(super) fn term(node: Node) -> String {
    let is_loose = matches!(node.kind(), Kind::Binary | Kind::Choice | Kind::Assignment);
    if is_loose { format!("({})", node.text()) } else { node.text().into() }
}

/// A sum that is to stand in the place of `node`, in parentheses if it needs them there.
pub(super) fn sum_for(node: Node, sum: String) -> String {
    let binds_closer = node.parent().is_some_and(|parent| match parent.operation() {
        Some((_, sign, right)) => {
            "* / // % **".split(' ').any(|closer| closer == sign) || sign == "-" && right == node
        }
        None => {
            matches!(parent.kind(), Kind::Unary | Kind::Member)
                || parent.name() == "cast_expression"
        }
    });
    if binds_closer { format!("({sum})") } else { sum }
}

/// The change that deletes a statement, or puts `pass` there if Python needs one. A body without
/// braces cannot be deleted on its own.
pub(super) fn removing(statement: Node) -> Option<Change> {
    let block = statement.parent().filter(|parent| parent.is(Kind::Block))?;
    let is_needed = statement.syntax.is_python()
        && (block.children().nth(1).is_none()
            || !statement.starts_line()
            || statement.syntax.text[statement.end()..].starts_with(';'));
    Some(replacing(statement, if is_needed { "pass" } else { "" }))
}
