//! Which network some weights are for.

use std::ops::Range;

use super::tuples;
use crate::twenty48::board::ranks::Size;
use crate::twenty48::network::shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Architecture {
    Classic,
    /// It is never higher than wide.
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

    /// The weights that a file keeps, in stretches, each with the length of its groups. A group's
    /// weights differ only in their lowest digit.
    pub(crate) fn weight_ranges(self) -> Vec<(Range<usize>, usize)> {
        match self {
            Self::Classic => Vec::from_iter((0..shape::TABLES.len()).map(|table| {
                let symbols = shape::TABLES[table].0.symbols();
                (shape::STARTS[table]..shape::STARTS[table + 1], symbols)
            })),
            Self::Other(_) => vec![(0..self.weights(), tuples::SYMBOLS)],
        }
    }
}
