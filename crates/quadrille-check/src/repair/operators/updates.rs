//! Statement insertion for variables: adds a missing reset, increment, pop or assignment. What is
//! tried depends on the type of the variable.

use super::context::MutationContext;
use super::costs::{self, Cost};
use super::similarity::{are_similar, name_distance};
use crate::repair::gaps::Gap;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Variable};

/// Offers each statement that could update `variable` at `gap`.
pub(super) fn offer(
    context: &MutationContext,
    gap: Gap,
    variable: &Variable,
    offer: &dyn Fn(Cost, String),
) {
    let is_close = gap
        .owner()
        .into_iter()
        .chain(gap.neighbour.parent())
        .any(|outer| mentions(context, outer, variable));
    let far = if is_close { 0.0 } else { costs::NOT_USED_NEARBY };
    let starts_body = gap.previous().is_none()
        && gap.owner().is_some_and(|owner| owner.kind().is_loop() || owner.is(Kind::Function));
    let starts_loop =
        gap.next().is_some_and(|next| next.kind().is_loop() && mentions(context, next, variable));
    let reset = if starts_body || starts_loop {
        costs::RESET_AT_START
    } else if gap.is_after {
        costs::RESET_AT_END
    } else {
        costs::RESET_ELSEWHERE
    };
    for (extra, expression) in resets(context, gap, variable) {
        offer(reset + far + extra, context.as_statement(&expression));
    }
    for (cost, expression) in steps(context, gap, variable) {
        offer(cost + far, context.as_statement(&expression));
    }
    let can_assign = is_close && (variable.rank == 0 || !context.language().is_c_or_cpp());

    for other in
        context.visible(gap.scope()).filter(|other| can_assign && are_similar(variable, other))
    {
        let cost = if variable.is_number() || context.syntax.is_python() {
            costs::VARIABLE_ASSIGNED
        } else {
            costs::OBJECT_ASSIGNED
        };
        offer(
            cost + name_distance(variable, other),
            context.as_statement(&format!("{} = {}", variable.name, other.name)),
        );
    }
}

fn mentions(context: &MutationContext, node: Node, variable: &Variable) -> bool {
    context.spend(node.text().len());
    node.descendants().any(|part| part.is(Kind::Name) && part.text() == variable.name)
}

/// What a variable holds, as far as that decides how it is updated.
enum Content {
    Truth,
    Number,
    Array,
    /// A queue or stack of C++, which has no `clear`.
    Adapter,
    Collection,
    Other,
}

fn content(context: &MutationContext, variable: &Variable) -> Content {
    let base = variable.base.trim_start_matches("std::");
    let is_adapter =
        ["queue", "stack", "priority_queue"].iter().any(|adapter| base.starts_with(adapter));
    match variable.rank {
        0 if variable.holds_truths() => Content::Truth,
        _ if variable.is_number() => Content::Number,
        _ if context.syntax.is_python() => Content::Collection,
        1.. => Content::Array,
        0 if is_adapter => Content::Adapter,
        0 if base.contains('<') || base.ends_with("string") => Content::Collection,
        0 => Content::Other,
    }
}

/// The expressions that reset a variable, each with its surcharge.
fn resets(context: &MutationContext, gap: Gap, variable: &Variable) -> Vec<(f32, String)> {
    let name = variable.name;
    let set = |(extra, value): (f32, &str)| (extra, format!("{name} = {value}"));
    let mut resets = match content(context, variable) {
        Content::Truth => context.truths().map(|truth| set((0.0, truth))).into(),
        Content::Number => {
            [(0.0, "0"), (costs::RESET_TO_ONE, "1"), (costs::RESET_TO_MINUS_ONE, "-1")]
                .map(set)
                .into()
        }
        Content::Array if context.language().is_c_or_cpp() => {
            let fill = |(extra, byte)| (extra, format!("memset({name}, {byte}, sizeof({name}))"));
            [
                (0.0, "0"),
                (costs::FILLED_WITH_MINUS_ONE, "-1"),
                (costs::FILLED_WITH_INFINITY, "0x3f"),
            ]
            .map(fill)
            .into()
        }
        Content::Array if variable.rank == 1 => {
            let nothing = if variable.holds_truths() { "false" } else { "0" };
            vec![(0.0, format!("java.util.Arrays.fill({name}, {nothing})"))]
        }
        Content::Adapter => {
            vec![(costs::QUEUE_EMPTIED, format!("while (!{name}.empty()) {name}.pop()"))]
        }
        Content::Collection => vec![(0.0, format!("{name}.clear()"))],
        Content::Array | Content::Other => Vec::new(),
    };
    let can_repeat = |value: &Node| {
        context.is_in_scope(*value, gap.scope())
            && !value.text().starts_with('{')
            && !value.text().contains("System.in")
    };
    let first_value = variable.value().filter(can_repeat);
    resets.extend(first_value.map(|value| {
        set((
            if value.is(Kind::Call) { costs::RESET_BY_CALL } else { costs::RESET_TO_INITIAL_VALUE },
            value.text(),
        ))
    }));
    resets
}

/// The expressions that count a variable up or down, or that pop or reverse it, each with its cost.
fn steps(context: &MutationContext, gap: Gap, variable: &Variable) -> Vec<(Cost, String)> {
    let name = variable.name;
    let just_used = gap.previous().filter(|previous| mentions(context, *previous, variable));
    match content(context, variable) {
        Content::Number => {
            let cost = if gap.is_after { costs::COUNT_AT_END } else { costs::COUNT_ELSEWHERE };
            let [up, down] = context.python_or([" += 1", " -= 1"], ["++", "--"]);
            vec![
                (cost, format!("{name}{up}")),
                (cost + costs::COUNTING_DOWN, format!("{name}{down}")),
            ]
        }
        Content::Adapter => {
            vec![(
                if just_used.is_some() { costs::POP_AFTER_USE } else { costs::POP_ELSEWHERE },
                format!("{name}.pop()"),
            )]
        }
        Content::Collection => {
            let (reverse, pop) = match context.language() {
                SourceLanguage::Python => (format!("{name}.reverse()"), "pop"),
                SourceLanguage::Java => (format!("java.util.Collections.reverse({name})"), "pop"),
                _ => (format!("reverse({name}.begin(), {name}.end())"), "pop_back"),
            };
            let is_just_filled = just_used.is_some_and(|previous| previous.kind().is_loop());
            vec![
                (
                    if is_just_filled {
                        costs::REVERSE_AFTER_LOOP
                    } else {
                        costs::REVERSE_ELSEWHERE
                    },
                    reverse,
                ),
                (costs::POP_ELSEWHERE, format!("{name}.{pop}()")),
            ]
        }
        _ => Vec::new(),
    }
}
