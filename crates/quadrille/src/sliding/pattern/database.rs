//! A plan's tables in memory, and boards that keep their values up to date move by move.
//!
//! A look-up misses the cache twice, for its slot and for its bit. So moves are tried in batches,
//! in passes that each ask for what the next will read.

use super::orders;
use super::plan::{Group, Plan};
use super::slots::{self, Cells, Cover, HighRanks, each};
use super::table::Table;
use crate::cpu::prefetch;
use crate::memory::{Frozen, Words};
use crate::sliding::position::{Frame, Position};

/// Cells and tiles are below this, which lets them index arrays without a bounds test.
const SPAN: usize = 32;

/// The most nodes in one batch.
pub(in crate::sliding) const BATCH: usize = 64;

/// One group's part of a board, in the cells of its table: the covered cells in the low half, then
/// 16 bits of order, then the value. One word, so that it is never written in pieces and read whole.
type Part = u64;

const ORDER_SHIFT: u32 = 32;
const VALUE_SHIFT: u32 = 48;

/// A board with the values of up to `GROUPS` groups on each side.
#[derive(Clone, Copy)]
pub(in crate::sliding) struct Node<const GROUPS: usize> {
    pub(in crate::sliding) tiles: [u8; SPAN],
    parts: [[Part; GROUPS]; 2],
    pub(in crate::sliding) gap: u8,
    /// Each side's lower bound.
    pub(in crate::sliding) sums: [u16; 2],
}

/// What a move does to one side.
#[derive(Clone, Copy, Default)]
pub(in crate::sliding) struct Change {
    part: Part,
    pub(in crate::sliding) sum: u16,
    group: u8,
}

/// The moves that are being tried from a batch of nodes. A move is its node's index times 4, plus
/// its direction's.
pub(in crate::sliding) struct Tries {
    moves: [u8; 4 * BATCH],
    count: usize,
    /// By side and move.
    changes: [[Change; 4 * BATCH]; 2],
    /// By place in `moves`: first the cover's number and the gap's cell, then the bit's place.
    lookups: [u32; 4 * BATCH],
}

impl Tries {
    pub(in crate::sliding) fn new() -> Self {
        Self {
            moves: [0; 4 * BATCH],
            count: 0,
            changes: [[Change::default(); 4 * BATCH]; 2],
            lookups: [0; 4 * BATCH],
        }
    }

    /// Starts over, with each node's directions given as bits. The last direction comes first.
    #[inline(always)]
    pub(in crate::sliding) fn start(&mut self, directions: impl Iterator<Item = u8>) {
        let mut count = 0;
        for (node, directions) in directions.enumerate() {
            // Writing always and counting sometimes avoids branches that cannot be predicted.
            for way in [3, 2, 1, 0] {
                self.moves[count % (4 * BATCH)] = (4 * node + way) as u8;
                count += usize::from(directions >> way & 1);
            }
        }
        self.count = count;
    }

    /// The moves that are left, each as its node's index and its direction's.
    #[inline(always)]
    pub(in crate::sliding) fn moves(&self) -> impl ExactSizeIterator<Item = (usize, usize)> {
        self.moves[..self.count].iter().map(|&step| (usize::from(step / 4), usize::from(step % 4)))
    }

    #[inline(always)]
    pub(in crate::sliding) fn changes(&self, node: usize, way: usize) -> [Change; 2] {
        let step = (4 * node + way) % (4 * BATCH);
        [self.changes[0][step], self.changes[1][step]]
    }
}

/// What a move of the gap means in a table's cells.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Effect {
    changed: Cells,
    /// The board's cells that the tile passes in the table's reading order, padded with the gap.
    passed: [u8; 4],
    /// 1 if the tile moves later in that order, else -1.
    sign: i32,
    gap_after: u8,
}

/// A group, with all that a move needs worked out ahead.
struct View {
    effects: [[Effect; 4]; SPAN],
    /// Numbers covers among all of the database's.
    high_ranks: HighRanks,
    first_bit: u32,
    bits_a_slot: u32,
    table: usize,
    cell_in_table: [u8; SPAN],
    /// Each tile's number in the group, if it is in it.
    members: [Option<u8>; SPAN],
}

struct Side {
    views: Vec<View>,
    group_of: [u8; SPAN],
    /// [`orders::passing`] for two tiles of one group, else 0.
    passing: [[i16; SPAN]; SPAN],
}

pub(in crate::sliding) struct Database {
    tables: Vec<Table>,
    words: Frozen,
    covers: Words,
    sides: [Side; 2],
    pub(in crate::sliding) frame: Frame,
    /// The gap's next cell, by its cell and direction.
    targets: [[u8; 4]; SPAN],
    /// The legal directions from each cell, as bits.
    legal: [u8; SPAN],
}

impl Database {
    /// Fails only for lack of memory.
    pub(super) fn new(plan: &Plan, tables: Vec<Table>, words: Frozen) -> std::io::Result<Self> {
        let frame = plan.frame;
        let (mut targets, mut legal) = ([[0; 4]; SPAN], [0; SPAN]);
        for (cell, way, next) in steps(frame) {
            targets[cell][way] = next as u8;
            legal[cell] |= 1 << way;
        }
        // Groups of one size share their covers.
        let (mut all, mut first_covers) = (Vec::<Cover>::new(), [None; 9]);
        for Table { slots, .. } in &tables {
            first_covers[slots.tiles].get_or_insert_with(|| {
                all.extend(&slots.covers);
                (all.len() - slots.covers.len()) as u32
            });
        }
        let mut covers = Words::zeroed(2 * all.len())?;
        bytemuck::cast_slice_mut(&mut covers).copy_from_slice(&all);
        let view = |group: &Group| {
            let table = &tables[group.table];
            View::new(frame, group, table, first_covers[table.slots.tiles].unwrap_or_default())
        };
        let sides = [0, 1].map(|side| Side::new(plan.sides[side].iter().map(view).collect()));
        Ok(Self { tables, words, covers, sides, frame, targets, legal })
    }

    pub(in crate::sliding) fn groups(&self) -> usize {
        self.sides[0].views.len()
    }

    /// The node of a solvable position.
    pub(in crate::sliding) fn root<const GROUPS: usize>(
        &self,
        position: &Position,
    ) -> Node<GROUPS> {
        let mut node = Node {
            tiles: [0; SPAN],
            parts: [[0; GROUPS]; 2],
            gap: position.gap as u8,
            sums: [0; 2],
        };
        node.tiles.iter_mut().zip(&position.tiles).for_each(|(to, &tile)| *to = tile as u8);
        for (index, side) in self.sides.iter().enumerate() {
            for (group, view) in side.views.iter().enumerate() {
                let mut standing = [None; SPAN];
                for (cell, &tile) in position.tiles.iter().enumerate() {
                    standing[usize::from(view.cell_in_table[cell])] = view.members[tile as usize];
                }
                let gap = view.cell_in_table[position.gap].into();
                let (covered, order, value) =
                    self.tables[view.table].look_up(&self.words, &mut standing, gap);
                node.parts[index][group] = Part::from(covered)
                    | (order as Part) << ORDER_SHIFT
                    | Part::from(value) << VALUE_SHIFT;
                node.sums[index] += u16::from(value);
            }
        }
        node
    }

    /// The directions in which the gap can go, as bits.
    #[inline(always)]
    pub(in crate::sliding) fn legal<const GROUPS: usize>(&self, node: &Node<GROUPS>) -> u8 {
        self.legal[usize::from(node.gap) % SPAN]
    }

    /// The cell to which a legal move takes the gap.
    #[inline(always)]
    pub(in crate::sliding) fn target<const GROUPS: usize>(
        &self,
        node: &Node<GROUPS>,
        way: usize,
    ) -> usize {
        usize::from(self.targets[usize::from(node.gap) % SPAN][way % 4]) % SPAN
    }

    /// Works out what each move changes, and keeps those after which no bound is past the limit.
    /// `node_at` gives a node and its limit. The moves must be legal.
    #[inline(always)]
    pub(in crate::sliding) fn evaluate<'a, const GROUPS: usize>(
        &self,
        tries: &mut Tries,
        node_at: impl Fn(usize) -> (&'a Node<GROUPS>, u16),
    ) {
        let (words, covers): (&[u64], &[Cover]) = (&self.words, bytemuck::cast_slice(&self.covers));
        let Tries { moves, count, changes, lookups } = tries;
        for (index, (side, changes)) in self.sides.iter().zip(changes).enumerate() {
            let views = &side.views[..];
            for (&step, lookup) in moves[..*count].iter().zip(&mut *lookups) {
                let ((node, _), way) = (node_at(usize::from(step / 4)), usize::from(step % 4));
                let tile_at = |cell: usize| usize::from(node.tiles[cell % SPAN]) % SPAN;
                let tile = tile_at(self.target(node, way));
                let group = side.group_of[tile];
                let view = &views[usize::from(group)];
                let effect = &view.effects[usize::from(node.gap) % SPAN][way];
                let mut passed = 0;
                for cell in effect.passed {
                    passed += i32::from(side.passing[tile][tile_at(cell.into())]);
                }
                let part = node.parts[index][usize::from(group)] ^ Part::from(effect.changed);
                let part = part.wrapping_add_signed(i64::from(passed * effect.sign) << ORDER_SHIFT);
                changes[usize::from(step)] = Change { part, sum: node.sums[index], group };
                let cover = slots::cover_number(&view.high_ranks, part as Cells);
                prefetch(&covers[cover]);
                *lookup = (cover * SPAN) as u32 + u32::from(effect.gap_after);
            }
            for (&step, lookup) in moves[..*count].iter().zip(&mut *lookups) {
                let Change { part, group, .. } = changes[usize::from(step)];
                let slot = slots::slot(&covers[*lookup as usize / SPAN], *lookup as usize % SPAN);
                let view = &views[usize::from(group)];
                *lookup = view.first_bit
                    + slot as u32 * view.bits_a_slot
                    + u32::from((part >> ORDER_SHIFT) as u16);
                prefetch(&words[*lookup as usize / 64]);
            }
            let mut kept = 0;
            for (place, &bit) in lookups[..*count].iter().enumerate() {
                let step = moves[place];
                let change = &mut changes[usize::from(step)];
                let if_further = ((change.part >> VALUE_SHIFT) + 1) >> 1;
                let difference =
                    1 - 2 * ((words[bit as usize / 64] >> (bit % 64) ^ if_further) & 1) as i16;
                change.part = change.part.wrapping_add_signed(i64::from(difference) << VALUE_SHIFT);
                change.sum = change.sum.wrapping_add_signed(difference);
                moves[kept % (4 * BATCH)] = step;
                kept += usize::from(change.sum <= node_at(usize::from(step / 4)).1);
            }
            *count = kept;
        }
    }

    /// Turns `child`, a copy of `parent`, into the node after a move with these changes.
    #[inline(always)]
    pub(in crate::sliding) fn apply<const GROUPS: usize>(
        &self,
        parent: &Node<GROUPS>,
        child: &mut Node<GROUPS>,
        way: usize,
        changes: &[Change; 2],
    ) {
        let target = self.target(parent, way);
        child.tiles[usize::from(parent.gap) % SPAN] = parent.tiles[target];
        child.tiles[target] = self.frame.home as u8;
        (child.gap, child.sums) = (target as u8, [changes[0].sum, changes[1].sum]);
        for (parts, change) in child.parts.iter_mut().zip(changes) {
            parts[usize::from(change.group)] = change.part;
        }
    }
}

impl<const GROUPS: usize> Node<GROUPS> {
    /// No solution is shorter. It is 0 only at the goal.
    pub(in crate::sliding) fn bound(&self) -> usize {
        self.sums[0].max(self.sums[1]).into()
    }
}

/// Every legal move of the gap: its cell, the direction's index, and its next cell.
fn steps(frame: Frame) -> impl Iterator<Item = (usize, usize, usize)> {
    let cells = frame.neighbours().into_iter().enumerate();
    cells.flat_map(|(cell, around)| (0..4).filter_map(move |way| Some((cell, way, around[way]?))))
}

impl Side {
    fn new(views: Vec<View>) -> Self {
        let (mut group_of, mut passing) = ([0; SPAN], [[0; SPAN]; SPAN]);
        for (group, view) in (0..).zip(&views) {
            let members = || (0..SPAN).filter_map(|tile| Some((tile, view.members[tile]?)));
            for (tile, member) in members() {
                group_of[tile] = group;
                for (other, other_member) in members() {
                    passing[tile][other] = orders::passing(member, other_member) as i16;
                }
            }
        }
        Self { views, group_of, passing }
    }
}

impl View {
    fn new(frame: Frame, group: &Group, table: &Table, first_cover: u32) -> Self {
        let in_table = |cell: usize| group.symmetry.cell(frame, cell);
        let (mut cell_in_table, mut on_board, mut members) = ([0; SPAN], [0; SPAN], [None; SPAN]);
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
            bits_a_slot: 64 * orders::words(table.slots.tiles) as u32,
            table: group.table,
            cell_in_table,
            members,
        }
    }
}
