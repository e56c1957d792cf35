//! The mutation context: what every mutation operator is given.
//!
//! It holds the code that may be edited, the variables with their scopes, and the places for new
//! statements. It also collects the edits that the operators offer, and counts their work.

use std::cell::RefCell;

use super::costs::Cost;
use super::editable::editable_nodes;
use super::rewrite::replacing;
use super::work::{BYTE_STEPS, NODE_STEPS, Work};
use crate::repair::edit::{Change, Edit};
use crate::repair::gaps::{Gap, gaps};
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Syntax, Variable, variables};

/// The operators stop at this many edits, which is more than a search could try.
const MOST_EDITS: usize = 150_000;

pub(super) struct MutationContext<'a> {
    pub(super) syntax: &'a Syntax,
    pub(super) variables: Vec<Variable<'a>>,
    gaps: Vec<Gap<'a>>,
    pub(super) edits: RefCell<Vec<Edit>>,
    code: Vec<Node<'a>>,
    work: Work<'a>,
}

impl<'a> MutationContext<'a> {
    pub(super) fn new(syntax: &'a Syntax, work: Work<'a>) -> Self {
        let variables = variables(syntax);
        let code = editable_nodes(syntax, &variables);
        Self { syntax, variables, gaps: gaps(syntax), edits: RefCell::default(), code, work }
    }

    /// Whether the operators should go on. The iterators below end early once they should not.
    pub(super) fn wants_more(&self) -> bool {
        self.edits.borrow().len() < MOST_EDITS && !self.work.is_over()
    }

    /// Counts work that the methods below do not see, such as a search through the whole text.
    pub(super) fn spend(&self, steps: usize) {
        self.work.spend(steps);
    }

    /// The nodes that may be edited, in the order of the text.
    pub(super) fn code(&self) -> impl Iterator<Item = Node<'a>> {
        self.code
            .iter()
            .copied()
            .inspect(|_| self.spend(NODE_STEPS))
            .take_while(|_| self.wants_more())
    }

    /// The nodes of one kind that may be edited.
    pub(super) fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'a>> {
        self.spend(self.code.len());
        self.code
            .iter()
            .copied()
            .filter(move |node| node.is(kind))
            .take_while(|_| self.wants_more())
    }

    /// The places where a statement can be inserted.
    pub(super) fn gaps(&self) -> impl Iterator<Item = Gap<'a>> {
        // Most questions about a gap are answered by walking up from it to the root.
        let count = |gap: &Gap| self.spend(NODE_STEPS * gap.neighbour.ancestors().count());
        self.gaps.iter().copied().inspect(count).take_while(|_| self.wants_more())
    }

    /// The statements that may be edited, without the blocks.
    pub(super) fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        self.code().filter(|node| node.is_statement() && !node.is(Kind::Block))
    }

    pub(super) fn language(&self) -> SourceLanguage {
        self.syntax.language
    }

    /// Chooses `python` for Python, and `braces` for C, C++ and Java.
    pub(super) fn python_or<T>(&self, python: T, braces: T) -> T {
        if self.syntax.is_python() { python } else { braces }
    }

    /// Turns an expression into a statement, with a semicolon where the language needs one.
    pub(super) fn as_statement(&self, expression: &str) -> String {
        format!("{expression}{}", self.python_or("", ";"))
    }

    /// Writes an `if` with this condition around a statement of one line.
    pub(super) fn guarded(&self, condition: &str, statement: &str) -> String {
        self.python_or(
            format!("if {condition}: {statement}"),
            format!("if ({condition}) {statement}"),
        )
    }

    /// How the language spells false and true, in that order.
    pub(super) fn truths(&self) -> [&'static str; 2] {
        match self.language() {
            SourceLanguage::C => ["0", "1"],
            SourceLanguage::Python => ["False", "True"],
            _ => ["false", "true"],
        }
    }

    /// The change that includes a header of the C library, such as `stdlib`, if a C or C++ program
    /// lacks it.
    pub(super) fn including(&self, header: &str) -> Option<Change> {
        let first = self.syntax.nodes().find(|node| node.name() == "preproc_include")?;
        // The streams of C++ bring `stdlib.h` with them.
        let providers = [&format!("{header}.h"), &format!("<c{header}>"), "stdc++"];
        let has_it = providers.iter().any(|name| self.syntax.text.contains(name))
            || header == "stdlib" && self.syntax.text.contains("<iostream>");
        let text = format!("#include <{header}.h>{}", self.syntax.line_end());
        (!has_it).then(|| Change { range: first.start()..first.start(), text })
    }

    /// Offers to put `text` in the place of `node`.
    pub(super) fn offer(&self, cost: Cost, node: Node, text: impl Into<String>) {
        self.offer_all(cost, vec![replacing(node, text)]);
    }

    /// Offers one edit that consists of all these changes. Changes that alter nothing are left out.
    pub(super) fn offer_all(&self, cost: Cost, mut changes: Vec<Change>) {
        changes.retain(|change| self.syntax.text[change.range.clone()] != change.text);
        self.keep(Edit::mutation(cost, changes));
    }

    /// Offers an edit that changes a declaration, and so affects code beyond its own changes.
    pub(super) fn offer_declaring(&self, cost: Cost, changes: Vec<Change>) {
        self.keep(Edit::mutation(cost, changes).map(|edit| Edit { declares: true, ..edit }));
    }

    fn keep(&self, edit: Option<Edit>) {
        let Some(edit) = edit else { return };
        let bytes: usize = edit.changes.iter().map(|change| change.text.len()).sum();
        self.spend(NODE_STEPS + BYTE_STEPS * bytes);
        self.edits.borrow_mut().push(edit);
    }

    /// The variable that `name` means at an offset.
    pub(super) fn find(&self, name: &str, at: usize) -> Option<&Variable<'a>> {
        self.spend(self.variables.len());
        let named = self
            .variables
            .iter()
            .filter(|variable| variable.name == name && variable.scope.contains(&at));
        named.min_by_key(|variable| variable.scope.len())
    }

    /// The variable that a node uses, if it is a plain name.
    pub(super) fn used(&self, node: Node) -> Option<&Variable<'a>> {
        let is_plain = node.is(Kind::Name)
            && !["field", "attribute", "name", "declarator"].contains(&node.role());
        self.spend(NODE_STEPS);
        if is_plain { self.find(node.text(), node.start()) } else { None }
    }

    /// The variables that can be used at an offset. A variable does not count inside its own
    /// initial value, where it is not yet set.
    pub(super) fn visible(&self, at: usize) -> impl Iterator<Item = &Variable<'a>> {
        let is_seen = move |variable: &&Variable| {
            variable.scope.contains(&at)
                && !variable
                    .value()
                    .is_some_and(|value| (value.start()..=value.end()).contains(&at))
                && self.find(variable.name, at).is_some_and(|seen| seen.node == variable.node)
        };
        self.spend(self.variables.len());
        self.variables.iter().filter(is_seen).take_while(|_| self.wants_more())
    }

    /// The variables that `node` uses, each once.
    pub(super) fn used_in(&self, node: Node) -> Vec<&Variable<'a>> {
        let mut all: Vec<&Variable> = Vec::new();
        for variable in node.descendants().filter_map(|part| self.used(part)) {
            if all.iter().all(|known| known.name != variable.name) {
                all.push(variable);
            }
        }
        all
    }

    /// Whether every variable that `node` uses would be in scope in a copy of it at the offset
    /// `at`.
    pub(super) fn is_in_scope(&self, node: Node, at: usize) -> bool {
        let is_own = |variable: &Variable| {
            node.range().contains(&variable.scope.start) && variable.scope.end <= node.end()
        };
        let mut used = node.descendants().filter_map(|part| self.used(part));
        used.all(|variable| is_own(variable) || self.find(variable.name, at).is_some())
    }
}
