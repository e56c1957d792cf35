//! Repairs of what a loop needs around it: the starting values of its sums and extremes, and a way
//! out of two loops at once.

use super::context::MutationContext;
use super::control_flow::without_else;
use super::costs::{self, Cost};
use super::rewrite::replacing;
use crate::repair::edit::Change;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Variable};

pub(super) fn offer(context: &MutationContext) {
    if context.language().is_c_or_cpp() {
        let unset = context.variables.iter().filter(|_| context.wants_more());
        let values = unset.filter_map(|variable| initial_value(context, variable));
        context.offer_declaring(costs::ALL_INITIALIZED, values.collect());
    }
    extremes(context);
    context.all(Kind::Jump).for_each(|jump| outer_break(context, jump).unwrap_or(()));
}

/// Starts each running maximum and minimum beyond every value, and then all at once.
fn extremes(context: &MutationContext) {
    let start_of = |choice| Some((choice, running_extreme(context, choice)?));
    let branches = context.code().filter(|node| node.is(Kind::If) || node.name() == "elif_clause");
    let starts: Vec<_> = branches.filter_map(start_of).collect();
    starts.iter().for_each(|(_, (cost, start))| context.offer_all(*cost, vec![start.clone()]));
    let Some(&(_, (cost, _))) = starts.last() else { return };
    let mut all: Vec<_> = starts.iter().map(|(_, (_, start))| start.clone()).collect();
    all.dedup();
    // The first value is then both extremes, so the test for one must not exclude the other.
    let has_other =
        |choice: &Node| starts.iter().any(|(other, _)| other.within(Kind::If) == Some(*choice));
    all.extend(starts.iter().map(|&(choice, _)| choice).filter(has_other).flat_map(without_else));
    context.offer_all(cost + costs::ALL_AT_ONCE, all);
}

/// The change that sets a local number which is read before anything is assigned to it.
fn initial_value(context: &MutationContext, variable: &Variable) -> Option<Change> {
    let is_unset =
        variable.rank == 0 && variable.value().is_none() && variable.holder.is_statement();
    if !is_unset || !variable.holds_numbers() && !["float", "double"].contains(&variable.base) {
        return None;
    }
    let is_use =
        |name: &Node| name.text() == variable.name && variable.scope.contains(&name.start());
    let first = context.all(Kind::Name).find(is_use)?;
    let parent = first.parent()?;
    let is_set = match parent.operation() {
        Some((target, "=", value)) => {
            target == first && value.descendants().all(|part| !is_use(&part))
        }
        Some((_, sign, _)) => sign == ">>",
        None => parent.name() == "pointer_expression",
    };
    let is_product = parent.operation().is_some_and(|(_, sign, value)| {
        sign == "*="
            || value.operation().is_some_and(|(left, sign, _)| sign == "*" && is_use(&left))
    });
    (!is_set)
        .then(|| replacing(variable.node, format!("{} = {}", variable.name, u8::from(is_product))))
}

/// Looks at `if (x > best) best = x`. Offers to compare with `best` where something else stands in
/// its place, and returns the change that starts `best` beyond every value.
fn running_extreme(context: &MutationContext, choice: Node) -> Option<(Cost, Change)> {
    let (left, sign @ ("<" | "<=" | ">" | ">="), right) = choice.condition()?.operation()? else {
        return None;
    };
    let assignments = choice.part("consequence")?.descendants().filter_map(Node::operation);
    let (best, _, value) = assignments.take(4).find(|(_, sign, value)| {
        *sign == "=" && [left.text(), right.text()].contains(&value.text())
    })?;
    let is_value_left = value.text() == left.text();
    let rival = if is_value_left { right } else { left };
    let variable = context.used(best)?;
    let is_earlier = |(target, sign, _): &(Node, &str, Node)| {
        *sign == "="
            && target.text() == best.text()
            && (variable.scope.start..choice.start()).contains(&target.start())
    };
    let assigned = context.all(Kind::Assignment).filter_map(Node::operation).find(is_earlier);
    let start = assigned.map(|(.., value)| value).or(variable.value());
    if rival.text() != best.text() {
        start?;
        context.offer(costs::COMPARED_WITH_EXTREME, rival, best.text());
        return None;
    }
    let minus = if sign.starts_with('>') == is_value_left { "-" } else { "" };
    let beyond = match variable.base {
        "" => "float(\"inf\")",
        "float" => "1e38f",
        "double" => "1e308",
        _ => "2147483647",
    };
    match start {
        Some(start) => {
            let is_fixed = start.text().parse::<f64>().is_ok()
                || context.used(start).is_some_and(Variable::is_constant);
            let cost = if is_fixed { costs::EXTREME_START } else { costs::EXTREME_FOR_VARIABLE };
            (is_fixed || start.is(Kind::Name))
                .then(|| (cost, replacing(start, format!("{minus}{beyond}"))))
        }
        None => variable.holder.is_statement().then(|| {
            let text = format!("{} = {minus}{beyond}", variable.name);
            (costs::EXTREME_START, replacing(variable.node, text))
        }),
    }
}

/// Makes a `break` leave the loop around its own as well, by way of a new flag.
fn outer_break(context: &MutationContext, jump: Node) -> Option<()> {
    let mut around = jump
        .ancestors()
        .filter(|outer| outer.kind().is_loop() || outer.name().starts_with("switch"));
    let inner =
        around.find(|outer| outer.is_statement()).filter(|_| jump.name() == "break_statement")?;
    let outer = around.find(|outer| outer.kind().is_loop())?;
    let flag = ["done", "finished", "is_done"]
        .into_iter()
        .find(|name| !context.syntax.text.contains(name))?;
    let [no, yes] = context.truths();
    let written = match context.language() {
        SourceLanguage::C => "int ",
        SourceLanguage::Java => "boolean ",
        SourceLanguage::Python => "",
        _ => "bool ",
    };
    let before = |statement| context.gaps().find(|gap| gap.next() == Some(statement));
    let declaration = before(outer)
        .filter(|gap| !gap.needs_braces())?
        .insert(&context.as_statement(&format!("{written}{flag} = {no}")));
    let raise = before(jump)?.insert(&context.as_statement(&format!("{flag} = {yes}")));
    let leave = context.guarded(flag, &context.as_statement("break"));
    let after = context.gaps().find(|gap| gap.previous() == Some(inner))?;
    let mut changes = vec![declaration, raise];
    if after.needs_braces() {
        let at = |offset: usize, text: String| Change { range: offset..offset, text };
        changes.extend([at(inner.start(), "{ ".into()), at(inner.end(), format!(" {leave} }}"))]);
    } else {
        changes.push(after.insert(&leave));
    }
    let stored = jump.previous_sibling().and_then(|before| before.children().next()?.operation());
    let is_result = |(target, sign, _): (Node, &str, Node)| {
        let mut uses = outer.descendants().filter(|part| part.text() == target.text());
        sign == "=" && target.is(Kind::Name) && uses.all(|name| name == target)
    };
    let cost = match inner.kind().is_loop() {
        true if stored.is_some_and(is_result) => costs::BREAK_AFTER_RESULT,
        true => costs::BREAK_OF_TWO_LOOPS,
        false => costs::BREAK_OF_SWITCH_AND_LOOP,
    };
    context.offer_declaring(cost, changes);
    Some(())
}
