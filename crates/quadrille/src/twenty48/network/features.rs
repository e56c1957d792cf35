//! Feature extraction and the forward pass of an n-tuple network. A board's features are the
//! indices of the weights that count for it, and the output is the sum of those weights.

use super::logit::BIAS;
use crate::twenty48::board::packed::{Kernel, Packed};
use crate::twenty48::board::representation::{PackedSize, Representation};
use crate::twenty48::network::shape::CAPACITY;

/// Extracts the features from the boards of one representation.
pub(crate) trait Features: Sync {
    type Representation: Representation;

    fn representation(&self) -> Self::Representation;

    /// Hands `visit` the index of each weight that counts for a board just before a spawn.
    fn for_each_entry(
        &self,
        kernel: Kernel,
        board: <Self::Representation as Representation>::Board,
        visit: impl FnMut(usize),
    );
}

/// The features of the 4×4 network.
pub(crate) struct Classic;

impl Features for Classic {
    type Representation = PackedSize;

    #[inline(always)]
    fn representation(&self) -> PackedSize {
        PackedSize::CLASSIC
    }

    #[inline(always)]
    fn for_each_entry(&self, kernel: Kernel, board: Packed, visit: impl FnMut(usize)) {
        kernel.entries(board).iter().for_each(visit);
    }
}

/// The rounded weights of one network.
#[derive(Clone, Copy)]
pub(crate) struct Network<'a>(pub(super) &'a [i16; CAPACITY]);

impl Network<'_> {
    /// The logit of a position just before a spawn.
    #[inline(always)]
    pub(crate) fn logit<L: Features>(
        self,
        features: &L,
        kernel: Kernel,
        board: <L::Representation as Representation>::Board,
    ) -> i32 {
        let mut logit = BIAS;
        features.for_each_entry(
            kernel,
            board,
            #[inline(always)]
            |entry| logit += i32::from(self.0[entry % CAPACITY]),
        );
        logit
    }
}
