//! The places that can be told from the source alone, without a trace.

use quadrille::judge::{Mistake, Subject};
use quadrille::message;

use super::difference::Difference;
use super::streams::{function, is_input, is_output};
use crate::place::{Confidence, Place};
use crate::result::Failure;
use crate::source::Source;
use crate::syntax::{Kind, Node, Syntax, Variable};

/// Any way of reading has one of these in it. A local header may hide anything.
const SIGNS_OF_INPUT: [&str; 9] =
    ["scan", "get", "cin", "read", "input", "stdin", "System.in", "open", "include \""];
const SIGNS_OF_OUTPUT: [&str; 6] = ["print", "put", "cout", "write", "stdout", "include \""];

/// The line where the program starts.
fn start(source: &Source, syntax: Option<&Syntax>) -> usize {
    let Some(syntax) = syntax else {
        return source.text.lines().position(|line| line.contains("main(")).map_or(1, |at| at + 1);
    };
    let first = || syntax.nodes().next()?.children().next();
    function(syntax, "main").or_else(first).map_or(1, Node::line)
}

/// The place for a program that has no code to read with, or none to print with.
pub(super) fn unfinished(
    source: &Source,
    syntax: Option<&Syntax>,
    failure: &Failure,
    needs_input: bool,
) -> Option<Place> {
    let mut code = source.text.clone();
    let comments: Vec<_> = syntax.iter().flat_map(|syntax| syntax.all(Kind::Comment)).collect();
    for comment in comments.iter().rev() {
        code.replace_range(comment.range(), " ");
    }
    let code = code.replace("include\"", "include \"");
    let reads = !needs_input || SIGNS_OF_INPUT.iter().any(|sign| code.contains(sign));
    let without_input = code.replace("input", "");
    let prints = !failure.actual.is_empty()
        || SIGNS_OF_OUTPUT.iter().any(|sign| without_input.contains(sign));
    let why = match (reads, prints) {
        (true, true) => return None,
        (false, true) => message!("story-reads-nothing"),
        (true, false) => message!("story-prints-nothing"),
        (false, false) => message!("story-unfinished"),
    };
    Some(Place::new(start(source, syntax), Confidence::Likely, why))
}

/// The statement that most likely prints the wrong line, or else the program's start.
pub(super) fn last_resort(
    source: &Source,
    syntax: Option<&Syntax>,
    difference: &Difference,
) -> Place {
    let outputs = syntax.iter().flat_map(|syntax| syntax.nodes()).filter(|node| is_output(*node));
    match outputs.max_by_key(|node| difference.likeness(*node)) {
        Some(output) => {
            Place::new(output.line(), Confidence::Possible, message!("story-guess-output"))
        }
        None => {
            Place::new(start(source, syntax), Confidence::Possible, message!("story-guess-start"))
        }
    }
}

/// The code that a named mistake is about.
pub(super) fn of_mistake(mistake: Mistake, syntax: &Syntax, variables: &[Variable]) -> Vec<Place> {
    match mistake.subject() {
        Some(Subject::QueueSize) => queue_size(syntax, variables),
        Some(Subject::Reading) => {
            // Rows and moves are read in loops, and the deepest one is the likeliest.
            let depth =
                |node: &Node| node.ancestors().filter(|outer| outer.kind().is_loop()).count();
            let mut inputs: Vec<_> = syntax.nodes().filter(|node| is_input(*node)).collect();
            inputs.sort_by_key(|node| std::cmp::Reverse(depth(node)));
            let place = |node: &Node| {
                Place::new(node.line(), Confidence::Possible, message!("story-about-reading"))
            };
            inputs.iter().take(2).map(place).collect()
        }
        _ => Vec::new(),
    }
}

/// A queue is an array that is written at one moving index and read at another.
fn queue_size(syntax: &Syntax, variables: &[Variable]) -> Vec<Place> {
    let is_counter = |name: &str| {
        let mut updates = syntax.all(Kind::Loop).filter_map(|node| node.part("update"));
        updates.any(|update| update.descendants().any(|part| part.text() == name))
    };
    let is_queue = |variable: &&Variable| {
        let uses = syntax.all(Kind::Subscript).filter_map(Node::indexing);
        let mut indexes: Vec<_> = uses
            .filter(|(array, _)| array.text() == variable.name)
            .filter_map(|(_, index)| index.descendants().find(|part| !part.is(Kind::Update)))
            .filter(|index| index.is(Kind::Name) && !is_counter(index.text()))
            .map(Node::text)
            .collect();
        indexes.dedup();
        indexes.len() > 1
    };
    let is_written = |variable: &&Variable| {
        let mut targets = syntax.all(Kind::Assignment).filter_map(|node| node.children().next());
        targets.any(|target| target.text().starts_with(&format!("{}[", variable.name)))
    };
    let Some(queue) = variables.iter().filter(is_written).find(is_queue) else { return Vec::new() };
    let why = message!("locate-declared", name = queue.name);
    let mut places = vec![Place::new(queue.node.line(), Confidence::Likely, why)];
    let Some(size) = queue.node.parent().and_then(|declarator| declarator.part("size")) else {
        return places;
    };
    let gives_size = |variable: &&Variable| {
        variable.name == size.text()
            || variable.value().is_some_and(|value| value.text() == size.text())
    };
    places.extend(variables.iter().find(gives_size).map(|variable| {
        let why = message!("story-same-size", name = variable.name, array = queue.name);
        Place::new(variable.node.line(), Confidence::Likely, why)
    }));
    places
}
