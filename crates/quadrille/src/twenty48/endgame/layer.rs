//! One layer of the endgame table: a hash table with linear probing, from the positions with one
//! sum of tiles to their risks.
//!
//! A slot is one word, with a 40-bit fingerprint of the position and the upper 24 bits of its risk.
//! An empty slot is 0.

use crate::platform::cpu;
use crate::twenty48::board::packed::Packed;
use crate::twenty48::board::representation::{PackedSize, Representation};

const RISK: u64 = (1 << 24) - 1;

/// The bits of a risk that are not kept, besides its sign.
const DROPPED: u32 = 7;

/// The slots for so many positions. A quarter stay empty, so that every probe ends.
pub(super) const fn words_for(positions: usize) -> usize {
    positions + positions / 3 + 1
}

#[inline(always)]
fn first_slot(layer: &[u64], hash: u64) -> usize {
    (((hash >> 32) * layer.len() as u64) >> 32) as usize
}

#[inline(always)]
pub(super) fn prefetch(layer: &[u64], board: Packed) {
    cpu::prefetch(&layer[first_slot(layer, PackedSize::hash(board))]);
}

/// The position's word without a risk, and the slot that holds it or would hold it.
#[inline(always)]
fn find(layer: &[u64], board: Packed) -> (u64, usize) {
    let hash = PackedSize::hash(board);
    let mark = hash << 24 | 1 << 63;
    let mut slot = first_slot(layer, hash);
    while layer[slot] != 0 && layer[slot] & !RISK != mark {
        slot = if slot + 1 == layer.len() { 0 } else { slot + 1 };
    }
    (mark, slot)
}

#[inline(always)]
pub(super) fn get(layer: &[u64], board: Packed) -> Option<f32> {
    let word = layer[find(layer, board).1];
    (word != 0).then(|| f32::from_bits(((word & RISK) as u32) << DROPPED))
}

pub(super) fn insert(layer: &mut [u64], board: Packed, risk: f32) {
    let (mark, slot) = find(layer, board);
    layer[slot] = mark | u64::from(risk.to_bits() >> DROPPED);
}
