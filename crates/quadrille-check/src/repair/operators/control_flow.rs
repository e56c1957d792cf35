//! Control-flow mutation: changes how an `if` or a loop governs its statements, and leaves those as
//! they are.

use super::context::MutationContext;
use super::costs;
use super::rewrite::{plus, replacing};
use crate::repair::edit::Change;
use crate::repair::gaps::outdented;
use crate::syntax::{Kind, Node};

pub(super) fn offer(context: &MutationContext, statement: Node) {
    reshaped(context, statement);
    backwards(context, statement);
    missing_else(context, statement);
    else_without_tie(context, statement);
}

/// Exchanges `if` and `while`, and deletes an `else`, a condition, or the semicolon of `if (…);`.
fn reshaped(context: &MutationContext, statement: Node) -> Option<()> {
    let keyword = statement.operator()?;
    let body = statement.part("consequence").or(statement.part("body"))?;
    let otherwise = statement.part("alternative");
    if body.text() == ";" {
        let next = context.gaps().find(|gap| gap.previous() == Some(statement))?.next()?;
        let range = body.start()..next.end();
        context.offer_all(
            costs::EMPTY_BODY_REMOVED,
            vec![Change { text: context.syntax.text[body.end()..next.end()].into(), range }],
        );
    }
    match (keyword.text(), otherwise) {
        _ if statement.is(Kind::Each) => {}
        ("while", _) => context.offer(costs::IF_FOR_WHILE, keyword, "if"),
        ("if", None) => {
            context.offer(costs::WHILE_FOR_IF, keyword, "while");
            let inside =
                if body.is(Kind::Block) { body.children().collect::<Vec<_>>() } else { vec![body] };
            let inside = inside
                .iter()
                .map(|inner| outdented(*inner, inner.text()))
                .collect::<Vec<_>>()
                .join("\n");
            let line_break = format!("{}{}", context.syntax.line_end(), statement.indent());
            if statement.is_in(Kind::Block) {
                context.offer(costs::GUARD_DELETED, statement, inside.replace('\n', &line_break));
            }
        }
        ("if", Some(_)) => {
            for change in without_else(statement) {
                context.offer_all(costs::ELSE_DELETED, vec![change]);
            }
        }
        _ => {}
    }
    Some(())
}

/// Makes a counting `for` loop run through the same values in the opposite order.
fn backwards(context: &MutationContext, statement: Node) -> Option<()> {
    let condition = statement.condition()?;
    let update = statement.part("update")?;
    let (counter, sign, bound) = condition.operation()?;
    let start = statement.part("initializer").or(statement.part("init"))?;
    let first = start.descendants().find(|part| ["value", "right"].contains(&part.role()))?;
    let (step, other_sign, other_step) = match sign {
        "<" | "<=" => (-1, ">=", "--"),
        _ => (1, "<=", "++"),
    };
    let last = if sign.ends_with('=') { bound.text().into() } else { plus(bound.text(), step) };
    let changes = [
        (first, last),
        (condition, format!("{} {other_sign} {}", counter.text(), first.text())),
        (update, format!("{}{other_step}", counter.text())),
    ];
    context
        .offer_all(costs::LOOP_REVERSED, changes.map(|(node, text)| replacing(node, text)).into());
    Some(())
}

/// Makes the statement after an `if` its `else` branch.
fn missing_else(context: &MutationContext, statement: Node) -> Option<()> {
    let next = statement.next_sibling().filter(|sibling| sibling.is_statement())?;
    let text = &context.syntax.text;
    let both = statement.start()..next.end();
    if statement.is(Kind::If) && !next.is(Kind::Declaration) {
        let word = context.python_or(if next.is(Kind::If) { "el" } else { "else: " }, "else ");
        let text = format!("{}{word}{}", &text[statement.start()..next.start()], next.text());
        context.offer_all(
            if next.is(Kind::If) { costs::ELSE_BEFORE_IF } else { costs::ELSE_BEFORE_STATEMENT },
            vec![Change { range: both, text }],
        );
    }
    Some(())
}

/// The changes that each make one further branch of an `if` a statement of its own.
pub(super) fn without_else(choice: Node) -> Vec<Change> {
    let change = |word: Node| match word.name() {
        "elif" => Some(replacing(word, "if")),
        "else" if !choice.syntax.is_python() => {
            let rest = &choice.syntax.text[word.end()..];
            let range = word.start()..word.end() + rest.len() - rest.trim_start_matches(' ').len();
            Some(Change { range, text: String::new() })
        }
        _ => None,
    };
    let own = choice.descendants().filter(|part| part.within(Kind::If) == Some(choice));
    own.filter_map(change).collect()
}

/// Keeps equal values out of the `else` of a strict comparison.
fn else_without_tie(context: &MutationContext, choice: Node) -> Option<()> {
    let (left, sign @ ("<" | ">"), right) = choice.condition()?.operation()? else { return None };
    let word = choice
        .descendants()
        .find(|part| part.name() == "else" && part.within(Kind::If) == Some(choice))?;
    let opposite =
        format!("{} {} {}", left.text(), if sign == "<" { '>' } else { '<' }, right.text());
    let text = context.python_or(format!("elif {opposite}"), format!("else if ({opposite})"));
    context.offer(costs::ELSE_WITHOUT_TIE, word, text);
    Some(())
}
