//! Errors in a source that parses: values of the wrong type, and the demands of C++ and Java.

use quadrille::message;

use super::reading::{Context, Reading, append, prepend, replace};

/// This serves Python too.
pub(super) fn assigns_to_value(context: &Context, _: &str) -> Reading {
    let signs = context.nearby(&["="]).into_iter();
    let edits = signs.map(|index| vec![replace(context.token(index), "==")]);
    context.reading(message!("compile-assignment"), edits.collect())
}

pub(super) fn remainder_of_fraction(context: &Context, _: &str) -> Reading {
    let mut edits = Vec::new();
    for sign in context.nearby(&["%"]) {
        let opens_left = |&open: &usize| {
            context.token(open).text == "(" && context.closing(open) == sign.checked_sub(1)
        };
        let group = context.in_line(context.line).find(opens_left);
        let left = prepend(group.map_or(context.before(sign), |open| context.token(open)), "(int)");
        let right = prepend(context.token(sign + 1), "(int)");
        edits.extend([vec![left.clone()], vec![right.clone()], vec![left, right]]);
    }
    context.reading(message!("compile-remainder"), edits)
}

pub(super) fn stream_direction(context: &Context, _: &str) -> Reading {
    let (wrong, right) =
        if context.nearby(&["cin"]).is_empty() { (">>", "<<") } else { ("<<", ">>") };
    let changes =
        context.nearby(&[wrong]).into_iter().map(|index| replace(context.token(index), right));
    let changes: Vec<_> = changes.collect();
    if changes.is_empty() {
        return context.reading(message!("compile-operands"), Vec::new());
    }
    context.reading(message!("compile-stream"), vec![changes])
}

pub(super) fn void_main(context: &Context, _: &str) -> Reading {
    let edits = context.nearby(&["void"]).into_iter().take(1);
    let edits = edits.map(|index| vec![replace(context.token(index), "int")]);
    context.reading(message!("compile-void-main"), edits.collect())
}

/// A web page takes `<int>` for a tag, and hides it.
pub(super) fn no_element_type(context: &Context, _: &str) -> Reading {
    let containers =
        context.nearby(&["vector", "queue", "deque", "stack", "set", "priority_queue"]);
    let bare = containers.into_iter().filter(|&index| context.token(index + 1).text != "<");
    let changes = bare.map(|index| append(context.token(index), "<int>"));
    context.reading(message!("compile-element-type"), vec![changes.collect()])
}

pub(super) fn not_initialised(context: &Context, name: &str) -> Reading {
    let is_bare =
        |&index: &usize| index < context.at && context.token(index + 1).is_any(&[",", ";"]);
    let declarations = context.occurrences(name).into_iter().filter(is_bare).take(2);
    let edits = declarations.map(|index| vec![append(context.token(index), " = 0")]);
    context.reading(message!("compile-no-value", name), edits.collect())
}

pub(super) fn lossy_conversion(context: &Context, kind: &str) -> Reading {
    let value = context.nearby(&["=", "return"]).into_iter().take(1);
    let edits = value.zip(context.nearby(&[";"])).map(|(sign, end)| {
        vec![
            prepend(context.token(sign + 1), &format!("({kind}) (")),
            prepend(context.token(end), ")"),
        ]
    });
    context.reading(message!("compile-lossy", kind), edits.collect())
}

pub(super) fn unreported_exception(context: &Context, name: &str) -> Reading {
    let bodies = context.open_braces(context.at).into_iter().skip(1).take(1);
    let edits = bodies.map(|body| vec![append(context.before(body), " throws Exception")]);
    context.reading(message!("compile-exception", name), edits.collect())
}

pub(super) fn not_static(context: &Context, name: &str) -> Reading {
    let members = context.occurrences(name).into_iter();
    let members = members.filter(|&index| context.open_braces(index).len() == 1).take(1);
    let edits = members.map(|index| {
        let first = context.in_line(context.token(index).line).start;
        let has_access = context.token(first).is_any(&["public", "private", "protected"]);
        vec![prepend(context.token(first + usize::from(has_access)), "static ")]
    });
    context.reading(message!("compile-not-static", name), edits.collect())
}
