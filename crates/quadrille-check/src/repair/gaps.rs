//! Insertion points, called gaps here: the places before and after statements where a mutation
//! operator can put a new statement.

use super::edit::Change;
use crate::syntax::{Kind, Node, Syntax};

#[derive(Clone, Copy)]
pub(super) struct Gap<'a> {
    /// The statement that the gap is directly before or after.
    pub(super) neighbour: Node<'a>,
    pub(super) is_after: bool,
}

/// The gaps before each statement, and after the last statement of each block.
pub(super) fn gaps(syntax: &Syntax) -> Vec<Gap<'_>> {
    let mut gaps = Vec::new();
    for neighbour in syntax.nodes().filter(|node| node.is_statement() && !node.is_broken()) {
        let parent = neighbour.parent().expect("a statement is in something");
        let is_lone_body = !parent.is(Kind::Block);
        if is_lone_body && (neighbour.is(Kind::Block) || neighbour.is(Kind::If)) {
            continue;
        }
        gaps.push(Gap { neighbour, is_after: false });
        if !neighbour.is(Kind::Jump) && (is_lone_body || neighbour.next_sibling().is_none()) {
            gaps.push(Gap { neighbour, is_after: true });
        }
    }
    gaps
}

impl<'a> Gap<'a> {
    /// The offset at which a new statement goes. After a statement, that is past any comment in its
    /// line.
    pub(super) fn at(self) -> usize {
        let node = self.neighbour;
        let text = &self.neighbour.syntax.text;
        if !self.is_after {
            return node.start();
        }
        let end = node
            .descendants()
            .filter(|part| part.parts().next().is_none() && !part.is(Kind::Comment))
            .last();
        let end = end.unwrap_or(node).end();
        let rest = text[end..].lines().next().unwrap_or_default();
        let comment = if node.syntax.is_python() { "#" } else { "//" };
        if node.starts_line() && rest.trim_start().starts_with(comment) {
            end + rest.len()
        } else {
            end
        }
    }

    /// An offset at which exactly those variables are in scope that a statement in this gap can
    /// use.
    pub(super) fn scope(self) -> usize {
        if self.is_after && self.neighbour.is(Kind::Declaration) {
            self.neighbour.end() - 1
        } else {
            self.neighbour.start()
        }
    }

    /// Whether the neighbour is a body without braces, which needs them to hold a second statement.
    pub(super) fn needs_braces(self) -> bool {
        !self.neighbour.is_in(Kind::Block)
    }

    pub(super) fn previous(self) -> Option<Node<'a>> {
        if self.is_after {
            return Some(self.neighbour);
        }
        self.neighbour
            .previous_sibling()
            .filter(|sibling| sibling.is_statement() && !self.needs_braces())
    }

    pub(super) fn next(self) -> Option<Node<'a>> {
        (!self.is_after).then_some(self.neighbour)
    }

    /// The statement or function whose body contains the gap.
    pub(super) fn owner(self) -> Option<Node<'a>> {
        self.neighbour.ancestors().find(|outer| !outer.is(Kind::Block))
    }

    /// The change that inserts `statement` here, indented like its neighbour. The statement must be
    /// written as if it stood at the left margin.
    pub(super) fn insert(self, statement: &str) -> Change {
        let node = self.neighbour;
        let syntax = self.neighbour.syntax;
        let line_break = format!("{}{}", syntax.line_end(), node.indent());
        let statement = statement.replace('\n', &line_break);
        let between = match (node.starts_line() && !self.needs_braces(), syntax.is_python()) {
            (true, _) => &line_break,
            (false, true) => "; ",
            (false, false) => " ",
        };
        let (range, text) = match (self.needs_braces(), self.is_after) {
            (true, true) => (node.range(), format!("{{ {} {statement} }}", node.text())),
            (true, false) => (node.range(), format!("{{ {statement} {} }}", node.text())),
            (false, true) => (self.at()..self.at(), format!("{between}{statement}")),
            (false, false) => (self.at()..self.at(), format!("{statement}{between}")),
        };
        Change { range, text }
    }
}

/// A statement's text as if it stood at the left margin, with `\n` for its line ends.
pub(super) fn outdented(statement: Node, text: &str) -> String {
    let lines = text.lines().map(|line| line.strip_prefix(statement.indent()).unwrap_or(line));
    lines.collect::<Vec<_>>().join("\n")
}
