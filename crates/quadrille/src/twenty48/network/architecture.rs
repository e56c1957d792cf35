//! A network's architecture: the board size that it is for, which fixes its tuples and tables.

use std::ops::Range;

use super::tuples;
use crate::twenty48::board::ranks::Size;
use crate::twenty48::network::shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Architecture {
    Classic,
    /// Any size but 4×4, with the longer side as its width.
    Other(Size),
}

impl Architecture {
    pub(crate) fn of(size: Size) -> Self {
        if size == Size::CLASSIC { Self::Classic } else { Self::Other(size.landscape()) }
    }

    pub(crate) fn size(self) -> Size {
        if let Self::Other(size) = self { size } else { Size::CLASSIC }
    }

    pub(crate) fn weights(self) -> usize {
        match self {
            Self::Classic => shape::WEIGHTS,
            Self::Other(size) => tuples::weights(size),
        }
    }

    /// The ranges of weights that a file stores, each with the length of its groups. A group is the
    /// weights whose indices differ only in the lowest digit.
    pub(crate) fn weight_ranges(self) -> Vec<(Range<usize>, usize)> {
        match self {
            Self::Classic => (0..shape::TABLES.len())
                .map(|table| {
                    let symbols = shape::TABLES[table].0.symbols();
                    (shape::STARTS[table]..shape::STARTS[table + 1], symbols)
                })
                .collect::<Vec<_>>(),
            Self::Other(_) => vec![(0..self.weights(), tuples::SYMBOLS)],
        }
    }
}
