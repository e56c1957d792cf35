//! The tables of the pinned block: their walls, their goals, and how far each is pruned.

use crate::twenty48::board::packed::Packed;
use crate::twenty48::formation::BLOCK;

/// While a table is solved, its walls have the ranks from this one up, so that nothing merges with them.
pub(super) const FIRST_WALL: u8 = 10;

/// What one table is about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    /// The number of the block's cells that are walls.
    pub(crate) walls: usize,
    /// The rank of the tile that is built.
    pub(crate) rank: u8,
    /// Positions are pruned if their bottom row adds up to more than this.
    pub(crate) most_in_foot: usize,
    /// They are pruned too if the upper rows have more than one pair of tiles from this rank up.
    pub(crate) seldom_doubled: u8,
    /// When the target is made, the other free tiles add up to at most this.
    pub(crate) most_left_over: usize,
    /// Below this chance the table leaves a position to the search. It is then likely to count on
    /// what is pruned, or to be better played by shifting a wall.
    pub(crate) least_chance: f32,
}

/// The tables build a sixth large tile, and then one that merges with it. Each ends where the next
/// begins. With five walls there is more room, so good play does without the crowded positions.
pub(crate) const TARGETS: [Target; 3] = [
    Target {
        walls: 5,
        rank: 8,
        most_in_foot: 38,
        seldom_doubled: 5,
        most_left_over: 38,
        least_chance: 0.5,
    },
    Target {
        walls: 6,
        rank: 8,
        most_in_foot: 64,
        seldom_doubled: 6,
        most_left_over: 62,
        least_chance: 0.3,
    },
    Target {
        walls: 6,
        rank: 9,
        most_in_foot: 96,
        seldom_doubled: 6,
        most_left_over: 62,
        least_chance: 0.1,
    },
];

impl Target {
    pub(super) fn walls(self) -> &'static [usize] {
        &BLOCK[..self.walls]
    }

    /// The cells in which the target is to be made.
    pub(super) fn goals(self) -> &'static [usize] {
        if self.walls < BLOCK.len() { &BLOCK[self.walls..=self.walls] } else { &[7, 10] }
    }

    /// The rank of the smallest wall, if the board's large tiles could be this table's walls. Equal
    /// ones are left to the search, which will merge them.
    #[inline(always)]
    pub(super) fn last_wall(self, board: Packed) -> Option<u8> {
        let tiles = board.0.iter().filter(|&&rank| rank >= self.rank).count();
        let sizes = board.0.iter().fold(0u32, |sizes, rank| sizes | 1 << rank) >> self.rank;
        let is_for_target = self.walls < BLOCK.len() || sizes & 1 == 1;
        (tiles == self.walls && sizes.count_ones() as usize == tiles && is_for_target)
            .then(|| self.rank + sizes.trailing_zeros() as u8)
    }
}
