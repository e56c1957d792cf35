//! Beam search: breadth-first, but each depth keeps only its most promising boards.

use xxhash_rust::xxh3::xxh3_64;

use crate::grid::Direction;
use crate::platform::cpu::{prefetch, with_best_instructions};
use crate::sliding::pattern::BATCH;
use crate::sliding::watch::{Stopped, Watch};

/// The search gives up after this many depths without a new best board.
const PATIENCE: usize = 120;

/// What one search may do.
#[derive(Clone, Copy)]
pub(super) struct Beam<'a> {
    pub(super) width: usize,
    /// Only a solution of fewer moves is of use.
    pub(super) shortest: usize,
    /// Different styles break ties differently.
    pub(super) style: usize,
    pub(super) watch: Watch<'a>,
}

/// A move that is scored but not yet made.
#[derive(Clone, Copy)]
pub(super) struct Candidate<Extra> {
    pub(super) hash: u64,
    /// Lower is better, and 0 is the goal.
    pub(super) score: u32,
    /// The parent's index times 4, plus the direction's.
    pub(super) step: u32,
    /// Where the gap is afterwards.
    pub(super) gap: u8,
    pub(super) extra: Extra,
}

impl<Extra> Candidate<Extra> {
    #[inline(always)]
    pub(super) fn with<Other>(&self, extra: Other) -> Candidate<Other> {
        Candidate { hash: self.hash, score: self.score, step: self.step, gap: self.gap, extra }
    }
}

/// Judges boards for a beam.
pub(super) trait Guide {
    type Node: Copy;
    /// What scoring a move worked out that making it can use.
    type Extra: Copy;

    /// How far a board is judged against others with the gap in the same cell, from 0 to 256.
    const LENIENCY: u32;

    /// Adds the moves from `nodes`, whose indices start at `first`, after which the goal may still
    /// be within `moves_left`.
    fn expand(
        &mut self,
        nodes: &[Self::Node],
        first: usize,
        moves_left: usize,
        out: &mut Vec<Candidate<Self::Extra>>,
    );

    /// Turns `child`, a copy of `parent`, into the node after the move.
    fn apply(
        &self,
        parent: &Self::Node,
        child: &mut Self::Node,
        candidate: &Candidate<Self::Extra>,
    );
}

/// The way to the goal, or else to the best board that was seen.
pub(super) struct Found {
    pub(super) moves: Vec<Direction>,
    is_solution: bool,
}

impl Found {
    pub(super) fn solution(self) -> Option<Vec<Direction>> {
        self.is_solution.then_some(self.moves)
    }
}

/// A random word for a tile on a cell. A board's hash changes by two of these with each move.
pub(super) fn hash_key(tile: usize, cell: usize, style: usize) -> u64 {
    xxh3_64(bytemuck::bytes_of(&[tile, cell, style]))
}

/// Looks for a solution of fewer than `shortest` moves, from a board that is not solved.
pub(super) fn search<G: Guide>(
    mut guide: G,
    root: G::Node,
    Beam { width, shortest, watch, .. }: Beam,
) -> Result<Found, Stopped> {
    let (mut layer, mut next_layer) = (vec![root], Vec::new());
    let (mut candidates, mut scores) = (Vec::new(), Vec::new());
    // Recent boards. A later one simply takes an earlier one's place.
    let mut seen = vec![0u32; (8 * width).next_power_of_two().max(4096)];
    let mut steps: Vec<Vec<u32>> = Vec::new();
    // The best score so far, with its depth and step.
    let mut best = (u32::MAX, 0, 0);
    while !layer.is_empty()
        && best.0 > 0
        && steps.len() + 1 < shortest
        && steps.len() < best.1 + PATIENCE
    {
        candidates.clear();
        let moves_left = shortest - steps.len() - 2;
        for (index, nodes) in layer.chunks(64 * BATCH).enumerate() {
            watch.check()?;
            let mut generated = 0;
            with_best_instructions(
                #[inline(always)]
                || {
                    for (nodes, first) in
                        nodes.chunks(BATCH).zip((index * 64 * BATCH..).step_by(BATCH))
                    {
                        let old = candidates.len();
                        guide.expand(nodes, first, moves_left, &mut candidates);
                        generated += candidates.len() - old;
                        drop_seen(&mut candidates, old, &mut seen);
                    }
                },
            );
            watch.count(generated as u64);
        }
        if let Some(leader) = candidates.iter().min_by_key(|candidate| candidate.score) {
            best = best.min((leader.score, steps.len(), leader.step));
        }
        keep_best(&mut candidates, width, G::LENIENCY, &mut scores);
        next_layer.clear();
        with_best_instructions(
            #[inline(always)]
            || {
                for candidate in &candidates {
                    let parent = &layer[candidate.step as usize / 4];
                    next_layer.extend_from_slice(std::slice::from_ref(parent));
                    let child = next_layer.last_mut().expect("it was just pushed");
                    guide.apply(parent, child, candidate);
                }
            },
        );
        steps.push(candidates.iter().map(|candidate| candidate.step).collect());
        std::mem::swap(&mut layer, &mut next_layer);
    }

    let (score, depth, mut step) = best;
    let mut moves =
        Vec::from_iter((score != u32::MAX).then_some(Direction::ALL[step as usize % 4]));
    for layer in steps[..depth].iter().rev() {
        step = layer[step as usize / 4];
        moves.push(Direction::ALL[step as usize % 4]);
    }
    moves.reverse();
    Ok(Found { moves, is_solution: score == 0 })
}

/// Drops those from index `old` on that were seen lately, and remembers the others.
#[inline(always)]
fn drop_seen<Extra: Copy>(candidates: &mut Vec<Candidate<Extra>>, old: usize, seen: &mut [u32]) {
    let mask = seen.len() - 1;
    candidates[old..].iter().for_each(|candidate| prefetch(&seen[candidate.hash as usize & mask]));
    let mut kept = old;
    for index in old..candidates.len() {
        let candidate = candidates[index];
        let tag = (candidate.hash >> 32) as u32;
        candidates[kept] = candidate;
        kept +=
            usize::from(std::mem::replace(&mut seen[candidate.hash as usize & mask], tag) != tag);
    }
    candidates.truncate(kept);
}

/// Keeps the best `width`, in their order, so that their parents are read in order too.
fn keep_best<Extra: Copy>(
    candidates: &mut Vec<Candidate<Extra>>,
    width: usize,
    leniency: u32,
    keys: &mut Vec<u64>,
) {
    if candidates.len() <= width {
        return;
    }
    // A board is judged partly against the best with its gap in the same cell. Otherwise the whole
    // beam crowds into one corner and never crosses the board to mend another.
    let mut allowance = [u32::MAX; 256];
    for candidate in candidates.iter().filter(|_| leniency > 0) {
        let least = &mut allowance[usize::from(candidate.gap)];
        *least = candidate.score.min(*least);
    }
    let allowance = allowance.map(|least| (u64::from(least) * u64::from(leniency) / 256) as u32);
    // Ties fall by hash, which keeps the beam varied. A sample tells the cut-off well enough.
    let key = |candidate: &Candidate<Extra>| {
        u64::from(candidate.score - allowance[usize::from(candidate.gap)]) << 32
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
