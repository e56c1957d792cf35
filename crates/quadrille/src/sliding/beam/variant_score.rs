//! The evaluation function for the variants: each tile's distance from home, plus linear conflicts.
//!
//! Equal tiles trade homes whenever that brings them nearer, so the search is not bound to its
//! first assignment.

use crate::random::Random;
use crate::sliding::rules::position::{Frame, Position};
use crate::sliding::rules::variant::Variant;

/// The weight of a pair of tiles in the wrong order, where a distance and its square weigh 1 each.
/// It was chosen on random boards.
const CONFLICT_COST: i32 = 13;

/// What is kept of a board besides its *layout*. A layout lists the tile on each cell, and then the
/// cell of each tile.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    /// The same for boards that differ only in equal tiles, and 0 for the goal.
    pub(super) hash: u64,
    /// Lower is better.
    pub(super) score: i32,
    pub(super) gap: u16,
}

pub(super) struct Scorer {
    frame: Frame,
    /// By tile and cell.
    costs: Vec<i32>,
    /// Each cell's row and column.
    lines: Vec<[u16; 2]>,
    /// The same for each tile's home. The gap has none.
    home_lines: Vec<[u16; 2]>,
    /// For each tile, the other tiles of its kind.
    equal_tiles: Vec<Vec<u16>>,
    /// A hash is the sum of each tile's key times its cell's key, less the same sum for the goal.
    tile_keys: Vec<u64>,
    cell_keys: Vec<u64>,
}

impl Scorer {
    /// Different `seed`s break ties differently.
    pub(super) fn new(variant: &Variant, seed: u64) -> Self {
        let frame = variant.position.frame;
        let mut random = Random::new(seed);
        let cells = 0..frame.cells();
        let lines = cells
            .clone()
            .map(|cell| [cell / frame.width, cell % frame.width].map(|line| line as u16));
        let lines: Vec<_> = lines.collect();
        let mut home_lines = lines.clone();
        home_lines[frame.home] = [u16::MAX; 2];
        let cost = |home: [u16; 2], at: [u16; 2]| -> i32 {
            let apart = [0, 1].map(|axis| i32::from(home[axis].abs_diff(at[axis])));
            apart.iter().map(|steps| steps + steps * steps).sum()
        };
        let costs =
            lines.iter().flat_map(|&home| lines.iter().map(move |&at| cost(home, at))).collect();
        let equal_tiles_of = |tile: usize| {
            let is_equal =
                |&other: &usize| other != tile && variant.kinds[other] == variant.kinds[tile];
            cells.clone().filter(is_equal).map(|other| other as u16).collect()
        };
        let equal_tiles = cells.clone().map(equal_tiles_of).collect();
        let [kind_keys, cell_keys] =
            [(); 2].map(|()| cells.clone().map(|_| random.bits()).collect::<Vec<_>>());
        let tile_keys = variant.kinds.iter().map(|&kind| kind_keys[kind as usize] | 1).collect();
        Self { frame, costs, lines, home_lines, equal_tiles, tile_keys, cell_keys }
    }

    /// The summary and the layout of `position`.
    pub(super) fn root(&self, position: &Position) -> (Summary, Vec<u16>) {
        let cells = self.frame.cells();
        let mut summary = Summary { hash: 0, score: 0, gap: position.gap as u16 };
        let mut layout = vec![self.frame.home as u16; 2 * cells];
        for cell in (0..cells).filter(|&cell| cell != position.gap) {
            let tile = position.tiles[cell] as usize;
            summary.score += self.put(&mut layout, tile, cell, &[0, 1]);
            summary.hash = summary.hash.wrapping_add(self.key(tile, tile, cell));
        }
        (summary, layout)
    }

    /// Slides the tile on `from` into the gap. `axis` is 0 if it changes its row, and else 1.
    #[inline]
    pub(super) fn slide(
        &self,
        summary: &mut Summary,
        layout: &mut [u16],
        from: usize,
        axis: usize,
    ) {
        let tile = usize::from(layout[from]);
        let to = usize::from(summary.gap);
        // Only the conflicts on this axis change. Along the other, the tile keeps its order in its
        // line.
        summary.score -= self.remove(layout, from, &[axis]);
        summary.score += self.put(layout, tile, to, &[axis]);
        summary.hash = summary.hash.wrapping_add(self.key(tile, from, to));
        summary.gap = from as u16;

        let cells = self.frame.cells();
        let cost = |tile: usize, cell: usize| self.costs[tile * cells + cell];
        let trades = self.equal_tiles[tile].iter().map(|&other| {
            let (other, cell) =
                (usize::from(other), usize::from(layout[cells + usize::from(other)]));
            (cost(other, to) + cost(tile, cell) - cost(other, cell), other, cell)
        });
        if let Some((_, other, cell)) =
            trades.min_by_key(|&(loss, ..)| loss).filter(|&(loss, ..)| loss <= cost(tile, to))
        {
            summary.score -= self.remove(layout, to, &[0, 1]) + self.remove(layout, cell, &[0, 1]);
            summary.score +=
                self.put(layout, other, to, &[0, 1]) + self.put(layout, tile, cell, &[0, 1]);
        }
    }

    /// What a hash gains when `tile` moves.
    #[inline]
    fn key(&self, tile: usize, from: usize, to: usize) -> u64 {
        self.tile_keys[tile].wrapping_mul(self.cell_keys[to].wrapping_sub(self.cell_keys[from]))
    }

    #[inline(always)]
    fn remove(&self, layout: &mut [u16], cell: usize, axes: &[usize]) -> i32 {
        let tile = std::mem::replace(&mut layout[cell], self.frame.home as u16);
        self.tile_cost(layout, tile.into(), cell, axes)
    }

    #[inline(always)]
    fn put(&self, layout: &mut [u16], tile: usize, cell: usize, axes: &[usize]) -> i32 {
        let tile_cost = self.tile_cost(layout, tile, cell, axes);
        (layout[cell], layout[self.frame.cells() + tile]) = (tile as u16, cell as u16);
        tile_cost
    }

    /// What `tile` adds to the score on the empty `cell`, with its conflicts along `axes`.
    #[inline(always)]
    fn tile_cost(&self, layout: &[u16], tile: usize, cell: usize, axes: &[usize]) -> i32 {
        let Frame { width, height, .. } = self.frame;
        let mut tile_cost = self.costs[tile * width * height + cell];
        for &axis in axes {
            let line = self.lines[cell][axis];
            if self.home_lines[tile][axis] != line {
                continue;
            }
            let (first, step, count) =
                [(usize::from(line) * width, 1, width), (line.into(), width, height)][axis];
            for at in (0..count).map(|index| first + index * step) {
                let other = usize::from(layout[at]);
                let is_in_way =
                    (self.home_lines[other][axis] == line) & ((other < tile) != (at < cell));
                tile_cost += i32::from(is_in_way) * CONFLICT_COST;
            }
        }
        tile_cost
    }
}
