//! The finding of a lint, called an accident here: a beginner's mistake that has nothing to do with
//! the algorithm, such as a prompt or a header of Windows. It has a place, and often a change that
//! undoes it.

use std::ops::Range;

use quadrille::message::Message;

use crate::place::{Cause, Confidence, Evidence, Place};
use crate::syntax::{Kind, Node};

pub(super) struct Accident {
    pub(super) place: Place,
    /// The change that undoes it, if that is obvious: a range of the source, and its new text.
    pub(super) mend: Option<(Range<usize>, String)>,
}

impl Accident {
    pub(super) fn at(node: Node, cause: Cause, why: Message, mend: Option<(Node, &str)>) -> Self {
        let mend = mend.map(|(node, text)| (node.range(), text.into()));
        Self {
            place: Place::new(node.line(), Confidence::Sure, why)
                .with_evidence(Evidence::Accident)
                .caused_by(cause),
            mend,
        }
    }

    /// Lowers the confidence, for an accident that may be harmless.
    pub(super) fn unsure(mut self) -> Self {
        self.place.confidence = Confidence::Likely;
        self
    }
}

/// The node to replace, and its new text, in order to delete a statement. If the statement is all
/// that a loop or an `if` contains, that is deleted too.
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
