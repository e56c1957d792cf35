//! Beam search: breadth-first search in which each depth keeps only its most promising boards.
//!
//! The *width* is how many it keeps. An [`Evaluator`] scores each move before it is made, so only
//! the moves that are kept cost a copy of their board.

use xxhash_rust::xxh3::xxh3_64;

use crate::control::Stopped;
use crate::grid::Direction;
use crate::platform::cpu::{prefetch, with_best_instructions};
use crate::sliding::monitor::Monitor;
use crate::sliding::pattern::BATCH;

/// The search gives up after this many depths without a new best board.
const PATIENCE: usize = 120;

/// What one search may do.
#[derive(Clone, Copy)]
pub(crate) struct BeamOptions<'a> {
    pub(crate) width: usize,
    /// Only a solution of fewer moves is of use.
    pub(crate) shortest: usize,
    /// Different seeds break ties differently.
    pub(crate) seed: usize,
    pub(crate) monitor: Monitor<'a>,
}

/// A move that is scored but not yet made.
#[derive(Clone, Copy)]
pub(super) struct Candidate<Extra> {
    pub(super) hash: u64,
    /// Lower is better, and 0 is the goal.
    pub(super) score: u32,
    /// The parent's index, and below it the move in [`Evaluator::MOVE_BITS`] bits.
    pub(super) step: u32,
    /// Where the gap is afterwards.
    pub(super) gap: u16,
    pub(super) extra: Extra,
}

impl<Extra> Candidate<Extra> {
    #[inline(always)]
    pub(super) fn with<Other>(&self, extra: Other) -> Candidate<Other> {
        Candidate { hash: self.hash, score: self.score, step: self.step, gap: self.gap, extra }
    }
}

/// The evaluation function of a beam, with the representation of a board that it needs.
pub(super) trait Evaluator {
    type Node: Copy;
    /// Results from scoring a move, which are kept so that making the move need not compute them
    /// again.
    type Extra: Copy;

    /// How strongly the beam is spread over the gap's cells, from 0 to 256. A board's score is
    /// lowered by this many 256ths of the best score among the boards with the gap in the same
    /// cell.
    const DIVERSITY: u32;

    /// How many bits name a move. By default a move is the index of its direction.
    const MOVE_BITS: u32 = 2;

    /// The gap's cell is below this power of two.
    const CELLS: usize = 128;

    /// How many nodes are expanded between two looks at the clock.
    const NODES_BETWEEN_CHECKS: usize = 64 * BATCH;

    /// Whether the table of recent boards takes only those that the beam keeps, and not all that it
    /// scores. Where a node has many moves, the others would flush the table within a few depths.
    const REMEMBERS_ONLY_KEPT: bool = false;

    /// Called before the nodes of each depth are expanded.
    fn begin_layer(&mut self) {}

    /// The steps of the gap that `moves` from the root stand for.
    fn steps(&self, moves: impl Iterator<Item = usize>) -> Vec<Direction> {
        moves.map(|way| Direction::ALL[way]).collect()
    }

    /// Adds to `out` the moves from `nodes` after which the goal may still be within `moves_left`.
    /// The first of `nodes` has the index `first` in its layer.
    fn expand(
        &mut self,
        nodes: &[Self::Node],
        first: usize,
        moves_left: usize,
        out: &mut Vec<Candidate<Self::Extra>>,
    );

    /// Turns `child`, a copy of `parent`, into the node after the move.
    fn apply(
        &mut self,
        parent: &Self::Node,
        child: &mut Self::Node,
        candidate: &Candidate<Self::Extra>,
    );
}

/// The way to the goal, or else to the best board that was seen.
pub(super) struct BestPath {
    pub(super) moves: Vec<Direction>,
    is_solution: bool,
}

impl BestPath {
    pub(super) fn solution(self) -> Option<Vec<Direction>> {
        self.is_solution.then_some(self.moves)
    }
}

/// The Zobrist key of a tile on a cell. A board's hash changes by two such keys with each move.
pub(super) fn hash_key(tile: usize, cell: usize, seed: usize) -> u64 {
    xxh3_64(bytemuck::bytes_of(&[tile, cell, seed]))
}

/// Looks for a solution of fewer than `shortest` moves, from a board that is not solved.
pub(super) fn search<G: Evaluator>(
    mut evaluator: G,
    root: G::Node,
    BeamOptions { width, shortest, monitor, .. }: BeamOptions,
) -> Result<BestPath, Stopped> {
    let (mut layer, mut next_layer) = (vec![root], Vec::new());
    let mut candidates = Vec::new();
    let mut scores = Vec::new();
    let mut discounts = vec![0; G::CELLS];
    // A hash table of recent boards. On a collision the later board replaces the earlier one.
    let least_entries =
        if G::REMEMBERS_ONLY_KEPT { (16 * width).max(1 << 14) } else { (8 * width).max(1 << 12) };
    let mut seen = vec![0u32; least_entries.next_power_of_two()];
    let mut steps: Vec<Vec<u32>> = Vec::new();
    // The best score so far, with its depth and step.
    let mut best = (u32::MAX, 0, 0);
    while !layer.is_empty()
        && best.0 > 0
        && steps.len() + 1 < shortest
        && steps.len() < best.1 + PATIENCE
    {
        candidates.clear();
        evaluator.begin_layer();
        let moves_left = shortest - steps.len() - 2;
        for (index, nodes) in layer.chunks(G::NODES_BETWEEN_CHECKS).enumerate() {
            monitor.check()?;
            let mut generated = 0;
            with_best_instructions(
                #[inline(always)]
                || {
                    for (nodes, first) in
                        nodes.chunks(BATCH).zip((index * G::NODES_BETWEEN_CHECKS..).step_by(BATCH))
                    {
                        let old = candidates.len();
                        evaluator.expand(nodes, first, moves_left, &mut candidates);
                        generated += candidates.len() - old;
                        drop_seen(&mut candidates, old, &mut seen, !G::REMEMBERS_ONLY_KEPT);
                    }
                },
            );
            monitor.count(generated as u64);
        }
        if let Some(leader) = candidates.iter().min_by_key(|candidate| candidate.score) {
            best = best.min((leader.score, steps.len(), leader.step));
        }
        keep_best::<G>(&mut candidates, width, &mut discounts, &mut scores);
        if G::REMEMBERS_ONLY_KEPT {
            drop_seen(&mut candidates, 0, &mut seen, true);
        }
        next_layer.clear();
        with_best_instructions(
            #[inline(always)]
            || {
                for candidate in &candidates {
                    let parent = &layer[(candidate.step >> G::MOVE_BITS) as usize];
                    next_layer.extend_from_slice(std::slice::from_ref(parent));
                    let child = next_layer.last_mut().expect("it was just pushed");
                    evaluator.apply(parent, child, candidate);
                }
            },
        );
        steps.push(candidates.iter().map(|candidate| candidate.step).collect());
        std::mem::swap(&mut layer, &mut next_layer);
    }

    let (score, depth, mut step) = best;
    let mut path = Vec::new();
    if score != u32::MAX {
        path.push(step);
    }
    for layer in steps[..depth].iter().rev() {
        step = layer[(step >> G::MOVE_BITS) as usize];
        path.push(step);
    }
    let moves = path.into_iter().rev().map(|step| step as usize % (1 << G::MOVE_BITS));
    Ok(BestPath { moves: evaluator.steps(moves), is_solution: score == 0 })
}

/// Drops the candidates from index `old` on that were seen lately, and enters the others
/// in `seen` if it `remembers`.
#[inline(always)]
fn drop_seen<Extra: Copy>(
    candidates: &mut Vec<Candidate<Extra>>,
    old: usize,
    seen: &mut [u32],
    remembers: bool,
) {
    let mask = seen.len() - 1;
    candidates[old..].iter().for_each(|candidate| prefetch(&seen[candidate.hash as usize & mask]));
    let mut kept = old;
    for index in old..candidates.len() {
        let candidate = candidates[index];
        let tag = (candidate.hash >> 32) as u32;
        candidates[kept] = candidate;
        let entry = &mut seen[candidate.hash as usize & mask];
        kept += usize::from(*entry != tag);
        if remembers {
            *entry = tag;
        }
    }
    candidates.truncate(kept);
}

/// Keeps about the best `width` candidates. They stay in their order, so that their parents are
/// read in order too. `discounts` and `keys` are scratch space.
fn keep_best<G: Evaluator>(
    candidates: &mut Vec<Candidate<G::Extra>>,
    width: usize,
    discounts: &mut [u32],
    keys: &mut Vec<u64>,
) {
    if candidates.len() <= width {
        return;
    }
    // Each board is compared partly with the best one that has its gap in the same cell. Otherwise
    // the whole beam crowds into one corner of the board, and never crosses it to work on another.
    let discounts = &mut discounts[..G::CELLS];
    if G::DIVERSITY > 0 {
        discounts.fill(u32::MAX);
        for candidate in candidates.iter() {
            let least = &mut discounts[usize::from(candidate.gap) % G::CELLS];
            *least = candidate.score.min(*least);
        }
        for least in discounts.iter_mut() {
            *least = (u64::from(*least) * u64::from(G::DIVERSITY) / 256) as u32;
        }
    }
    // The hash breaks ties, which keeps the beam varied. The cut-off is estimated from a sample.
    let key = |candidate: &Candidate<G::Extra>| {
        u64::from(candidate.score - discounts[usize::from(candidate.gap) % G::CELLS]) << 32
            | candidate.hash >> 32
    };
    keys.clear();
    keys.extend(candidates.iter().step_by(candidates.len().div_ceil(2048)).map(key));
    let rank = keys.len() * width / candidates.len();
    let cut_off = *keys.select_nth_unstable(rank).1;
    let mut kept = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        candidates[kept] = candidate;
        kept += usize::from(key(&candidate) <= cut_off);
    }
    candidates.truncate(kept);
}
