//! Numbers the positions around a pinned block, so that a table needs no keys.
//!
//! The *head* is the free cells of the upper three rows, and the *foot* is the bottom row. There
//! is a layer for each sum of the free tiles. Within it, the heads of one sum form a *group*, in
//! which each head is followed by all the feet that make up the layer's sum.

use std::ops::Range;

use super::target::Target;
use crate::twenty48::board::packed::Packed;

/// The last cell is the sixth of the block. Where that is a wall, its digit is 0.
pub(super) const HEAD: [usize; 7] = [8, 9, 10, 11, 7, 3, 6];
pub(super) const FOOT: [usize; 4] = [12, 13, 14, 15];

/// A head's or a foot's *code* has its ranks as decimal digits, the first cell lowest.
pub(super) const PLACES: [usize; 7] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000];

pub(super) const MOVES_IN_WORD: usize = 32;

#[inline(always)]
pub(super) fn code<const CELLS: usize>(board: Packed, cells: [usize; CELLS]) -> usize {
    cells.iter().zip(PLACES).map(|(&cell, place)| usize::from(board.0[cell]) * place).sum()
}

/// The board that has these cells as the code has them, and no other tile.
pub(super) fn decode<const CELLS: usize>(code: usize, cells: [usize; CELLS]) -> Packed {
    let mut board = Packed::default();
    cells.iter().zip(PLACES).for_each(|(&cell, place)| board.0[cell] = (code / place % 10) as u8);
    board
}

/// Where a head or a foot is listed: under half of its sum, with a number there.
#[derive(Clone, Copy)]
pub(super) struct Listing {
    pub(super) half_sum: u16,
    pub(super) number: u16,
}

/// All heads, or all feet, that are not pruned.
pub(super) struct Parts {
    /// Their codes, by half of their sum.
    pub(super) codes: Vec<Vec<u32>>,
    /// By its code. Both numbers of a pruned one are past the end of any list.
    pub(super) listings: Vec<Listing>,
}

impl Parts {
    /// Those of the first `count` codes that add up to at most `most`, and are kept.
    fn new<const CELLS: usize>(
        count: usize,
        most: usize,
        is_kept: impl Fn([u8; CELLS]) -> bool,
    ) -> Self {
        let mut codes = vec![Vec::new(); most / 2 + 1];
        let list = |code: usize| {
            let ranks = std::array::from_fn(|digit| (code / PLACES[digit] % 10) as u8);
            let half_sum: usize = ranks.iter().map(|&rank| 1 << rank >> 1).sum();
            let Some(codes) = codes.get_mut(half_sum).filter(|_| is_kept(ranks)) else {
                return Listing { half_sum: u16::MAX, number: u16::MAX };
            };
            codes.push(code as u32);
            Listing { half_sum: half_sum as u16, number: codes.len() as u16 - 1 }
        };
        let listings = (0..count).map(list).collect();
        Self { codes, listings }
    }
}

/// The positions of a layer whose heads have one sum.
#[derive(Clone, Copy)]
pub(super) struct Group {
    start: u32,
    /// The number of feet after each head.
    feet: u32,
}

pub(super) struct Layer {
    /// By half of their heads' sum.
    groups: Vec<Group>,
    pub(super) positions: usize,
    pub(super) words: Range<usize>,
}

impl Layer {
    /// The indices of the positions with this head.
    #[inline(always)]
    pub(super) fn of_head(&self, head: Listing) -> Range<usize> {
        self.groups.get(usize::from(head.half_sum)).map_or(0..0, |&Group { start, feet }| {
            let first = (start + u32::from(head.number) * feet) as usize;
            first..first + feet as usize
        })
    }
}

pub(super) struct Layout {
    pub(super) target: Target,
    pub(super) heads: Parts,
    pub(super) feet: Parts,
    /// By half of their sum.
    pub(super) layers: Vec<Layer>,
}

impl Layout {
    pub(super) fn new(target: Target) -> Self {
        let most = (1 << target.rank) + target.most_left_over;
        let last_digits =
            if target.walls().contains(&HEAD[6]) { 1 } else { 1 + usize::from(target.rank) };
        let heads = Parts::new(last_digits * PLACES[6], most, |ranks: [u8; HEAD.len()]| {
            let sizes =
                ranks.iter().fold(0u32, |sizes, rank| sizes | 1 << rank) >> target.seldom_doubled;
            let tiles = ranks.iter().filter(|&&rank| rank >= target.seldom_doubled).count() as u32;
            let is_allowed =
                |(&rank, cell)| rank < target.rank + u8::from(target.goals().contains(cell));
            tiles <= sizes.count_ones() + 1 && ranks.iter().zip(&HEAD).all(is_allowed)
        });
        let feet = Parts::new(PLACES[FOOT.len()], target.most_in_foot, |_: [u8; FOOT.len()]| true);
        let mut end = 0;
        let layer = |half_sum: usize| {
            let mut positions = 0;
            let group = |(of_head, heads): (usize, &Vec<u32>)| {
                let feet = feet.codes.get(half_sum - of_head).map_or(0, Vec::len);
                let group = Group { start: positions as u32, feet: feet as u32 };
                positions += heads.len() * feet;
                group
            };
            let groups = heads.codes[..=half_sum].iter().enumerate().map(group).collect();
            let words = end..end + usize::div_ceil(positions, MOVES_IN_WORD);
            end = words.end;
            Layer { groups, positions, words }
        };
        let layers = (0..=most / 2).map(layer).collect();
        Self { target, heads, feet, layers }
    }

    pub(super) fn words(&self) -> usize {
        self.layers.last().map_or(0, |layer| layer.words.end)
    }

    /// The index of a position's move among those of all layers, unless it is pruned.
    #[inline(always)]
    pub(super) fn index(&self, head: usize, foot: usize) -> Option<usize> {
        let (head, foot) = (self.heads.listings[head], self.feet.listings[foot]);
        let layer = self.layers.get(usize::from(head.half_sum) + usize::from(foot.half_sum))?;
        Some(
            layer.words.start * MOVES_IN_WORD
                + layer.of_head(head).start
                + usize::from(foot.number),
        )
    }
}
