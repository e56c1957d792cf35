//! A beam search whose depth is the number of moves in the task's metric.

use super::variant_score::{Scorer, Summary};
use crate::grid::Direction;
use crate::sliding::rules::metric::Metric;
use crate::sliding::rules::variant::Task;
use crate::sliding::watch::{Stopped, Watch};

/// A move is its parent's index, and below that the gap's cell in this many bits.
const CELL_BITS: u32 = 10;

pub(crate) const MOST_CELLS: usize = 1 << CELL_BITS;

/// The search gives up after this many depths without a new best board.
const PATIENCE: usize = 100;

/// How much is forgiven of the best score with the gap in the same cell. Chosen on random boards.
const LENIENCY: f64 = 0.65;

const NODES_BETWEEN_CHECKS: usize = 256;

/// The most bytes for the boards of one depth, and for the moves of all depths.
const MOST_BYTES: usize = 48 << 20;

/// The widest beam that has room, if it goes about so deep.
pub(crate) fn widest(task: &Task, depth: usize) -> usize {
    (MOST_BYTES / (4 * depth.max(task.kinds.len()).max(64))).max(1)
}

/// The boards of one depth.
#[derive(Default)]
struct Layer {
    /// Each with the ways that its next move may not take, as bits.
    nodes: Vec<(Summary, u8)>,
    layouts: Vec<u16>,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// It is 0 at the goal alone.
    score: i32,
    /// Half of the hash, which also breaks ties.
    tag: u32,
    chosen: u32,
}

impl Candidate {
    fn stop(&self) -> usize {
        self.chosen as usize % MOST_CELLS
    }
}

pub(crate) struct Beam<'a> {
    task: &'a Task,
    scorer: Scorer,
    neighbours: Vec<[Option<usize>; 4]>,
    width: usize,
    /// Recent boards. A later one simply takes an earlier one's place.
    seen: Vec<u32>,
}

impl<'a> Beam<'a> {
    pub(crate) fn new(task: &'a Task, width: usize, seed: u64) -> Self {
        let (scorer, neighbours) = (Scorer::new(task, seed), task.position.frame.neighbours());
        let seen = vec![0; (16 * width).next_power_of_two().max(1 << 14)];
        Self { task, scorer, neighbours, width, seen }
    }

    /// The way to the goal in fewer than `shortest` moves, or else to the best board that was seen.
    pub(crate) fn search(
        mut self,
        shortest: usize,
        watch: Watch,
    ) -> Result<Vec<Direction>, Stopped> {
        let (root, layouts) = self.scorer.root(&self.task.position);
        let (mut layer, mut next) = (Layer { nodes: vec![(root, 0)], layouts }, Layer::default());
        let (mut history, mut candidates) = (Vec::<Vec<u32>>::new(), Vec::new());
        // The best rank so far, with its depth and its index there.
        let mut best = (i32::MAX, 0, 0);
        while best.0 > 0 && history.len() + 1 < shortest && history.len() < best.1 + PATIENCE {
            self.choose(&layer, &mut candidates, watch)?;
            let Some(leader) = (0..candidates.len()).min_by_key(|&at| candidates[at].score) else {
                break;
            };
            history.push(candidates.iter().map(|it| it.chosen).collect());
            if candidates[leader].score < best.0 {
                best = (candidates[leader].score, history.len(), leader);
            }
            self.advance(&layer, &candidates, &mut next);
            std::mem::swap(&mut layer, &mut next);
        }
        let (_, depth, mut index) = best;
        let stops = Vec::from_iter(history[..depth].iter().rev().map(|moves| {
            let chosen = moves[index] as usize;
            index = chosen >> CELL_BITS;
            chosen % MOST_CELLS
        }));
        Ok(self.task.steps_through(stops.into_iter().rev()))
    }

    /// Fills `candidates` with the best moves from `layer` to boards that are new.
    fn choose(
        &mut self,
        layer: &Layer,
        candidates: &mut Vec<Candidate>,
        watch: Watch,
    ) -> Result<(), Stopped> {
        let longest_run = if self.task.metric == Metric::Multi { usize::MAX } else { 1 };
        let mut scratch = vec![0; 2 * self.neighbours.len()];
        let mut generated = 0;
        candidates.clear();
        let boards = layer.nodes.iter().zip(layer.layouts.chunks_exact(scratch.len()));
        for (parent, (&(start, barred), layout)) in boards.enumerate() {
            if parent % NODES_BETWEEN_CHECKS == 0 {
                watch.count(std::mem::take(&mut generated));
                watch.check()?;
            }
            let is_open = |&way: &usize| {
                barred >> way & 1 == 0 && self.neighbours[usize::from(start.gap)][way].is_some()
            };
            for way in (0..4).filter(is_open) {
                let mut summary = start;
                scratch.copy_from_slice(layout);
                for _ in 0..longest_run {
                    let Some(from) = self.neighbours[usize::from(summary.gap)][way] else { break };
                    self.scorer.slide(&mut summary, &mut scratch, from, way / 2);
                    generated += 1;
                    let score = if summary.hash == 0 { 0 } else { summary.score.max(1) };
                    let tag = (summary.hash >> 32) as u32;
                    if self.seen[tag as usize & (self.seen.len() - 1)] != !tag {
                        candidates.push(Candidate {
                            score,
                            tag,
                            chosen: (parent << CELL_BITS | from) as u32,
                        });
                    }
                }
            }
        }
        watch.count(generated);
        self.keep_best(candidates);
        Ok(())
    }

    /// Keeps the best, once each. A board is judged partly against the best with its gap in the same
    /// cell, or else the whole beam would crowd into one corner and never leave to mend another.
    fn keep_best(&mut self, candidates: &mut Vec<Candidate>) {
        let mut least = vec![i32::MAX; self.neighbours.len()];
        for candidate in &*candidates {
            least[candidate.stop()] = candidate.score.min(least[candidate.stop()]);
        }
        least.iter_mut().for_each(|score| *score = (f64::from(*score) * LENIENCY) as i32);
        let rank =
            |it: &Candidate| i64::from(it.score - least[it.stop()]) << 32 | i64::from(it.tag);
        if candidates.len() > self.width {
            candidates.select_nth_unstable_by_key(self.width, rank);
            candidates.truncate(self.width);
        }
        let mask = self.seen.len() - 1;
        candidates.retain(|it| {
            std::mem::replace(&mut self.seen[it.tag as usize & mask], !it.tag) != !it.tag
        });
    }

    /// Makes the moves of `candidates`.
    fn advance(&self, layer: &Layer, candidates: &[Candidate], next: &mut Layer) {
        let (size, width) = (2 * self.neighbours.len(), self.task.position.frame.width);
        next.nodes.clear();
        next.layouts.clear();
        for &Candidate { chosen, .. } in candidates {
            let (parent, stop) = (chosen as usize >> CELL_BITS, chosen as usize % MOST_CELLS);
            let (mut summary, start) = (layer.nodes[parent].0, next.layouts.len());
            next.layouts.extend_from_slice(&layer.layouts[parent * size..][..size]);
            let gap = usize::from(summary.gap);
            let way = 2 * usize::from(gap.abs_diff(stop) < width) + usize::from(stop > gap);
            while usize::from(summary.gap) != stop {
                let from =
                    self.neighbours[usize::from(summary.gap)][way].expect("the stop is ahead");
                self.scorer.slide(&mut summary, &mut next.layouts[start..], from, way / 2);
            }
            let barred = 1 << (way ^ 1) | u8::from(self.task.metric == Metric::Multi) << way;
            next.nodes.push((summary, barred));
        }
    }
}
