//! Where a partition's tables lie in memory, and how an entry's whole value is recovered from
//! single bits.

use std::ops::Range;
use std::sync::Arc;

use super::partition::{Partition, Target};
use super::permutations;
use super::slots::{CellMasks, Cells, Slots};

/// Where one table lies among the words.
pub(super) struct Table {
    pub(super) slots: Arc<Slots>,
    pub(super) target: Target,
    pub(super) words: Range<usize>,
}

impl Table {
    /// The tables of a partition, one after another.
    pub(super) fn lay_out(partition: &Partition) -> Vec<Self> {
        let mut tables: Vec<Self> = Vec::new();
        for &target in &partition.targets {
            let tiles = target.0.count_ones() as usize;
            let known = tables.iter().find(|table| table.slots.tiles == tiles);
            let new = || {
                Arc::new(Slots::new(
                    CellMasks::new(partition.frame.width, partition.frame.height),
                    tiles,
                ))
            };
            let slots = known.map_or_else(new, |table| table.slots.clone());
            let start = tables.last().map_or(0, |table| table.words.end);
            tables.push(Self {
                words: start..start + slots.len() * permutations::words(tiles),
                slots,
                target,
            });
        }
        tables
    }

    /// The covered cells, the permutation's number and the value of one entry. `tile_on` has the
    /// group's tile on each cell. The table holds only one bit of the value, so this counts the
    /// moves of a walk that always goes one nearer to the goal.
    pub(super) fn look_up(
        &self,
        words: &[u64],
        tile_on: &mut [Option<u8>],
        mut gap: usize,
    ) -> (Cells, usize, u8) {
        let bit = |covered: Cells, gap: usize, permutation: usize| {
            let slot = self.words.start
                + self.slots.find(covered, gap) * permutations::words(self.slots.tiles);
            words[slot + permutation / 64] >> (permutation % 64) & 1 == 1
        };
        let mut covered =
            (0..tile_on.len()).filter(|&cell| tile_on[cell].is_some()).map(|cell| 1 << cell).sum();
        let mut permutation =
            permutations::number(&tile_on.iter().copied().flatten().collect::<Vec<_>>());
        let mut entry = (covered, permutation, 0);

        let masks = self.slots.masks;
        while (covered, permutation) != (self.target.0, 0) || self.target.1 >> gap & 1 == 0 {
            // Counting down keeps bit 1 from an odd value and flips it from an even one.
            let downhill = bit(covered, gap, permutation)
                ^ (masks.parity(covered) == masks.parity(self.target.0));
            let mut steps =
                masks.moves(covered, masks.region(covered, 1 << gap)).map(|(from, to)| {
                    let tile = tile_on[from].expect("the cell is covered");
                    let passed = tile_on[from.min(to)..=from.max(to)].iter().flatten();
                    let permutation =
                        permutations::after_passing(permutation, tile, passed, to > from);
                    (from, to, covered ^ 1 << from ^ 1 << to, permutation)
                });
            let step = steps.find(|&(from, _, covered, permutation)| {
                bit(covered, from, permutation) == downhill
            });
            let to;
            (gap, to, covered, permutation) = step.expect("a solvable board has a way down");
            tile_on.swap(gap, to);
            entry.2 += 1;
        }
        entry
    }
}
