//! The syntax tree, flattened into an array in preorder.
//!
//! A [`Node`] is an index into that array, so it is cheap to copy, and its parent and its
//! descendants are found without a search.

use std::ops::Range;

use super::kind::Kind;
use super::loop_macros::{LoopMacro, loop_macros, masked};
use crate::source::SourceLanguage;

/// Longer sources are not parsed. Online judges accept about this much.
const MOST_BYTES: usize = 128 << 10;

/// Sources that nest deeper are not parsed either, because walking them would take too long.
const MOST_DEPTH: u32 = 400;

pub(crate) struct Syntax {
    pub(crate) text: String,
    pub(crate) language: SourceLanguage,
    /// In the order of the text, each before its descendants.
    items: Vec<Item>,
    macros: Vec<LoopMacro>,
    /// The offset at which each line starts.
    line_starts: Vec<usize>,
    line_end: &'static str,
}

struct Item {
    kind: Kind,
    name: &'static str,
    role: &'static str,
    /// False for keywords and punctuation.
    is_named: bool,
    is_broken: bool,
    range: Range<usize>,
    line: usize,
    parent: Option<usize>,
    /// The index after its last descendant.
    end: usize,
}

impl Syntax {
    pub(crate) fn parse(text: &str, language: SourceLanguage) -> Option<Self> {
        let grammar = match language {
            _ if text.len() > MOST_BYTES => return None,
            SourceLanguage::C => tree_sitter_c::LANGUAGE,
            SourceLanguage::Cpp => tree_sitter_cpp::LANGUAGE,
            SourceLanguage::Java => tree_sitter_java::LANGUAGE,
            SourceLanguage::Python => tree_sitter_python::LANGUAGE,
            SourceLanguage::Rust => return None,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let macros = if language.is_c_or_cpp() { loop_macros(text) } else { Vec::new() };
        let tree = parser.parse(masked(text, &macros), None)?;
        let mut cursor = tree.walk();
        let mut items = Vec::new();
        let mut parents = Vec::new();
        while cursor.depth() < MOST_DEPTH {
            let node = cursor.node();
            let kind = match Kind::of(node.kind()) {
                _ if !node.is_named() => Kind::Other,
                Kind::Loop if node.child_by_field_name("right").is_some() => Kind::Each,
                Kind::If if macros.iter().any(|found| found.head.start == node.start_byte()) => {
                    Kind::Each
                }
                kind => kind,
            };
            items.push(Item {
                kind,
                name: node.kind(),
                role: cursor.field_name().unwrap_or_default(),
                is_named: node.is_named(),
                is_broken: node.has_error(),
                range: node.byte_range(),
                line: node.start_position().row + 1,
                parent: parents.last().copied(),
                end: items.len() + node.descendant_count(),
            });
            if cursor.goto_first_child() {
                parents.push(items.len() - 1);
                continue;
            }
            while !cursor.goto_next_sibling() {
                if parents.pop().is_none() {
                    return Some(Self::new(text, language, items, macros));
                }
                cursor.goto_parent();
            }
        }
        None
    }

    fn new(text: &str, language: SourceLanguage, items: Vec<Item>, macros: Vec<LoopMacro>) -> Self {
        let later_lines = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(later_lines).collect();
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Self { text: text.into(), language, items, macros, line_starts, line_end }
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        Node { syntax: self, index: 0 }.descendants()
    }

    pub(crate) fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.is(kind))
    }

    pub(crate) fn is_python(&self) -> bool {
        self.language == SourceLanguage::Python
    }

    /// The line, from 1, that an offset is in.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// What stands before an offset in its line.
    pub(crate) fn before(&self, offset: usize) -> &str {
        &self.text[self.line_starts[self.line_at(offset) - 1]..offset]
    }

    pub(crate) fn line_end(&self) -> &'static str {
        self.line_end
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub(crate) syntax: &'a Syntax,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn item(self) -> &'a Item {
        &self.syntax.items[self.index]
    }

    pub(crate) fn kind(self) -> Kind {
        self.item().kind
    }

    pub(crate) fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The grammar's own name for it.
    pub(crate) fn name(self) -> &'static str {
        self.item().name
    }

    /// The grammar's name for its field in its parent, such as `body` or `condition`, or else an
    /// empty string.
    pub(crate) fn role(self) -> &'static str {
        self.item().role
    }

    /// Whether the parser did not understand all of it.
    pub(crate) fn is_broken(self) -> bool {
        self.item().is_broken
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.item().range.clone()
    }

    pub(crate) fn start(self) -> usize {
        self.item().range.start
    }

    pub(crate) fn end(self) -> usize {
        self.item().range.end
    }

    pub(crate) fn line(self) -> usize {
        self.item().line
    }

    pub(crate) fn last_line(self) -> usize {
        self.syntax.line_at(self.end())
    }

    pub(crate) fn text(self) -> &'a str {
        self.syntax.text.get(self.range()).unwrap_or_default()
    }

    pub(crate) fn parent(self) -> Option<Self> {
        Some(Self { index: self.item().parent?, ..self })
    }

    /// Whether its parent is of this kind.
    pub(crate) fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// Its ancestors, starting with its parent.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Its nearest ancestor of this kind.
    pub(crate) fn within(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.is(kind))
    }

    /// The node itself and all nodes below it, in the order of the text.
    pub(crate) fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index..self.item().end).map(move |index| Self { index, ..self })
    }

    /// Its children, keywords and punctuation included.
    pub(crate) fn parts(self) -> impl Iterator<Item = Self> {
        let inside = move |index| (index < self.item().end).then_some(Self { index, ..self });
        let all =
            std::iter::successors(inside(self.index + 1), move |part| inside(part.item().end));
        all.filter(|part| !part.is(Kind::Comment))
    }

    /// Its children without keywords and punctuation.
    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        self.parts().filter(|part| part.item().is_named)
    }

    /// The next of its parent's children.
    pub(crate) fn next_sibling(self) -> Option<Self> {
        let end = self.parent()?.item().end;
        let after = |node: &Self| {
            let index = node.item().end;
            (index < end).then_some(Self { index, ..self })
        };
        std::iter::successors(after(&self), after).find(|node| node.is_child())
    }

    /// The one before it among its parent's children.
    pub(crate) fn previous_sibling(self) -> Option<Self> {
        let parent = self.parent()?;
        // The item before a node is its parent, or else the last item of the part before it.
        let before = |node: &Self| {
            let last = Self { index: node.index - 1, ..self };
            [last].into_iter().chain(last.ancestors()).find(|outer| outer.parent() == Some(parent))
        };
        std::iter::successors(before(&self), before).find(|node| node.is_child())
    }

    fn is_child(self) -> bool {
        self.item().is_named && !self.is(Kind::Comment)
    }

    /// The child that has this [role](Self::role).
    pub(crate) fn part(self, role: &str) -> Option<Self> {
        self.parts().find(|part| part.role() == role)
    }

    /// The first operator, keyword or punctuation mark among its parts.
    pub(crate) fn operator(self) -> Option<Self> {
        self.parts().find(|part| !part.item().is_named)
    }

    /// The counter of a loop that is written as a macro.
    pub(super) fn counter(self) -> Option<&'a str> {
        let own = self
            .syntax
            .macros
            .iter()
            .find(|found| self.is(Kind::Each) && found.head.start == self.start())?;
        Some(&self.syntax.text[own.counter.clone()])
    }

    /// The white space at the start of its first line.
    pub(crate) fn indent(self) -> &'a str {
        let before = self.syntax.before(self.start());
        &before[..before.len() - before.trim_start().len()]
    }

    pub(crate) fn starts_line(self) -> bool {
        self.syntax.before(self.start()).trim().is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcuts_agree_with_a_plain_walk() {
        let text = "int f(int a) { // one\r\n  a++; /* two */ if (a) { g(a, 1); }\r\n\r\n  return a;\r\n}\r\n";
        let syntax = Syntax::parse(text, SourceLanguage::C).unwrap();
        for node in syntax.nodes() {
            let children: Vec<_> = node.children().collect();
            for (index, child) in children.iter().enumerate() {
                assert!(child.next_sibling() == children.get(index + 1).copied());
                assert!(child.previous_sibling() == children[..index].last().copied());
            }
            assert_eq!(syntax.line_at(node.start()), node.line());
            assert_eq!(node.last_line(), node.line() + node.text().matches('\n').count());
            assert_eq!(Some(syntax.before(node.start())), text[..node.start()].rsplit('\n').next());
        }
    }
}
