//! The positions that the row's part of the table covers, and their canonical form. They have four different
//! tiles of 1024 or more, and the other tiles add up to less than 2048.
//!
//! The four large tiles count only by their order, as in the network. The table stores them as
//! 16384, 8192, 4096 and 2048.

use crate::symmetry::Symmetry;
use crate::twenty48::board::packed::{Kernel, Packed};

/// The rank of the smallest of the four, in the table.
const LARGE: u8 = 11;

/// The sum of the four.
pub(super) const FIRST_SUM: u64 = 0b1111 << LARGE;

/// There is a layer for each sum. A move keeps the sum, and a spawn goes one or two layers on.
pub(super) const LAYERS: usize = 1 << (LARGE - 1);

/// The least value of the smallest of the four. With smaller ones, a search plays as well as the
/// table.
const LEAST_LARGE: u64 = 1024;

/// Splits a `sum` of tiles into that of the four large tiles and that of the rest, if a covered
/// position can have it.
#[inline(always)]
pub(super) fn split(sum: u64) -> Option<(u64, u64)> {
    let mut large = 0;
    for _ in 0..4 {
        large |= Some(1 << (sum - large).checked_ilog2()?).filter(|&tile| tile >= LEAST_LARGE)?;
    }
    (sum - large < 1 << LARGE).then_some((large, sum - large))
}

/// Whether a game from this position can be in the table before it has a larger tile.
#[inline(always)]
pub(crate) fn matters(board: Packed) -> bool {
    // The largest of four different tiles is at least eight times the smallest.
    board.tiles().into_iter().any(|tile| tile >= 8 * LEAST_LARGE) || split(board.sum()).is_some()
}

/// The position as the table knows it, and its layer.
#[inline(always)]
pub(super) fn place(board: Packed) -> Option<(Packed, usize)> {
    let (large, rest) = split(board.sum())?;
    let renamed = Packed(board.0.map(|rank| match large >> rank & 1 {
        1 => LARGE + (large % (1 << rank)).count_ones() as u8,
        _ => rank,
    }));
    // The sum alone does not prove that the four tiles exist: one may still be two unmerged halves.
    (renamed.sum() == FIRST_SUM + rest).then_some((renamed, rest as usize / 2))
}

/// The position in its eight symmetries.
#[inline(always)]
pub(super) fn images(kernel: Kernel, board: Packed) -> [Packed; 8] {
    const ORDERS: [Packed; 8] = {
        let mut orders = [Packed([0; 16]); 8];
        let mut at = 0;
        while at < 8 * 16 {
            let number = at / 16;
            let cell = at % 16;
            orders[number].0[cell] = Symmetry::numbered(number).apply_to_index(cell, 4, 4) as u8;
            at += 1;
        }
        orders
    };
    let mut images = ORDERS;
    for image in &mut images {
        *image = kernel.shuffle(board, *image);
    }
    images
}
