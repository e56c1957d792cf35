//! A statement that is too much, is in the wrong place, or is of the wrong kind.

use super::context::MutationContext;
use super::costs;
use super::rewrite::{exchanging, plus, replacing};
use crate::repair::edit::Change;
use crate::repair::gaps::outdented;
use crate::syntax::{Kind, Node};

/// A statement is moved by at most this many lines.
const FURTHEST_MOVE: usize = 30;

pub(super) fn offer(context: &MutationContext) {
    // Two values that are read in the wrong order.
    let reads = |statement: &Node| {
        statement.is(Kind::Declaration) && statement.descendants().any(|part| part.is(Kind::Call))
    };
    for pair in
        context.statements().collect::<Vec<_>>().windows(2).filter(|pair| pair.iter().all(reads))
    {
        context.offer_declaring(costs::DECLARATIONS_SWAPPED, exchanging(pair[0], pair[1]));
    }
    for statement in context.statements().filter(|statement| !statement.is(Kind::Declaration)) {
        if let Some(removal) = removing(statement) {
            let is_simple = matches!(statement.kind(), Kind::Simple | Kind::Jump);
            context.offer_all(
                if is_simple { costs::STATEMENT_DELETED } else { costs::COMPOUND_DELETED },
                vec![removal.clone()],
            );
            moved(context, statement, &removal);
        }
        reshaped(context, statement);
        backwards(context, statement);
        joined_to_next(context, statement);
    }
}

/// The change that takes a statement out. A body without braces goes only with its statement.
pub(super) fn removing(statement: Node) -> Option<Change> {
    let block = statement.parent().filter(|parent| parent.is(Kind::Block))?;
    let is_needed = statement.syntax.is_python()
        && (block.children().nth(1).is_none()
            || !statement.starts_line()
            || statement.syntax.text[statement.end()..].starts_with(';'));
    Some(replacing(statement, if is_needed { "pass" } else { "" }))
}

fn moved(context: &MutationContext, statement: Node, removal: &Change) {
    let text = outdented(statement, statement.text());
    let function = statement.within(Kind::Function);
    let is_simple = matches!(statement.kind(), Kind::Simple | Kind::Jump);
    for gap in context.gaps() {
        let lines = context
            .syntax
            .line_at(gap.at())
            .abs_diff(statement.line())
            .min(gap.neighbour.line().abs_diff(statement.last_line()));
        let is_elsewhere = gap.neighbour != statement
            && gap.previous() != Some(statement)
            && gap.neighbour.ancestors().all(|outer| outer != statement);
        let is_near = lines <= FURTHEST_MOVE && gap.neighbour.within(Kind::Function) == function;
        if !is_near || !is_elsewhere || !context.is_in_scope(statement, gap.scope()) {
            continue;
        }
        // Into a loop or out of one is the usual way to be misplaced.
        let crosses_one = gap.neighbour.ancestors().count().abs_diff(statement.ancestors().count())
            == 2
            && (gap.previous().is_none()
                || gap.is_after
                || gap.neighbour.range().contains(&statement.start()));
        let cost = if is_simple { costs::STATEMENT_MOVED } else { costs::COMPOUND_MOVED }
            + (lines as f32 + 1.0).log2()
                * if crosses_one {
                    costs::PER_DOUBLING_ACROSS_BLOCK
                } else {
                    costs::PER_DOUBLING_OF_MOVE
                };
        context.offer_all(cost, vec![removal.clone(), gap.insert(&text)]);
    }
}

/// `if` and `while`, `if` and `else if`, a condition too many, and a stray semicolon.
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
            for word in
                statement.descendants().filter(|part| part.within(Kind::If) == Some(statement))
            {
                match word.name() {
                    "elif" => context.offer(costs::ELSE_DELETED, word, "if"),
                    "else" if !context.syntax.is_python() => {
                        let rest = &context.syntax.text[word.end()..];
                        let range = word.start()
                            ..word.end() + rest.len() - rest.trim_start_matches(' ').len();
                        context.offer_all(
                            costs::ELSE_DELETED,
                            vec![Change { range, text: String::new() }],
                        );
                    }
                    _ => {}
                }
            }
        }
        _ => {}
    }
    Some(())
}

/// A counting loop that runs the other way.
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

/// An `else` that was left out before the next statement, or two statements that go together.
fn joined_to_next(context: &MutationContext, statement: Node) -> Option<()> {
    let next = statement.next_sibling().filter(|sibling| sibling.is_statement())?;
    let text = &context.syntax.text;
    let both = statement.start()..next.end();
    if statement.is(Kind::If) && !next.is(Kind::Declaration) {
        let word = context.python_or(if next.is(Kind::If) { "el" } else { "else: " }, "else ");
        let text = format!("{}{word}{}", &text[statement.start()..next.start()], next.text());
        context.offer_all(
            if next.is(Kind::If) { costs::ELSE_BEFORE_IF } else { costs::ELSE_BEFORE_STATEMENT },
            vec![Change { range: both.clone(), text }],
        );
    }
    let is_pair = statement.is(Kind::Simple)
        && next.is(Kind::Simple)
        && context.code().any(|node| node == next);
    let removals = vec![removing(statement)?, removing(next)?];
    if is_pair {
        let pair = format!("{}\n{}", statement.text(), next.text());
        context.offer_all(costs::PAIR_DELETED, removals.clone());
        let is_near = |at: usize| {
            !(both.start..=both.end).contains(&at)
                && context.syntax.line_at(at).abs_diff(next.line()) < 10
        };
        for gap in context.gaps().filter(|gap| {
            is_near(gap.at())
                && context.is_in_scope(statement, gap.scope())
                && context.is_in_scope(next, gap.scope())
        }) {
            context.offer_all(costs::PAIR_MOVED, [&removals[..], &[gap.insert(&pair)]].concat());
        }
    }
    Some(())
}
