//! Repairs of a result that is lost or unfinished: a missing call such as `abs`, a missing `return`,
//! and Python's methods that return `None`.

use super::context::MutationContext;
use super::costs;
use super::printing::{is_print, printing_value};
use super::rewrite::{number, replacing};
use crate::repair::edit::Change;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Variable};

/// Python's methods that change their object, and return `None`.
const IN_PLACE: [&str; 8] =
    ["append", "extend", "insert", "remove", "sort", "reverse", "add", "update"];
/// Python's functions and methods that leave their object as it is, and return a new one.
const NOT_IN_PLACE: [&str; 6] = ["sorted", "strip", "rstrip", "lower", "upper", "replace"];

/// An edit that adds a header needs a compilation of its own, so only so many are offered.
const MOST_WITH_HEADER: usize = 4;

pub(super) fn offer(context: &MutationContext) {
    absolute_differences(context);
    context
        .all(Kind::Function)
        .for_each(|function| missing_return(context, function).unwrap_or(()));
    for node in context.code() {
        premature_return(context, node);
        if context.syntax.is_python() {
            lost_result(context, node);
            missing_call(context, node);
        }
    }
}

fn absolute_differences(context: &MutationContext) {
    let is_difference = |node: &Node| {
        node.operation().is_some_and(|(_, sign, right)| {
            sign == "-" && number(right).is_none() && !right.is(Kind::Character)
        })
    };
    let header = context.including("stdlib");
    let most = if header.is_some() { MOST_WITH_HEADER } else { usize::MAX };
    let function = if context.language() == SourceLanguage::Java { "Math.abs" } else { "abs" };
    let differences = context.all(Kind::Binary).filter(is_difference);
    for difference in differences.filter(|node| node.within(Kind::Subscript).is_none()).take(most) {
        let is_grouped = |outer: &Node| outer.is(Kind::Parentheses) && outer.is_in(Kind::Binary);
        let whole = difference.parent().filter(is_grouped).unwrap_or(difference);
        let call = replacing(whole, format!("{function}({})", difference.text()));
        context.offer_all(
            costs::ABSOLUTE_DIFFERENCE,
            [call].into_iter().chain(header.clone()).collect(),
        );
    }
}

/// Returns something at the end of a function, or what a statement only computes or prints.
fn missing_return(context: &MutationContext, function: Node) -> Option<()> {
    if function.part("declarator").is_some_and(|name| name.text().starts_with("main")) {
        return exit_status(context, function);
    } else if function.part("type").is_some_and(|result| result.text() == "void") {
        return None;
    }
    let returning = |value: &str| context.as_statement(&format!("return {value}"));
    let ends_branch =
        |statement: &Node| statement.is(Kind::Simple) && statement.next_sibling().is_none();
    let own =
        context.statements().filter(|statement| statement.within(Kind::Function) == Some(function));
    let mut printed = Vec::new();
    for statement in own.filter(ends_branch) {
        let Some(value) = statement.children().next() else { continue };
        if is_print(statement) && context.syntax.is_python() {
            printed.extend(
                value.arguments().next().map(|only| replacing(statement, returning(only.text()))),
            );
        } else if !is_print(statement) && !matches!(value.kind(), Kind::Assignment | Kind::Update) {
            context.offer(costs::VALUE_RETURNED, statement, returning(value.text()));
        }
    }
    context.offer_all(costs::RETURN_FOR_PRINT, printed);
    let body = function.part("body")?;
    let end = context.gaps().find(|gap| gap.is_after && gap.neighbour.parent() == Some(body))?;
    let is_own = |variable: &&Variable| function.range().contains(&variable.node.start());
    for variable in context.visible(end.scope()).filter(is_own) {
        context.offer_all(costs::VARIABLE_RETURNED, vec![end.insert(&returning(variable.name))]);
        if context.syntax.is_python() && variable.rank > 0 {
            let length = returning(&format!("len({})", variable.name));
            context.offer_all(costs::LENGTH_RETURNED, vec![end.insert(&length)]);
        }
    }
    Some(())
}

/// A judge takes anything but 0 from `main` for a crash, and sees a result only if it is printed.
fn exit_status(context: &MutationContext, main: Node) -> Option<()> {
    let returns = context.all(Kind::Jump).filter(|jump| {
        jump.name() == "return_statement"
            && jump.ancestors().find(|outer| matches!(outer.kind(), Kind::Function | Kind::Lambda))
                == Some(main)
    });
    let values = returns.filter_map(|jump| jump.children().next());
    let results: Vec<_> = values.filter(|value| value.bare().text() != "0").collect();
    let successes: Vec<_> = results.iter().map(|&value| replacing(value, "0")).collect();
    context.offer_all(costs::SUCCESS_RETURNED, successes.clone());
    let last = results.last().filter(|value| !value.kind().is_literal())?;
    let gap = context.gaps().find(|gap| gap.next() == last.parent() && !gap.needs_braces())?;
    let print = gap.insert(&printing_value(context, last.text()));
    context.offer_all(costs::RESULT_PRINTED, [successes, vec![print]].concat());
    Some(())
}

/// A search that returns in both branches looks only at its first item. This moves the `return`
/// of the `else` behind the loop.
fn premature_return(context: &MutationContext, choice: Node) -> Option<()> {
    let otherwise =
        choice.parts().filter(|part| choice.is(Kind::If) && part.role() == "alternative").last()?;
    let mut inside =
        otherwise.descendants().filter(|part| part.is_statement() && !part.is(Kind::Block));
    let only = inside.next().filter(|first| first.name() == "return_statement")?;
    let around = choice
        .ancestors()
        .find(|outer| outer.kind().is_loop())
        .filter(|_| inside.next().is_none())?;
    let kept = otherwise.previous_sibling()?;
    let gap = context.gaps().find(|gap| gap.previous() == Some(around))?;
    let removal = Change { range: kept.end()..otherwise.end(), text: String::new() };
    context.offer_declaring(costs::RETURN_AFTER_LOOP, vec![removal, gap.insert(only.text())]);
    Some(())
}

fn lost_result(context: &MutationContext, node: Node) -> Option<()> {
    if let Some((list, "+=", item)) = node.operation()
        && context.used(list).is_some_and(|variable| variable.rank > 0)
    {
        context.offer(
            costs::ITEM_APPENDED,
            node,
            format!("{}.append({})", list.text(), item.text()),
        );
    }
    if node.is(Kind::Member) && node.is_in(Kind::Simple) {
        context.offer(costs::METHOD_CALLED, node, format!("{}()", node.text()));
    }
    let parent = node.parent()?;
    let object = node.part("function")?.part("object");
    if node.calls(&NOT_IN_PLACE) && parent.is(Kind::Simple) {
        let target = object.or(node.arguments().next())?;
        context.offer(costs::RESULT_KEPT, node, format!("{} = {}", target.text(), node.text()));
    }
    let object = object.filter(|_| node.calls(&IN_PLACE) && !parent.is(Kind::Simple))?.text();
    let statement = node.statement()?;
    if parent.operation().is_some_and(|(target, sign, _)| sign == "=" && target.text() == object) {
        context.offer(costs::NONE_NOT_ASSIGNED, parent, node.text());
    } else {
        let gap = context.gaps().find(|gap| gap.next() == Some(statement))?;
        context.offer_all(
            costs::OBJECT_FOR_NONE,
            vec![gap.insert(node.text()), replacing(node, object)],
        );
    }
    Some(())
}

/// Python's conversions of a result, and the direction of a sort.
fn missing_call(context: &MutationContext, node: Node) -> Option<()> {
    if node.calls(&["sort", "sorted"]) && !node.text().contains("reverse") {
        let comma = if node.arguments().next().is_some() { ", " } else { "" };
        let open = node.text().strip_suffix(')')?;
        context.offer(costs::SORTED_DOWNWARDS, node, format!("{open}{comma}reverse=True)"));
    }
    let is_printed = node.is_in(Kind::Arguments) && node.within(Kind::Call)?.calls(&["print"]);
    let is_computed =
        matches!(node.kind(), Kind::Name | Kind::Binary | Kind::Call | Kind::Subscript);
    if is_computed && (is_printed || node.is_in(Kind::Jump)) {
        for function in ["abs", "int", "round", "len", "list", "tuple", "sorted"] {
            context.offer(costs::RESULT_CONVERTED, node, format!("{function}({})", node.text()));
        }
    }
    Some(())
}
