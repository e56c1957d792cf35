//! Admissible heuristics: the solver's lower bounds, for those who write their own search.

use super::optimal;
use super::pattern::{Store, with_groups};
use super::rules::position::Position;

/// A way to tell how many moves a puzzle needs at least.
///
/// ```
/// use quadrille::sliding::{Boards, Heuristic, Order, Puzzle, Solver};
///
/// let board = Boards::new("8 6 7 2 5 4 3 0 1".as_bytes(), None).next().unwrap()?;
/// let puzzle = Puzzle::new(&board, &board.sorted(Order::GapLast))?;
/// assert_eq!(Solver::default().estimate(&puzzle, Heuristic::Manhattan), 21);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// The sum of each tile's distance from its cell in the goal.
    Manhattan,
    /// That, and two moves for each tile that must leave its row or column to let others pass.
    LinearConflict,
    /// The larger of that and the additive pattern databases, which boards of up to 25 cells have.
    Patterns,
}

impl Heuristic {
    pub(super) fn of(self, position: &Position, store: Option<&Store>) -> usize {
        if self == Self::Manhattan {
            return position.manhattan_distance();
        }
        let by_patterns = store.and_then(Store::small).map_or(
            0,
            |database| with_groups!(database, GROUPS => database.root::<GROUPS>(position).bound()),
        );
        optimal::lower_bound(position).max(by_patterns)
    }
}
