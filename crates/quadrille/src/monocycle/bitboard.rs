//! Bitboards: operations on a *block*, which is 8×8 cells of the maze in one `u64`.
//!
//! Bit `8 * row + column` stands for a cell. One shift moves all 64 cells a step, so a search that
//! keeps its sets of cells as blocks expands up to 64 states at once.

use super::rules::Heading;

/// The cells whose row and column add up to an odd number. It is the same in every block.
pub(super) const ODD_CELLS: u64 = 0x55aa_55aa_55aa_55aa;

/// For each heading, the cells from which a step leaves the block.
const EDGE: [u64; 4] = [0xff, 0x8080_8080_8080_8080, 0xff << 56, 0x0101_0101_0101_0101];

/// The cells in the first `count` rows. The count may be negative, or more than 8.
#[inline(always)]
pub(super) fn first_rows(count: i32) -> u64 {
    !u64::MAX.unbounded_shl(8 * count.max(0) as u32)
}

/// The cells in the first `count` columns. The count may be negative, or more than 8.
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

/// Where `cells` land after one step. Those that leave the block are dropped.
#[inline(always)]
pub(super) fn step_within(cells: u64, heading: Heading) -> u64 {
    shift(cells & !EDGE[heading as usize], heading, 1)
}

/// Where `cells` land in the next block after one step. Those that stay in this one are dropped.
#[inline(always)]
pub(super) fn step_across(cells: u64, heading: Heading) -> u64 {
    shift(cells & EDGE[heading as usize], heading, -7)
}

/// The cells whose neighbour toward `heading` is in a set. `here` is the set in this block, and
/// `next` is the set in the next block.
#[inline(always)]
pub(super) fn behind(here: u64, next: u64, heading: Heading) -> u64 {
    step_within(here, heading.opposite()) | step_across(next, heading.opposite())
}

/// A Kogge–Stone fill: `cells`, and all cells of this block that they reach by going straight on. A
/// step may only start from a cell in `may_leave`.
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
