//! Precomputed move tables: what each move on the board means for each group's table.
//!
//! A group sees the board through a symmetry, so that groups of the same shape can share one table.

use super::partition::Group;
use super::permutations;
use super::slots::{Cells, HighRanks, each};
use super::table::Table;
use crate::sliding::rules::position::Frame;

/// Cells and tiles are below this, which lets them index arrays without a bounds test.
pub(super) const SPAN: usize = 32;

/// What a move of the gap means in a table's cells.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Effect {
    pub(super) changed: Cells,
    /// The board's cells that the tile passes in the table's reading order, padded with the gap.
    pub(super) passed: [u8; 4],
    /// 1 if the tile moves later in that order, else -1.
    pub(super) sign: i32,
    pub(super) gap_after: u8,
}

pub(super) struct GroupView {
    pub(super) effects: [[Effect; 4]; SPAN],
    /// The ranks of this group's covers, offset to their place among all covers of the database.
    pub(super) high_ranks: HighRanks,
    pub(super) first_bit: u32,
    pub(super) bits_a_slot: u32,
    pub(super) table: usize,
    pub(super) cell_in_table: [u8; SPAN],
    /// Each tile's number in the group, if it is in it.
    pub(super) members: [Option<u8>; SPAN],
}

/// The groups of the board, or of its mirror image.
pub(super) struct Orientation {
    pub(super) views: Vec<GroupView>,
    pub(super) group_of: [u8; SPAN],
    /// [`permutations::passing`] for two tiles of one group, else 0.
    pub(super) passing: [[i16; SPAN]; SPAN],
}

/// Every legal move of the gap: its cell, the direction's index, and its next cell.
pub(super) fn steps(frame: Frame) -> impl Iterator<Item = (usize, usize, usize)> {
    let cells = frame.neighbours().into_iter().enumerate();
    cells.flat_map(|(cell, around)| (0..4).filter_map(move |way| Some((cell, way, around[way]?))))
}

impl Orientation {
    pub(super) fn new(views: Vec<GroupView>) -> Self {
        let mut group_of = [0; SPAN];
        let mut passing = [[0; SPAN]; SPAN];
        for (group, view) in (0..).zip(&views) {
            let members = || (0..SPAN).filter_map(|tile| Some((tile, view.members[tile]?)));
            for (tile, member) in members() {
                group_of[tile] = group;
                for (other, other_member) in members() {
                    passing[tile][other] = permutations::passing(member, other_member) as i16;
                }
            }
        }
        Self { views, group_of, passing }
    }
}

impl GroupView {
    pub(super) fn new(frame: Frame, group: &Group, table: &Table, first_cover: u32) -> Self {
        let in_table = |cell: usize| group.symmetry.cell(frame, cell);
        let mut cell_in_table = [0; SPAN];
        let mut on_board = [0; SPAN];
        let mut members = [None; SPAN];
        for cell in 0..frame.cells() {
            (cell_in_table[cell], on_board[in_table(cell)]) = (in_table(cell) as u8, cell as u8);
        }
        for (member, cell) in (0..).zip(each(table.target.0)) {
            members[usize::from(on_board[cell])] = Some(member);
        }
        let mut effects = [[Effect::default(); 4]; SPAN];
        for (gap, way, next) in steps(frame) {
            let (from, to) = (in_table(next), in_table(gap));
            let mut passed = [gap as u8; 4];
            let between = &on_board[from.min(to) + 1..from.max(to)];
            passed[..between.len()].copy_from_slice(between);
            let sign = if to > from { 1 } else { -1 };
            effects[gap][way] =
                Effect { changed: 1 << from | 1 << to, passed, gap_after: from as u8, sign };
        }
        Self {
            effects,
            high_ranks: table.slots.high_ranks.map(|rank| rank.wrapping_add(first_cover)),
            first_bit: 64 * table.words.start as u32,
            bits_a_slot: 64 * permutations::words(table.slots.tiles) as u32,
            table: group.table,
            cell_in_table,
            members,
        }
    }
}
