//! Beam search in a window: finds the path of a few dozen moves that gains most.
//!
//! It is separate from the beam on whole boards because it runs thousands of times for one board.
//! It has no goal, reuses its memory, and keeps each path in a single integer.

use super::window::{MIDDLE, STEPS, Tiles, WALL, WINDOW_CELLS, Window};
use crate::grid::Direction;
use crate::platform::cpu::with_best_instructions;
use crate::sliding::beam::search::hash_key;

/// The most moves of a path.
pub(super) const HORIZON: usize = 64;

/// The rank of a move that is illegal or leads nowhere new.
const PRUNED: i32 = -WALL / 2;

#[derive(Clone, Copy)]
pub(super) struct Path {
    /// Two bits a move, the last one lowest.
    ways: u128,
    hash: u64,
    pub(super) gain: i32,
    length: u8,
    gap: u8,
}

impl Path {
    pub(super) fn moves(self) -> impl ExactSizeIterator<Item = Direction> {
        (0..self.length).rev().map(move |at| Direction::ALL[(self.ways >> (2 * at)) as usize % 4])
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Node {
    tiles: Tiles,
    path: Path,
}

/// The memory of a beam, which is used again from window to window.
pub(super) struct Lookahead {
    layers: [Vec<Node>; 2],
    /// For each node's four moves: the path's gain so far, and its rank, which adds the value of
    /// ending there.
    gains: Vec<i32>,
    ranks: Vec<i32>,
    chosen: Vec<u32>,
    /// A hash table of recent boards. On a collision the later board replaces the earlier one.
    seen: Vec<u32>,
    /// A board's hash is the sum of each tile's key times the number of its window cell.
    keys: [u64; WINDOW_CELLS],
    /// How many moves it has tried.
    pub(super) nodes: u64,
}

impl Lookahead {
    pub(super) fn new(seed: usize) -> Self {
        let keys = std::array::from_fn(|tile| hash_key(tile, 0, seed));
        let (layers, gains, ranks, chosen, seen) = Default::default();
        Self { layers, gains, ranks, chosen, seen, keys, nodes: 0 }
    }

    /// The best path of `depth` moves, and the best of any length. Neither begins by undoing
    /// `last`.
    ///
    /// With `IS_WEIGHTED`, the beam counts the tiles' weights and their conflicts, and visits no
    /// board twice.
    pub(super) fn search<const IS_WEIGHTED: bool>(
        &mut self,
        window: &Window,
        last: Option<Direction>,
        (width, depth): (usize, usize),
    ) -> [Path; 2] {
        // 4 is no direction, so without a last move no first move is forbidden.
        let last = last.map_or(4, |way| way as u8);
        let path = Path { ways: 0, hash: self.keys[0], gain: 0, length: 0, gap: MIDDLE };
        let root = Node { tiles: std::array::from_fn(|window_cell| window_cell as u8), path };
        for layer in &mut self.layers {
            layer.resize(layer.len().max(2 * width + 2), root);
        }
        self.layers[0][0] = root;
        self.seen.clear();
        self.seen.resize(if IS_WEIGHTED { (16 * width).next_power_of_two() } else { 0 }, 0);
        with_best_instructions(
            #[inline(always)]
            || {
                let mut count = 1;
                let mut best = path;
                for _ in 0..depth.min(HORIZON) {
                    self.rank::<IS_WEIGHTED>(window, count, last);
                    match self.choose(width) {
                        0 => break,
                        chosen => count = chosen,
                    }
                    self.advance::<IS_WEIGHTED>(window, count);
                    if IS_WEIGHTED {
                        best = self
                            .paths(count)
                            .fold(best, |a, b| if b.gain > a.gain { b } else { a });
                    }
                }
                let worth = |path: &Path| path.gain + window.end_values[usize::from(path.gap)];
                [self.paths(count).max_by_key(worth).expect("there is the root"), best]
            },
        )
    }

    #[inline(always)]
    fn paths(&self, count: usize) -> impl Iterator<Item = Path> {
        self.layers[0][..count].iter().map(|node| node.path)
    }

    #[inline(always)]
    fn rank<const IS_WEIGHTED: bool>(&mut self, window: &Window, count: usize, last: u8) {
        self.gains.resize(4 * count, 0);
        self.ranks.resize(4 * count, 0);
        self.nodes += 3 * count as u64;
        let mut leaders = [PRUNED; WINDOW_CELLS];
        let outputs = self.gains.chunks_exact_mut(4).zip(self.ranks.chunks_exact_mut(4));
        for (Node { tiles, path }, (gains, ranks)) in self.layers[0].iter().zip(outputs) {
            let back = usize::from(if path.length == 0 { last } else { path.ways as u8 % 4 } ^ 1);
            let steps = [
                window.gain::<0, IS_WEIGHTED>(tiles, path.gap),
                window.gain::<1, IS_WEIGHTED>(tiles, path.gap),
                window.gain::<2, IS_WEIGHTED>(tiles, path.gap),
                window.gain::<3, IS_WEIGHTED>(tiles, path.gap),
            ];
            for way in 0..4 {
                let next = usize::from(path.gap.wrapping_add(STEPS[way]));
                gains[way] = path.gain + steps[way];
                let mut is_pruned = (way == back) | (steps[way] == -WALL);
                if IS_WEIGHTED && !is_pruned {
                    let hash = moved(path, key(&self.keys, window, tiles[next]), way);
                    let at = (hash >> 40) as usize & (self.seen.len() - 1);
                    let tag = hash as u32;
                    is_pruned = std::mem::replace(&mut self.seen[at], tag) == tag;
                }
                ranks[way] = if is_pruned { PRUNED } else { gains[way] + window.end_values[next] };
                if IS_WEIGHTED {
                    leaders[next] = leaders[next].max(ranks[way]);
                }
            }
        }
        if IS_WEIGHTED {
            // Each path is compared partly with the best one that ends on the same cell, which
            // spreads the beam.
            for (node, ranks) in self.layers[0].iter().zip(self.ranks.chunks_exact_mut(4)) {
                for (rank, step) in ranks.iter_mut().zip(STEPS) {
                    let leader = leaders[usize::from(node.path.gap.wrapping_add(step))];
                    *rank -= if *rank == PRUNED { 0 } else { leader / 16 * 5 };
                }
            }
        }
    }

    /// Lists the moves of the best ranks, about `width` of them, and tells how many those are.
    #[inline(always)]
    fn choose(&mut self, width: usize) -> usize {
        let (mut least, mut most) = (i32::MAX, PRUNED);
        for &rank in &self.ranks {
            (least, most) =
                (least.min(if rank == PRUNED { i32::MAX } else { rank }), most.max(rank));
        }
        // Find the cut-off by bisection, since vector instructions count many ranks at a time.
        while least < most {
            let middle = least + (most - least + 1) / 2;
            let count =
                self.ranks.iter().map(|&rank| u32::from(rank >= middle)).sum::<u32>() as usize;
            match count {
                _ if count < width => most = middle - 1,
                _ if count > width + width / 4 => least = middle,
                _ => (least, most) = (middle, middle),
            }
        }
        self.chosen.resize(self.ranks.len(), 0);
        let mut count = 0;
        for (step, &rank) in (0..).zip(&self.ranks) {
            self.chosen[count] = step;
            count += usize::from(rank >= least);
        }
        count.min(2 * width + 2)
    }

    #[inline(always)]
    fn advance<const IS_WEIGHTED: bool>(&mut self, window: &Window, count: usize) {
        let [parents, children] = &mut self.layers;
        for (child, &step) in children.iter_mut().zip(&self.chosen[..count]) {
            let Node { tiles, path } = &parents[step as usize / 4];
            let way = step as usize % 4;
            let gap = path.gap.wrapping_add(STEPS[way]);
            let tile = tiles[usize::from(gap)];
            child.tiles = *tiles;
            child.tiles[usize::from(path.gap)] = tile;
            child.path = Path {
                ways: path.ways << 2 | way as u128,
                hash: if IS_WEIGHTED { moved(path, key(&self.keys, window, tile), way) } else { 0 },
                gain: self.gains[step as usize],
                length: path.length + 1,
                gap,
            };
        }
        self.layers.swap(0, 1);
    }
}

/// Tiles without weight are all alike.
#[inline(always)]
fn key(keys: &[u64; WINDOW_CELLS], window: &Window, tile: u8) -> u64 {
    keys[usize::from(if window.weights[usize::from(tile)] == 0 { MIDDLE } else { tile })]
}

/// The hash after the tile with this `key` has given way to the gap.
#[inline(always)]
fn moved(path: &Path, key: u64, way: usize) -> u64 {
    path.hash.wrapping_add(key.wrapping_mul(i64::from(STEPS[way] as i8) as u64))
}
