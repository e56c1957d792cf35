//! Recognises the code that reads the input and the code that prints.

use crate::syntax::{Kind, Node, Syntax};

const PRINTERS: [&str; 10] =
    ["printf", "puts", "putchar", "putc", "fputs", "fputc", "fprintf", "print", "println", "write"];

const READERS: [&str; 14] = [
    "scanf", "fscanf", "gets", "fgets", "getline", "getchar", "getc", "input", "readline", "read",
    "readLine", "next", "nextInt", "nextLine",
];

/// Whether `node` is a statement that prints to standard output.
pub(super) fn is_output(node: Node) -> bool {
    let is_own =
        |name: Node| !node.syntax.is_python() && function(node.syntax, name.text()).is_some();
    let prints = |part: Node| {
        part.calls(&PRINTERS) && !part.callee().is_some_and(is_own)
            || part.is(Kind::Name) && part.text() == "cout" && node.text().contains("<<")
    };
    node.is(Kind::Simple)
        && node.descendants().any(prints)
        && !["stderr", "System.err"].iter().any(|stream| node.text().contains(stream))
}

/// Whether `node` is a call or a `cin >> …` that reads input.
pub(super) fn is_input(node: Node) -> bool {
    node.calls(&READERS) || !extracted(node).is_empty()
}

/// The variables of `cin >> a >> b`.
pub(super) fn extracted(node: Node<'_>) -> Vec<Node<'_>> {
    let mut targets = Vec::new();
    let mut stream = node;
    while let Some((left, ">>", right)) = stream.operation() {
        targets.insert(0, right);
        stream = left;
    }
    if ["cin", "std::cin"].contains(&stream.text()) { targets } else { Vec::new() }
}

/// The variables that a call such as `scanf` fills.
pub(super) fn filled(call: Node<'_>) -> Vec<Node<'_>> {
    let (skipped, count) = match call.callee().map(Node::text) {
        Some("scanf") => (1, usize::MAX),
        Some("gets" | "fgets") => (0, 1),
        _ => return Vec::new(),
    };
    let arguments = call.arguments().skip(skipped).take(count);
    arguments
        .map(|argument| {
            argument
                .part("argument")
                .filter(|_| argument.text().starts_with('&'))
                .unwrap_or(argument)
        })
        .collect()
}

/// The name in a function's definition.
pub(super) fn name_of(function: Node<'_>) -> Option<&str> {
    let head = function.part("name").or(function.part("declarator"))?;
    head.descendants().find(|part| part.is(Kind::Name)).map(Node::text)
}

/// The program's own function of this name.
pub(super) fn function<'a>(syntax: &'a Syntax, name: &str) -> Option<Node<'a>> {
    syntax.all(Kind::Function).find(|function| name_of(*function) == Some(name))
}
