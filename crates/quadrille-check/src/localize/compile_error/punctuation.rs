//! Syntax errors of C, C++ and Java: a sign that is missing, surplus or mistaken for another.

use quadrille::message;
use quadrille::text::printable;

use super::reading::{Context, Reading, Remedy, append, prepend, replace};
use super::tokens::line_range;
use super::{braces, names};

/// An error that says what was `expected`, which may be a list of signs or nothing.
pub(super) fn unexpected(context: &Context, expected: &str) -> Reading {
    let found = context.token(context.at);
    // Clang has no words of its own for these two.
    match found.text {
        "else" if expected == " expression" => return else_without_if(context, ""),
        "\"" | "'" => return open_quote(context, ""),
        _ => {}
    }
    let previous = context.before(context.at);
    let mut remedies = Vec::new();
    remedies.extend(commas_in_for(context));
    remedies.extend(bare_condition(context));
    remedies.extend(mistaken_signs(context));
    remedies.extend(braces::remedies(context));
    let is_recognised = !remedies.is_empty();

    let missing = |token, sign: &str, text: &str| {
        context.remedy(message!("compile-missing", sign), [append(token, text)])
    };
    let is_expected = |sign: &&str| expected.contains(&format!("'{sign}'"));
    let is_at_line_end = found.line > previous.line || found.is_any(&["}", ""]);
    let earlier = context.before(context.at.wrapping_sub(1));
    if is_at_line_end && earlier.text == ";" && previous.text.parse::<u32>().is_ok() {
        let why = message!("compile-surplus", sign = previous.text);
        remedies.push(context.remedy(why, [context.deletion(previous.range())]));
    } else if is_at_line_end {
        remedies.push(missing(previous, ";", ";"));
    } else if previous.is_name() && earlier.is_any(&[";", "{", "}", ")"]) {
        // A statement that starts with two words in a row may start with a misspelt keyword.
        remedies.extend(names::respellings(context, previous.text));
    }
    let line = context.in_line(context.line);
    let count = |sign| context.nearby(&[sign]).len();
    let surplus = message!("compile-surplus", sign = printable(found.text));
    if found.text == ")" && count(")") > count("(") || found.text == "]" && count("]") > count("[")
    {
        remedies.push(context.remedy(surplus.clone(), [replace(found, "")]));
    }
    if count("(") > count(")") && line.contains(&context.at) && found.is_any(&[";", "{"])
        || is_at_line_end && count("(") > count(")")
    {
        remedies.push(missing(previous, ")", ")"));
    }
    if context.token(line.start).text == "cout" && !is_at_line_end {
        remedies.push(missing(previous, "<<", " <<"));
    }
    if count("if") + count("while") > 0 && found.is_name() && !is_at_line_end && is_expected(&")") {
        remedies.push(missing(previous, "&&", " &&"));
    }
    let signs = if is_expected(&")") { [",", ")"].as_slice() } else { &[] };
    let others = [";", ",", "]", "(", ":"].into_iter().filter(is_expected);
    remedies.extend(signs.iter().copied().chain(others).map(|sign| missing(previous, sign, sign)));
    for token in [found, previous] {
        if token.is_any(&[",", ";", ".", ":", "\\", "`", "=", "("]) {
            let why = message!("compile-surplus", sign = token.text);
            remedies.push(context.remedy(why, [replace(token, "")]));
        }
        if token.is_any(&[",", ".", ":"]) {
            let why = message!("compile-other-sign", found = token.text, wanted = ";");
            remedies.push(context.remedy(why, [replace(token, ";")]));
        }
    }

    let is_certain = is_recognised || is_at_line_end && is_expected(&";");
    match remedies.first().filter(|_| is_certain) {
        Some(first) => Reading { line: first.line, why: first.why.clone(), remedies },
        None => {
            let last = if found.text.is_empty() { previous } else { found };
            let why = message!("compile-unexpected", found = printable(last.text));
            Reading { line: context.line, why, remedies }
        }
    }
}

fn commas_in_for(context: &Context) -> Vec<Remedy> {
    let Some(&keyword) = context.nearby(&["for"]).first() else { return Vec::new() };
    let Some(close) = context.closing(keyword + 1) else { return Vec::new() };
    let mut separators = Vec::new();
    let mut index = keyword + 2;
    while index < close {
        match context.token(index).text {
            "(" => index = context.closing(index).unwrap_or(close),
            "," | ";" => separators.push(context.token(index)),
            _ => {}
        }
        index += 1;
    }
    let (commas, semicolons): (Vec<_>, Vec<_>) =
        separators.into_iter().partition(|token| token.text == ",");
    let lacking = 2usize.saturating_sub(semicolons.len());
    if lacking == 0 {
        return Vec::new();
    }
    let why = message!("compile-for-parts");
    let remedy =
        |chosen: &[_]| context.remedy(why.clone(), chosen.iter().map(|&comma| replace(comma, ";")));
    let mut remedies: Vec<_> = commas.windows(lacking).rev().map(remedy).collect();
    if commas.is_empty() && lacking == 1 {
        remedies.push(context.remedy(why, [prepend(context.token(close), ";")]));
    }
    remedies
}

/// A condition that has no parentheses around the whole of it.
fn bare_condition(context: &Context) -> Option<Remedy> {
    let keyword = *context.nearby(&["if", "while", "switch"]).first()?;
    let is_joined =
        |close: usize| context.token(close + 1).is_any(&["&&", "||", "==", "!=", "<", ">"]);
    let first = context.token(keyword + 1);
    if first.text == "(" && !context.closing(keyword + 1).is_some_and(is_joined) {
        return None;
    }
    let line_end = context.in_line(context.line).end;
    let is_body = |&index: &usize| context.token(index).is_any(&["{", ":"]);
    let end = (keyword + 2..line_end).find(is_body).unwrap_or(line_end);
    let mut changes = vec![prepend(first, "("), append(context.before(end), ")")];
    changes.extend((context.token(end).text == ":").then(|| replace(context.token(end), "")));
    let why = message!("compile-bare-condition", keyword = context.token(keyword).text);
    Some(context.remedy(why, changes))
}

/// Signs of other languages, and neighbours on the keyboard.
fn mistaken_signs(context: &Context) -> Option<Remedy> {
    let mistake = |index: usize| {
        let token = context.token(index);
        let next = context.token(index + 1);
        let pair = token.start..next.end();
        Some(match (token.text, next.text) {
            ("and", _) => replace(token, "&&"),
            ("or", _) => replace(token, "||"),
            ("elif", _) => replace(token, "else if"),
            ("%", _) if context.before(index).text == "," => replace(token, "&"),
            ("=", "<") => (pair, "<=".into()),
            ("=", ">") => (pair, ">=".into()),
            ("<", ">") if index == context.at || index + 1 == context.at => (pair, "!=".into()),
            _ => return None,
        })
    };
    let changes: Vec<_> = context.in_line(context.line).filter_map(mistake).collect();
    let (range, wanted) = changes.first()?.clone();
    let why = message!("compile-other-sign", found = printable(&context.text[range]), wanted);
    Some(context.remedy(why, changes))
}

pub(super) fn else_without_if(context: &Context, _: &str) -> Reading {
    let why = message!("compile-lone-else");
    let mut remedies = braces::remedies(context);
    let conditions =
        context.occurrences("if").into_iter().rev().filter(|&index| index < context.at);
    for close in conditions.take(2).filter_map(|index| context.closing(index + 1)) {
        let next = context.token(close + 1);
        if next.text == ";" {
            remedies.push(context.remedy(message!("compile-if-semicolon"), [replace(next, "")]));
        } else if next.text != "{" {
            let changes =
                [append(context.token(close), " {"), prepend(context.token(context.at), "} ")];
            remedies.push(context.remedy(why.clone(), changes));
        }
    }
    Reading { line: context.line, why, remedies }
}

/// A type's definition without its `;`. An old GCC points at the closing brace, and others after it.
pub(super) fn open_definition(context: &Context, _: &str) -> Reading {
    let near = [context.before(context.at), context.token(context.at)];
    let edits = near.into_iter().filter(|it| it.text == "}").map(|it| vec![append(it, ";")]);
    context.reading(message!("compile-missing", sign = ";"), edits.collect())
}

/// A quote that is not closed in its line. This serves Python too.
pub(super) fn open_quote(context: &Context, _: &str) -> Reading {
    let line = line_range(context.text, context.line);
    let mut edits = Vec::new();
    if let Some(at) = context.text[line.clone()].find(r"'\'") {
        edits.push(vec![(line.start + at..line.start + at + 1, r"'\".into())]);
    }
    if let Some(&open) = context.nearby(&["\"", "'"]).first() {
        let quote = context.token(open).text;
        let rest = open + 1..context.in_line(context.line).end;
        let ends =
            rest.map(|index| context.token(index)).filter(|end| end.is_any(&[",", ")", ";", "<<"]));
        edits.extend(ends.take(4).map(|end| vec![prepend(end, quote)]));
        edits.push(vec![(line.end..line.end, quote.into())]);
    }
    context.reading(message!("compile-open-quote"), edits)
}
