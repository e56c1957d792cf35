//! Repairs of a loop that finishes each item at the separator after it, and so loses the last one.

use super::context::MutationContext;
use super::costs;
use super::printing::{Literal, is_print};
use super::rewrite::term;
use crate::repair::gaps::outdented;
use crate::syntax::{Kind, Node};

/// A longer statement is not repeated.
const MOST_LINES: usize = 8;

/// Repeats after each loop the statements that it runs only under a condition.
pub(super) fn offer(context: &MutationContext) {
    for gap in context.gaps().filter(|gap| !gap.needs_braces()) {
        let Some(around) = gap.previous().filter(|previous| previous.kind().is_loop()) else {
            continue;
        };
        let Some(current) = current_item(around) else { continue };
        let is_candidate = |statement: &Node| {
            matches!(statement.kind(), Kind::Simple | Kind::If)
                && statement.last_line() - statement.line() < MOST_LINES
                && statement.ancestors().find(|outer| outer.kind().is_loop()) == Some(around)
                && statement.descendants().all(|part| !part.is(Kind::Jump))
                && context.is_in_scope(*statement, gap.scope())
        };
        for statement in context.statements().filter(is_candidate) {
            let Some(tests) = tests_of_state(statement, around, current) else { continue };
            let and = context.python_or(" and ", " && ");
            for text in without_separator(statement, current) {
                let mut guarded = vec![text.clone()];
                if statement.is(Kind::Simple) && !tests.is_empty() {
                    let conditions = tests.iter().cloned().chain([tests.join(and)]);
                    guarded.extend(conditions.map(|test| context.guarded(&test, &text)));
                }
                for text in guarded {
                    context.offer_all(costs::LAST_ITEM_FINISHED, vec![gap.insert(&text)]);
                }
            }
        }
    }
}

/// What holds the item of an iteration: the variable that the loop reads into, or its counter.
fn current_item(around: Node<'_>) -> Option<&str> {
    if around.is(Kind::Each) {
        return Some(
            around.part("left").or(around.part("declarator")).or(around.part("name"))?.text(),
        );
    }
    let names = around.condition()?.descendants().filter(|part| part.is(Kind::Name));
    let subscript = around.condition()?.descendants().find_map(Node::indexing);
    subscript.map(|(_, index)| index).into_iter().chain(names).next().map(Node::text)
}

fn mentions(node: Node, name: &str) -> bool {
    node.descendants().any(|part| part.is(Kind::Name) && part.text() == name)
}

/// The clauses that guard a `statement` in the loop `around` it, apart from those about the `current`
/// item. There are none if no clause is about that item.
fn tests_of_state(statement: Node, around: Node, current: &str) -> Option<Vec<String>> {
    let mut tests = Vec::new();
    let mut depends_on_item = false;
    for choice in statement.ancestors().take_while(|outer| *outer != around) {
        let Some(condition) = choice.condition() else { continue };
        depends_on_item |= mentions(condition, current);
        if choice.part("consequence")?.range().contains(&statement.start()) {
            let kept = conjuncts(condition).into_iter().filter(|test| !mentions(*test, current));
            tests.extend(kept.map(|test| {
                let is_loose =
                    test.operation().is_some_and(|(_, sign, _)| ["||", "or"].contains(&sign));
                if is_loose { term(test) } else { test.text().into() }
            }));
        }
    }
    depends_on_item.then_some(tests)
}

fn conjuncts(condition: Node<'_>) -> Vec<Node<'_>> {
    match condition.bare().operation() {
        Some((left, "&&" | "and", right)) => [conjuncts(left), conjuncts(right)].concat(),
        _ => vec![condition.bare()],
    }
}

/// The ways to write a `statement` where no `current` item is left, which a print may have used as
/// its separator.
fn without_separator(statement: Node, current: &str) -> Vec<String> {
    let text = outdented(statement, statement.text());
    let mut texts = Vec::from_iter((!mentions(statement, current)).then(|| text.clone()));
    let call = statement.children().next().filter(|_| is_print(statement));
    let Some(format) = call.and_then(|call| Literal::of(call.arguments().next()?)) else {
        return texts;
    };
    let with_format = |text: &str, contents: &str| {
        text.replacen(format.node.text(), &format.with(contents).text, 1)
    };
    let values: Vec<_> = call.into_iter().flat_map(Node::arguments).collect();
    if let [.., before, last] = values[..]
        && last.text() == current
        && let Some(contents) = format.contents.strip_suffix("%c")
    {
        let source = &statement.syntax.text;
        let rest = [&source[statement.start()..before.end()], &source[last.end()..statement.end()]];
        texts.push(with_format(&rest.concat(), contents));
    } else if !texts.is_empty() {
        let trimmed = format.contents.trim_end_matches("\\n").trim_end();
        texts.extend([trimmed.into(), format!("{trimmed}\\n")].map(|new| with_format(&text, &new)));
    }
    texts
}
