//! Run-time dispatch. A *kernel* is one implementation of the operations on packed boards: AVX2,
//! 128-bit vectors or plain code. All three give the same results.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::board::{Packed, Slides};
use super::narrow::Narrow;
use super::portable;
use crate::platform::cpu::Shuffler;
use crate::random::Random;
use crate::twenty48::network::shape::Entries;

/// The operations on packed boards, in the best instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernel {
    Portable,
    Narrow(Narrow),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

macro_rules! dispatch {
    ($kernel:ident.$operation:ident($($argument:expr),*)) => {
        match $kernel {
            Kernel::Portable => portable::$operation($($argument),*),
            Kernel::Narrow(narrow) => narrow.$operation($($argument),*),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.$operation($($argument),*),
        }
    };
}

impl Kernel {
    /// Runs `work`, which is compiled apart for each kernel. Mark it `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn with_best<R>(work: impl FnOnce(Self) -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return crate::platform::cpu::with_best_instructions(
                #[inline(always)]
                || work(Self::Avx2(avx2)),
            );
        }
        match Shuffler::detect() {
            Some(shuffler) => shuffler.enable(
                #[inline(always)]
                || work(Self::Narrow(Narrow(shuffler))),
            ),
            None => work(Self::Portable),
        }
    }

    #[inline(always)]
    pub(crate) fn slides(self, board: Packed) -> Slides {
        dispatch!(self.slides(board))
    }

    /// A bit for each cell that holds `rank`.
    #[inline(always)]
    pub(crate) fn cells_of(self, board: Packed, rank: u8) -> u32 {
        dispatch!(self.cells_of(board, rank))
    }

    /// The board with `rank` on the empty `cell`.
    #[inline(always)]
    pub(crate) fn place(self, board: Packed, cell: usize, rank: u8) -> Packed {
        dispatch!(self.place(board, cell, rank))
    }

    /// The position of the set bit that has `skip` set bits below it.
    #[inline(always)]
    pub(crate) fn nth_bit(self, mask: u32, skip: usize) -> usize {
        dispatch!(self.nth_bit(mask, skip))
    }

    /// The indices of the 4×4 network's weights for this board.
    #[inline(always)]
    pub(crate) fn entries(self, board: Packed) -> Entries {
        dispatch!(self.entries(board))
    }

    /// The board whose cells come from those that `order` names.
    #[inline(always)]
    pub(crate) fn shuffle(self, board: Packed, order: Packed) -> Packed {
        dispatch!(self.shuffle(board, order))
    }

    /// The next spawn on one of the `empty` cells, and its rank, drawn as `Game` draws it.
    #[inline(always)]
    pub(crate) fn draw_spawn(self, empty: u32, random: &mut Random) -> (usize, u8) {
        let cell = self.nth_bit(empty, random.below(empty.count_ones() as usize));
        (cell, 1 + u8::from(random.percent(10)))
    }

    #[inline(always)]
    pub(crate) fn spawn(self, board: Packed, random: &mut Random) -> Packed {
        let (cell, rank) = self.draw_spawn(self.cells_of(board, 0), random);
        self.place(board, cell, rank)
    }
}
