//! Additive pattern databases: the tables of one partition of the tiles into groups, and search
//! nodes whose lower bounds are updated incrementally, move by move.
//!
//! A board is looked up in two *orientations*: as it is, and mirrored about its diagonal. Each
//! gives the sum of its groups' values, and the larger sum is the bound.
//!
//! A group's *cover* is the set of cells that its tiles stand on. The cover and the gap's cell
//! select a *slot* of the table (see `slots.rs`), in which each order of the tiles has an entry. A
//! move changes a value by exactly one, so an entry is one bit, which tells if it rises or falls.
//!
//! A look-up misses the processor's cache twice, for its slot and for its bit. So moves are tried
//! in batches, in three passes. Each pass prefetches what the next one reads.

use super::partition::{Group, Partition};
use super::slots::{self, Cells, Cover};
use super::table::Table;
use super::view::{GroupView, Orientation, SPAN, steps};
use crate::platform::cpu::prefetch;
use crate::platform::memory::TableMemory;
use crate::sliding::rules::position::{Frame, Position};

/// The most nodes in one batch.
pub(crate) const BATCH: usize = 64;

/// The state of one group, in the cells of its table. The low 32 bits are the covered cells, the
/// next 16 the permutation's number, and the rest the value. It is one word because the processor
/// stalls on a word that is written in pieces and then read whole.
type GroupState = u64;

const PERMUTATION_SHIFT: u32 = 32;
const VALUE_SHIFT: u32 = 48;

/// A board with the states of up to `GROUPS` groups in each orientation.
#[derive(Clone, Copy)]
pub(crate) struct Node<const GROUPS: usize> {
    pub(crate) tiles: [u8; SPAN],
    states: [[GroupState; GROUPS]; 2],
    pub(crate) gap: u8,
    /// The lower bound in each orientation.
    pub(crate) sums: [u16; 2],
}

/// What a move does in one orientation.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    state: GroupState,
    pub(crate) sum: u16,
    group: u8,
}

/// The moves that are being tried from a batch of nodes. A move is its node's index times 4, plus
/// its direction's.
pub(crate) struct MoveBatch {
    moves: [u8; 4 * BATCH],
    count: usize,
    /// Indexed by orientation and move.
    changes: [[Change; 4 * BATCH]; 2],
    /// One for each of `moves`. After the first pass it holds the cover's number and the gap's
    /// cell, and after the second the index of the table's bit.
    lookups: [u32; 4 * BATCH],
}

impl MoveBatch {
    pub(crate) fn new() -> Self {
        Self {
            moves: [0; 4 * BATCH],
            count: 0,
            changes: [[Change::default(); 4 * BATCH]; 2],
            lookups: [0; 4 * BATCH],
        }
    }

    /// Starts over, with each node's directions given as bits. The last direction comes first.
    #[inline(always)]
    pub(crate) fn start(&mut self, directions: impl Iterator<Item = u8>) {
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
    pub(crate) fn moves(&self) -> impl ExactSizeIterator<Item = (usize, usize)> {
        self.moves[..self.count].iter().map(|&step| (usize::from(step / 4), usize::from(step % 4)))
    }

    #[inline(always)]
    pub(crate) fn changes(&self, node: usize, way: usize) -> [Change; 2] {
        let step = (4 * node + way) % (4 * BATCH);
        [self.changes[0][step], self.changes[1][step]]
    }
}

pub(crate) struct Database {
    tables: Vec<Table>,
    words: TableMemory,
    covers: TableMemory,
    orientations: [Orientation; 2],
    pub(crate) frame: Frame,
    /// The gap's next cell, by its cell and direction.
    targets: [[u8; 4]; SPAN],
    /// The legal directions from each cell, as bits.
    legal: [u8; SPAN],
}

impl Database {
    /// Fails only for lack of memory.
    pub(super) fn new(
        partition: &Partition,
        tables: Vec<Table>,
        words: TableMemory,
    ) -> std::io::Result<Self> {
        let frame = partition.frame;
        let mut targets = [[0; 4]; SPAN];
        let mut legal = [0; SPAN];
        for (cell, way, next) in steps(frame) {
            targets[cell][way] = next as u8;
            legal[cell] |= 1 << way;
        }
        // Groups of one size share their covers.
        let mut all = Vec::<Cover>::new();
        let mut first_covers = [None; 9];
        for Table { slots, .. } in &tables {
            first_covers[slots.tiles].get_or_insert_with(|| {
                all.extend(&slots.covers);
                (all.len() - slots.covers.len()) as u32
            });
        }
        let mut covers = TableMemory::zeroed(2 * all.len())?;
        bytemuck::cast_slice_mut(&mut covers).copy_from_slice(&all);
        let view = |group: &Group| {
            let table = &tables[group.table];
            GroupView::new(frame, group, table, first_covers[table.slots.tiles].unwrap_or_default())
        };
        let orientations = [0, 1].map(|orientation| {
            Orientation::new(partition.orientations[orientation].iter().map(view).collect())
        });
        Ok(Self { tables, words, covers, orientations, frame, targets, legal })
    }

    pub(crate) fn groups(&self) -> usize {
        self.orientations[0].views.len()
    }

    /// The node of a solvable position.
    pub(crate) fn root<const GROUPS: usize>(&self, position: &Position) -> Node<GROUPS> {
        let mut node = Node {
            tiles: [0; SPAN],
            states: [[0; GROUPS]; 2],
            gap: position.gap as u8,
            sums: [0; 2],
        };
        node.tiles.iter_mut().zip(&position.tiles).for_each(|(to, &tile)| *to = tile as u8);
        for (index, orientation) in self.orientations.iter().enumerate() {
            for (group, view) in orientation.views.iter().enumerate() {
                let mut tile_on = [None; SPAN];
                for (cell, &tile) in position.tiles.iter().enumerate() {
                    tile_on[usize::from(view.cell_in_table[cell])] = view.members[tile as usize];
                }
                let gap = view.cell_in_table[position.gap].into();
                let (covered, permutation, value) =
                    self.tables[view.table].look_up(&self.words, &mut tile_on, gap);
                node.states[index][group] = GroupState::from(covered)
                    | (permutation as GroupState) << PERMUTATION_SHIFT
                    | GroupState::from(value) << VALUE_SHIFT;
                node.sums[index] += u16::from(value);
            }
        }
        node
    }

    /// The directions in which the gap can go, as bits.
    #[inline(always)]
    pub(crate) fn legal<const GROUPS: usize>(&self, node: &Node<GROUPS>) -> u8 {
        self.legal[usize::from(node.gap) % SPAN]
    }

    /// The cell to which a legal move takes the gap.
    #[inline(always)]
    pub(crate) fn target<const GROUPS: usize>(&self, node: &Node<GROUPS>, way: usize) -> usize {
        usize::from(self.targets[usize::from(node.gap) % SPAN][way % 4]) % SPAN
    }

    /// Works out what each move changes, and keeps those after which no bound is past the limit.
    /// `node_at` gives a node and its limit. The moves must be legal.
    #[inline(always)]
    pub(crate) fn evaluate<'a, const GROUPS: usize>(
        &self,
        move_batch: &mut MoveBatch,
        node_at: impl Fn(usize) -> (&'a Node<GROUPS>, u16),
    ) {
        let (words, covers): (&[u64], &[Cover]) = (&self.words, bytemuck::cast_slice(&self.covers));
        let MoveBatch { moves, count, changes, lookups } = move_batch;
        for (index, (orientation, changes)) in self.orientations.iter().zip(changes).enumerate() {
            let views = &orientation.views[..];
            for (&step, lookup) in moves[..*count].iter().zip(&mut *lookups) {
                let (node, _) = node_at(usize::from(step / 4));
                let way = usize::from(step % 4);
                let tile_at = |cell: usize| usize::from(node.tiles[cell % SPAN]) % SPAN;
                let tile = tile_at(self.target(node, way));
                let group = orientation.group_of[tile];
                let view = &views[usize::from(group)];
                let effect = &view.effects[usize::from(node.gap) % SPAN][way];
                let mut passed = 0;
                for cell in effect.passed {
                    passed += i32::from(orientation.passing[tile][tile_at(cell.into())]);
                }
                let state =
                    node.states[index][usize::from(group)] ^ GroupState::from(effect.changed);
                let state =
                    state.wrapping_add_signed(i64::from(passed * effect.sign) << PERMUTATION_SHIFT);
                changes[usize::from(step)] = Change { state, sum: node.sums[index], group };
                let cover = slots::cover_number(&view.high_ranks, state as Cells);
                prefetch(&covers[cover]);
                *lookup = (cover * SPAN) as u32 + u32::from(effect.gap_after);
            }
            for (&step, lookup) in moves[..*count].iter().zip(&mut *lookups) {
                let Change { state, group, .. } = changes[usize::from(step)];
                let slot = slots::slot(&covers[*lookup as usize / SPAN], *lookup as usize % SPAN);
                let view = &views[usize::from(group)];
                *lookup = view.first_bit
                    + slot as u32 * view.bits_a_slot
                    + u32::from((state >> PERMUTATION_SHIFT) as u16);
                prefetch(&words[*lookup as usize / 64]);
            }
            let mut kept = 0;
            for (at, &bit) in lookups[..*count].iter().enumerate() {
                let step = moves[at];
                let change = &mut changes[usize::from(step)];
                let if_further = ((change.state >> VALUE_SHIFT) + 1) >> 1;
                let difference =
                    1 - 2 * ((words[bit as usize / 64] >> (bit % 64) ^ if_further) & 1) as i16;
                change.state =
                    change.state.wrapping_add_signed(i64::from(difference) << VALUE_SHIFT);
                change.sum = change.sum.wrapping_add_signed(difference);
                moves[kept % (4 * BATCH)] = step;
                kept += usize::from(change.sum <= node_at(usize::from(step / 4)).1);
            }
            *count = kept;
        }
    }

    /// Turns `child`, a copy of `parent`, into the node after a move with these changes.
    #[inline(always)]
    pub(crate) fn apply<const GROUPS: usize>(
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
        for (states, change) in child.states.iter_mut().zip(changes) {
            states[usize::from(change.group)] = change.state;
        }
    }
}

impl<const GROUPS: usize> Node<GROUPS> {
    /// No solution is shorter. It is 0 only at the goal.
    pub(crate) fn bound(&self) -> usize {
        self.sums[0].max(self.sums[1]).into()
    }
}
