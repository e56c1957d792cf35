//! Puts the edits in the order in which they are worth trying.
//!
//! An edit's own cost is adjusted by spectrum-based fault localization, which compares what failing and
//! passing runs reach, and by the lines that the tools point at.

use super::edit::Edit;
use super::queue::{Candidate, Queue};
use super::slots::{Slot, parts};
use super::subset::{Baseline, TestSubset};
use crate::place::{Confidence, Place};
use crate::source::SourceLanguage;
use crate::syntax::Syntax;

/// What is known about where the fault is.
pub(super) struct Ranking<'a> {
    pub(super) syntax: &'a Syntax,
    pub(super) slots: &'a [Slot],
    pub(super) subset: &'a TestSubset<'a>,
    pub(super) hints: &'a [Place],
    /// The subset was run on a schema, so its coverage is in slots and not in lines.
    pub(super) has_schema: bool,
}

impl Ranking<'_> {
    pub(super) fn queue(&self, edits: Vec<Edit>) -> Queue {
        let penalties: Vec<_> = (0..self.slots.len()).map(|slot| self.penalty(slot)).collect();
        let least = penalties.iter().flatten().copied().fold(f32::MAX, f32::min);
        let line_ends: Vec<_> = self.syntax.text.match_indices('\n').map(|(at, _)| at).collect();
        let line_at = |offset: usize| 1 + line_ends.partition_point(|&end| end < offset);
        let candidate = |mut edit: Edit| {
            let changed: Vec<_> =
                parts(self.slots, &edit).into_iter().flatten().map(|(slot, _)| slot).collect();
            // An edit of what the failing run never reached cannot mend it.
            if !changed.is_empty() {
                edit.cost +=
                    changed.iter().filter_map(|&slot| penalties[slot]).reduce(f32::min)? - least;
            }
            let lines = edit.changes.iter().map(|change| line_at(change.range.start));
            edit.cost -= lines.map(|line| self.bonus(line, edit.declares)).fold(0.0, f32::max);
            Some(self.candidate(edit, if self.has_schema { changed } else { Vec::new() }))
        };
        Queue::new(edits.into_iter().filter_map(candidate).collect(), self.syntax.language)
    }

    /// An edit that is slow to try, since it is large or needs its own compilation, waits longer.
    fn candidate(&self, edit: Edit, slots: Vec<usize>) -> Candidate {
        let new_bytes: usize = edit.changes.iter().map(|change| change.text.len()).sum();
        let copied_bytes: usize = slots.iter().map(|&slot| self.slots[slot].range.len() + 32).sum();
        let bytes = new_bytes + copied_bytes;
        let delay = match self.syntax.language {
            _ if !self.has_schema => 0.0,
            SourceLanguage::Cpp if slots.is_empty() => 4.0,
            _ if slots.is_empty() => 2.5,
            _ => (bytes as f32 / 400.0).log2().max(0.0) / 2.0,
        };
        Candidate { priority: edit.cost + delay, edit, slots, bytes }
    }

    /// How much the coverage speaks against a slot. There is none if the first failing test missed it.
    fn penalty(&self, slot: usize) -> Option<f32> {
        let TestSubset { failing, passing, .. } = self.subset;
        if failing.first().is_none_or(|first| first.coverage.is_empty()) {
            return Some(0.0);
        }
        let location = if self.has_schema { slot } else { self.slots[slot].line };
        let reaches = |baseline: &&Baseline| baseline.coverage.contains(&location);
        failing.first().filter(reaches)?;
        let share = |runs: &[Baseline]| {
            runs.iter().filter(reaches).count() as f32 / runs.len().max(1) as f32
        };
        // What some failing test misses is unlikely, and what every passing test reaches a little less likely.
        Some(if share(failing) < 1.0 { 3.0 } else { 0.0 } + 1.5 * share(passing))
    }

    /// How much the tools speak for an edit in a line.
    fn bonus(&self, line: usize, declares: bool) -> f32 {
        let weight = |place: &Place| match (place.line.abs_diff(line), place.confidence) {
            (0, _) if declares => 4.0,
            (0, Confidence::Possible) => 1.0,
            (0, _) => 2.0,
            (1..=3, _) => 0.7,
            _ => 0.0,
        };
        self.hints.iter().map(weight).fold(0.0, f32::max)
    }
}
