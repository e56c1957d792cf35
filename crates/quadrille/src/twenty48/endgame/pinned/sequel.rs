//! What a table's goal is worth: the chance that the next table gives to the position that is left.
//!
//! If every goal counted as a win, a table would often make its tile on a board that is choked.

use super::layout::{FOOT, HEAD, Layout, code};
use super::target::{FIRST_WALL, Target};
use crate::twenty48::board::packed::{Kernel, Packed, SPAWN_CHANCES, bits};
use crate::twenty48::formation::BLOCK;

/// The first layers of a table with six walls, in which the table before it ends.
pub(super) struct Sequel<'a> {
    pub(super) layout: &'a Layout,
    /// For each of those layers, the chance of each position just before a spawn.
    pub(super) afterstates: Vec<Vec<f32>>,
}

impl Sequel<'_> {
    /// The layers that a goal of the `earlier` table can lead to with one spawn.
    pub(super) fn layers_after(earlier: Target) -> usize {
        (earlier.most_left_over + 4) / 2 + 1
    }

    /// The worth of a `goal`, whose walls are in place. It is 1 for a goal that leaves as good a
    /// chance as an empty board does.
    #[inline(always)]
    pub(super) fn worth(&self, kernel: Kernel, goal: Packed) -> f32 {
        let empty = kernel.cells_of(goal, 0);
        let mut sum = 0.0;
        for cell in bits(empty) {
            for (rank, share) in SPAWN_CHANCES {
                let slides = kernel.slides(kernel.place(goal, cell, rank));
                let chances = bits(slides.legal).filter_map(|way| self.chance(slides.after[way]));
                sum += share * chances.fold(0.0, f32::max);
            }
        }
        sum / empty.count_ones().max(1) as f32 / self.afterstates[0][0]
    }

    /// The chance after a move, if that leaves this table's walls and is not pruned.
    #[inline(always)]
    fn chance(&self, mut after: Packed) -> Option<f32> {
        let Layout { target, heads, feet, layers } = self.layout;
        let ranks = (FIRST_WALL..).take(BLOCK.len() - 1).chain([target.rank]);
        let mut walls = BLOCK.into_iter().zip(ranks);
        walls.all(|(cell, rank)| std::mem::take(&mut after.0[cell]) == rank).then_some(())?;
        let (head, foot) = (heads.listings[code(after, HEAD)], feet.listings[code(after, FOOT)]);
        let layer = usize::from(head.half_sum) + usize::from(foot.half_sum);
        let chances = self.afterstates.get(layer)?;
        Some(chances[layers[layer].of_head(head)][usize::from(foot.number)])
    }
}
