//! Formations: the two ways in which the player keeps its large tiles on 4×4, the largest first.
//!
//! ```text
//! the row      the block
//! A B C D      A B C .
//! . . F E      D E F .
//! ```
//!
//! The row is safer with up to five large tiles. The block leaves more room once there are six, and
//! can be played from exact tables. The two agree on the three largest tiles, so the player chooses
//! when it has three of 2048 or more: from then on the fourth will stay until there are six.

use super::board::packed::{Kernel, Packed, bits};
use crate::symmetry::Symmetry;

/// The cells of the block in the top left corner, from that of the largest tile.
pub(crate) const BLOCK: [usize; 6] = [0, 1, 2, 4, 5, 6];

/// The cell of the fourth tile of the row.
pub(crate) const END_OF_ROW: usize = 3;

/// The rank of the smallest large tile.
pub(crate) const LARGE: u8 = 8;

/// The block is played while three tiles have at least this rank.
pub(crate) const BLOCK_RANK: u8 = 11;

/// For each symmetry, a mask with the bit of the cell to which it takes each cell.
pub(crate) const IMAGES: [[u32; 16]; 8] = {
    let mut images = [[0; 16]; 8];
    let mut at = 0;
    while at < 8 * 16 {
        images[at / 16][at % 16] = 1 << Symmetry::numbered(at / 16).apply_to_index(at % 16, 4, 4);
        at += 1;
    }
    images
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Formation {
    Row,
    Block,
}

impl Formation {
    /// The formation in which a player that has the tables plays on from this board. It keeps to
    /// a row or a block that is there, and otherwise goes by the size of the tiles.
    #[inline(always)]
    pub(crate) fn of(kernel: Kernel, board: Packed) -> Self {
        let mut cells = [0; 5];
        cells.iter_mut().zip(large_sizes(kernel, board)).for_each(|(kept, size)| *kept = size.1);
        let [first, second, third, fourth, fifth] = cells;
        let four = first | second | third | fourth;
        let is_within = |cells: u32, line: u32| cells & !line == 0;

        if fifth == 0 && !is_late(board) {
            return Self::Row;
        }
        let is_row = LINES.iter().any(|lines| {
            // With a fifth large tile, a row is still told by its length when a column has slipped.
            fourth != 0 && lines.iter().any(|&line| is_within(four, line))
                || fifth != 0 && lines.iter().all(|line| four & line != 0)
        });
        // The block's network has learnt to mend a slip, but the row's is better on an untidy board.
        let is_block = |image: &[u32; 16]| {
            let in_any = |cells: &[usize]| cells.iter().fold(0, |mask, &cell| mask | image[cell]);
            let is_in_place =
                [first, second, third].iter().zip(image).all(|(at, cell)| at & cell != 0);
            let is_near = first & in_any(&[0, 1, 4]) != 0
                && second & in_any(&[1, 2, 5]) != 0
                && third & in_any(&[2, 3, 6]) != 0
                && fourth & in_any(&[4, 5, 6, 8]) != 0
                && fifth & in_any(&[5, 6, 7, 9]) != 0;
            let is_below = is_within(fourth | fifth, in_any(&[4, 5, 6, 7]));
            if is_late(board) { is_in_place || is_near } else { is_in_place && is_below }
        };
        if !is_row && IMAGES.iter().any(is_block) { Self::Block } else { Self::Row }
    }
}

/// The cells of each row of the board, and of each column.
const LINES: [[u32; 4]; 2] = [[0xf, 0xf0, 0xf00, 0xf000], [0x1111, 0x2222, 0x4444, 0x8888]];

/// Whether the board's tiles are large enough for the block.
#[inline(always)]
pub(crate) fn is_late(board: Packed) -> bool {
    board.0.iter().map(|&rank| u8::from(rank >= BLOCK_RANK)).sum::<u8>() >= 3
}

/// Each size of large tile on the board, from the largest: its rank, and a bit for each of its cells.
#[inline(always)]
pub(crate) fn large_sizes(kernel: Kernel, board: Packed) -> impl Iterator<Item = (u8, u32)> {
    let sizes = board.0.iter().fold(0u32, |sizes, rank| sizes | 1 << rank) >> LARGE << LARGE;
    bits(sizes.reverse_bits()).map(
        #[inline(always)]
        move |from_top| (31 - from_top as u8, kernel.cells_of(board, 31 - from_top as u8)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_or_a_block_is_kept_in_every_corner_and_a_late_board_starts_a_block() {
        for (upper, expected) in [
            ([14, 13, 12, 3, 1, 0, 0, 0], Formation::Block),
            ([14, 13, 11, 3, 1, 0, 0, 0], Formation::Block),
            ([14, 13, 10, 3, 1, 0, 0, 0], Formation::Row),
            ([14, 13, 12, 8, 1, 0, 0, 0], Formation::Row),
            ([14, 13, 12, 3, 0, 0, 0, 9], Formation::Block),
            ([14, 1, 12, 11, 0, 13, 9, 10], Formation::Row),
            ([14, 13, 12, 3, 1, 11, 10, 9], Formation::Block),
            ([1, 13, 12, 3, 14, 11, 9, 0], Formation::Block),
            ([1, 13, 12, 3, 14, 11, 0, 0], Formation::Row),
            ([13, 1, 2, 14, 1, 0, 12, 0], Formation::Row),
            ([12, 11, 10, 3, 9, 8, 0, 0], Formation::Block),
            ([12, 11, 10, 3, 9, 7, 0, 0], Formation::Row),
        ] {
            for image in IMAGES {
                let mut board = Packed::default();
                for (rank, cell) in upper.into_iter().zip(image) {
                    board.0[cell.trailing_zeros() as usize] = rank;
                }
                assert_eq!(Formation::of(Kernel::Portable, board), expected, "{board:?}");
            }
        }
    }
}
