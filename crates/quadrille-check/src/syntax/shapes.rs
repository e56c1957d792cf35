//! Accessors for the parts of operations, calls and statements, which hide how each grammar
//! arranges them.

use super::kind::Kind;
use super::tree::Node;

impl<'a> Node<'a> {
    /// The left operand, the operator and the right operand of a binary operation or an assignment.
    pub(crate) fn operation(self) -> Option<(Self, &'a str, Self)> {
        if !self.is(Kind::Binary) && !self.is(Kind::Assignment) {
            return None;
        }
        let parts: Vec<_> = self.parts().collect();
        (parts.len() == 3).then(|| (parts[0], parts[1].text(), parts[2]))
    }

    /// The node without any parentheses around it.
    pub(crate) fn bare(self) -> Self {
        self.children().last().filter(|_| self.is(Kind::Parentheses)).map_or(self, Self::bare)
    }

    pub(crate) fn condition(self) -> Option<Self> {
        let has_one = matches!(self.kind(), Kind::If | Kind::Loop | Kind::Choice)
            || self.name() == "elif_clause";
        let part = has_one.then(|| self.part("condition"))??;
        Some(if part.is(Kind::Parentheses) { part.children().last()? } else { part })
    }

    /// Whether it is the whole condition of an `if`, a loop or a conditional expression.
    pub(crate) fn is_condition(self) -> bool {
        self.ancestors().take(2).any(|outer| outer.condition() == Some(self))
    }

    /// The array and the index of a subscript.
    pub(crate) fn indexing(self) -> Option<(Self, Self)> {
        let mut children = self.children().filter(|_| self.is(Kind::Subscript));
        let array = children.next()?;
        let index = children.next()?;
        Some((
            array,
            if index.name() == "subscript_argument_list" {
                index.children().next()?
            } else {
                index
            },
        ))
    }

    /// The last name in what a call calls: `pop` for `queue.pop()`.
    pub(crate) fn callee(self) -> Option<Self> {
        if !self.is(Kind::Call) {
            return None;
        }
        let called = self.part("name").or(self.part("function"))?;
        called.descendants().filter(|node| node.is(Kind::Name)).last()
    }

    pub(crate) fn calls(self, names: &[&str]) -> bool {
        self.callee().is_some_and(|callee| names.contains(&callee.text()))
    }

    pub(crate) fn arguments(self) -> impl Iterator<Item = Self> {
        self.part("arguments").into_iter().flat_map(Self::children)
    }

    /// Whether it is a statement in a block or a body, and not, say, the declaration in a `for`
    /// header.
    pub(crate) fn is_statement(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_body = ["body", "consequence", "alternative"].contains(&self.role())
            && (parent.is(Kind::If) || parent.kind().is_loop());
        let has_place = is_body || parent.is(Kind::Block) || parent.name() == "else_clause";
        let is_braced =
            ["compound_statement", "block"].contains(&self.name()) && !self.syntax.is_python();
        let is_one = is_braced
            || matches!(
                self.kind(),
                Kind::Simple
                    | Kind::Jump
                    | Kind::Declaration
                    | Kind::If
                    | Kind::Loop
                    | Kind::Each
                    | Kind::Compound
            );
        has_place && is_one
    }

    /// The innermost statement that it is, or is in.
    pub(crate) fn statement(self) -> Option<Self> {
        [self].into_iter().chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// Whether its value is read, as opposed to being assigned to, called, indexed or declared.
    pub(crate) fn is_value(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_first = parent.children().next() == Some(self);
        let is_target = matches!(
            parent.kind(),
            Kind::Assignment | Kind::Each | Kind::Subscript | Kind::Member | Kind::Call
        ) && is_first;
        let is_place = parent.is(Kind::Update)
            || parent.name() == "pointer_expression"
            || parent.name().contains("pattern");
        !is_target
            && !is_place
            && !["declarator", "name", "field", "attribute"].contains(&self.role())
    }
}
