//! The edits that are waiting for their try, in batches that are each compiled once.

use std::collections::VecDeque;

use super::edit::Edit;
use crate::source::SourceLanguage;

/// An edit in the queue.
#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) edit: Edit,
    /// The slots that it changes in a schema. Without any, it is compiled on its own.
    pub(super) slots: Vec<usize>,
    /// What it adds to a schema.
    pub(super) bytes: usize,
    /// Its cost, and more if it is slow to try. The lowest comes first.
    pub(super) priority: f32,
}

/// The batches in the order in which they are tried. Each is one schema, or one edit on its own.
pub(super) struct Queue {
    pub(super) batches: VecDeque<Vec<Candidate>>,
    language: SourceLanguage,
}

impl Queue {
    pub(super) fn new(mut candidates: Vec<Candidate>, language: SourceLanguage) -> Self {
        // A method of Java has at most 64 kB of code. Each compilation of C++ has a high price.
        let most_bytes = if language == SourceLanguage::Cpp { 120_000 } else { 70_000 };
        candidates.sort_by(|one, other| one.priority.total_cmp(&other.priority));
        let mut batches = VecDeque::<Vec<Candidate>>::new();
        let mut schemata = 0;
        let mut open_schema = 0;
        let mut room = 0usize;
        for candidate in candidates {
            if candidate.slots.is_empty() {
                batches.push_back(vec![candidate]);
                continue;
            }
            if room == 0 {
                // The first are small, since they are the likeliest to end the search.
                schemata += 1;
                room = most_bytes * schemata.min(4) / 4;
                open_schema = batches.len();
                batches.push_back(Vec::new());
            }
            room = room.saturating_sub(candidate.bytes);
            batches[open_schema].push(candidate);
        }
        Self { batches, language }
    }

    /// The `count` likeliest edits that fit into a schema.
    pub(super) fn likeliest(&self, count: usize) -> Vec<Edit> {
        let in_schemata = self.batches.iter().flatten().filter(|each| !each.slots.is_empty());
        in_schemata.take(count).map(|candidate| candidate.edit.clone()).collect()
    }

    /// A queue of those candidates for which `bonus` has one, which is taken off their priority.
    pub(super) fn narrowed(&self, bonus: impl Fn(&Candidate) -> Option<f32>) -> Self {
        let favoured = |candidate: &Candidate| {
            Some(Candidate {
                priority: candidate.priority - bonus(candidate)?,
                ..candidate.clone()
            })
        };
        Self::new(self.batches.iter().flatten().filter_map(favoured).collect(), self.language)
    }
}
