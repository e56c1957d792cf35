//! A block is 8×8 cells in one word, row by row from the lowest bit.

use super::rules::Heading;

/// The cells whose row and column add up to an odd number. It is the same in every block.
pub(super) const ODD_CELLS: u64 = 0x55aa_55aa_55aa_55aa;

/// The cells from which a step leaves the block, by heading.
const EDGE: [u64; 4] = [0xff, 0x8080_8080_8080_8080, 0xff << 56, 0x0101_0101_0101_0101];

/// The cells in the first `count` rows, for any count.
#[inline(always)]
pub(super) fn first_rows(count: i32) -> u64 {
    !u64::MAX.unbounded_shl(8 * count.max(0) as u32)
}

/// The cells in the first `count` columns, for any count.
#[inline(always)]
pub(super) fn first_columns(count: i32) -> u64 {
    ((1 << count.clamp(0, 8)) - 1) * EDGE[Heading::West as usize]
}

/// Moves `cells` by `steps` toward `heading`. The caller masks what would leave the block.
#[inline(always)]
fn shift(cells: u64, heading: Heading, steps: i32) -> u64 {
    let bits = [-8, 1, 8, -1][heading as usize] * steps;
    if bits >= 0 { cells << bits } else { cells >> -bits }
}

/// Where `cells` land after one step, as far as they stay in this block.
#[inline(always)]
pub(super) fn step_within(cells: u64, heading: Heading) -> u64 {
    shift(cells & !EDGE[heading as usize], heading, 1)
}

/// Where `cells` land after one step, as far as they cross into the next block.
#[inline(always)]
pub(super) fn step_across(cells: u64, heading: Heading) -> u64 {
    shift(cells & EDGE[heading as usize], heading, -7)
}

/// The cells that have a marked cell one step ahead, given the marks here and in the next block.
#[inline(always)]
pub(super) fn behind(here: u64, next: u64, heading: Heading) -> u64 {
    step_within(here, heading.opposite()) | step_across(next, heading.opposite())
}

/// `cells` and all that they reach in this block by stepping on from cells in `may_leave`.
#[inline(always)]
pub(super) fn run(mut cells: u64, may_leave: u64, heading: Heading) -> u64 {
    let mut may_leave = may_leave & !EDGE[heading as usize];
    // Strides of 1, 2 and 4 add up to any distance across the block.
    for stride in [1, 2, 4] {
        cells |= shift(cells & may_leave, heading, stride);
        may_leave &= shift(may_leave, heading, -stride);
    }
    cells
}

/// The index of the next block toward `heading`, where a row has `stride` blocks.
#[inline(always)]
pub(super) fn next(block: usize, heading: Heading, stride: usize) -> usize {
    match heading {
        Heading::North => block - stride,
        Heading::East => block + 1,
        Heading::South => block + stride,
        Heading::West => block - 1,
    }
}
