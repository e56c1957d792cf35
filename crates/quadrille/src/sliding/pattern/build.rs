//! Fills a table by breadth-first search over sets of bits.
//!
//! A slot's entries are one bit for each order. A move that passes no tile keeps the order, so it
//! is an OR of whole words. A move flips the slot's parity, so each depth reads one half of the
//! slots and writes the other, and threads need no locks. For the same reason a layer's neighbours
//! are either new or in the layer before, and no set of visited states is needed.

use std::sync::atomic::{AtomicU64, Ordering};

use super::orders;
use super::slots::{Cells, Slots};
use crate::platform::cpu::with_best_instructions;
use crate::platform::threads;
use crate::sliding::watch::Stopped;
use crate::text::scan;

/// About how many words of a layer a thread takes at a time.
const SHARE_WORDS: usize = 16 << 10;

/// A move into a slot from the other half.
#[derive(Clone, Copy)]
struct Arrival {
    source: u32,
    /// An index into the shifts.
    shift: u8,
}

/// The moves into each slot of one half, one list after another.
struct Arrivals {
    starts: Vec<u32>,
    all: Vec<Arrival>,
}

impl Arrivals {
    fn new(slots: &Slots, parity: usize) -> Self {
        let (mut starts, mut all) = (vec![0], Vec::new());
        let first_source = if parity == 0 { slots.counts[0] } else { 0 };
        for (covered, region) in slots.with_parity(parity) {
            all.extend(slots.field.moves(covered, region).map(|(from, to)| {
                let source = slots.find(covered ^ 1 << from ^ 1 << to, from) - first_source;
                let (here, there) = orders::places(covered, from, to);
                Arrival { source: source as u32, shift: (8 * there + here) as u8 }
            }));
            starts.push(all.len() as u32);
        }
        Self { starts, all }
    }

    #[inline(always)]
    fn of_slot(&self, slot: usize) -> &[Arrival] {
        &self.all[self.starts[slot] as usize..self.starts[slot + 1] as usize]
    }
}

/// What one depth reads.
struct Step<'a> {
    words: usize,
    arrivals: &'a Arrivals,
    shifts: &'a [Vec<u16>],
    layer: &'a [u64],
    is_alive: &'a [bool],
    has_bit_1: bool,
}

/// Writes bit 1 of each entry's distance from the goal into `table`. `layers` is scratch of the
/// same size, and both start as zeros. `report` hears how many entries have been reached.
pub(super) fn fill(
    slots: &Slots,
    (covered, region): (Cells, Cells),
    (table, layers): (&mut [u64], &mut [u64]),
    threads: usize,
    mut report: impl FnMut(u64) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let words = orders::words(slots.tiles);
    let arrivals = [0, 1].map(|parity| Arrivals::new(slots, parity));
    let shifts = orders::shifts(slots.tiles, slots.field.width);
    let mut is_alive = vec![false; slots.len()];
    let goal = slots.find(covered, region.trailing_zeros() as usize);
    (layers[goal * words], is_alive[goal]) = (1, true);

    let mut reached = 1;
    for depth in 1.. {
        let parity = (slots.field.parity(covered) + depth) % 2;
        let (layer, source) = halves(layers, slots.counts[0] * words, parity);
        let (is_alive, source_is_alive) = halves(&mut is_alive, slots.counts[0], parity);
        let (table, _) = halves(table, slots.counts[0] * words, parity);
        let step = Step {
            words,
            arrivals: &arrivals[parity],
            shifts: &shifts,
            layer: source,
            is_alive: source_is_alive,
            has_bit_1: depth & 2 != 0,
        };
        let (share, found) = (SHARE_WORDS / words, AtomicU64::new(0));
        let shares = layer.chunks_mut(share * words).zip(table.chunks_mut(share * words));
        let shares = shares.zip(is_alive.chunks_mut(share)).enumerate();
        threads::for_each(
            threads.min(shares.len().max(1)),
            shares,
            |(index, ((layer, table), is_alive))| {
                let fresh = with_best_instructions(
                    #[inline(always)]
                    || step.take(index * share, layer, table, is_alive),
                );
                found.fetch_add(fresh, Ordering::Relaxed);
            },
        );
        match found.into_inner() {
            0 => break,
            found => reached += found,
        }
        report(reached)?;
    }
    Ok(())
}

/// The half with this parity, and the other.
fn halves<T>(items: &mut [T], middle: usize, parity: usize) -> (&mut [T], &[T]) {
    let (even, odd) = items.split_at_mut(middle);
    if parity == 0 { (even, odd) } else { (odd, even) }
}

impl Step<'_> {
    /// Replaces the layer before last by the next, in the slots from `first`. Returns its size.
    #[inline(always)]
    fn take(
        &self,
        first: usize,
        layer: &mut [u64],
        table: &mut [u64],
        is_alive: &mut [bool],
    ) -> u64 {
        let mut touched = vec![0u64; self.words];
        // Scattering bytes is faster than setting bits, which would wait on each other.
        let mut marks: Box<[u8; 1 << 16]> = vec![0; 1 << 16].try_into().expect("the size is right");
        let mut numbers = vec![0u16; 64 * self.words + 8];
        let mut found = 0;
        let slots = layer.chunks_mut(self.words).zip(table.chunks_mut(self.words)).zip(is_alive);
        for (slot, ((layer, table), is_alive)) in (first..).zip(slots) {
            let (mut has_arrivals, mut has_marks) = (false, false);
            for &Arrival { source, shift } in self.arrivals.of_slot(slot) {
                if !self.is_alive[source as usize] {
                    continue;
                }
                has_arrivals = true;
                let source = &self.layer[source as usize * self.words..][..self.words];
                let shift = &self.shifts[usize::from(shift)];
                if shift.is_empty() {
                    touched.iter_mut().zip(source).for_each(|(word, source)| *word |= source);
                } else {
                    has_marks = true;
                    let count = list_bits(source, &mut numbers);
                    for &number in &numbers[..count] {
                        marks[usize::from(shift[usize::from(number)])] = 1;
                    }
                }
            }
            if has_marks {
                for (word, marks) in touched.iter_mut().zip(marks.as_chunks_mut::<64>().0) {
                    *word |= scan::equal(marks, 1);
                    *marks = [0; 64];
                }
            }
            if has_arrivals || *is_alive {
                let mut fresh = 0;
                for (word, touched) in layer.iter_mut().zip(&mut touched) {
                    *word = std::mem::take(touched) & !*word;
                    fresh += u64::from(word.count_ones());
                }
                if self.has_bit_1 && fresh > 0 {
                    table.iter_mut().zip(&*layer).for_each(|(word, fresh)| *word |= fresh);
                }
                *is_alive = fresh > 0;
                found += fresh;
            }
        }
        found
    }
}

/// The places of each byte's set bits, as eight 16-bit numbers.
static BIT_PLACES: [[u16; 8]; 256] = {
    let (mut places, mut byte) = ([[0; 8]; 256], 0usize);
    while byte < 256 {
        let (mut rest, mut count) = (byte, 0);
        while rest != 0 {
            places[byte][count] = rest.trailing_zeros() as u16;
            (rest, count) = (rest & (rest - 1), count + 1);
        }
        byte += 1;
    }
    places
};

/// Writes the places of the set bits to `places`, which has 8 to spare, and returns their count.
/// It has no branch that depends on the number of bits in a word.
#[inline(always)]
fn list_bits(words: &[u64], places: &mut [u16]) -> usize {
    let mut count = 0;
    for (index, &word) in words.iter().enumerate() {
        if word == 0 {
            continue;
        }
        let room: &mut [u16; 72] = places[count..].first_chunk_mut().expect("there is room");
        let (mut listed, mut base) = (0, wide::u16x8::splat(64 * index as u16));
        for byte in word.to_le_bytes() {
            let these = wide::u16x8::from(BIT_PLACES[usize::from(byte)]) + base;
            room[listed % 64..][..8].copy_from_slice(&these.to_array());
            listed += byte.count_ones() as usize;
            base += wide::u16x8::splat(8);
        }
        count += listed;
    }
    count
}
