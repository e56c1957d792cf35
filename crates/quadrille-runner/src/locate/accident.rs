//! One accident, and how to undo it.

use std::ops::Range;

use quadrille::message::Message;

use crate::place::{Confidence, Place};
use crate::syntax::{Kind, Node};

pub(super) struct Accident {
    pub(super) place: Place,
    /// What would undo it, where that is plain: a range of the source, and its new text.
    pub(super) mend: Option<(Range<usize>, String)>,
}

impl Accident {
    pub(super) fn at(node: Node, why: Message, mend: Option<(Node, &str)>) -> Self {
        let mend = mend.map(|(node, text)| (node.range(), text.into()));
        Self { place: Place::new(node.line(), Confidence::Sure, why), mend }
    }

    /// This accident, which may do no harm.
    pub(super) fn unsure(mut self) -> Self {
        self.place.confidence = Confidence::Likely;
        self
    }
}

/// What to put for what to be rid of a statement. A loop or an `if` with nothing else goes too.
pub(super) fn removal(statement: Node<'_>) -> (Node<'_>, &'static str) {
    let is_alone = |block: &Node| block.is(Kind::Block) && block.children().count() == 1;
    let body = statement.parent().filter(is_alone).unwrap_or(statement);
    let is_empty = |owner: &Node| {
        (owner.kind().is_loop() || owner.is(Kind::If)) && owner.part("alternative").is_none()
    };
    let is_in_list = statement.is_in(Kind::Block) || statement.is_in(Kind::Conditional);
    match body.parent().filter(is_empty) {
        Some(owner) => removal(owner),
        None if statement.syntax.is_python() && body != statement => (statement, "pass"),
        None => (statement, if is_in_list { "" } else { "{}" }),
    }
}
