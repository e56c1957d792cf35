//! The 4×4 board in one vector register: a byte for each cell, holding its tile's rank.
//!
//! A rank is the tile's logarithm, and 0 is an empty cell. Bytes cost nothing over the usual four
//! bits, because byte shuffles make all four moves at once, and no tile is too large for them.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
#[cfg(test)]
pub(super) mod tests;

use super::board::Board;
use super::network::Entries;
use crate::random::Random;

/// Ranks in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Packed(pub(super) [u8; 16]);

impl Packed {
    pub(super) fn to_board(self) -> Board {
        Board::new(4, self.tiles().to_vec()).expect("16 tiles fill 4 rows")
    }

    pub(super) fn tiles(self) -> [u64; 16] {
        self.0.map(|rank| 1 << rank & !1)
    }

    pub(super) fn sum(self) -> u64 {
        self.tiles().iter().sum()
    }
}

/// The board after each move, in the order of `Direction::ALL`, before the spawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Slides {
    pub(super) after: [Packed; 4],
    /// A bit for each move that changes the board.
    pub(super) legal: u32,
}

/// The positions of the bits that are set, from the lowest.
#[inline(always)]
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The operations on packed boards, in the best instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

macro_rules! dispatch {
    ($kernel:ident.$operation:ident($($argument:expr),*)) => {
        match $kernel {
            Kernel::Portable => portable::$operation($($argument),*),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.$operation($($argument),*),
        }
    };
}

impl Kernel {
    /// Runs `work`, which is compiled apart for each kernel. Mark it `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn with_best<R>(work: impl FnOnce(Self) -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return crate::cpu::with_best_instructions(
                #[inline(always)]
                || work(Self::Avx2(avx2)),
            );
        }
        work(Self::Portable)
    }

    #[inline(always)]
    pub(super) fn slides(self, board: Packed) -> Slides {
        dispatch!(self.slides(board))
    }

    /// A bit for each cell that holds `rank`.
    #[inline(always)]
    pub(super) fn cells_of(self, board: Packed, rank: u8) -> u32 {
        dispatch!(self.cells_of(board, rank))
    }

    /// The board with `rank` on the empty `cell`.
    #[inline(always)]
    pub(super) fn place(self, board: Packed, cell: usize, rank: u8) -> Packed {
        dispatch!(self.place(board, cell, rank))
    }

    /// The position of the set bit that has `skip` set bits below it.
    #[inline(always)]
    pub(super) fn nth_bit(self, mask: u32, skip: usize) -> usize {
        dispatch!(self.nth_bit(mask, skip))
    }

    /// Where the network keeps its weights for this board.
    #[inline(always)]
    pub(super) fn entries(self, board: Packed) -> Entries {
        dispatch!(self.entries(board))
    }

    /// The cell and rank of the next spawn, drawn as `Game` draws it.
    #[inline(always)]
    pub(super) fn draw_spawn(self, board: Packed, random: &mut Random) -> (usize, u8) {
        let empty = self.cells_of(board, 0);
        let cell = self.nth_bit(empty, random.below(empty.count_ones() as usize));
        (cell, 1 + u8::from(random.percent(10)))
    }

    #[inline(always)]
    pub(super) fn spawn(self, board: Packed, random: &mut Random) -> Packed {
        let (cell, rank) = self.draw_spawn(board, random);
        self.place(board, cell, rank)
    }
}
