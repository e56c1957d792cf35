//! How a network finds the weights of a board, and adds them up.

use super::danger::FIRST_DANGER;
use crate::twenty48::board::packed::{Kernel, Packed};
use crate::twenty48::board::representation::{Corner, Field};
use crate::twenty48::network::shape::ROOM;

/// What a network sees of the boards of one field.
pub(crate) trait Lens: Sync {
    type Field: Field;

    fn field(&self) -> Self::Field;

    /// Hands `visit` the index of each weight that counts for a board just before a spawn.
    fn look(&self, kernel: Kernel, board: <Self::Field as Field>::Board, visit: impl FnMut(usize));
}

/// The lens of 4×4.
pub(crate) struct Classic;

impl Lens for Classic {
    type Field = Corner;

    #[inline(always)]
    fn field(&self) -> Corner {
        Corner::WHOLE
    }

    #[inline(always)]
    fn look(&self, kernel: Kernel, board: Packed, visit: impl FnMut(usize)) {
        kernel.entries(board).iter().for_each(visit);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Network<'a>(pub(super) &'a [i16; ROOM]);

impl Network<'_> {
    /// The danger of a position just before a spawn.
    #[inline(always)]
    pub(crate) fn danger<L: Lens>(
        self,
        lens: &L,
        kernel: Kernel,
        board: <L::Field as Field>::Board,
    ) -> i32 {
        let mut danger = FIRST_DANGER;
        lens.look(
            kernel,
            board,
            #[inline(always)]
            |entry| danger += i32::from(self.0[entry % ROOM]),
        );
        danger
    }
}
