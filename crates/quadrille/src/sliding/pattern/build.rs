//! Bit-parallel breadth-first search, which fills a table outward from its goal.
//!
//! A slot has one bit for each permutation. A move in which the tile passes no other tile of its
//! group keeps the permutation, so it is an OR of whole words. Every move flips the parity of the
//! slot. So each depth reads one half of the slots and writes the other half, and threads need no
//! locks.

use std::sync::atomic::{AtomicU64, Ordering};

use super::permutations;
use super::permuter::{self, Permuter, Shift};
use super::slots::{Cells, Slots};
use crate::control::Stopped;
use crate::platform::cpu::with_best_instructions;
use crate::platform::threads;

/// How many slots a thread takes at a time. With fewer, the permuter's batches would often be half
/// empty.
const SHARE: usize = 4096;

/// A move into a slot from the other half.
#[derive(Clone, Copy)]
struct InEdge {
    source: u32,
    /// How the move changes permutations, as an index into the list of shifts.
    shift: u8,
}

/// The moves into each slot of one half, one list after another.
struct InEdges {
    starts: Vec<u32>,
    all: Vec<InEdge>,
}

impl InEdges {
    fn new(slots: &Slots, parity: usize) -> Self {
        let mut starts = vec![0];
        let mut all = Vec::new();
        let first_source = if parity == 0 { slots.counts[0] } else { 0 };
        for (covered, region) in slots.with_parity(parity) {
            all.extend(slots.masks.moves(covered, region).map(|(from, to)| {
                let source = slots.find(covered ^ 1 << from ^ 1 << to, from) - first_source;
                let (here, there) = permutations::indices(covered, from, to);
                InEdge { source: source as u32, shift: (8 * there + here) as u8 }
            }));
            starts.push(all.len() as u32);
        }
        Self { starts, all }
    }

    #[inline(always)]
    fn of_slot(&self, slot: usize) -> &[InEdge] {
        &self.all[self.starts[slot] as usize..self.starts[slot + 1] as usize]
    }
}

/// How far a slot has been filled.
#[derive(Clone, Copy, Default)]
struct SlotFill {
    permutations: u32,
    /// Whether the slot gained any permutations at the latest depth of its parity.
    has_grown: bool,
}

/// What one depth of the search reads.
struct Depth<'a> {
    words: usize,
    in_edges: &'a InEdges,
    /// A shift of `None` keeps the permutation.
    shifts: &'a [Option<Shift>],
    reached: &'a [u64],
    fills: &'a [SlotFill],
    has_bit_1: bool,
}

/// Writes bit 1 of each entry's distance from the goal into `table`. `reached` is scratch of the
/// same size, and both start as zeros. `report` hears how many entries have been reached.
pub(super) fn fill(
    slots: &Slots,
    (covered, region): (Cells, Cells),
    (table, reached): (&mut [u64], &mut [u64]),
    threads: usize,
    mut report: impl FnMut(u64) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let words = permutations::words(slots.tiles);
    let in_edges = [0, 1].map(|parity| InEdges::new(slots, parity));
    let shifts = permutations::shifts(slots.tiles, slots.masks.width);
    let shifts: Vec<_> =
        shifts.iter().map(|numbers| (!numbers.is_empty()).then(|| Shift::new(numbers))).collect();
    let mut fills = vec![SlotFill::default(); slots.len()];
    let goal = slots.find(covered, region.trailing_zeros() as usize);
    (reached[goal * words], fills[goal]) = (1, SlotFill { permutations: 1, has_grown: true });

    let mut total = 1;
    for depth in 1.. {
        let parity = (slots.masks.parity(covered) + depth) % 2;
        let (reached, sources) = halves(reached, slots.counts[0] * words, parity);
        let (fills, source_fills) = halves(&mut fills, slots.counts[0], parity);
        let (table, _) = halves(table, slots.counts[0] * words, parity);
        let step = Depth {
            words,
            in_edges: &in_edges[parity],
            shifts: &shifts,
            reached: sources,
            fills: source_fills,
            has_bit_1: depth & 2 != 0,
        };
        let found = AtomicU64::new(0);
        let shares = reached.chunks_mut(SHARE * words).zip(table.chunks_mut(SHARE * words));
        let shares = shares.zip(fills.chunks_mut(SHARE)).enumerate();
        threads::for_each(
            threads.min(shares.len().max(1)),
            shares,
            |(index, ((reached, table), fills))| {
                let fresh = with_best_instructions(
                    #[inline(always)]
                    || step.take(index * SHARE, reached, table, fills),
                );
                found.fetch_add(fresh, Ordering::Relaxed);
            },
        );
        match found.into_inner() {
            0 => break,
            found => total += found,
        }
        report(total)?;
    }
    Ok(())
}

/// The half with this parity, and the other.
fn halves<T>(items: &mut [T], middle: usize, parity: usize) -> (&mut [T], &[T]) {
    let (even, odd) = items.split_at_mut(middle);
    if parity == 0 { (even, odd) } else { (odd, even) }
}

impl Depth<'_> {
    /// Adds the next depth to what is `reached` in the slots from `first` on. Returns how many
    /// entries are new.
    #[inline(always)]
    fn take(
        &self,
        first: usize,
        reached: &mut [u64],
        table: &mut [u64],
        fills: &mut [SlotFill],
    ) -> u64 {
        let words = self.words;
        let mut permuter = Permuter::new(words);
        let mut waiting = vec![Vec::new(); self.shifts.len()];
        let of_slot = |slot: usize| slot * words..(slot + 1) * words;
        for (slot, fill) in fills.iter_mut().enumerate() {
            fill.has_grown = false;
            for &InEdge { source, shift } in self.in_edges.of_slot(first + slot) {
                if !self.fills[source as usize].has_grown {
                    continue;
                }
                // XOR with the reached set, before this depth and after it, leaves just the new
                // entries flipped.
                if !std::mem::replace(&mut fill.has_grown, true) && self.has_bit_1 {
                    toggle(&mut table[of_slot(slot)], &reached[of_slot(slot)]);
                }
                let Some(how) = &self.shifts[usize::from(shift)] else {
                    let source = &self.reached[of_slot(source as usize)];
                    for (word, source) in reached[of_slot(slot)].iter_mut().zip(source) {
                        *word |= source;
                    }
                    continue;
                };
                let moves = &mut waiting[usize::from(shift)];
                moves.push([source, slot as u32]);
                if moves.len() == permuter::SLOTS {
                    permuter.add(how, moves, self.reached, reached);
                    moves.clear();
                }
            }
        }
        for (how, moves) in self.shifts.iter().zip(&waiting).filter(|(_, moves)| !moves.is_empty())
        {
            permuter.add(how.as_ref().expect("only shifts wait"), moves, self.reached, reached);
        }

        let mut found = 0;
        for (slot, fill) in fills.iter_mut().enumerate().filter(|(_, fill)| fill.has_grown) {
            let reached = &reached[of_slot(slot)];
            let mut permutations = 0;
            for word in reached {
                permutations += word.count_ones();
            }
            if self.has_bit_1 {
                toggle(&mut table[of_slot(slot)], reached);
            }
            found += u64::from(permutations - fill.permutations);
            *fill = SlotFill { permutations, has_grown: permutations > fill.permutations };
        }
        found
    }
}

#[inline(always)]
fn toggle(words: &mut [u64], bits: &[u64]) {
    for (word, bits) in words.iter_mut().zip(bits) {
        *word ^= bits;
    }
}
