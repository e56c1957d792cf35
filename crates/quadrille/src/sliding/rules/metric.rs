//! What counts as one move.

use crate::grid::Direction;

/// A way to count moves.
///
/// ```
/// use quadrille::Direction::{Down, Right};
/// use quadrille::sliding::Metric;
///
/// assert_eq!(Metric::Single.split(&[Right, Right, Down]).count(), 3);
/// assert_eq!(Metric::Multi.split(&[Right, Right, Down]).count(), 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Each tile that slides is a move.
    #[default]
    Single,
    /// A run of tiles that are pushed together is one move.
    Multi,
}

impl Metric {
    /// The gap's `steps`, cut into moves.
    pub fn split(self, steps: &[Direction]) -> impl Iterator<Item = &[Direction]> {
        steps.chunk_by(move |one, next| self == Self::Multi && one == next)
    }
}
