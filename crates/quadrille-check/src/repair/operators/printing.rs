//! How a program prints and reads: its print statements, their literals, and the conversions in them.

use std::sync::LazyLock;

use regex_lite::{Match, Regex};

use super::context::MutationContext;
use super::rewrite::{removing, replacing};
use crate::repair::edit::Change;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node};

/// `%%` is matched so that its second sign starts no conversion.
static CONVERSION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"%%|%[-+0#*]*\d*(?:\.\d+)?[hlLz]*(?:[diufegxXcs]|\[[^\]]+\])|\{[^{}]*\}")
        .expect("the pattern is valid")
});

pub(super) fn is_print(statement: Node) -> bool {
    let prints = |expression: Node| {
        expression.calls(&["printf", "puts", "putchar", "print", "println", "write"])
            || expression.text().trim_start_matches("std::").starts_with("cout")
    };
    statement.is(Kind::Simple) && statement.children().next().is_some_and(prints)
}

/// Whether there is a read of the input anywhere in `node`.
pub(super) fn reads(node: Node) -> bool {
    const READERS: &str =
        "scanf getchar gets fgets getline cin input readline readLine next nextInt nextLine";
    node.descendants()
        .any(|part| part.is(Kind::Name) && READERS.split(' ').any(|name| name == part.text()))
}

pub(super) fn is_printed(literal: Node) -> bool {
    literal.is(Kind::Text) && literal.statement().is_some_and(is_print)
}

/// A string or character literal, split at its quotes.
#[derive(Clone, Copy)]
pub(super) struct Literal<'a> {
    pub(super) node: Node<'a>,
    head: &'a str,
    /// What stands between the quotes, with its escapes as they are written.
    pub(super) contents: &'a str,
    quote: &'a str,
}

impl<'a> Literal<'a> {
    pub(super) fn of(node: Node<'a>) -> Option<Self> {
        let is_plain = matches!(node.kind(), Kind::Text | Kind::Character)
            && node.name() != "raw_string_literal"
            && !["\"\"\"", "'''"].iter().any(|quotes| node.text().ends_with(quotes));
        let open = node.text().find(['"', '\'']).filter(|_| is_plain)?;
        let (head, rest) = node.text().split_at(open + 1);
        let (contents, quote) = rest.split_at_checked(rest.len().checked_sub(1)?)?;
        Some(Self { node, head, contents, quote })
    }

    /// The change that gives it other contents.
    pub(super) fn with(self, contents: &str) -> Change {
        replacing(self.node, format!("{}{contents}{}", self.head, self.quote))
    }

    /// The places for values, such as `%d`, or Python's `{x}`.
    pub(super) fn conversions(self) -> Vec<Match<'a>> {
        let is_python = self.node.syntax.is_python();
        CONVERSION
            .find_iter(self.contents)
            .filter(|found| {
                found.as_str() != "%%" && (is_python || found.as_str().starts_with('%'))
            })
            .collect()
    }

    /// The change that replaces each conversion for which `new`, given its position, has a text.
    pub(super) fn converted(self, new: impl Fn(usize, &str) -> Option<String>) -> Change {
        let mut contents = self.contents.to_owned();
        for (index, old) in self.conversions().into_iter().enumerate().rev() {
            if let Some(text) = new(index, old.as_str()) {
                contents.replace_range(old.range(), &text);
            }
        }
        self.with(&contents)
    }

    /// Whether it is the format of a `printf`, which ends no line by itself.
    pub(super) fn is_of_printf(self) -> bool {
        self.node.within(Kind::Call).is_some_and(|call| call.calls(&["printf"]))
    }
}

/// The strings in the program's print statements.
pub(super) fn printed_literals<'a>(context: &MutationContext<'a>) -> Vec<Literal<'a>> {
    context.all(Kind::Text).filter(|node| is_printed(*node)).filter_map(Literal::of).collect()
}

/// The literal of a print statement that prints nothing else.
pub(super) fn fixed_text(statement: Node<'_>) -> Option<Literal<'_>> {
    let is_value = |part: Node| {
        part.is(Kind::Name)
            && !"printf puts putchar print println write System out sys stdout cout endl end"
                .split(' ')
                .any(|word| word == part.text())
    };
    if !is_print(statement) || statement.descendants().any(is_value) {
        return None;
    }
    statement.descendants().find_map(Literal::of)
}

/// Output, as it is written in a literal with double quotes.
pub(super) fn escaped(output: &str) -> String {
    output.replace('\\', "\\\\").replace('"', "\\\"").replace('\t', "\\t").replace('\n', "\\n")
}

/// A statement that prints one line, which is `text` as it is written in a literal.
pub(super) fn printing_line(context: &MutationContext, text: &str) -> String {
    match context.language() {
        SourceLanguage::Python => format!("print(\"{text}\")"),
        SourceLanguage::Java => format!("System.out.println(\"{text}\");"),
        _ if context.syntax.text.contains("cout") => format!("cout << \"{text}\\n\";"),
        _ => format!("printf(\"{}\\n\");", text.replace('%', "%%")),
    }
}

/// A statement that prints the value of a variable in a line of its own.
pub(super) fn printing_value(context: &MutationContext, name: &str) -> String {
    match context.language() {
        SourceLanguage::Python => format!("print({name})"),
        SourceLanguage::Java => format!("System.out.println({name});"),
        _ if context.syntax.text.contains("cout") => format!("cout << {name} << \"\\n\";"),
        _ => format!("printf(\"%d\\n\", {name});"),
    }
}

/// A statement that prints only a line end.
pub(super) fn printing_empty_line(context: &MutationContext) -> &'static str {
    match context.language() {
        SourceLanguage::Python => "print()",
        SourceLanguage::Java => "System.out.println();",
        _ if context.syntax.text.contains("cout") => "cout << endl;",
        _ => "printf(\"\\n\");",
    }
}

/// The change that takes out a print, even if it is a body without braces.
pub(super) fn without_print(statement: Node) -> Option<Change> {
    removing(statement).or_else(|| {
        let owner = statement.parent().filter(|owner| owner.part("alternative").is_none())?;
        let has_effect =
            |part: Node| matches!(part.kind(), Kind::Call | Kind::Assignment | Kind::Update);
        removing(owner)
            .filter(|_| owner.condition().is_some_and(|test| !test.descendants().any(has_effect)))
    })
}
