//! A lint for confusable characters: the full-width punctuation and curly quotes that a Chinese
//! keyboard or a word processor puts in the place of ASCII.

use std::ops::Range;

use quadrille::message;

use super::accident::Accident;
use crate::place::{Cause, Confidence, Evidence, Place};
use crate::syntax::{Kind, Node, Syntax};

fn ascii_equivalent(character: char) -> Option<char> {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0),
        '\u{3000}' | '\u{a0}' => Some(' '),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        '。' => Some('.'),
        '–' | '—' | '−' => Some('-'),
        _ => None,
    }
}

fn accident(syntax: &Syntax, (at, found): (usize, char)) -> Option<Accident> {
    let wanted = ascii_equivalent(found)?;
    let code = format!("{:04X}", u32::from(found));
    let why = message!("locate-full-width", found, code, wanted);
    let place =
        Place::new(syntax.line_at(at), Confidence::Sure, why).with_evidence(Evidence::Accident);
    Some(Accident {
        place: place.caused_by(Cause::FullWidth),
        mend: Some((at..at + found.len_utf8(), wanted.into())),
    })
}

/// The part of a node in which any character is allowed, such as a comment or a string.
fn free_text(node: Node) -> Option<Range<usize>> {
    match node.kind() {
        Kind::Comment | Kind::Text | Kind::Character if !node.is_broken() => Some(node.range()),
        Kind::Conditional if node.text().starts_with("#if 0") => Some(node.range()),
        // The parser does not look into a macro's text, so all from its first comment or string on
        // counts.
        _ if node.name() == "preproc_arg" => {
            let start =
                ["//", "/*", "\""].iter().filter_map(|mark| node.text().find(mark)).min()?;
            Some(node.start() + start..node.end())
        }
        _ => None,
    }
}

/// The confusable characters in code. They count only if one of the lines in `errors`, where the
/// compiler reported an error, is at or just after one of them.
pub(super) fn in_code(syntax: &Syntax, errors: &[usize]) -> Vec<Accident> {
    let free_text: Vec<_> = syntax.nodes().filter_map(free_text).collect();
    let mut is_quoted = false;
    let is_in_code = |&(at, found): &(usize, char)| {
        if free_text.iter().any(|range| range.contains(&at)) {
            return false;
        }
        // What follows a curly quote, or one that is never closed, was meant as text.
        let was_quoted = is_quoted;
        is_quoted = found != '\n' && is_quoted != "“”\"".contains(found);
        !(was_quoted && is_quoted)
    };
    let signs = syntax
        .text
        .char_indices()
        .filter(|(_, character)| !character.is_ascii() || "\"\n".contains(*character));
    let found: Vec<_> =
        signs.filter(is_in_code).filter_map(|sign| accident(syntax, sign)).collect();
    // GCC reads such a character as part of a name, and may report the error only a few lines
    // later.
    let is_blamed = |accident: &Accident| {
        errors.iter().any(|error| (accident.place.line..accident.place.line + 4).contains(error))
    };
    if found.iter().any(is_blamed) { found } else { Vec::new() }
}

/// The confusable characters in a format of `scanf`, which then matches nothing, and the wide
/// spaces in any string.
pub(super) fn in_strings(syntax: &Syntax) -> Vec<Accident> {
    let signs = syntax.all(Kind::Text).flat_map(|literal| {
        let is_format = literal.within(Kind::Call).is_some_and(|call| call.calls(&["scanf"]));
        let signs =
            literal.text().char_indices().map(move |(at, sign)| (literal.start() + at, sign));
        signs.filter(move |(_, sign)| is_format || sign.is_whitespace())
    });
    signs.filter_map(|sign| accident(syntax, sign)).collect()
}
