//! Identifier renaming for C and C++. Every name outside an allow-list gets a prefix, so the
//! program can call only the harmless part of the library, and the stubs in `stubs.h`.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::tokens::{NULL_DEVICE, PREFIX, Token, tokens, words};

static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| words(include_str!("c_names.txt")));
static HEADERS: LazyLock<HashSet<&str>> = LazyLock::new(|| words(include_str!("c_headers.txt")));

/// Constructs that defeat renaming. Token pasting makes names that are not in the text, and
/// trigraphs change where a string ends.
const AMBIGUOUS: [&str; 5] = ["##", "%:", "??=", "??/", "??'"];

pub(super) fn neutralize(text: &str) -> Result<String, String> {
    let text = join_continued_lines(text);
    let tokens = tokens(&text)?;
    let macros = defined_macros(&tokens);
    let mut body = String::new();
    let mut renamed = HashSet::new();
    for line in tokens.split_inclusive(|token| *token == Token::Space("\n")) {
        let directive = directive(line);
        let mut kept = 0;
        match directive {
            Some("include") => {
                body += &include(line)?;
                continue;
            }
            Some("pragma") if !is_optimization_pragma(line) => {
                let spaces = line.iter().filter(|token| token.is_space());
                spaces.for_each(|space| space.write(&mut body));
                continue;
            }
            Some("pragma") => kept = 3,
            Some(
                "define" | "undef" | "if" | "ifdef" | "ifndef" | "elif" | "else" | "endif"
                | "error" | "warning",
            ) => kept = 1,
            Some(other) => return Err(format!("#{other}")),
            None => {}
        }
        // A condition calls nothing, and must still see the macros of the compiler and the flags.
        let is_condition = matches!(directive, Some("if" | "ifdef" | "ifndef" | "elif"));
        for &token in line {
            if let Token::Name(name) = token {
                if kept > 0 {
                    kept -= 1;
                } else if !NAMES.contains(name) && (!is_condition || macros.contains(name)) {
                    renamed.insert(name);
                    body += PREFIX;
                }
            }
            token.write(&mut body);
        }
    }
    if let Some(ambiguous) = AMBIGUOUS.iter().find(|sign| contains_sign(&tokens, sign)) {
        return Err((*ambiguous).into());
    }
    let mut prelude = format!("#define QUADRILLE_NULL_DEVICE {NULL_DEVICE}\n");
    let stubs = include_str!("stubs.h");
    for name in renamed.iter().filter(|name| stubs.contains(&format!("QUADRILLE_USES_{name}"))) {
        prelude += &format!("#define QUADRILLE_USES_{name}\n");
    }
    Ok(format!("{prelude}{stubs}#line 1\n{body}"))
}

/// Whether `sign` stands in the code, or in a literal if it is a trigraph.
fn contains_sign(tokens: &[Token], sign: &str) -> bool {
    let marks: Vec<Token> = (0..sign.len()).map(|at| Token::Other(&sign[at..=at])).collect();
    let is_in_literal = |token: &Token| matches!(token, Token::Other(text) if text.contains(sign));
    tokens.windows(marks.len()).any(|window| window == marks)
        || sign.starts_with("??") && tokens.iter().any(is_in_literal)
}

/// Joins each line that ends in a backslash with the next. Empty lines keep the numbering.
fn join_continued_lines(text: &str) -> String {
    let mut joined = String::new();
    let mut line_ends = 0;
    for line in text.lines() {
        line_ends += 1;
        if let Some(start) = line.trim_end_matches([' ', '\t']).strip_suffix('\\') {
            joined += start;
        } else {
            joined += line;
            joined += &"\n".repeat(std::mem::take(&mut line_ends));
        }
    }
    joined
}

fn without_spaces<'a>(line: &[Token<'a>]) -> impl Iterator<Item = Token<'a>> {
    line.iter().copied().filter(|token| !token.is_space())
}

/// The word after the `#` that starts a line.
fn directive<'a>(line: &[Token<'a>]) -> Option<&'a str> {
    let mut tokens = without_spaces(line);
    match (tokens.next()?, tokens.next()?) {
        (Token::Other("#"), Token::Name(word) | Token::Other(word)) => Some(word),
        _ => None,
    }
}

fn defined_macros<'a>(tokens: &[Token<'a>]) -> HashSet<&'a str> {
    let defined = |line: &[Token<'a>]| match (directive(line)?, without_spaces(line).nth(2)?) {
        ("define" | "undef", Token::Name(name)) => Some(name),
        _ => None,
    };
    tokens.split(|token| *token == Token::Space("\n")).filter_map(defined).collect()
}

fn is_optimization_pragma(pragma: &[Token]) -> bool {
    let words: Vec<Token> = without_spaces(pragma).skip(2).take(2).collect();
    matches!(words[..], [Token::Name("GCC"), Token::Name("optimize" | "target")])
}

/// Rewrites an `#include` of an allowed system header in a standard form. Any other header is
/// refused, since its contents are unknown.
fn include(line: &[Token]) -> Result<String, String> {
    let mut path = String::new();
    without_spaces(line).skip(2).for_each(|token| token.write(&mut path));
    let header = path.trim_matches(['<', '>', '"']);
    if !HEADERS.contains(&*header.to_lowercase()) {
        return Err(format!("#include {path}"));
    }
    let mut include = format!("#include <{header}>");
    line.iter().filter(|token| token.is_space()).for_each(|space| space.write(&mut include));
    Ok(include)
}
