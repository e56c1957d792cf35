//! Puts the events of a trace into words.

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use super::probes::{Role, is_iterable};
use super::streams::is_input;
use super::trace::{Trace, is_loop_test};
use crate::syntax::{Kind, Node};

const MOST_CHARACTERS: usize = 60;
const MOST_VALUES: usize = 4;

/// A short, harmless form of the program's text or output.
pub(super) fn brief(text: &str) -> String {
    let text =
        printable(&text.replace('\r', "").replace('\n', "\\n").replace('\t', "\\t")).to_string();
    let more = if text.chars().count() > MOST_CHARACTERS { "…" } else { "" };
    format!("{text:.MOST_CHARACTERS$}{more}")
}

pub(super) fn code(node: Node) -> String {
    let lines: Vec<_> = node.text().lines().map(str::trim).collect();
    brief(lines.join(" ").trim_end_matches(';'))
}

/// What an event did, with the values that it used.
pub(super) fn event(trace: &Trace, index: usize) -> Message {
    let event = &trace.events[index];
    let node = event.probe.node;
    let text = code(node);
    let value = brief(&event.value);
    let what = match event.probe.role {
        Role::Test if is_iterable(node) && event.holds() => {
            message!("story-next-item", code = text)
        }
        Role::Test if is_iterable(node) => message!("story-no-more-items", code = text),
        Role::Test if is_loop_test(node) && event.holds() => {
            message!("story-loop-goes-on", code = text)
        }
        Role::Test if is_loop_test(node) => message!("story-loop-ends", code = text),
        Role::Test if event.holds() => message!("story-true", code = text),
        Role::Test => message!("story-false", code = text),
        Role::Input(target) if event.is_failed_input() => {
            message!("story-read-fails", code = text, name = code(target))
        }
        Role::Write(target) | Role::Input(target) if value.is_empty() => {
            message!("story-changes", code = text, name = code(target))
        }
        Role::Input(target) => message!("story-reads", code = text, name = code(target), value),
        Role::Write(target) if is_iterable(node) => {
            message!("story-takes-item", code = text, name = code(target), value)
        }
        Role::Write(target) => message!("story-sets", code = text, name = code(target), value),
        Role::Jump if !value.is_empty() => message!("story-returns", code = text, value),
        _ => message!("story-runs", code = text),
    };
    with_values(trace, index, what)
}

/// `what`, followed by the values that an event has used.
pub(super) fn with_values(trace: &Trace, index: usize, what: Message) -> Message {
    let mut values = Vec::new();
    for read in trace.reads(index).into_iter().map(|read| &trace.events[read]) {
        let node = read.probe.node;
        let is_telling = !node.is(Kind::Call) || !node.descendants().any(is_input);
        let shown = format!("{} = {}", code(node), brief(&read.value));
        if is_telling && !read.value.is_empty() && !values.contains(&shown) {
            values.push(shown);
        }
    }
    values.truncate(MOST_VALUES);
    if values.is_empty() {
        what
    } else {
        message!("story-with-values", what, values = values.join(", "))
    }
}
