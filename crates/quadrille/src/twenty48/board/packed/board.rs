//! The packed board, and its four moves.

/// The rank of each tile that can spawn, and its chance.
pub(crate) const SPAWN_CHANCES: [(u8, f32); 2] = [(1, 0.9), (2, 0.1)];

/// Ranks in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Packed(pub(crate) [u8; 16]);

impl Packed {
    #[cfg(test)]
    pub(crate) fn to_board(self) -> crate::twenty48::Board {
        crate::twenty48::Board::new(4, self.tiles().to_vec()).expect("16 tiles fill 4 rows")
    }

    pub(crate) fn tiles(self) -> [u64; 16] {
        self.0.map(|rank| 1 << rank & !1)
    }

    pub(crate) fn sum(self) -> u64 {
        self.tiles().iter().sum()
    }

    /// Four bits for each cell, where no rank is past 15.
    #[inline(always)]
    pub(crate) const fn nibbles(self) -> u64 {
        let cells = u128::from_le_bytes(self.0);
        cells as u64 | ((cells >> 64) as u64) << 4
    }

    #[inline(always)]
    pub(crate) fn from_nibbles(nibbles: u64) -> Self {
        let [low, high] =
            [nibbles, nibbles >> 4].map(|half| u128::from(half & 0x0f0f_0f0f_0f0f_0f0f));
        Self((low | high << 64).to_le_bytes())
    }

    /// The score of a game that built these tiles from 2s alone. A tile of rank r has then scored
    /// its value r - 1 times. The tiles must add up to less than 2^27.
    #[inline(always)]
    pub(crate) fn implied_score(self) -> u32 {
        self.0.iter().map(|&rank| u32::from(rank.saturating_sub(1)) << rank).sum()
    }
}

/// A lone 4, and a lone 2, on each cell.
pub(super) static SPAWNS: [[Packed; 16]; 2] = {
    let mut boards = [[Packed([0; 16]); 16]; 2];
    let mut cell = 0;
    while cell < 16 {
        (boards[0][cell].0[cell], boards[1][cell].0[cell]) = (2, 1);
        cell += 1;
    }
    boards
};

/// The board after each move, in the order of `Direction::ALL`, before the spawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slides<Board = Packed> {
    pub(crate) after: [Board; 4],
    /// A bit for each move that changes the board.
    pub(crate) legal: u32,
}

/// The positions of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
