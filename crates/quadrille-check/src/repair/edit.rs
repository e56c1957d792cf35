//! An edit: one small change to a program, which mutation testing calls a mutation. It consists of
//! replacements of ranges of the source text.

use std::ops::Range;

use super::operators::costs::{Cost, Operator};

/// New text for a range of the source. The range is empty only where a statement is inserted.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Change {
    pub(super) range: Range<usize>,
    pub(super) text: String,
}

#[derive(Clone)]
pub(super) struct Edit {
    /// The mutation operator that made it. An edit that comes from elsewhere has none.
    pub(super) operator: Option<Operator>,
    /// How unlikely it is to be the fix. Each unit about halves the chance.
    pub(super) cost: f32,
    /// They are in the order of the text, and do not overlap.
    pub(super) changes: Vec<Change>,
    /// Whether it changes a declaration. Its changes then compile only together, so a schema cannot
    /// put them into separate slots.
    pub(super) declares: bool,
}

impl Edit {
    /// An edit that no mutation operator made. There is none without changes, or if two of them
    /// overlap.
    pub(super) fn new(cost: f32, mut changes: Vec<Change>) -> Option<Self> {
        changes.sort_by_key(|change| (change.range.start, change.range.end));
        let are_apart = changes.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start);
        (are_apart && !changes.is_empty()).then_some(Self {
            operator: None,
            cost,
            changes,
            declares: false,
        })
    }

    /// An edit that a mutation operator offers, with a cost from the operator's row in the table.
    pub(super) fn mutation(cost: Cost, changes: Vec<Change>) -> Option<Self> {
        Some(Self { operator: Some(cost.operator), ..Self::new(cost.value, changes)? })
    }

    /// The range from the start of its first change to the end of its last.
    pub(super) fn span(&self) -> Range<usize> {
        self.changes[0].range.start..self.changes[self.changes.len() - 1].range.end
    }

    /// Returns `source` with this edit made. A line that loses all its text is removed.
    pub(super) fn apply(&self, source: &str) -> String {
        let tidy = |change: &Change| {
            let Range { start, end } = change.range;
            let before = source[..start].trim_end_matches([' ', '\t']);
            let after = source[end..].trim_start_matches([' ', '\t', '\r']);
            let touches_other = self.changes.iter().any(|other| {
                other != change
                    && (before.len()..=source.len() - after.len()).contains(&other.range.start)
            });
            let is_alone = (before.is_empty() || before.ends_with('\n')) && after.starts_with('\n');
            if change.text.is_empty() && is_alone && !touches_other {
                Change { range: before.len()..source.len() - after.len() + 1, text: String::new() }
            } else {
                change.clone()
            }
        };
        changed(source, 0..source.len(), &self.changes.iter().map(tidy).collect::<Vec<_>>())
    }
}

/// The text of `source` in `range`, with `changes` made. They must lie in that range and be in
/// order.
pub(super) fn changed<'a>(
    source: &str,
    range: Range<usize>,
    changes: impl IntoIterator<Item = &'a Change>,
) -> String {
    let mut text = String::new();
    let mut done = range.start;
    for change in changes {
        text.extend([&source[done..change.range.start], &change.text]);
        done = change.range.end;
    }
    text + &source[done..range.end]
}
