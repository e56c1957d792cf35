//! The tuples of the n-tuple networks for every size but 4×4. A few shapes of six cells are placed
//! everywhere on the board, and symmetric placements share their weights. A change here needs a new
//! version of the weights file.

use super::features::Features;
use crate::grid::Cell;
use crate::twenty48::board::packed::Kernel;
use crate::twenty48::board::ranks::{NO_RANKS, Size};
use crate::twenty48::board::representation::Representation;

pub(super) const SYMBOLS: usize = 12;

const TABLE: usize = SYMBOLS.pow(6);

/// On a large board, tuples in several places share a table.
const MOST_TABLES: usize = 5;

/// Entries are worked out this many at a time.
const LANES: usize = 8;

/// Each shape's cells as rows and columns, and the most cells of a board on which it is used.
const TUPLE_SHAPES: [(&[[usize; 2]], usize); 6] = [
    (&[[1, 2], [1, 1], [1, 0], [0, 2], [0, 1], [0, 0]], 64),
    (&[[1, 1], [1, 0], [0, 3], [0, 2], [0, 1], [0, 0]], 16),
    (&[[2, 0], [1, 1], [1, 0], [0, 2], [0, 1], [0, 0]], 9),
    (&[[2, 2], [2, 1], [2, 0], [0, 2], [0, 1], [0, 0]], 9),
    (&[[2, 1], [2, 0], [1, 0], [0, 2], [0, 1], [0, 0]], 9),
    (&[[1, 1], [1, 0], [0, 1], [0, 0]], 4),
];

/// Each table and the cells of one of its placements, the lowest digit first.
fn placements(size: Size) -> Vec<(usize, Vec<Cell>)> {
    let mut all = Vec::<(usize, Vec<Cell>)>::new();
    let mut classes = 0;
    for (tuple, _) in TUPLE_SHAPES.into_iter().filter(|&(_, most)| size.cells() <= most) {
        for (is_upright, at) in [false, true]
            .into_iter()
            .flat_map(|is_upright| (0..size.cells()).map(move |at| (is_upright, at)))
        {
            let cells: Vec<_> = tuple
                .iter()
                .map(|&[row, col]| {
                    let (row, col) = if is_upright { (col, row) } else { (row, col) };
                    Cell::new(at / size.width + row, at % size.width + col)
                })
                .collect();
            let fits = cells.iter().all(|cell| cell.row < size.height && cell.col < size.width);
            if fits && !all.iter().any(|(_, known)| known.iter().all(|cell| cells.contains(cell))) {
                let table = classes % MOST_TABLES;
                all.extend(
                    size.symmetries()
                        .map(|moved| (table, cells.iter().copied().map(moved).collect())),
                );
                classes += 1;
            }
        }
    }
    all
}

/// The number of weights. It includes a spare group, at which the unused lanes of the last block
/// point.
pub(super) fn weights(size: Size) -> usize {
    placements(size).iter().map(|(table, _)| (table + 1) * TABLE).fold(0, usize::max) + SYMBOLS
}

/// Eight placements. An entry is a sum of one term for each cell, so vector additions compute all
/// eight at once.
struct Block {
    starts: [u32; LANES],
    /// Each cell that counts here, and its terms by its symbol.
    terms: Vec<(usize, [[u32; LANES]; 16])>,
}

pub(crate) struct Tuples<F> {
    representation: F,
    blocks: Vec<Block>,
}

impl<F: Representation> Tuples<F> {
    pub(crate) fn new(representation: F) -> Self {
        let spare = (weights(representation.size()) - SYMBOLS) as u32;
        let block = |placements: &[(usize, Vec<Cell>)]| {
            let mut starts = [spare; LANES];
            let mut terms = vec![[[0; LANES]; 16]; NO_RANKS.len()];
            for (lane, (table, cells)) in placements.iter().enumerate() {
                starts[lane] = (table * TABLE) as u32;
                for (digit, cell) in (0..).zip(cells) {
                    for (rank, terms) in
                        terms[cell.row * representation.stride() + cell.col].iter_mut().enumerate()
                    {
                        terms[lane] = (rank.min(SYMBOLS - 1) * SYMBOLS.pow(digit)) as u32;
                    }
                }
            }
            let terms = terms.into_iter().enumerate().filter(|(_, terms)| terms[1] != [0; LANES]);
            Block { starts, terms: terms.collect() }
        };
        Self {
            representation,
            blocks: placements(representation.size()).chunks(LANES).map(block).collect(),
        }
    }
}

impl<F: Representation> Features for Tuples<F> {
    type Representation = F;

    #[inline(always)]
    fn representation(&self) -> F {
        self.representation
    }

    #[inline(always)]
    fn for_each_entry(&self, _: Kernel, board: F::Board, mut visit: impl FnMut(usize)) {
        let numbered;
        let mut symbols = F::ranks(&board);
        if self.representation.size().cells() > 12 {
            numbered = by_order(symbols);
            symbols = &numbered;
        }
        for Block { starts, terms } in &self.blocks {
            let mut entries = wide::u32x8::from(*starts);
            for (cell, terms) in terms {
                entries +=
                    wide::u32x8::from(terms[usize::from(symbols[cell % symbols.len()].min(15))]);
            }
            entries.to_array().into_iter().for_each(|entry| visit(entry as usize));
        }
    }
}

/// A board of more than 12 cells reaches more ranks than there are symbols. So its tiles above 64
/// are numbered by their order, as on 4×4.
fn by_order(ranks: &[u8]) -> [u8; 64] {
    let present = ranks.iter().fold(0u128, |present, rank| present | 1 << rank) >> 7;
    let numbered = (present | 1 << present.trailing_ones()) << 7;
    let mut symbols = NO_RANKS;
    for (symbol, &rank) in symbols.iter_mut().zip(ranks) {
        *symbol = rank.min(6) + (numbered & ((2 << rank) - 1)).count_ones() as u8;
    }
    symbols
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::twenty48::board::representation::PackedSize;
    use crate::twenty48::network::shape::CAPACITY;

    fn entries<F: Representation>(representation: F, ranks: &[u8; 64]) -> Vec<usize> {
        let mut entries = Vec::new();
        Tuples::new(representation).for_each_entry(
            Kernel::Portable,
            representation.pack(ranks),
            |entry| entries.push(entry),
        );
        entries
    }

    #[test]
    fn an_entry_is_its_cells_as_digits() {
        let mut random = Random::new(1);
        for (width, height) in
            (2..=8).flat_map(|width| (2..=width).map(move |height| (width, height)))
        {
            let size = Size { width, height };
            let mut ranks = NO_RANKS;
            ranks[..size.cells()].fill_with(|| random.below(20) as u8);
            let symbols = if size.cells() > 12 { by_order(&ranks) } else { ranks };
            let symbol = |cell: &Cell| usize::from(symbols[cell.row * width + cell.col]).min(11);
            let expected: Vec<_> = placements(size)
                .iter()
                .map(|(table, cells)| {
                    table * TABLE
                        + cells.iter().rev().fold(0, |entry, cell| entry * 12 + symbol(cell))
                })
                .collect();
            assert!(!expected.is_empty() && weights(size) <= CAPACITY);
            assert_eq!(entries(size, &ranks)[..expected.len()], expected);
            assert!(
                PackedSize::of(size)
                    .is_none_or(|packed| entries(packed, &ranks) == entries(size, &ranks))
            );
        }
    }
}
