//! SourceLanguage-specific mutation operators: undo the well-known pitfalls of Python, Java, C and C++,
//! such as `==` on strings or a `scanf` without `&`.

use super::context::MutationContext;
use super::costs;
use super::rewrite::{plus, replacing, term};
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Variable};

pub(super) fn offer(context: &MutationContext) {
    for node in context.code() {
        match context.language() {
            SourceLanguage::Python => python(context, node),
            SourceLanguage::Java => java(context, node),
            _ => c(context, node),
        };
    }
}

fn python(context: &MutationContext, node: Node) -> Option<()> {
    let text = node.text();
    if let Some((list, "*", count)) =
        node.operation().filter(|(list, ..)| list.text().starts_with("[["))
    {
        // In `[[0] * m] * n`, all the rows are one and the same list.
        context.offer(
            costs::SEPARATE_ROWS,
            node,
            format!("[{} for _ in range({})]", list.children().next()?.text(), count.text()),
        );
    } else if node.calls(&["strip", "rstrip"]) {
        let line = node.part("function")?.part("object")?.text();
        context.offer(costs::ONLY_LINE_END_STRIPPED, node, format!("{line}.rstrip(\"\\n\")"));
        context.offer(costs::NOT_TRIMMED, node, line);
    } else if node.calls(&["pop"]) && node.arguments().next().is_none() {
        context.offer(costs::POP_FROM_FRONT, node.part("arguments")?, "(0)");
    } else if node.calls(&["input", "readline"]) {
        context.offer(costs::INPUT_STRIPPED, node, format!("{text}.strip()"));
        context.offer(costs::INPUT_AS_INTEGER, node, format!("int({text})"));
    } else if node.calls(&["print"]) {
        let comma = if node.arguments().next().is_some() { ", " } else { "" };
        context.offer(
            costs::PRINT_WITHOUT_LINE_END,
            node,
            format!("{}{comma}end=\"\")", text.strip_suffix(')')?),
        );
    } else if node.calls(&["split"]) {
        context.offer(costs::SPLIT_AT_WHITESPACE, node.part("arguments")?, "()");
    } else if node.calls(&["range"]) {
        context.offer(costs::RANGE_REVERSED, node, format!("reversed({text})"));
        let only = node.arguments().next().filter(|_| node.arguments().count() == 1)?.text();
        context.offer(costs::RANGE_SHIFTED, node, format!("range(1, {})", plus(only, 1)));
        context.offer(costs::RANGE_WITHOUT_ZERO, node, format!("range(1, {only})"));
    } else if let Some((_, "=", value)) = node.operation() {
        if value.is(Kind::Name) || value.is(Kind::Subscript) {
            context.offer(costs::SHALLOW_COPY, value, format!("{}[:]", value.text()));
            context.offer(
                costs::COPY_OF_ROWS,
                value,
                format!("[row[:] for row in {}]", value.text()),
            );
        }
    } else if node.is(Kind::Function) {
        let first = context.gaps().find(|gap| gap.owner() == Some(node))?;
        let is_shadow = |variable: &&Variable| {
            variable.scope == node.range() && context.find(variable.name, 0).is_some()
        };
        for variable in context.variables.iter().filter(is_shadow) {
            context.offer_all(
                costs::DECLARED_GLOBAL,
                vec![first.insert(&format!("global {}", variable.name))],
            );
        }
    }
    let is_sequence = match node.kind() {
        Kind::Name => context.used(node).is_some_and(|variable| variable.node != node),
        kind => kind == Kind::Call || kind == Kind::Subscript,
    };
    if is_sequence
        && (node.is_in(Kind::Arguments)
            || node.is_in(Kind::Jump)
            || node.role() == "right" && !node.is_in(Kind::Binary))
    {
        context.offer(costs::SEQUENCE_REVERSED, node, format!("{text}[::-1]"));
    }
    let (sliced, slice) = node.indexing().filter(|(_, index)| index.name() == "slice")?;
    context.offer(
        if slice.text() == "::-1" { costs::REVERSAL_REMOVED } else { costs::SLICE_REMOVED },
        node,
        sliced.text(),
    );
    Some(())
}

fn java(context: &MutationContext, node: Node) -> Option<()> {
    if let Some((left, sign @ ("==" | "!="), right)) = node.operation() {
        let is_object = |operand: Node| {
            operand.is(Kind::Text)
                || operand.is(Kind::Call)
                || context
                    .used(operand)
                    .is_some_and(|variable| variable.base.starts_with(char::is_uppercase))
        };
        let not = if sign == "!=" { "!" } else { "" };
        let cost = if is_object(left) || is_object(right) {
            costs::EQUALS_FOR_OBJECTS
        } else {
            costs::EQUALS_FOR_UNKNOWN_TYPES
        };
        if left.is(Kind::Text)
            || !left.kind().is_literal() && (right.is(Kind::Text) || !right.kind().is_literal())
        {
            context.offer(cost, node, format!("{not}{}.equals({})", term(left), right.text()));
        }
    } else if node.calls(&["trim", "strip", "toLowerCase", "toUpperCase"]) {
        context.offer(costs::NOT_TRIMMED, node, node.part("object")?.text());
    } else if node.calls(&["nextLine", "readLine"]) {
        context.offer(costs::INPUT_TRIMMED, node, format!("{}.trim()", node.text()));
    } else if let Some((_, "=", value)) = node.operation() {
        context.used(value).filter(|variable| variable.rank > 0)?;
        context.offer(costs::SHALLOW_COPY, value, format!("{}.clone()", value.text()));
    }
    Some(())
}

fn c(context: &MutationContext, node: Node) -> Option<()> {
    if node.calls(&["scanf"]) {
        for argument in
            node.arguments().skip(1).filter(|argument| !argument.text().starts_with('&'))
        {
            context.offer(costs::ADDRESS_FOR_SCANF, argument, format!("&{}", argument.text()));
        }
        let is_tested = node
            .parent()
            .and_then(|parent| parent.parent())
            .is_some_and(|outer| outer.is(Kind::Loop));
        context.offer(
            if is_tested { costs::EOF_TESTED_IN_LOOP } else { costs::EOF_TESTED_ELSEWHERE },
            node,
            format!("{} != EOF", node.text()),
        );
    } else if node.calls(&["memset"]) {
        let array = node.arguments().next()?;
        let size = node.arguments().last()?;
        context.offer(costs::MEMSET_OF_WHOLE_ARRAY, size, format!("sizeof({})", array.text()));
    } else if node.calls(&["strcmp", "strncmp"]) {
        context.offer(costs::STRCMP_NEGATED, node, format!("!{}", node.text()));
    } else if let Some((left, sign @ ("==" | "!="), right)) =
        node.operation().filter(|(.., operand)| operand.is(Kind::Text))
    {
        context.offer(
            costs::STRCMP_FOR_OPERATOR,
            node,
            format!("strcmp({}, {}) {sign} 0", left.text(), right.text()),
        );
    } else if let Some((stream, ">>", line)) =
        node.operation().filter(|(stream, ..)| stream.text().ends_with("cin"))
    {
        context.offer(
            costs::WHOLE_LINE_READ,
            node,
            format!("getline({}, {})", stream.text(), line.text()),
        );
    } else if node.is(Kind::Function) && node.part("declarator")?.text().starts_with("main") {
        let result = node.part("type").filter(|written| written.text() == "void")?;
        context.offer_declaring(costs::INT_MAIN, vec![replacing(result, "int")]);
    }
    Some(())
}
