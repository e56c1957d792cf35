//! Dimension insertion: repairs a search whose table of visited states leaves out part of the
//! state.
//!
//! It adds one index to every use of the table, so that `seen[x][y]` becomes `seen[x][y][heading]`,
//! and one dimension to its declaration. In Python it adds a part to each tuple that is used as a
//! key.

use super::context::MutationContext;
use super::costs;
use super::rewrite::replacing;
use crate::repair::edit::Change;
use crate::syntax::{Kind, Node, Variable};

/// The size of a new dimension. What people forget has few values, such as a heading or a colour.
const SIZE: &str = "[8]";

pub(super) fn offer(context: &MutationContext) {
    for table in
        context.variables.iter().filter(|variable| variable.rank > 0 && context.wants_more())
    {
        let names = context
            .all(Kind::Name)
            .filter(|name| context.used(*name).is_some_and(|variable| variable.node == table.node));
        let keys: Vec<_> = names.filter_map(|name| Key::at(name, table)).collect();
        let Some(first) = keys.iter().max_by_key(|key| key.spellings(context).len()) else {
            continue;
        };
        for part in first.spellings(context).into_iter().map(|(part, _)| part) {
            let longer = |key: &Key| {
                let spelled =
                    key.spellings(context).into_iter().find(|spelling| spelling.0 == part);
                key.with(spelled.map_or("0".into(), |spelling| spelling.1))
            };
            let changes: Vec<_> = keys.iter().map(longer).chain(widened(context, table)).collect();
            // Where a use of the table has no variable for the new index, the index is 0. The right
            // index is rarely missing in more than one place.
            let guesses = changes
                .iter()
                .filter(|change| change.text.ends_with("[0]") || change.text.ends_with(", 0"))
                .count();
            if guesses <= 1 {
                context.offer_declaring(
                    costs::NEW_DIMENSION + costs::GUESSED_INDEX * guesses as f32,
                    changes,
                );
            }
        }
    }
}

/// One use of a table: `seen[x][y]`, or in Python `(x, y) in seen`.
struct Key<'a> {
    parts: Vec<Node<'a>>,
    /// The whole subscript, unless the key is a tuple.
    subscript: Option<Node<'a>>,
}

impl<'a> Key<'a> {
    fn at(name: Node<'a>, table: &Variable) -> Option<Self> {
        if name.syntax.is_python() {
            let around = name.parent()?;
            let around = if around.is(Kind::Member) { around.parent()? } else { around };
            let tuple = around.descendants().find(|part| part.name() == "tuple")?;
            return Some(Self { parts: tuple.children().collect(), subscript: None })
                .filter(|key| key.parts.len() > 1);
        }
        let subscripts: Vec<_> = name
            .ancestors()
            .take_while(|outer| outer.is(Kind::Subscript) && outer.start() == name.start())
            .collect();
        let parts: Vec<_> =
            subscripts.iter().filter_map(|subscript| Some(subscript.indexing()?.1)).collect();
        (parts.len() == table.rank && table.rank > 1)
            .then(|| Self { parts, subscript: subscripts.last().copied() })
    }

    /// The variables that could be the missing index, each as a general name and as it is spelled
    /// at this use. Beside `nx` and `ny`, the index `c` is spelled `nc`, and beside `u.x` and `u.y`
    /// it is `u.c`.
    fn spellings(&self, context: &MutationContext) -> Vec<(String, String)> {
        let one = self.parts[0];
        let other = self.parts[1].text();
        context.spend(context.variables.len());
        let shared = one
            .text()
            .char_indices()
            .zip(other.chars())
            .find(|((_, a), b)| a != b)
            .map_or(0, |difference| difference.0.0);
        let prefix = one
            .part("field")
            .map_or(&one.text()[..shared], |field| &one.text()[..field.start() - one.start()]);
        let spelling = |variable: &Variable| {
            if one.is(Kind::Member) {
                variable
                    .is_member()
                    .then(|| (variable.name.into(), format!("{prefix}{}", variable.name)))
            } else {
                Some((
                    variable
                        .name
                        .strip_prefix(prefix)
                        .filter(|_| variable.scope.contains(&one.start()))?
                        .into(),
                    variable.name.into(),
                ))
            }
        };
        let all = context
            .variables
            .iter()
            .filter(|variable| variable.is_number() && !variable.is_constant())
            .filter_map(spelling);
        all.filter(|(_, spelled): &(String, String)| {
            self.parts.iter().all(|part| part.text() != spelled)
        })
        .take(12)
        .collect()
    }

    /// The change that adds `part` to this key.
    fn with(&self, part: String) -> Change {
        let last = self.parts[self.parts.len() - 1];
        match self.subscript {
            Some(subscript) => replacing(subscript, format!("{}[{part}]", subscript.text())),
            None => replacing(last, format!("{}, {part}", last.text())),
        }
    }
}

/// The changes that give a table's declaration one more dimension.
fn widened(context: &MutationContext, table: &Variable) -> Vec<Change> {
    let longer = |node: Node, more| replacing(node, format!("{}{more}", node.text()));
    let declarators = table.node.ancestors().take_while(|outer| outer.name() == "array_declarator");
    let mut changes: Vec<_> =
        declarators.last().map(|declarator| longer(declarator, SIZE)).into_iter().collect();
    if let Some(written) = table.holder.part("type").filter(|_| changes.is_empty()) {
        let is_own = |creation: &Node| {
            creation
                .parent()
                .and_then(|parent| parent.children().next())
                .is_some_and(|first| first.text() == table.name)
        };
        let creations =
            context.code().filter(|node| node.name() == "array_creation_expression").filter(is_own);
        changes.extend(
            [longer(written, "[]")]
                .into_iter()
                .chain(creations.map(|creation| longer(creation, SIZE))),
        );
    }
    changes
}
