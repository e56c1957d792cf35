//! The tuples of the 4×4 n-tuple network, and the symbols by which they see tiles. A change here
//! needs a new version of the weights file.
//!
//! Tiles up to 64 are *small*. Large ones are known by their order alone, so that what is learnt
//! beside 512 and 1024 also holds beside 8192 and 16384.

use crate::symmetry::Symmetry;

/// The rank of the largest small tile.
pub(crate) const SMALL: u8 = 6;

/// The largest rank that the network can see.
pub(crate) const LARGEST_RANK: u8 = 18;

/// A way to turn tiles into symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    /// For the merges at hand. Each small tile has its own symbol, and large sizes are numbered
    /// upward until the symbols run out. The first missing size is numbered too, because that is
    /// where a chain of merges will stop.
    Near,
    /// For the order of the large tiles, which decides a game thousands of moves later. Their
    /// sizes are numbered downward from the last symbol to 1, and all small tiles are 0.
    Far,
}

impl View {
    pub(crate) const fn symbols(self) -> usize {
        match self {
            Self::Near => 12,
            Self::Far => 8,
        }
    }
}

/// Each table's view and cells, the lowest digit of its index first.
pub(crate) const TABLES: [(View, [u8; 6]); 6] = [
    (View::Near, [5, 4, 3, 2, 1, 0]),
    (View::Near, [6, 5, 4, 2, 1, 0]),
    (View::Near, [13, 9, 6, 5, 2, 1]),
    (View::Near, [10, 7, 6, 5, 1, 0]),
    (View::Far, [5, 4, 3, 2, 1, 0]),
    (View::Far, [6, 5, 4, 2, 1, 0]),
];

/// Where each table starts, and where the last one ends.
pub(crate) const STARTS: [usize; TABLES.len() + 1] = {
    let mut starts = [0; TABLES.len() + 1];
    let mut table = 0;
    while table < TABLES.len() {
        starts[table + 1] = starts[table] + TABLES[table].0.symbols().pow(6);
        table += 1;
    }
    starts
};

pub(crate) const WEIGHTS: usize = STARTS[TABLES.len()];

/// Each table's cells in the board's eight symmetries, which share its weights.
pub(crate) const PLACEMENTS: [[u8; 6]; 8 * TABLES.len()] = {
    let mut placements = [[0; 6]; 8 * TABLES.len()];
    let mut index = 0;
    while index < 6 * placements.len() {
        let placement = index / 6;
        let digit = index % 6;
        let cell = TABLES[placement / 8].1[digit] as usize;
        placements[placement][digit] =
            Symmetry::numbered(placement % 8).apply_to_index(cell, 4, 4) as u8;
        index += 1;
    }
    placements
};

const LARGE_RANKS: usize = (LARGEST_RANK - SMALL) as usize;

/// For each set of large ranks on a board, and each view, the symbol of each rank from `SMALL` on.
/// The near symbols count from `SMALL` too.
pub(crate) static LARGE_SYMBOLS: [[[u8; 16]; 2]; 1 << LARGE_RANKS] = {
    let mut symbols = [[[0; 16]; 2]; 1 << LARGE_RANKS];
    let mut present = 0;
    while present < symbols.len() {
        let numbered = present | 1 << present.trailing_ones();
        let mut step = 1;
        while step <= LARGE_RANKS {
            let room = View::Near.symbols() - 1 - SMALL as usize;
            let near = room - room.saturating_sub((numbered % (1 << step)).count_ones() as usize);
            let larger = (present >> step).count_ones() as usize;
            let far = 1 + (View::Far.symbols() - 2).saturating_sub(larger);
            (symbols[present][0][step], symbols[present][1][step]) = (near as u8, far as u8);
            step += 1;
        }
        present += 1;
    }
    symbols
};

/// The number of weights that every network allocates. It is a power of two, so that a mask can
/// replace the bounds check.
pub(crate) const CAPACITY: usize = WEIGHTS.next_power_of_two();

/// The index of one weight for each placement of a tuple on 4×4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Entries(pub(crate) [u32; PLACEMENTS.len()]);

impl Entries {
    pub(crate) const NONE: Self = Self([0; PLACEMENTS.len()]);

    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&entry| entry as usize % CAPACITY)
    }
}
