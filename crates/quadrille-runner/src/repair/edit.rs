//! A small change to a source.

use std::ops::Range;

use super::operators::costs::{Cost, Operator};

/// New text for a range of the source. Only a new statement has an empty range.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Change {
    pub(super) range: Range<usize>,
    pub(super) text: String,
}

#[derive(Clone)]
pub(super) struct Edit {
    /// The mutation operator that made it. An edit that comes from elsewhere has none.
    pub(super) operator: Option<Operator>,
    /// How unlikely it is to be the one that is needed. Each unit about halves the chance.
    pub(super) cost: f32,
    /// In the order of the text, and apart from each other.
    pub(super) changes: Vec<Change>,
    /// It changes a declaration, so its changes cannot be compiled each on its own.
    pub(super) declares: bool,
}

impl Edit {
    /// There is none if two of the changes overlap.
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

    /// From its first change to its last.
    pub(super) fn span(&self) -> Range<usize> {
        self.changes[0].range.start..self.changes[self.changes.len() - 1].range.end
    }

    /// The edited `source`. A line that has lost all its text goes too.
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

/// A `range` of `source` with `changes`, which all lie in it and are in order.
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
