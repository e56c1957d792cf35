//! String mutation: changes the contents of a string or character literal, such as its spaces, its
//! letter case or its formats.

use super::context::MutationContext;
use super::corrections::corrections;
use super::costs::{self, Cost};
use super::printing::fixed_text;
use super::rewrite::{exchanging, plus};
use crate::syntax::{Kind, Node};

/// Pairs of formats that are confused. The first is more often the wrong one.
const FORMATS: [[&str; 2]; 8] = [
    ["%c", " %c"],
    ["%c", "%s"],
    ["%d", "%c"],
    ["%d", "%lld"],
    ["%d", "%d "],
    ["%c", "%c "],
    ["%s", " %s"],
    ["%I64d", "%lld"],
];

/// `outputs` are a right output and the program's.
pub(super) fn offer(context: &MutationContext, outputs: [&str; 2]) {
    let literals: Vec<_> =
        context.code().filter(|node| node.is(Kind::Text) || node.is(Kind::Character)).collect();
    let corrections = corrections(outputs);
    for &node in literals.iter().take_while(|_| context.wants_more()) {
        other_contents(context, node, &literals, &corrections);
    }
    literals
        .iter()
        .take_while(|_| context.wants_more())
        .for_each(|&node| last_separator(context, node).unwrap_or(()));
    exchanged_cases(context);
}

/// Changes what stands between the quotes of one literal.
fn other_contents(
    context: &MutationContext,
    node: Node,
    literals: &[Node],
    corrections: &[(Cost, String, String)],
) {
    let Some(open) = node.text().find(['"', '\'']).filter(|&at| node.text().len() > at + 1) else {
        return;
    };
    let (head, rest) = node.text().split_at(open + 1);
    let Some((inner, tail)) = rest.split_at_checked(rest.len() - 1) else { return };
    let offer = |cost, inner: String| context.offer(cost, node, format!("{head}{inner}{tail}"));
    let replace = |cost, old: &str, new: &str| {
        inner.match_indices(old).take_while(|_| context.wants_more()).for_each(|(at, _)| {
            offer(cost, format!("{}{new}{}", &inner[..at], &inner[at + old.len()..]))
        });
    };
    corrections.iter().for_each(|(cost, old, new)| replace(*cost, old, new));
    [inner.to_uppercase(), inner.to_lowercase()]
        .into_iter()
        .for_each(|other| offer(costs::OTHER_LETTER_CASE, other));
    let others = literals
        .iter()
        .filter(|other| other.kind() == node.kind() && other.text().len() < 12 && inner.len() < 10);
    others
        .take(40)
        .for_each(|other| context.offer(costs::LITERAL_FROM_ELSEWHERE, node, other.text()));
    if node.is(Kind::Character) {
        let steps =
            inner.bytes().filter(|_| inner.len() == 1).flat_map(|byte| [byte - 1, byte + 1]);
        steps
            .filter(u8::is_ascii_alphanumeric)
            .for_each(|other| offer(costs::OTHER_CHARACTER, char::from(other).into()));
        [" ", "\\n", "0", "\\0"]
            .into_iter()
            .for_each(|other| offer(costs::OTHER_CHARACTER, other.into()));
        return;
    }
    for space in [" ", "\\n"] {
        offer(costs::WHITESPACE_APPENDED, format!("{inner}{space}"));
        offer(costs::WHITESPACE_PREPENDED, format!("{space}{inner}"));
        replace(costs::WHITESPACE_REMOVED, space, "");
    }
    replace(costs::SPACE_FOR_LINE_END, " ", "\\n");
    replace(costs::SPACE_FOR_LINE_END, "\\n", " ");
    for [one, other] in FORMATS {
        replace(costs::USUAL_FORMAT_CHANGE, one, other);
        replace(costs::REVERSE_FORMAT_CHANGE, other, one);
    }
    offer(costs::SPACE_BEFORE_EVERY_CHARACTER, inner.replace("%c", " %c").replace("  %c", " %c"));
    let reads = node.statement().is_some_and(|statement| statement.text().contains("scanf"));
    if reads {
        offer(costs::CHARACTER_SKIPPED, format!("{inner}%*c"));
    }
}

/// A loop may print a space or a line end after every item, though the last should have none. This
/// replaces the literal by a conditional expression that leaves it out in the last iteration.
fn last_separator(context: &MutationContext, literal: Node) -> Option<()> {
    let (inner, quote) = literal.text().split_at_checked(literal.text().len().checked_sub(1)?)?;
    let trimmed = [" ", "\\n", "\\t"].iter().find_map(|separator| inner.strip_suffix(separator))?;
    let around = literal.ancestors().find(|outer| outer.kind().is_loop())?;
    let (counter, last) = match around.condition().and_then(Node::operation) {
        Some((counter, "<", bound)) => (counter, plus(bound.text(), -1)),
        Some((counter, ">", bound)) => (counter, plus(bound.text(), 1)),
        Some((counter, _, bound)) => (counter, bound.text().into()),
        None => (around.part("left")?, plus(around.part("right")?.arguments().last()?.text(), -1)),
    };
    let [all, trimmed] =
        [literal.text().into(), format!("{trimmed}{quote}")].map(|text: String| {
            if literal.is(Kind::Character) { text.replace('\'', "\"") } else { text }
        });
    let counts_down = around
        .condition()
        .and_then(Node::operation)
        .is_some_and(|(_, sign, _)| sign.starts_with('>'));
    let is_inner = format!("{} {} {last}", counter.text(), if counts_down { '>' } else { '<' });
    let statement = literal.statement()?;
    if trimmed.len() == 2 && fixed_text(statement).is_some() {
        // A guard around a body without braces would take the `else` that follows it.
        let guarded = context.guarded(&is_inner, statement.text());
        let guarded =
            if statement.is_in(Kind::Block) { guarded } else { format!("{{ {guarded} }}") };
        context.offer(costs::NO_SEPARATOR_AFTER_LAST, statement, guarded);
        return Some(());
    }
    let choice = context.python_or(
        format!("{all} if {is_inner} else {trimmed}"),
        format!("{is_inner} ? {all} : {trimmed}"),
    );
    let is_alone = literal.is_in(Kind::Arguments) || literal.role() == "value";
    context.offer(
        costs::NO_SEPARATOR_AFTER_LAST,
        literal,
        if is_alone { choice } else { format!("({choice})") },
    );
    Some(())
}

/// Swaps two nearby literals that label cases, as in a `switch` or a chain of comparisons.
fn exchanged_cases(context: &MutationContext) {
    let is_label = |node: &Node| {
        let is_compared =
            node.parent().and_then(Node::operation).is_some_and(|(_, sign, _)| sign == "==");
        let is_named = node.is(Kind::Text) && node.is_in(Kind::Arguments) && node.text().len() < 9;
        let is_case = node.parent().is_some_and(|parent| {
            ["case_statement", "switch_label", "pair"].contains(&parent.name())
        });
        node.kind().is_literal() && (is_compared || is_named || is_case)
    };
    let labels: Vec<_> = context.code().filter(is_label).collect();
    for (index, &one) in labels.iter().enumerate() {
        let others = labels[index + 1..].iter().filter(|other| other.kind() == one.kind());
        others
            .take(4)
            .for_each(|&other| context.offer_all(costs::LABELS_SWAPPED, exchanging(one, other)));
    }
}
