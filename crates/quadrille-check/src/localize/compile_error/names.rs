//! Errors about names: unknown, misspelt or declared twice.

use quadrille::message;
use quadrille::text::printable;

use super::library::{self, TYPES};
use super::reading::{Context, Reading, Remedy, prepend, replace};
use super::tokens::{line_end, line_range};
use crate::source::SourceLanguage;

/// The `known` words that `word` may be a slip for, the closest first.
fn similar<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let distance = |other: &str| strsim::osa_distance(&word.to_lowercase(), &other.to_lowercase());
    let most = (word.len() / 3).min(2);
    let mut close: Vec<_> =
        known.filter(|other| *other != word && distance(other) <= most).collect();
    close.sort_by_key(|other| distance(other));
    let mut best = Vec::new();
    for other in close {
        if best.len() < 2 && !best.contains(&other) {
            best.push(other);
        }
    }
    best
}

/// A name that the compiler or the linker does not know.
pub(super) fn unknown(context: &Context, name: &str) -> Reading {
    if name == "main" || name == "WinMain" {
        return no_main(context);
    }
    let uses = context.occurrences(name);
    let first = first_use(context, name);
    let line = context.token(first).line;

    let mut remedies = from_library(context, name, first);
    remedies.extend(prototype(context, name));
    let declared = declarations(context, name, first);
    let meant = meant_names(context, name);
    let respelt = respellings(context, name).into_iter();
    // A name that is given a value and used again was meant as a variable of its own.
    if uses.len() > 1 && !meant.iter().any(|meant| meant.eq_ignore_ascii_case(name)) {
        remedies.extend(declared.into_iter().chain(respelt));
    } else {
        remedies.extend(respelt.chain(declared));
    }
    remedies.iter_mut().for_each(|remedy| remedy.line = line);
    let why = remedies.first().map_or(message!("compile-unknown", name), |first| first.why.clone());
    Reading { line, why, remedies }
}

/// The token of `name` that the error is about.
fn first_use(context: &Context, name: &str) -> usize {
    let mut uses = context.occurrences(name).into_iter();
    uses.find(|&index| context.token(index).line >= context.line).unwrap_or(context.at)
}

fn meant_names<'a>(context: &'a Context, name: &str) -> Vec<&'a str> {
    let own = context.tokens.iter().filter(|token| token.is_name()).map(|token| token.text);
    similar(name, own.chain(library::words(context.language).map(|word| word as &str)))
}

/// The remedies that put a similar, known word for `name`.
pub(super) fn respellings(context: &Context, name: &str) -> Vec<Remedy> {
    let first = first_use(context, name);
    let remedy = |meant| {
        let uses = context.occurrences(name).into_iter().filter(|&index| index >= first);
        let changes = uses.map(|index| replace(context.token(index), meant));
        let why = message!("compile-misspelt", name, meant);
        Remedy { line: context.token(first).line, ..context.remedy(why, changes) }
    };
    meant_names(context, name).into_iter().map(remedy).collect()
}

fn from_library(context: &Context, name: &str, first: usize) -> Vec<Remedy> {
    let language = context.language;
    let Some(header) = library::header_of(name, language) else { return Vec::new() };
    let inclusion = library::inclusion(header, language);
    let mut remedies = Vec::new();
    let is_in_std = language == SourceLanguage::Cpp && !header.ends_with(".h");
    if !context.text.contains(&inclusion) && !context.text.contains("bits/stdc++.h") {
        let has_package = context.token(0).text == "package";
        let line = if has_package { context.token(0).line + 1 } else { 1 };
        let change = context.new_line(line, &inclusion);
        remedies.push(context.remedy(message!("compile-needs-header", name, inclusion), [change]));
    } else if is_in_std && context.before(first).text != "::" {
        let includes = context.tokens[..first.min(context.tokens.len())].iter();
        let last = includes.rev().find(|token| token.text == "include");
        let change = context.new_line(last.map_or(1, |last| last.line + 1), "using namespace std;");
        remedies.push(context.remedy(message!("compile-needs-std", name), [change]));
    }
    remedies
}

/// Declares a function above its first call, if it is defined only below that.
fn prototype(context: &Context, name: &str) -> Option<Remedy> {
    let uses = context.occurrences(name);
    let body = *context.open_braces(*uses.first()?).first()?;
    let is_definition = |&&index: &&usize| {
        context.token(index + 1).text == "(" && context.open_braces(index).is_empty()
    };
    let definition = *uses.iter().find(is_definition)?;
    let start = context.token(context.in_line(context.token(definition).line).start).start;
    let head = &context.text[start..context.token(context.closing(definition + 1)?).end()];
    let change = context.new_line(context.before(body).line, &format!("{head};"));
    Some(context.remedy(message!("compile-defined-later", name), [change]))
}

/// Declares a variable that is given a value, or a constant that is an array's size.
fn declarations(context: &Context, name: &str, first: usize) -> Vec<Remedy> {
    let uses = context.occurrences(name);
    let is_set = |&index: &usize| {
        context.token(index + 1).text == "=" || context.before(index).is_any(&["&", ">>"])
    };
    let is_size = |&index: &usize| {
        context.before(index).text == "[" && context.token(index.wrapping_sub(3)).is_any(&TYPES)
    };
    let is_java = context.language == SourceLanguage::Java;
    if !uses.iter().any(is_set) {
        let change = context.new_line(1, &format!("#define {name} 1000"));
        let remedy = context.remedy(message!("compile-no-size", name), [change]);
        return uses.iter().any(is_size).then_some(remedy).into_iter().collect();
    }
    // In Java, the outermost braces are those of the class.
    let Some(&body) = context.open_braces(first).get(usize::from(is_java)) else {
        return Vec::new();
    };
    let next = context.token(body + 1);
    let gap = if next.line == context.token(body).line {
        " ".into()
    } else {
        format!("{}{}", line_end(context.text), context.indent(next.line))
    };
    let declaration = |kind| {
        let change = prepend(next, &format!("{kind} {name};{gap}"));
        context.remedy(message!("compile-undeclared", name), [change])
    };
    ["int", "float", "double", "char"].map(declaration).into()
}

fn no_main(context: &Context) -> Reading {
    let calls = context.tokens.windows(2).filter(|pair| pair[1].text == "(");
    let remedy = |name| {
        let changes = context.occurrences(name).into_iter();
        let changes = changes.map(|index| replace(context.token(index), "main"));
        context.remedy(message!("compile-misspelt-main", name), changes)
    };
    let remedies: Vec<_> =
        similar("main", calls.map(|pair| pair[0].text)).into_iter().map(remedy).collect();
    let line = remedies.first().map_or(1, |remedy| remedy.line);
    Reading { line, why: message!("compile-no-main"), remedies }
}

pub(super) fn unknown_header(context: &Context, header: &str) -> Reading {
    let line = line_range(context.text, context.line);
    let language = context.language;
    let known = || library::headers(language).map(|(header, _)| header);
    let without_ending = known().filter(|&known| header.strip_suffix(".h") == Some(known));
    let respelt = without_ending.chain(similar(header, known())).map(|meant| {
        let why = message!("compile-misspelt", name = printable(header), meant);
        context.remedy(why, [(line.clone(), library::inclusion(meant, language))])
    });
    let why = message!("compile-no-header", header = printable(header));
    let mut remedies: Vec<_> = respelt.collect();
    remedies.push(context.remedy(why.clone(), [context.deletion(line)]));
    Reading { line: context.line, why, remedies }
}

pub(super) fn declared_twice(context: &Context, name: &str) -> Reading {
    if let Some(remedy) = prototype(context, name) {
        return Reading { line: context.line, why: remedy.why.clone(), remedies: vec![remedy] };
    }
    let removal = |index: usize| {
        let [before, own, after] =
            [context.before(index), context.token(index), context.token(index + 1)];
        let is_typed = before.is_any(&TYPES);
        Some(vec![match after.text {
            "," => context.deletion(own.start..context.token(index + 2).start),
            ";" if before.text == "," => context.deletion(before.start..own.end()),
            ";" if is_typed => context.deletion(before.start..after.end()),
            "=" if is_typed => context.deletion(before.start..own.start),
            _ => return None,
        }])
    };
    let edits = context.nearby(&[name]).into_iter().rev().filter_map(removal).collect();
    context.reading(message!("compile-declared-twice", name), edits)
}
