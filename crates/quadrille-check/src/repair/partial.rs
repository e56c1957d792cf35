//! The edits that help without mending everything: which to try together, and which to build on.

use super::edit::Edit;
use super::patch::Gain;
use crate::budgets::repair as budgets;
use crate::test::Test;

/// So much progress is as telling as mending several tests.
const CLEAR_PROGRESS: f32 = 0.4;

/// Edits of one source that help together.
#[derive(Clone)]
pub(super) struct Partial<'a> {
    /// All their changes.
    pub(super) edit: Edit,
    /// How many they are.
    pub(super) edits: usize,
    pub(super) gain: Gain,
    /// A test that still fails.
    pub(super) left: &'a Test,
}

impl Partial<'_> {
    /// Whether it is worth tries while single edits are still waiting.
    pub(super) fn is_clear(&self) -> bool {
        self.gain.mended > 1 || self.gain.progress >= CLEAR_PROGRESS
    }

    /// Each further edit is a further chance to fit the tests by luck, even if it is cheap.
    fn merit(&self) -> f32 {
        self.gain.merit(self.edit.cost.max(0.0) / self.edits as f32 + self.edits as f32)
    }
}

/// The `partials` by merit, the best first. Of those that gain exactly the same, and so most likely do
/// the same, only the best two are kept.
pub(super) fn best_first(mut partials: Vec<Partial>) -> Vec<Partial> {
    partials.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
    let mut kept: Vec<Partial> = Vec::new();
    for partial in partials {
        if kept.iter().filter(|known| known.gain == partial.gain).count() < 2 {
            kept.push(partial);
        }
    }
    kept
}

/// A joint edit, with the number of its edits and the progress that it must exceed to be of use.
pub(super) struct Combination {
    pub(super) edit: Edit,
    pub(super) edits: usize,
    pub(super) to_beat: f32,
}

/// Each of the best `bases` together with each of the best `singles` that changes something else.
pub(super) fn combinations(bases: &[Partial], singles: &[Partial]) -> Vec<Combination> {
    let mut combinations: Vec<Combination> = Vec::new();
    for base in bases.iter().take(budgets::COMBINED_BASES) {
        for single in singles.iter().take(budgets::COMBINED_EDITS) {
            let Some(edit) = joined(&base.edit, &single.edit) else { continue };
            if combinations.iter().all(|known| known.edit.changes != edit.changes) {
                let to_beat = base.gain.progress.max(single.gain.progress);
                combinations.push(Combination { edit, edits: base.edits + 1, to_beat });
            }
        }
    }
    combinations
}

/// Every two of these edits, for faults of which neither shows while the other is there.
pub(super) fn pairs(edits: &[Edit]) -> Vec<Edit> {
    let with_later =
        |(index, one)| edits[index + 1..].iter().filter_map(move |other| joined(one, other));
    edits.iter().enumerate().flat_map(with_later).collect()
}

/// There is none if the two touch the same place.
fn joined(one: &Edit, other: &Edit) -> Option<Edit> {
    let starts_alike = (one.changes.iter())
        .any(|own| other.changes.iter().any(|change| change.range.start == own.range.start));
    let edit = Edit::new(one.cost + other.cost, [&one.changes[..], &other.changes].concat())?;
    (!starts_alike).then_some(Edit { declares: one.declares || other.declares, ..edit })
}
