//! Lints for a beginner's accidents: code that works on the author's own machine, or came with a
//! paste, and fails on a judge. They find features of Windows and of Python 2, and programs that
//! open files.

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use super::accident::{Accident, removal};
use super::full_width;
use crate::place::Cause;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Syntax};

const WINDOWS_HEADERS: [&str; 8] =
    ["conio.h", "windows.h", "stdafx.h", "pch.h", "tchar.h", "io.h", "direct.h", "process.h"];

const FILE_OPENERS: [&str; 12] = [
    "freopen",
    "freopen_s",
    "fopen",
    "open",
    "ifstream",
    "ofstream",
    "fstream",
    "File",
    "FileReader",
    "FileWriter",
    "FileInputStream",
    "FileOutputStream",
];

const WITH_MICROSOFT_VARIANTS: [&str; 14] = [
    "scanf", "sscanf", "fscanf", "gets", "printf", "sprintf", "fprintf", "strcpy", "strncpy",
    "strcat", "strtok", "memcpy", "fopen", "freopen",
];

const PYTHON_2_NAMES: [(&str, &str); 4] =
    [("raw_input", "input"), ("xrange", "range"), ("long", "int"), ("unichr", "chr")];

/// The accidents that keep a source from compiling. `errors` are the lines at which the compiler
/// reported one.
pub(super) fn before_running(syntax: &Syntax, errors: &[usize]) -> Vec<Accident> {
    let mut accidents = full_width::in_code(syntax, errors);
    accidents
        .extend(syntax.nodes().filter_map(|node| windows_only(node).or_else(|| python_2(node))));
    accidents
}

/// The accidents that make a program fail when it runs.
pub(super) fn in_running(syntax: &Syntax) -> Vec<Accident> {
    let waits_for_key = |node: &Node| cfg!(windows) && node.calls(&["getch", "_getch", "getche"]);
    let found = |node| {
        let key = Some(node).filter(waits_for_key).and_then(windows_only);
        key.or_else(|| opens_file(node)).or_else(|| python_2(node))
    };
    syntax.nodes().filter_map(found).chain(full_width::in_strings(syntax)).collect()
}

/// A warning for a source that has compiled only because this is Windows, which few judges run.
pub(super) fn only_on_windows(syntax: &Syntax) -> Option<Message> {
    let place = syntax.nodes().filter(|_| cfg!(windows)).find_map(windows_only)?.place;
    Some(message!("locate-only-on-windows", line = place.line, why = place.why))
}

/// Whether the program defines this name itself, so that it does not mean the library function.
fn is_defined(name: Node) -> bool {
    let defines = |other: Node| {
        let is_naming = ["name", "left", "declarator"].contains(&other.role())
            && !other.is_in(Kind::Call)
            && !other.is_in(Kind::Binary);
        is_naming && other.text() == name.text()
    };
    name.syntax.all(Kind::Name).any(defines)
}

fn windows_only(node: Node) -> Option<Accident> {
    if !node.syntax.language.is_c_or_cpp() || node.within(Kind::Conditional).is_some() {
        return None;
    } else if node.name() == "preproc_include" {
        let header = node.part("path")?.text().trim_matches(['<', '>', '"']);
        let why = message!("locate-windows-header", header = printable(header));
        let is_windows = WINDOWS_HEADERS.contains(&&*header.to_lowercase());
        return is_windows.then(|| Accident::at(node, Cause::WindowsHeader, why, Some((node, ""))));
    }
    let callee = node.callee().filter(|callee| !is_defined(*callee))?;
    let name = callee.text();
    if let Some(standard) =
        name.strip_suffix("_s").filter(|standard| WITH_MICROSOFT_VARIANTS.contains(standard))
    {
        // The sizes that `scanf_s` takes after each buffer have to go too.
        let is_size = |argument: &Node| {
            argument.is(Kind::Number)
                || argument.text().contains("sizeof")
                || argument.text().contains("_countof")
        };
        let is_reader = standard.ends_with("scanf") || standard == "gets";
        let kept: Vec<_> = node
            .arguments()
            .filter(|argument| !is_reader || !is_size(argument))
            .map(Node::text)
            .collect();
        let call = format!("{standard}({})", kept.join(", "));
        return Some(Accident::at(
            node,
            Cause::MicrosoftFunction,
            message!("locate-microsoft-function", name, standard),
            Some((node, &call)),
        ));
    }
    let mend = node.parent().filter(|parent| parent.is(Kind::Simple)).map(removal);
    let is_windows =
        ["getch", "_getch", "getche", "kbhit", "_kbhit", "clrscr", "Sleep"].contains(&name);
    is_windows.then(|| {
        Accident::at(node, Cause::WindowsFunction, message!("locate-windows-function", name), mend)
    })
}

fn python_2(node: Node) -> Option<Accident> {
    if node.syntax.language != SourceLanguage::Python {
        return None;
    } else if node.name() == "print_statement" {
        let printed = node.text().strip_prefix("print")?.trim();
        let call =
            format!("print({printed}{})", if printed.ends_with(',') { " end=\" \"" } else { "" });
        return Some(Accident::at(
            node,
            Cause::Python2,
            message!("locate-python-2", old = "print x", new = "print(x)"),
            Some((node, &call)),
        ));
    }
    let callee = node.part("function").filter(|function| function.is(Kind::Name))?;
    let &(old, new) =
        PYTHON_2_NAMES.iter().find(|(old, _)| *old == callee.text() && !is_defined(callee))?;
    Some(Accident::at(
        node,
        Cause::Python2,
        message!("locate-python-2", old, new),
        Some((callee, new)),
    ))
}

/// Whether an `#ifdef` or `#ifndef` is sure to hold on a judge, and has no other branch.
fn is_switched_on(conditional: Node) -> bool {
    let Some(name) = conditional.part("name").map(Node::text) else { return false };
    let defines = |node: Node| {
        node.name() == "preproc_def"
            && node.part("name").is_some_and(|defined| defined.text() == name)
            && node.within(Kind::Conditional).is_none()
    };
    let is_defined = name == "ONLINE_JUDGE" || conditional.syntax.nodes().any(defines);
    is_defined == conditional.text().starts_with("#ifdef")
        && conditional.part("alternative").is_none()
}

/// The accident of opening a file whose name is written in the source, if `node` does that.
fn opens_file(node: Node) -> Option<Accident> {
    let opener = match node.kind() {
        Kind::Call => node.callee()?,
        _ if node.is(Kind::Declaration) || node.name() == "object_creation_expression" => {
            node.part("type")?
        }
        _ => return None,
    };
    let opener =
        opener.text().rsplit(['.', ':']).next().filter(|name| FILE_OPENERS.contains(name))?;
    let lists = node.descendants().filter(|part| part.is(Kind::Arguments));
    let file = lists
        .filter_map(|list| list.children().find(|argument| argument.name() != "pointer_expression"))
        .next()?;
    let file = Some(file)
        .filter(|argument| {
            argument.is(Kind::Text) || opener == "freopen" && argument.is(Kind::Name)
        })?
        .text();
    // Under an `#ifdef` or an `if`, such code is usually switched off on a judge.
    let is_guarded = |outer: Node| {
        outer.is(Kind::Conditional) && !is_switched_on(outer)
            || outer.is(Kind::If)
                && !outer.text().starts_with("if __name__")
                && outer.condition().is_none_or(|condition| condition.end() <= node.start())
    };
    if file.contains("/dev/") || node.ancestors().any(is_guarded) {
        return None;
    }
    let statement = node.within(Kind::Simple).or(node.statement()).unwrap_or(node);
    let redirects = opener.starts_with("freopen")
        || ["sys.std", "System.set"].iter().any(|prefix| statement.text().starts_with(prefix));
    let why = message!("locate-opens-file", file = printable(file));
    let accident = Accident::at(node, Cause::OpensFile, why, redirects.then(|| removal(statement)));
    Some(if redirects { accident } else { accident.unsure() })
}
