//! An array or a type that is too small, and a variable that is unset, copied or declared again.

use super::context::MutationContext;
use super::rewrite::{number, replacing};
use crate::repair::edit::Change;
use crate::source::Language;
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
        for (cost, larger) in [3.5, 4.0, 5.0].into_iter().zip(larger) {
            let range = written.start()..written.start() + text.len();
            context.offer_declaring(cost, vec![Change { range, text: larger }]);
        }
    }
    if matches!(context.language(), Language::C | Language::Cpp) {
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

/// Every `int` as `long long`, with the formats that read and print it.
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
    context.offer_declaring(7.0, types.chain(formats).collect());
}

fn variable(context: &MutationContext, variable: &Variable) -> Option<()> {
    let Variable { name, node, holder, base, rank, .. } = *variable;
    let written = holder.part("type")?;
    let offer =
        |cost, node: Node, text: String| context.offer_declaring(cost, vec![replacing(node, text)]);
    let is_java = context.language() == Language::Java;
    let wider = match base {
        "char" | "bool" | "short" | "unsigned char" | "unsigned" | "unsigned int" | "size_t"
        | "byte" => Some((5.0, "int")),
        "int" => Some((8.0, if is_java { "long" } else { "long long" })),
        _ => None,
    };
    if let Some((cost, wider)) = wider {
        offer(cost, written, written.text().replacen(base, wider, 1));
    }
    let is_local = holder.is(Kind::Declaration) && holder.is_in(Kind::Block);
    let is_copied = holder.name() == "parameter_declaration"
        || holder.is(Kind::Each)
        || is_local && !variable.is_number();
    if context.language() == Language::Cpp && is_copied && rank == 0 {
        match node.parent().filter(|parent| parent.name() == "reference_declarator") {
            Some(reference) => offer(5.0, reference, name.into()),
            None => offer(if variable.is_number() { 5.0 } else { 2.5 }, node, format!("&{name}")),
        }
    }
    if !is_local {
        return None;
    }
    if holder.text().starts_with("static") {
        offer(3.0, holder, holder.text().replacen("static ", "", 1));
    }
    let declarator =
        [node].into_iter().chain(node.ancestors()).find(|outer| outer.parent() == Some(holder))?;
    match variable.value() {
        None if rank > 0 => offer(3.0, declarator, format!("{} = {{0}}", declarator.text())),
        None => ["0", "1"]
            .into_iter()
            .for_each(|value| offer(3.0, declarator, format!("{name} = {value}"))),
        Some(_) if context.find(name, holder.start()).is_some() => {
            offer(2.5, holder, format!("{};", declarator.text()))
        }
        Some(_) => {}
    }
    // A variable that should last from one round of a loop to the next.
    for around in holder.ancestors().filter(|outer| outer.kind().is_loop()).take(2) {
        let gap =
            context.gaps.iter().find(|gap| gap.next() == Some(around) && !gap.needs_braces())?;
        if context.is_in_scope(holder, gap.scope())
            && variable
                .value()
                .is_none_or(|value| value.descendants().all(|part| !part.is(Kind::Call)))
        {
            context.offer_declaring(5.0, vec![gap.insert(holder.text()), replacing(holder, "")]);
        }
    }
    Some(())
}
