//! Undoes what happens to code that is copied from a web page.

use std::sync::LazyLock;

use quadrille::message;
use regex_lite::Regex;

use super::library;
use super::reading::{Remedy, apply};
use super::tokens::{Token, indent_of, line_end, line_range, pattern, tokens};
use crate::source::SourceLanguage;

static ENTITY: LazyLock<Regex> = LazyLock::new(|| pattern(r"&(?:lt|gt|amp|quot|nbsp|#\d+|#x\w+);"));

static LINE_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[ \t]*(\d+)(?:[.:、]| ?\|)?"));

static BARE_INCLUDE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^\s*#\s*include\s*(?:<\s*>|"")?\s*(?://.*)?$"#));

static C_CODE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^\W?\s*(?:#\s*(?:include|define|if|endif|pragma)|(?:int|void|long|char|double|float|bool|const|static|struct|typedef|using|template|class|public|import|package|unsigned|enum|return)\b|(?:\w+ )?\w+\s*\(.*\)\s*$)|<[\w./+]+>|//|/\*|\*/|[;{}]\s*$",
    )
});

static PYTHON_CODE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"^\u{feff}?(?:[ \t]+\S|[#@)\]}]|"""|'''|(?:import|from|def|class|if|elif|else|for|while|try|except|with|print|return)\b|[\w.\[\], ]+[-+*/]?=|[A-Za-z_][\w.]*[(\[]|[ -~]*\):?$|\w+ \w+$)"#,
    )
});

/// Finds one kind of damage, and undoes it everywhere.
pub(super) type Cleaner = fn(&str, SourceLanguage) -> Option<Remedy>;

/// Each of these relies on those before it.
pub(super) const CLEANERS: [Cleaner; 5] =
    [entities, line_numbers, prose, broken_strings, lost_headers];

fn entities(text: &str, language: SourceLanguage) -> Option<Remedy> {
    // A program may well have an entity in a string or a comment.
    let in_code = |token: &Token| {
        let Token { text: sign, start, .. } = *token;
        let entity = (sign == "&").then(|| ENTITY.find_at(text, start))??;
        (entity.start() == start).then_some((token.line, entity.as_str()))
    };
    let (line, entity) = tokens(text, language).iter().find_map(in_code)?;
    let decode = |text: &str| html_escape::decode_html_entities(text).replace('\u{a0}', " ");
    let why = message!("compile-entity", entity, sign = decode(entity));
    Some(Remedy { text: decode(text), line, why })
}

fn line_numbers(text: &str, language: SourceLanguage) -> Option<Remedy> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let number = |index: usize| LINE_NUMBER.captures(lines.get(index)?)?[1].parse::<usize>().ok();
    let counts_on = |index| {
        number(index)
            .zip(number(index + 1))
            .is_some_and(|(one, next)| next.checked_sub(one) == Some(1))
    };
    let is_numbered = |index: usize| counts_on(index) || index > 0 && counts_on(index - 1);
    let numbered: Vec<_> = (0..lines.len()).filter(|&index| is_numbered(index)).collect();
    let rest = |index: usize| {
        &lines[index][LINE_NUMBER.find(lines[index]).map_or(0, |found| found.end())..]
    };
    // A table of numbers, or a list in a comment or in the prose, has no code after its numbers.
    let tokens = tokens(text, language);
    let has_code = |&&index: &&usize| {
        tokens.iter().any(|token| token.line == index + 1 && token.is_name())
            && !rest(index).starts_with(',')
            && is_code(rest(index).trim_start(), language)
    };
    let with_code: Vec<_> = numbered.iter().filter(has_code).collect();
    if with_code.len() < 2 {
        return None;
    }
    let gap = with_code.iter().map(|&&index| indent_of(rest(index)).len()).min()?;
    let stripped = |index: usize| {
        if is_numbered(index) {
            &rest(index)[gap.min(indent_of(rest(index)).len())..]
        } else {
            lines[index]
        }
    };
    let text = (0..lines.len()).map(stripped).collect();
    Some(Remedy { text, line: numbered[0] + 1, why: message!("compile-line-numbers") })
}

/// Whether a line looks like code, even if it has a slip.
fn is_code(line: &str, language: SourceLanguage) -> bool {
    let code = if language == SourceLanguage::Python { &PYTHON_CODE } else { &C_CODE };
    code.is_match(line.trim_end()) && !line.contains("://")
}

/// Text before the first line of code, and after the last.
fn prose(text: &str, language: SourceLanguage) -> Option<Remedy> {
    let is_python = language == SourceLanguage::Python;
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let is_code = |line: &&str| is_code(line, language);
    let first = lines.iter().position(is_code)?;
    let mut end = lines.iter().rposition(is_code)? + 1;
    // A program that stops in the middle of a function is unfinished, and its last line is code.
    if !is_python && !lines[end - 1].contains('}') {
        end = lines.len();
    }
    let has_text = |lines: &[&str]| lines.iter().position(|line| !line.trim().is_empty());
    let before = has_text(&lines[..first]);
    let after = has_text(&lines[end..]).map(|index| end + index);
    let line = before.or(after)? + 1;
    let kept = before.map_or(0, |_| first)..after.map_or(lines.len(), |_| end);
    Some(Remedy { text: lines[kept].concat(), line, why: message!("compile-prose") })
}

/// A string that is opened in one line and closed in the next.
fn broken_strings(text: &str, language: SourceLanguage) -> Option<Remedy> {
    let mut joined = text.to_owned();
    let mut first = None;
    loop {
        let quotes = tokens(&joined, language).into_iter().filter(|token| token.text == "\"");
        let lines: Vec<_> = quotes.map(|quote| quote.line).collect();
        let Some(&[line, _]) = lines.windows(2).find(|pair| pair[1] == pair[0] + 1) else { break };
        let [head, tail] = [line, line + 1].map(|line| line_range(&joined, line));
        let rest = joined[tail.clone()].trim_start();
        if joined[head.clone()].ends_with(['\\', ';']) {
            break;
        }
        // The page has either shown a `\n` as a line break, or broken the line beside one.
        let has_newline = joined[head.clone()].ends_with(r"\n") || rest.starts_with(r"\n");
        let change = (head.end..tail.end - rest.len(), if has_newline { "" } else { r"\n" }.into());
        joined = apply(&joined, vec![change]);
        first = first.or(Some(line));
    }
    Some(Remedy { line: first?, text: joined, why: message!("compile-broken-string") })
}

/// A page takes `<stdio.h>` for a tag, and hides it. The names in use tell which headers there were.
fn lost_headers(text: &str, language: SourceLanguage) -> Option<Remedy> {
    let is_bare = |line: &str| {
        language.is_c_or_cpp()
            && BARE_INCLUDE.is_match(line.trim_start_matches('\u{feff}').trim_end())
    };
    let first = text.lines().position(is_bare)?;
    let names: Vec<_> = tokens(text, language).iter().map(|token| token.text).collect();
    let needed = library::headers_for(&names, language).into_iter();
    let inclusions = needed.map(|header| library::inclusion(header, language));
    let lost = inclusions.filter(|inclusion| !text.contains(inclusion));
    let mut lost: String = lost.map(|inclusion| inclusion + line_end(text)).collect();
    let lines = text.split_inclusive('\n');
    let lines =
        lines.map(|line| if is_bare(line) { std::mem::take(&mut lost) } else { line.into() });
    Some(Remedy { text: lines.collect(), line: first + 1, why: message!("compile-lost-header") })
}
