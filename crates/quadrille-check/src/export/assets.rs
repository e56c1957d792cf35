//! Embedded assets: the statements, solutions, checkers and validators in `packages/`, which are
//! compiled into the binary.

use include_dir::{Dir, include_dir};
use quadrille::judge::Problem;

static PACKAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/packages");

/// How a judge calls a checker, and how the checker tells its verdict.
#[derive(Clone, Copy)]
pub(super) enum Protocol {
    Icpc,
    Hustoj,
}

pub(super) fn text(path: &str) -> &'static str {
    let text = PACKAGES.get_file(path).and_then(|file| file.contents_utf8());
    text.unwrap_or_else(|| panic!("packages/{path} is a text file"))
}

/// An accepted solution in C++.
pub(super) fn solution(problem: Problem) -> String {
    inlined("solutions", &format!("{}.cpp", problem.name()))
}

/// A checker in C++, unless comparing with the answer is enough.
pub(super) fn checker(problem: Problem, protocol: Protocol) -> Option<String> {
    let name = format!("{}.cpp", problem.name());
    let main = match protocol {
        Protocol::Icpc => "icpc.h",
        Protocol::Hustoj => "hustoj.h",
    };
    let exists = PACKAGES.contains(format!("checkers/{name}"));
    exists.then(|| [&name, main].map(|name| inlined("checkers", name)).join("\n"))
}

/// A source with each `#include "…"` replaced by that header's text, since a judge takes one file.
fn inlined(folder: &str, name: &str) -> String {
    let lines = text(&format!("{folder}/{name}")).lines().map(|line| {
        match line.strip_prefix("#include \"").and_then(|rest| rest.strip_suffix('"')) {
            Some(header) => inlined(folder, header),
            None => format!("{line}\n"),
        }
    });
    lines.collect()
}
