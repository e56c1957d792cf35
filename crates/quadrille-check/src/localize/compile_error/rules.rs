//! The usual errors of GCC, Clang, the linkers, javac and Python, each with the rule that reads it.

use std::sync::LazyLock;

use quadrille::message;
use quadrille::message::Message;
use regex_lite::Regex;

use super::error::FirstError;
use super::reading::{Context, Reading};
use super::tokens::pattern;
use super::{names, punctuation, python, types};
use crate::source::SourceLanguage;

/// It gets the first group of its pattern that has matched.
type Rule = fn(&Context, &str) -> Reading;

const C_AND_JAVA: &[(&str, Rule)] = &[
    (r"^(\S+): No such file|^'(.+)' file not found", names::unknown_header),
    (
        r"^'(\w+)' (?:undeclared|was not declared|has not been declared|does not name a type|is not a member)|^'(\w+)' in namespace",
        names::unknown,
    ),
    (
        r"(?:unknown type name|undeclared (?:identifier|function|library function)|declaration of function|no (?:member|template) named|undefined reference to) '(\w+)'",
        names::unknown,
    ),
    (r"instantiation of undefined template 'std::(?:basic_)?(\w+)", names::unknown),
    (r"cannot find symbol.*symbol: +\w+ (\w+)|^package (\w+) does not exist", names::unknown),
    (
        r"^'(?:[^']* )?(\w+)[^' ]*' redeclared|(?:redeclaration of|redefinition of|conflicting types for|conflicting declaration|^declaration of) '(?:[^'(]* )?(\w+)|variable (\w+) is already defined",
        names::declared_twice,
    ),
    (r"'else' without", punctuation::else_without_if),
    (r"^expected ';' after \w+ definition", punctuation::open_definition),
    (r"missing terminating|unclosed (?:string|character) literal", punctuation::open_quote),
    (
        r"lvalue required as left|expression is not assignable|^unexpected type|int cannot be converted to boolean",
        types::assigns_to_value,
    ),
    (r"invalid operands.*(?:binary %|operator%)", types::remainder_of_fraction),
    (r"no match for 'operator(?:<<|>>)'|invalid operands.*stream", types::stream_direction),
    (r"main' must return 'int'", types::void_main),
    (
        r"missing template arguments|class template argument deduction failed|invalid use of template-name|requires template arguments|deduction of template arguments",
        types::no_element_type,
    ),
    (r"variable (\w+) might not have been initialized", types::not_initialised),
    (r"possible lossy conversion from \w+ to (\w+)", types::lossy_conversion),
    (r"unreported exception (\w+)", types::unreported_exception),
    (r"non-static (?:variable|method) (\w+)", types::not_static),
    (
        r"^expected(.*?)(?: before .*)?$|^(.*) expected$|^illegal start|^reached end of file|^not a statement|^extraneous|^stray|function definition is not allowed|function-definition is not allowed",
        punctuation::unexpected,
    ),
    (
        r"too (?:few|many) arguments|no matching function|cannot be applied to given|no suitable method",
        |context, _| told(context, message!("compile-arguments")),
    ),
    (r"subscripted value|for array subscript|array required", |context, _| {
        told(context, message!("compile-subscript"))
    }),
    (r"array subscript is not an integer", |context, _| told(context, message!("compile-index"))),
    (
        r"assignment to expression with array type|invalid array assignment|array type .* is not assignable",
        |context, _| told(context, message!("compile-array-assignment")),
    ),
    (r"invalid operands|no match for 'operator|bad operand type", |context, _| {
        told(context, message!("compile-operands"))
    }),
    (r"incompatible type|invalid conversion|cannot convert", |context, _| {
        told(context, message!("compile-types"))
    }),
    (r"not within (?:a )?loop|not in loop|outside (?:switch or|of) loop", |context, _| {
        told(context, message!("compile-outside"))
    }),
    (r"called object|cannot be used as a function", |context, _| {
        told(context, message!("compile-not-function"))
    }),
    (r"missing return statement", |context, _| told(context, message!("compile-no-return"))),
    (r"invalid suffix", |context, _| told(context, message!("compile-digit-first"))),
    (r"array size missing|storage size of|needs an explicit size", |context, _| {
        told(context, message!("compile-array-size"))
    }),
];

const PYTHON: &[(&str, Rule)] = &[
    (r"expected ':'", python::missing_colon),
    (r"Maybe you meant '=='|cannot assign to", types::assigns_to_value),
    (r"'(.)' was never closed", python::unclosed),
    (r"unmatched '(.)'", python::unopened),
    (r"forgot a comma", python::missing_comma),
    (r"unterminated string|EOL while scanning", punctuation::open_quote),
    (r"^TabError", python::mixed_tabs),
    (r"^IndentationError", python::indentation),
    (r"outside (?:loop|function)|not properly in loop", |context, _| {
        told(context, message!("compile-outside"))
    }),
    (r"invalid syntax", python::invalid),
];

static COMPILED: LazyLock<[Vec<(Regex, Rule)>; 2]> = LazyLock::new(|| {
    [C_AND_JAVA, PYTHON]
        .map(|rules| rules.iter().map(|&(text, rule)| (pattern(text), rule)).collect())
});

/// An error that has plain words and no obvious edit.
fn told(context: &Context, why: Message) -> Reading {
    context.reading(why, Vec::new())
}

/// What the `error` in `text` means, if it is a usual one.
pub(super) fn read(text: &str, language: SourceLanguage, error: &FirstError) -> Option<Reading> {
    let rules = match language {
        // The words of rustc are plain already.
        SourceLanguage::Rust => return None,
        SourceLanguage::Python => &COMPILED[1],
        _ => &COMPILED[0],
    };
    rules.iter().find_map(|(words, rule)| {
        let group = words.captures(&error.text)?.iter().skip(1).flatten().next();
        Some(rule(&Context::new(text, language, error), group.map_or("", |group| group.as_str())))
    })
}
