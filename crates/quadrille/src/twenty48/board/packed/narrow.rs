//! The packed board's operations in 128-bit vectors: SSSE3, NEON and WebAssembly's.
//!
//! The four moves have sixteen lines, and each gets one byte of four vectors. The first vector
//! holds the cells at the wall, so tiles slide from one vector to the next.

use bytemuck::cast;
// In 1.3 the comparisons belong to traits, which later versions deprecate by name.
use wide::*;

use super::board::{Packed, SPAWNS, Slides};
use super::portable::{self, LINES};
use crate::platform::cpu::Shuffler;
use crate::twenty48::network::shape::{self, Entries};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Narrow(pub(super) Shuffler);

impl Narrow {
    /// The byte of `from` that each of `order` names.
    #[inline(always)]
    fn pick(self, from: u8x16, order: impl bytemuck::Pod) -> u8x16 {
        self.0.shuffle(from, cast(order))
    }

    #[inline(always)]
    pub(super) fn slides(self, board: Packed) -> Slides {
        let board = cast(board.0);
        let zero = u8x16::splat(0);
        let mut cells = [zero; 4];
        for step in 0..4 {
            cells[step] = self.pick(board, STEPS[step]);
        }
        let before = cells;
        for step in [2, 1, 0] {
            let is_empty = cells[step].simd_eq(zero);
            cells[step] |= cells[step + 1] & is_empty;
            close_up(&mut cells, step + 1, is_empty);
        }
        for step in [0, 1, 2] {
            let merges = cells[step].simd_eq(cells[step + 1]) & !cells[step].simd_eq(zero);
            // Where it holds, a comparison gives -1.
            cells[step] -= merges;
            close_up(&mut cells, step + 1, merges);
        }

        let changes = (0..4).fold(zero, |changes, step| changes | cells[step] ^ before[step]);
        // A move's four lines make one 32-bit lane.
        let still = cast::<_, i32x4>(changes).simd_eq(i32x4::splat(0)).to_bitmask();
        let [even_low, even_high] = interleave(cells[0], cells[2]);
        let [odd_low, odd_high] = interleave(cells[1], cells[3]);
        let lines = [interleave(even_low, odd_low), interleave(even_high, odd_high)];
        let mut slides: Slides = Slides { legal: still ^ 0b1111, ..Slides::default() };
        for way in 0..4 {
            slides.after[way].0 = cast(self.pick(lines[way / 2][way % 2], portable::CELLS[way]));
        }
        slides
    }

    #[inline(always)]
    pub(super) fn cells_of(self, board: Packed, rank: u8) -> u32 {
        u8x16::from(board.0).simd_eq(u8x16::splat(rank)).to_bitmask()
    }

    #[inline(always)]
    pub(super) fn place(self, board: Packed, cell: usize, rank: u8) -> Packed {
        let spawn = SPAWNS[rank as usize & 1][cell & 15];
        Packed(cast(u8x16::from(board.0) | u8x16::from(spawn.0)))
    }

    #[inline(always)]
    pub(super) fn nth_bit(self, mask: u32, skip: usize) -> usize {
        portable::nth_bit(mask, skip)
    }

    #[inline(always)]
    pub(super) fn shuffle(self, board: Packed, order: Packed) -> Packed {
        Packed(cast(self.pick(board.0.into(), order.0)))
    }

    #[inline(always)]
    pub(super) fn entries(self, board: Packed) -> Entries {
        let ranks = u8x16::from(board.0);
        let small = u8x16::splat(shape::SMALL);
        let large = ranks.saturating_sub(small);
        // One bit for each large rank, in 16-bit lanes that are then folded into one.
        let low = self.pick(cast(0x80_4020_1008_0402_0100_u128), large);
        let high = self.pick(cast(0x0804_0201_u128 << 72), large);
        let [first, second] = interleave(low, high);
        let [first, second]: [u64; 2] = cast(first | second);
        let present = first | second | (first | second) >> 32;
        let present = (present | present >> 16) as usize % shape::LARGE_SYMBOLS.len();
        let [near, far] = shape::LARGE_SYMBOLS[present];
        let views = [ranks.min(small) + self.pick(cast(near), large), self.pick(cast(far), large)];

        // Without a loop, every shuffle and factor is a constant.
        Entries(cast([
            self.entries_in::<0>(views),
            self.entries_in::<1>(views),
            self.entries_in::<2>(views),
            self.entries_in::<3>(views),
            self.entries_in::<4>(views),
            self.entries_in::<5>(views),
        ]))
    }

    /// A weight's index has six digits. It is computed as two halves of three, which fit 16 bits.
    #[inline(always)]
    fn entries_in<const TABLE: usize>(self, views: [u8x16; 2]) -> [i32x4; 2] {
        let view = shape::TABLES[TABLE].0;
        let ones = views[view as usize];
        let base = view.symbols() as i16;
        // No product leaves its byte.
        let tens = cast(cast::<_, u16x8>(ones) * u16x8::splat(base as u16));
        let factors: i16x8 = cast([[1, base.pow(3)]; 4]);
        let mut entries = [i32x4::splat(shape::STARTS[TABLE] as i32); 2];
        for (entries, [first, second, third]) in entries.iter_mut().zip(DIGITS[TABLE]) {
            let pairs: i16x8 = cast(self.pick(ones, first) + self.pick(tens, second));
            let thirds: i16x8 = cast(self.pick(ones, third));
            *entries += (pairs + thirds * i16x8::splat(base * base)).dot(factors);
        }
        entries
    }
}

/// In the lines that `mask` chooses, drops the cell at `step`, and moves those behind it up.
#[inline(always)]
fn close_up(cells: &mut [u8x16; 4], step: usize, mask: u8x16) {
    for at in step..3 {
        cells[at] = mask.blend(cells[at + 1], cells[at]);
    }
    cells[3] &= !mask;
}

#[inline(always)]
fn interleave(one: u8x16, other: u8x16) -> [u8x16; 2] {
    [u8x16::unpack_low(one, other), u8x16::unpack_high(one, other)]
}

/// For each step from the wall, that cell of each line of each move.
const STEPS: [[u8; 16]; 4] = {
    let mut cells = [[0; 16]; 4];
    let mut index = 0;
    while index < 64 {
        cells[index % 4][index / 4] = LINES[index / 16][index % 16];
        index += 1;
    }
    cells
};

/// For four placements of a table at a time, a shuffle for each digit of their half entries.
const DIGITS: [[[[u8; 16]; 3]; 2]; shape::TABLES.len()] = {
    let mut shuffles = [[[[Shuffler::NOTHING; 16]; 3]; 2]; shape::TABLES.len()];
    let mut index = 0;
    while index < 6 * shape::PLACEMENTS.len() {
        let half = index / 3;
        let cell = shape::PLACEMENTS[index / 6][index % 6];
        shuffles[half / 16][half / 8 % 2][index % 3][half % 8 * 2] = cell;
        index += 1;
    }
    shuffles
};
