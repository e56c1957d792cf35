//! Declaration mutation: enlarges arrays, widens types, and changes how a variable is initialised,
//! whether it is a copy, and how long it lives.

use super::context::MutationContext;
use super::costs;
use super::rewrite::{number, replacing};
use crate::repair::edit::Change;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Variable};

pub(super) fn offer(context: &MutationContext) {
    let sizes = context.code().filter(|node| {
        node.role() == "size"
            || node.parent().is_some_and(|parent| parent.name() == "dimensions_expr")
                && node.kind() != Kind::Other
    });
    for size in sizes {
        let variable = context.used(size).filter(|variable| variable.is_constant());
        let written = variable
            .and_then(|constant| constant.value().or(constant.holder.part("value")))
            .unwrap_or(size);
        let text = written.text().trim_end();
        let larger = match number(written).or(text.parse().ok()) {
            Some(small @ ..64) => {
                [small + 1, 2 * small + 2, 100 * small].map(|size| size.to_string())
            }
            Some(large) => [10, 100, 1000].map(|factor| (factor * large).to_string()),
            None => [format!("{text} + 1"), format!("({text}) * 10"), format!("({text}) * 100")],
        };
        for (cost, larger) in
            [costs::SLIGHTLY_LARGER_ARRAY, costs::LARGER_ARRAY, costs::FAR_LARGER_ARRAY]
                .into_iter()
                .zip(larger)
        {
            let range = written.start()..written.start() + text.len();
            context.offer_declaring(cost, vec![Change { range, text: larger }]);
        }
    }
    if matches!(context.language(), SourceLanguage::C | SourceLanguage::Cpp) {
        widened(context);
    }
    if !context.syntax.is_python() {
        context
            .variables
            .iter()
            .take_while(|_| context.wants_more())
            .for_each(|declared| variable(context, declared).unwrap_or(()));
    }
}

/// Makes every `int` a `long long`, and changes the formats that read and print them to match.
fn widened(context: &MutationContext) {
    let is_of_main = |node: Node| {
        let heading = node.within(Kind::Function).filter(|_| node.within(Kind::Block).is_none());
        heading
            .and_then(|function| function.part("declarator"))
            .is_some_and(|declarator| declarator.text().starts_with("main"))
    };
    let is_int = |node: &Node| node.role() == "type" && node.text() == "int" && !is_of_main(*node);
    let is_plain =
        |node: &Node| node.parent().is_none_or(|parent| parent.name() != "sized_type_specifier");
    let types =
        context.code().filter(is_int).filter(is_plain).map(|node| replacing(node, "long long"));
    let formats = context.all(Kind::Text).filter(|literal| literal.text().contains("%d"));
    let formats = formats.map(|literal| replacing(literal, literal.text().replace("%d", "%lld")));
    context.offer_declaring(costs::EVERY_INT_LONG, types.chain(formats).collect());
}

/// Offers the changes to the declaration of one variable.
fn variable(context: &MutationContext, variable: &Variable) -> Option<()> {
    let Variable { name, node, holder, base, rank, .. } = *variable;
    let written = holder.part("type")?;
    let offer =
        |cost, node: Node, text: String| context.offer_declaring(cost, vec![replacing(node, text)]);
    let is_java = context.language() == SourceLanguage::Java;
    let wider = match base {
        "char" | "bool" | "short" | "unsigned char" | "unsigned" | "unsigned int" | "size_t"
        | "byte" => Some((costs::INT_FOR_SMALL_TYPE, "int")),
        "int" => Some((costs::ONE_INT_LONG, if is_java { "long" } else { "long long" })),
        _ => None,
    };
    if let Some((cost, wider)) = wider {
        offer(cost, written, written.text().replacen(base, wider, 1));
    }
    let is_local = holder.is(Kind::Declaration) && holder.is_in(Kind::Block);
    let is_copied = holder.name() == "parameter_declaration"
        || holder.is(Kind::Each)
        || is_local && !variable.is_number();
    if context.language() == SourceLanguage::Cpp && is_copied && rank == 0 {
        match node.parent().filter(|parent| parent.name() == "reference_declarator") {
            Some(reference) => offer(costs::COPY_FOR_REFERENCE, reference, name.into()),
            None => offer(
                if variable.is_number() {
                    costs::REFERENCE_TO_NUMBER
                } else {
                    costs::REFERENCE_TO_OBJECT
                },
                node,
                format!("&{name}"),
            ),
        }
    }
    if !is_local {
        return None;
    }
    if holder.text().starts_with("static") {
        offer(costs::STATIC_REMOVED, holder, holder.text().replacen("static ", "", 1));
    }
    let declarator =
        [node].into_iter().chain(node.ancestors()).find(|outer| outer.parent() == Some(holder))?;
    match variable.value() {
        None if rank > 0 => {
            offer(costs::INITIALIZED, declarator, format!("{} = {{0}}", declarator.text()))
        }
        None => ["0", "1"]
            .into_iter()
            .for_each(|value| offer(costs::INITIALIZED, declarator, format!("{name} = {value}"))),
        Some(_) if context.find(name, holder.start()).is_some() => {
            offer(costs::SHADOWING_REMOVED, holder, format!("{};", declarator.text()))
        }
        Some(_) => {}
    }
    // Moving the declaration in front of a loop keeps the value from one iteration to the next.
    for around in holder.ancestors().filter(|outer| outer.kind().is_loop()).take(2) {
        let gap = context.gaps().find(|gap| gap.next() == Some(around) && !gap.needs_braces())?;
        if context.is_in_scope(holder, gap.scope())
            && variable
                .value()
                .is_none_or(|value| value.descendants().all(|part| !part.is(Kind::Call)))
        {
            context.offer_declaring(
                costs::DECLARED_BEFORE_LOOP,
                vec![gap.insert(holder.text()), replacing(holder, "")],
            );
        }
    }
    Some(())
}
