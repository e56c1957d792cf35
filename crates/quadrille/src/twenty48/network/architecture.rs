//! Which network some weights are for.

use std::ops::Range;

use super::tuples;
use crate::twenty48::board::ranks::{LONGEST_SIDE, Size};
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

    /// The version of its checkpoints, and the words that name it there. Version 1 has none.
    pub(crate) fn label(self) -> (u64, Vec<u64>) {
        match self {
            Self::Classic => (1, Vec::new()),
            _ => (2, vec![self.size().width as u64, self.size().height as u64]),
        }
    }

    /// The architecture of a file of this version, whose words `next` gives.
    pub(crate) fn labelled(version: u64, mut next: impl FnMut() -> Option<u64>) -> Option<Self> {
        if version == 1 {
            return Some(Self::Classic);
        }
        let mut side = || next()?.try_into().ok().filter(|side| (2..=LONGEST_SIDE).contains(side));
        Some(Self::of(Size { width: side()?, height: side()? }))
    }
}
