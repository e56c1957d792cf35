//! Source instrumentation: puts a call of the recorder at each probe. Events name their probes, so
//! lines are always those of the user's own source.

use super::probes::{Probe, Role, is_iterable};
use super::streams::filled;
use crate::backend::END_OF_PRELUDE;
use crate::budgets::story as budgets;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Syntax};

/// Text to put before and after a node.
type Wrapping<'a> = (Node<'a>, String, String);

/// The source with `probes` and the recorder. It ends by itself at `last_event`, unless that is 0.
pub(super) fn instrumented(syntax: &Syntax, probes: &[Probe], last_event: usize) -> String {
    let mut insertions = Vec::new();
    for (number, probe) in probes.iter().enumerate() {
        let Some((node, before, after)) = wrapping(number, *probe) else { continue };
        let follows_word = syntax.text[..node.start()].ends_with(char::is_alphanumeric);
        let before = if follows_word { format!(" {before}") } else { before };
        // At one offset, inner nodes close first and outer nodes open first.
        insertions.push((node.start(), 1, number as isize, before));
        insertions.push((node.end(), 0, -(number as isize), after));
    }
    insertions.sort();
    let mut text = String::new();
    let mut copied = 0;
    for (offset, _, _, insertion) in insertions {
        text += &syntax.text[copied..offset];
        text += &insertion;
        copied = offset;
    }
    text += &syntax.text[copied..];
    with_recorder(text.trim_start_matches('\u{feff}'), syntax.language, probes.len(), last_event)
}

fn with_recorder(text: &str, language: SourceLanguage, probes: usize, last_event: usize) -> String {
    let settled = |recorder: &str| {
        recorder
            .replace("QUADRILLE_PROBES", &(probes + 1).to_string())
            .replace("QUADRILLE_FULL_EVENTS", &budgets::FULL_EVENTS.to_string())
            .replace("QUADRILLE_LAST_EVENT", &last_event.to_string())
            .replace("QUADRILLE_OUTPUTS", &budgets::OUTPUT_EVENTS.to_string())
    };
    match language {
        SourceLanguage::Python => {
            let start = "Recorder(QUADRILLE_FULL_EVENTS, QUADRILLE_LAST_EVENT, QUADRILLE_OUTPUTS)";
            let recorder = settled(&format!("{}{start}", include_str!("recorder.py")));
            // A JSON string is also a valid Python string literal.
            format!("exec({}, {{}})\n{text}", serde_json::Value::from(recorder))
        }
        SourceLanguage::Java => format!("{text}\n{}", settled(include_str!("Recorder.java"))),
        _ => {
            let has_cout = language == SourceLanguage::Cpp && text.contains("cout");
            let switch = if has_cout { "#define QUADRILLE_COUT\n" } else { "" };
            format!("{switch}{}{END_OF_PRELUDE}{text}", settled(include_str!("recorder.h")))
        }
    }
}

fn wrapping(number: usize, Probe { node, role }: Probe<'_>) -> Option<Wrapping<'_>> {
    let language = node.syntax.language;
    let is_python = node.syntax.is_python();
    let class = if language == SourceLanguage::Java { "QuadrilleRecorder." } else { "" };
    let call = |name: &str| format!("{class}quadrille_{name}({number}");
    let around = |node, name: &str| Some((node, format!("{}, (", call(name)), "))".into()));
    let value_of = |target: Node| format!("{}, ({}))", call("value"), target.text());
    let (open, close) = if is_python { ("", "") } else { ("{ ", " }") };
    let before = |name: &str| Some((node, format!("{open}{}); ", call(name)), close.into()));
    match role {
        Role::Read => around(node, "value"),
        Role::Test if is_iterable(node) => around(node, "items"),
        Role::Test if is_python => around(node, "test"),
        Role::Test => Some((node, format!("{}, (", call("test")), ") ? 1 : 0)".into())),
        Role::BeforeOutput => before("output"),
        Role::Output if is_python => Some((node, String::new(), format!("; {})", call("output")))),
        Role::Output => {
            Some((node, String::new(), format!(" {}{});", flush(node), call("output"))))
        }
        Role::Jump => match returned(node) {
            Some(value) => around(value, "value"),
            None => before("mark"),
        },
        Role::Input(target) if node.calls(&["scanf"]) => {
            let count = format!("quadrille_count{number}");
            let position = filled(node).iter().position(|other| *other == target)?;
            let record = format!(
                "if ({count} > {position}) {}; else {}, '!');",
                value_of(target),
                call("record")
            );
            Some((node, format!("({{ int {count} = "), format!("; {record} {count}; }})")))
        }
        Role::Input(target) if node.is(Kind::Call) => {
            let statement = node.parent().filter(|parent| parent.is(Kind::Simple))?;
            Some((statement, open.into(), format!(" {};{close}", value_of(target))))
        }
        Role::Input(target) => {
            Some((node, "(".into(), format!(", {}, std::cin)", value_of(target))))
        }
        // The probe before this one records the items too.
        Role::Write(_) if is_iterable(node) => None,
        Role::Write(target) if is_python => {
            Some((node, String::new(), format!("; {}", value_of(target))))
        }
        Role::Write(_) if node.is(Kind::Call) => {
            Some((node.parent()?, open.into(), format!(" {});{close}", call("mark"))))
        }
        Role::Write(_) if matches!(node.kind(), Kind::Assignment | Kind::Update) => {
            around(node, "value")
        }
        Role::Write(target) => {
            match node.parent().filter(|declaration| declaration.is_in(Kind::Block)) {
                Some(declaration) => {
                    Some((declaration, String::new(), format!(" {};", value_of(target))))
                }
                None => around(node.part("value").filter(|value| can_be_passed(*value))?, "value"),
            }
        }
    }
}

/// A Java writer keeps what it is given until it is flushed.
fn flush(statement: Node) -> String {
    let writer = statement.children().next().and_then(|call| call.part("object"));
    let writer = writer.filter(|writer| writer.is(Kind::Name));
    writer.map(|writer| format!("{}.flush(); ", writer.text())).unwrap_or_default()
}

/// What a `return` gives, if the recorder can take it.
fn returned(jump: Node<'_>) -> Option<Node<'_>> {
    let value = jump.children().next().filter(|_| jump.name() == "return_statement")?;
    let result = jump.within(Kind::Function).and_then(|function| function.part("type"));
    let is_void = result.is_some_and(|result| result.text() == "void");
    // In C a literal 0 may be a null pointer, which a computed 0 is not.
    let is_literal = value.kind().is_literal() || value.name().starts_with("null");
    (jump.syntax.is_python() || can_be_passed(value) && !is_void && !is_literal).then_some(value)
}

fn can_be_passed(value: Node) -> bool {
    !matches!(value.kind(), Kind::List | Kind::Arguments | Kind::Lambda)
}
