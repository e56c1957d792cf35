//! Which code may be mutated.
//!
//! Edited programs are run on the user's machine, so code that touches files or processes is left
//! as it is. So are imports, code under `#if`, and what the parser did not understand.

use std::ops::Range;

use crate::syntax::{Kind, Node, Syntax, Variable};

/// A statement with such a word touches files or processes, so it is never changed, copied or moved.
const SYSTEM_ACCESS: [&str; 22] = [
    "open",
    "fopen",
    "freopen",
    "system",
    "popen",
    "unlink",
    "rename",
    "rmdir",
    "fork",
    "kill",
    "exec",
    "eval",
    "ofstream",
    "fstream",
    "File",
    "Files",
    "FileWriter",
    "FileOutputStream",
    "Runtime",
    "os",
    "shutil",
    "subprocess",
];

/// The nodes that the operators may change, copy or move, in the order of the text.
pub(super) fn editable_nodes<'a>(syntax: &'a Syntax, variables: &[Variable]) -> Vec<Node<'a>> {
    let accesses_system = |node: &Node| {
        SYSTEM_ACCESS.contains(&node.text())
            && variables.iter().all(|variable| variable.name != node.text())
            || node.is(Kind::Call) && node.text().starts_with("remove(\"")
    };
    let mut protected: Vec<_> =
        syntax.nodes().filter(accesses_system).filter_map(protected_range).collect();
    protected.dedup();
    let is_editable = |node: &Node| {
        !node.is_broken()
            && !protected.iter().any(|range| range.start < node.end() && node.start() < range.end)
            && !node
                .ancestors()
                .any(|outer| outer.is(Kind::Conditional) || outer.name().contains("import"))
    };
    syntax.nodes().filter(is_editable).collect()
}

/// The statement around an access to the system. If the access is in the header of a loop or an
/// `if`, the body may still be edited.
fn protected_range(access: Node) -> Option<Range<usize>> {
    let statement = access.statement().or(access.within(Kind::Declaration))?;
    Some(match statement.part("body").or(statement.part("consequence")) {
        Some(body) if body.start() > access.start() => statement.start()..body.start(),
        _ => statement.range(),
    })
}
