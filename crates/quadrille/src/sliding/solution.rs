//! What the solver is asked for, and what it gives.

use std::time::Duration;

use super::rules::metric::Metric;
use crate::grid::Direction;

/// How hard to try. Boards of up to 12 cells are solved optimally either way, and so is 4×4 with
/// distinct tiles and single moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// The best solution that is found in about this time.
    Within(Duration),
    /// Search until the length is proved, however long that takes.
    Optimal,
}

/// A way to the goal, and how good it is known to be.
///
/// ```
/// use quadrille::sliding::{Boards, Effort, Order, Puzzle, Solver};
///
/// let mut board = Boards::new("1 2 3 0 4 6 7 5 8".as_bytes(), None).next().unwrap()?;
/// let goal = board.sorted(Order::GapLast);
/// let solution = Solver::default().solve(&Puzzle::new(&board, &goal)?, Effort::Optimal)?;
/// for &way in solution.moves() {
///     board.slide(way)?;
/// }
/// assert_eq!((board, solution.lower_bound()), (goal, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Solution {
    pub(super) moves: Vec<Direction>,
    pub(super) lower_bound: usize,
    metric: Metric,
    nodes: u64,
    elapsed: Duration,
}

/// The nodes and the time vary from run to run, so they are not compared.
impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        (&self.moves, self.lower_bound, self.metric)
            == (&other.moves, other.lower_bound, other.metric)
    }
}

impl Solution {
    pub(super) fn new(moves: Vec<Direction>, lower_bound: usize) -> Self {
        Self { moves, lower_bound, metric: Metric::Single, nodes: 0, elapsed: Duration::ZERO }
    }

    pub(super) fn in_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// The same solution, with the cost of finding it.
    pub(super) fn after(self, nodes: u64, elapsed: Duration) -> Self {
        Self { nodes, elapsed, ..self }
    }

    /// Where the *gap* goes, one step at a time.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The number of moves in the puzzle's metric.
    pub fn length(&self) -> usize {
        self.metric.split(&self.moves).count()
    }

    /// No solution has a smaller [`length`](Self::length).
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether it is proved that no solution is shorter.
    pub fn is_optimal(&self) -> bool {
        self.length() == self.lower_bound
    }

    /// How many positions all searches generated. Building tables does not count.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long the solver took, with any tables that it had to get.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
