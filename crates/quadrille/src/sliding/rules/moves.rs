//! The ways in which moves are written.

use std::fmt::{Display, Write};

use super::board::Board;
use super::compact::compact;
use super::metric::Metric;
use crate::grid::Direction;

/// A way to write moves.
///
/// ```
/// use quadrille::Direction::{Down, Right};
/// use quadrille::sliding::{Boards, Metric, Notation};
///
/// let board = Boards::new("0 1 2/4 5 3/7 8 6".as_bytes(), None).next().unwrap()?;
/// let steps = [Right, Right, Down, Down];
/// assert_eq!(Notation::Compact.spell(&board, &steps, Metric::Single), "L2U2");
/// assert_eq!(Notation::Numbers.spell(&board, &steps, Metric::Multi), "2 6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `U`, `D`, `L` and `R` for where the gap goes.
    #[default]
    Gap,
    /// The same letters for where the tile goes.
    Tile,
    /// The label of the tile that is pushed.
    Numbers,
    /// `A`, `B`, `L` and `R` for where the gap goes.
    Uva227,
    /// Where the tiles go, with a count for each run, as in `R2D3`.
    Compact,
}

impl Notation {
    /// Every notation.
    pub const ALL: [Self; 5] = [Self::Gap, Self::Tile, Self::Numbers, Self::Uva227, Self::Compact];

    /// The name by which users ask for it.
    pub const fn name(self) -> &'static str {
        ["gap", "tile", "numbers", "uva227", "compact"][self as usize]
    }

    /// The letter for each step of the gap, in the order of [`Direction::ALL`].
    pub(super) fn letters(self) -> [char; 4] {
        match self {
            Self::Tile | Self::Compact => ['D', 'U', 'R', 'L'],
            Self::Uva227 => ['A', 'B', 'L', 'R'],
            Self::Gap | Self::Numbers => ['U', 'D', 'L', 'R'],
        }
    }

    /// The text of the gap's `steps` from `board`.
    ///
    /// # Panics
    /// If tiles are to be named, and a step is illegal.
    pub fn spell<Label: Clone + Display>(
        self,
        board: &Board<Label>,
        steps: &[Direction],
        metric: Metric,
    ) -> String {
        match self {
            Self::Compact => compact(&Vec::from_iter(steps.iter().map(|way| way.opposite()))),
            Self::Numbers => {
                let (mut board, mut text) = (board.clone(), String::new());
                for run in metric.split(steps) {
                    for (pushed, &way) in (1..).zip(run) {
                        let tile = board.slide(way).expect("the steps are legal");
                        // The last tile of a run pushes the others.
                        if pushed == run.len() {
                            write!(text, "{tile} ").expect("a string takes every write");
                        }
                    }
                }
                text.pop();
                text
            }
            _ => steps.iter().map(|&way| self.letters()[way as usize]).collect(),
        }
    }
}
