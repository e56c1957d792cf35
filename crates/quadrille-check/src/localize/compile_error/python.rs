//! Python's syntax errors. Its check gives a line and no column.

use quadrille::message;

use super::reading::{Context, Reading, append, prepend, replace};
use super::tokens::{indent_of, line_range};

pub(super) fn missing_colon(context: &Context, _: &str) -> Reading {
    let last = context.before(context.in_line(context.line).end);
    let mut reading =
        context.reading(message!("compile-missing", sign = ":"), vec![vec![append(last, ":")]]);
    // Python expects a colon after the `else` of `else if`.
    let foreign = invalid(context, "");
    if !foreign.remedies.is_empty() {
        reading.why = foreign.why;
        reading.remedies.splice(0..0, foreign.remedies);
    }
    reading
}

pub(super) fn unclosed(context: &Context, sign: &str) -> Reading {
    let close = match sign {
        "(" => ")",
        "[" => "]",
        _ => "}",
    };
    let last = context.before(context.in_line(context.line).end);
    let change = if last.text == ":" { prepend(last, close) } else { append(last, close) };
    context.reading(message!("compile-unclosed", sign), vec![vec![change]])
}

pub(super) fn unopened(context: &Context, sign: &str) -> Reading {
    let signs = context.nearby(&[sign]).into_iter().rev().take(1);
    let edits = signs.map(|index| vec![replace(context.token(index), "")]);
    context.reading(message!("compile-unopened", sign), edits.collect())
}

pub(super) fn missing_comma(context: &Context, _: &str) -> Reading {
    let is_value = |index| {
        let text = context.token(index).text;
        text.starts_with(|first: char| first.is_alphanumeric() || "\"'".contains(first))
    };
    let gaps =
        context.in_line(context.line).filter(|&index| is_value(index) && is_value(index + 1));
    let edits = gaps.take(4).map(|index| vec![append(context.token(index), ",")]);
    let mut reading = context.reading(message!("compile-missing", sign = ","), edits.collect());
    reading.remedies.extend(unclosed(context, "(").remedies);
    reading
}

pub(super) fn mixed_tabs(context: &Context, _: &str) -> Reading {
    let starts = |width: usize| {
        let lines = 1..=context.text.lines().count();
        let change = |line| {
            let start = line_range(context.text, line).start;
            let indent = context.indent(line);
            (start..start + indent.len(), indent.replace('\t', &" ".repeat(width)))
        };
        lines.map(change).collect()
    };
    context.reading(message!("compile-tabs"), vec![starts(4), starts(8)])
}

pub(super) fn indentation(context: &Context, _: &str) -> Reading {
    let range = line_range(context.text, context.line);
    let own = context.indent(context.line);
    let previous = context.before(context.in_line(context.line).start);
    let mut indents = Vec::new();
    let id = if previous.text == ":" {
        let outer = context.indent(previous.line);
        let step = context.text.lines().map(indent_of).find(|indent| !indent.is_empty());
        indents.push(format!("{outer}{}", step.unwrap_or("    ")));
        message!("compile-needs-indent")
    } else {
        for indent in context.text[..range.start].lines().rev().map(indent_of).chain([""]) {
            if !indents.iter().any(|known| known == indent) {
                indents.push(indent.into());
            }
        }
        indents.sort_by_key(|indent| indent.len().abs_diff(own.len()));
        message!("compile-bad-indent")
    };
    let edits = indents
        .into_iter()
        .take(3)
        .map(|indent| vec![(range.start..range.start + own.len(), indent)]);
    context.reading(id, edits.collect())
}

/// Python says no more than "invalid syntax" about the habits of C.
pub(super) fn invalid(context: &Context, _: &str) -> Reading {
    let habit = |index: usize| {
        let token = context.token(index);
        let next = context.token(index + 1);
        let is_last = next.line > token.line || next.is_any(&["", ";"]);
        let (range, wanted) = match (token.text, next.text) {
            ("else", "if") if !is_last => (token.start..next.end(), "elif"),
            ("&&", _) => (token.range(), "and"),
            ("||", _) => (token.range(), "or"),
            ("++", _) if is_last => (token.range(), " += 1"),
            ("--", _) if is_last => (token.range(), " -= 1"),
            ("=", "<") => (token.start..next.end(), "<="),
            ("=", ">") => (token.start..next.end(), ">="),
            (";", _) if is_last => (token.range(), ":"),
            _ => return None,
        };
        let found = &context.text[range.clone()];
        let why = message!("compile-other-sign", found, wanted = wanted.trim());
        let is_tight = token.is_any(&["&&", "||"]) && next.start == token.end();
        let new = if is_tight { format!(" {wanted} ") } else { wanted.into() };
        Some(context.remedy(why, [(range, new)]))
    };
    let remedies: Vec<_> = context.in_line(context.line).filter_map(habit).collect();
    let why = remedies.first().map_or(message!("compile-invalid"), |first| first.why.clone());
    Reading { line: context.line, why, remedies }
}
