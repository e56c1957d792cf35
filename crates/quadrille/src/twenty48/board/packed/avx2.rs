//! The packed board's operations in AVX2.
//!
//! A 32-bit lane holds one line of one direction, so two registers hold all four moves. Three bits
//! say which of a line's cells are empty, and three more which equal their neighbour; each triple
//! picks one of eight byte shuffles, which pack and merge the line.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::board::{Packed, SPAWNS, Slides};
use super::portable::{CELLS, LINES};
use crate::platform::cpu;
use crate::twenty48::network::shape::{self, Entries};

/// A token that only exists if the processor has AVX2 and BMI2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

/// Defines safe methods whose bodies use AVX2 and BMI2. They run several times as fast as the
/// portable ones.
macro_rules! with_proof {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty $body:block)*) => {
        impl Avx2 {$(
            #[inline(always)]
            pub(super) fn $name(self, $($argument: $kind),*) -> $result {
                // SAFETY: only `detect` makes an `Avx2`, and no instruction here takes a pointer.
                unsafe { $body }
            }
        )*}
    };
}

impl Avx2 {
    #[inline(always)]
    pub(super) fn detect() -> Option<Self> {
        cpu::has_avx2().then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn slides(self, board: Packed) -> Slides {
        let twice = self.twice(cast(board.0));
        let vertical = self.slide_two(twice, 0);
        let horizontal = self.slide_two(twice, 1);
        let [up, down]: [[u8; 16]; 2] = cast(vertical);
        let [left, right]: [[u8; 16]; 2] = cast(horizontal);
        Slides {
            after: [Packed(up), Packed(down), Packed(left), Packed(right)],
            legal: self.changed(twice, vertical, horizontal),
        }
    }
}

with_proof! {
    fn twice(board: __m128i) -> __m256i {
        _mm256_broadcastsi128_si256(board)
    }

    fn slide_two(twice: __m256i, pair: usize) -> __m256i {
        let zero = _mm256_setzero_si256();
        let ones = _mm256_set1_epi16(1);
        let bit_values = _mm256_set1_epi32(i32::from_le_bytes([1, 2, 4, 0]));
        let starts: __m256i = cast([0u32, 4, 8, 12, 0, 4, 8, 12].map(|start| start * 0x0101_0101));

        let lines = _mm256_shuffle_epi8(twice, cast([LINES[2 * pair], LINES[2 * pair + 1]]));
        let empty = _mm256_abs_epi8(_mm256_cmpeq_epi8(lines, zero));
        let empty = _mm256_madd_epi16(_mm256_maddubs_epi16(empty, bit_values), ones);
        let order = _mm256_permutevar8x32_epi32(cast(PACK), empty);
        let packed = _mm256_shuffle_epi8(lines, _mm256_add_epi8(order, starts));

        let equal = _mm256_cmpeq_epi8(packed, _mm256_srli_epi32::<8>(packed));
        let pairs = _mm256_and_si256(equal, _mm256_min_epu8(packed, _mm256_set1_epi8(1)));
        let pairs = _mm256_madd_epi16(_mm256_maddubs_epi16(pairs, bit_values), ones);
        let order = _mm256_permutevar8x32_epi32(cast(MERGE.0), pairs);
        let merged = _mm256_add_epi8(
            _mm256_shuffle_epi8(packed, _mm256_add_epi8(order, starts)),
            _mm256_permutevar8x32_epi32(cast(MERGE.1), pairs),
        );
        _mm256_shuffle_epi8(merged, cast([CELLS[2 * pair], CELLS[2 * pair + 1]]))
    }

    fn changed(twice: __m256i, vertical: __m256i, horizontal: __m256i) -> u32 {
        let low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(twice, vertical)) as u32;
        let high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(twice, horizontal)) as u32;
        let moved_cells = !(u64::from(low) | u64::from(high) << 32);
        // The sum carries into the top bit of each move that has any of its lower bits set.
        const LOWER: u64 = 0x7fff_7fff_7fff_7fff;
        let tops = (((moved_cells & LOWER) + LOWER) | moved_cells) & !LOWER;
        // A product gathers the four bits, since PEXT is slow on AMD's processors before Zen 3.
        (tops.wrapping_mul(1 << 45 | 1 << 30 | 1 << 15 | 1) >> 60) as u32
    }

    fn cells_of(board: Packed, rank: u8) -> u32 {
        _mm_movemask_epi8(_mm_cmpeq_epi8(cast(board.0), _mm_set1_epi8(rank as i8))) as u32
    }

    fn place(board: Packed, cell: usize, rank: u8) -> Packed {
        Packed(cast(_mm_or_si128(cast(board.0), cast(SPAWNS[rank as usize & 1][cell & 15].0))))
    }

    fn nth_bit(mask: u32, skip: usize) -> usize {
        _pdep_u32(1 << skip, mask).trailing_zeros() as usize
    }

    fn shuffle(board: Packed, order: Packed) -> Packed {
        Packed(cast(_mm_shuffle_epi8(cast(board.0), cast(order.0))))
    }

    fn entries(board: Packed) -> Entries {
        let ranks = cast(board.0);
        let small = _mm_set1_epi8(shape::SMALL as i8);
        let large = _mm_subs_epu8(ranks, small);
        // One bit for each large rank, in 16-bit lanes that are then folded into one.
        let low = _mm_shuffle_epi8(cast(0x80_4020_1008_0402_0100_u128), large);
        let high = _mm_shuffle_epi8(cast(0x0804_0201_u128 << 72), large);
        let present = _mm_or_si128(_mm_unpacklo_epi8(low, high), _mm_unpackhi_epi8(low, high));
        let present = _mm_cvtsi128_si64(_mm_or_si128(present, _mm_srli_si128::<8>(present)));
        let present = present | present >> 32;
        let present = (present | present >> 16) as usize % shape::LARGE_SYMBOLS.len();
        let [near, far] = shape::LARGE_SYMBOLS[present];
        let near = _mm_add_epi8(_mm_min_epu8(ranks, small), _mm_shuffle_epi8(cast(near), large));
        let far = _mm_shuffle_epi8(cast(far), large);
        let views = [_mm256_broadcastsi128_si256(near), _mm256_broadcastsi128_si256(far)];

        // A weight's index has six digits. It is computed as two halves of three, which fit 16
        // bits.
        let mut entries = [_mm256_setzero_si256(); shape::TABLES.len()];
        for (table, (view, _)) in shape::TABLES.into_iter().enumerate() {
            let symbols = views[view as usize];
            let base = view.symbols() as i32;
            let pairs = _mm256_shuffle_epi8(symbols, cast(DIGITS[table].0));
            let thirds = _mm256_shuffle_epi8(symbols, cast(DIGITS[table].1));
            let halves = _mm256_add_epi16(
                _mm256_maddubs_epi16(pairs, _mm256_set1_epi16((1 | base << 8) as i16)),
                _mm256_mullo_epi16(thirds, _mm256_set1_epi16((base * base) as i16)),
            );
            entries[table] = _mm256_add_epi32(
                _mm256_madd_epi16(halves, _mm256_set1_epi32(1 | base.pow(3) << 16)),
                _mm256_set1_epi32(shape::STARTS[table] as i32),
            );
        }
        Entries(cast(entries))
    }
}

/// In a shuffle, this gives 0.
const NOTHING: u8 = 0x80;

/// For each set of empty cells, where a packed line's cells come from.
const PACK: [[u8; 4]; 8] = {
    let mut orders = [[NOTHING; 4]; 8];
    let mut index = 0;
    while index < 32 {
        let (empty, from): (usize, usize) = (index / 4, index % 4);
        if empty >> from & 1 == 0 {
            let gaps_before = (empty % (1 << from)).count_ones() as usize;
            orders[empty][from - gaps_before] = from as u8;
        }
        index += 1;
    }
    orders
};

/// For each set of equal neighbours, where a merged line's cells come from, and which of them grow.
const MERGE: ([[u8; 4]; 8], [[u8; 4]; 8]) = {
    let mut orders = [[NOTHING; 4]; 8];
    let mut growth = [[0; 4]; 8];
    let mut pairs = 0;
    while pairs < 8 {
        let mut from = 0;
        let mut to = 0;
        while from < 4 {
            let merges = (pairs >> from & 1) as u8;
            (orders[pairs][to], growth[pairs][to]) = (from, merges);
            (from, to) = (from + 1 + merges, to + 1);
        }
        pairs += 1;
    }
    (orders, growth)
};

/// For each table, shuffles that fetch the first two and the third digit of each half entry.
const DIGITS: [([u8; 32], [u8; 32]); shape::TABLES.len()] = {
    let mut shuffles = [([0; 32], [NOTHING; 32]); shape::TABLES.len()];
    let mut half = 0;
    while half < 2 * shape::PLACEMENTS.len() {
        let cells = shape::PLACEMENTS[half / 2];
        let first = half % 2 * 3;
        let (pairs, thirds) = &mut shuffles[half / 16];
        let at = half % 16 * 2;
        (pairs[at], pairs[at + 1], thirds[at]) = (cells[first], cells[first + 1], cells[first + 2]);
        half += 1;
    }
    shuffles
};
