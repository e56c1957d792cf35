//! A board of any size up to 8×8, as an array of ranks. A tile's rank is its logarithm to base 2,
//! and 0 is an empty cell.

use crate::grid::{Cell, Direction};
use crate::symmetry::Symmetry;
use crate::twenty48::board::Board;

/// The most rows or columns.
pub(crate) const LONGEST_SIDE: usize = 8;

/// Ranks in reading order, then zeros.
pub(crate) type Ranks = [u8; LONGEST_SIDE * LONGEST_SIDE];

pub(crate) const NO_RANKS: Ranks = [0; size_of::<Ranks>()];

/// The sum of the tiles with these ranks.
pub(crate) fn sum(ranks: &[u8]) -> u128 {
    ranks.iter().map(|&rank| 1 << rank & !1).sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Size {
    pub(crate) const CLASSIC: Self = Self { width: 4, height: 4 };

    pub(crate) fn of(board: &Board) -> Self {
        Self { width: board.width(), height: board.height() }
    }

    pub(crate) fn cells(self) -> usize {
        self.width * self.height
    }

    /// For a move in `direction`: the number of lines, their length, the index distance from one
    /// line to the next, and that from one cell of a line to the next.
    pub(crate) fn layout(self, direction: Direction) -> (usize, usize, usize, usize) {
        match direction {
            Direction::Left | Direction::Right => (self.height, self.width, self.width, 1),
            Direction::Up | Direction::Down => (self.width, self.height, 1, self.width),
        }
    }

    /// This size with its longer side as the width. A size and its transpose share one network.
    pub(crate) fn landscape(self) -> Self {
        Self { width: self.width.max(self.height), height: self.width.min(self.height) }
    }

    pub(crate) fn transpose(self, ranks: &Ranks) -> Ranks {
        let mut turned = NO_RANKS;
        for cell in 0..self.cells() {
            turned[cell % self.width * self.height + cell / self.width] = ranks[cell];
        }
        turned
    }

    /// Where each of the board's four or eight symmetries takes a cell.
    pub(crate) fn symmetries(self) -> impl Iterator<Item = impl Fn(Cell) -> Cell> {
        let count = if self.width == self.height { 8 } else { 4 };
        (0..count)
            .map(Symmetry::numbered)
            .map(move |symmetry| move |cell| symmetry.apply(cell, self.width, self.height))
    }

    /// The board with these ranks. A tile too large for 64 bits becomes `u64::MAX`.
    pub(crate) fn board(self, ranks: &Ranks) -> Board {
        let tile = |&rank: &u8| 1u64.checked_shl(rank.into()).map_or(u64::MAX, |tile| tile & !1);
        Board::new(self.width, ranks[..self.cells()].iter().map(tile).collect())
            .expect("rows are whole")
    }

    /// The board after a move, if the move changes it.
    pub(crate) fn slide(self, ranks: &Ranks, direction: Direction) -> Option<Ranks> {
        let (lines, length, apart, step) = self.layout(direction);
        let is_backward = matches!(direction, Direction::Right | Direction::Down);
        let mut after = NO_RANKS;
        for line in 0..lines {
            let cell =
                |along| line * apart + step * if is_backward { length - 1 - along } else { along };
            let mut filled = 0;
            let mut unmerged = 0;
            for rank in (0..length).map(|along| ranks[cell(along)]).filter(|&rank| rank != 0) {
                if rank == unmerged {
                    (after[cell(filled - 1)], unmerged) = (rank + 1, 0);
                } else {
                    (after[cell(filled)], unmerged, filled) = (rank, rank, filled + 1);
                }
            }
        }
        (after != *ranks).then_some(after)
    }
}
