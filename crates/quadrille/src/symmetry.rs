//! The dihedral group of order 8: the ways to flip and turn a grid.

use crate::grid::Cell;

/// One of the eight symmetries. The flips are applied first, and then the transposition, which
/// exchanges the sides of a board that is not square.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    /// Exchanges top and bottom.
    pub(crate) flips_rows: bool,
    /// Exchanges left and right.
    pub(crate) flips_columns: bool,
    pub(crate) transposes: bool,
}

impl Symmetry {
    pub(crate) const TRANSPOSE: Self = Self::numbered(4);

    /// The symmetry with this number from 0 to 7. The first four do not transpose. Training adds up
    /// weights in this order, so the shipped weights are reproduced only while it stays.
    pub(crate) const fn numbered(number: usize) -> Self {
        Self {
            flips_columns: number & 1 != 0,
            flips_rows: number & 2 != 0,
            transposes: number & 4 != 0,
        }
    }

    /// Where it takes `cell` of a board of this size.
    pub(crate) const fn apply(self, cell: Cell, width: usize, height: usize) -> Cell {
        let row = if self.flips_rows { height - 1 - cell.row } else { cell.row };
        let col = if self.flips_columns { width - 1 - cell.col } else { cell.col };
        if self.transposes { Cell { row: col, col: row } } else { Cell { row, col } }
    }

    /// The same for a cell's index in reading order.
    pub(crate) const fn apply_to_index(self, index: usize, width: usize, height: usize) -> usize {
        let cell = self.apply(Cell { row: index / width, col: index % width }, width, height);
        cell.row * if self.transposes { height } else { width } + cell.col
    }
}
