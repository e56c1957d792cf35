//! A board with its goal, and the parity test that tells whether it can be solved.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;

use super::board::Board;
use super::metric::Metric;
use super::position::{Frame, Position};

use crate::message;
use crate::message::{Message, displayed_as_message};

/// The limit on cells × (width + height), which is about the length of a solution. It allows 406 ×
/// 406.
const MOST_WORK: usize = 1 << 27;

/// Why a board and a goal make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The sizes differ.
    OtherSize,
    /// A label stands on two tiles.
    Duplicate(String),
    /// A tile of the board is not in the goal.
    NotInGoal(String),
    /// Cells × (width + height) is past 2^27, which allows 406 × 406.
    TooLarge,
    /// The goal has equal tiles, and the board has more of one than the goal.
    OtherCount {
        /// Its label.
        tile: String,
        /// How many the board has.
        board: usize,
        /// How many the goal has.
        goal: usize,
    },
}

impl PuzzleError {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        match self {
            Self::OtherSize => message!("error-other-size"),
            Self::Duplicate(tile) => message!("error-duplicate-tile", tile),
            Self::NotInGoal(tile) => message!("error-not-in-goal", tile),
            Self::TooLarge => message!("error-puzzle-too-large"),
            Self::OtherCount { tile, board, goal } => {
                message!("error-other-count", tile, board = *board, goal = *goal)
            }
        }
    }
}

displayed_as_message!(PuzzleError);

/// Why no sequence of moves reaches the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsolvable {
    /// The parity of the permutation differs from that of the gap's distance.
    Parity {
        /// The fewest swaps of any two cells that make the goal.
        swaps: usize,
        /// The gap's distance from its cell in the goal.
        steps: usize,
    },
    /// The board is one line, and its tiles are not in the goal's order.
    OutOfOrder,
}

impl Unsolvable {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::Parity { swaps, steps } => message!("error-parity", swaps, steps),
            Self::OutOfOrder => message!("error-out-of-order"),
        }
    }
}

displayed_as_message!(Unsolvable);

/// A board and the goal that it should reach.
///
/// ```
/// use quadrille::sliding::{Board, Order, Puzzle};
///
/// let swapped = Board::new(2, vec![Some(2), Some(1), Some(3), None])?;
/// assert!(Puzzle::new(&swapped, &swapped.sorted(Order::GapLast))?.obstacle().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(pub(crate) Position, pub(crate) Variation);

/// How a puzzle differs from the standard one. The default is no difference.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Variation {
    pub(crate) metric: Metric,
    /// If some tiles are equal: for each cell of the goal, the first that has the same tile.
    pub(crate) kinds: Option<Vec<u32>>,
}

impl Puzzle {
    /// The puzzle of turning `board` into `goal`.
    ///
    /// # Errors
    /// If the two do not have the same size and distinct tiles, or are too large to solve.
    pub fn new<Label: Eq + Hash + Display>(
        board: &Board<Label>,
        goal: &Board<Label>,
    ) -> Result<Self, PuzzleError> {
        Self::between(board, goal, false)
    }

    /// Like [`new`](Self::new), but `goal` may have equal tiles, which are interchangeable.
    ///
    /// ```
    /// use quadrille::sliding::{Board, Puzzle};
    ///
    /// let board = Board::new(2, vec![Some('B'), Some('A'), Some('A'), None])?;
    /// let goal = Board::new(2, vec![Some('A'), Some('B'), Some('A'), None])?;
    /// assert_eq!(Puzzle::with_repeats(&board, &goal)?.obstacle(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the two do not have the same size and as many of each tile, or are too large to solve.
    pub fn with_repeats<Label: Eq + Hash + Display>(
        board: &Board<Label>,
        goal: &Board<Label>,
    ) -> Result<Self, PuzzleError> {
        Self::between(board, goal, true)
    }

    /// The same puzzle, with its moves counted in this `metric`.
    #[must_use]
    pub fn in_metric(mut self, metric: Metric) -> Self {
        self.1.metric = metric;
        self
    }

    /// Numbers each tile by its home. Equal tiles get their homes in reading order, since on a
    /// board of one line no other assignment can be solved.
    fn between<Label: Eq + Hash + Display>(
        board: &Board<Label>,
        goal: &Board<Label>,
        allows_repeats: bool,
    ) -> Result<Self, PuzzleError> {
        let (width, height) = (goal.width(), goal.height());
        if (board.width(), board.height()) != (width, height) {
            return Err(PuzzleError::OtherSize);
        }
        if is_too_large(width, height) {
            return Err(PuzzleError::TooLarge);
        }
        let name = |tile: &Option<Label>| tile.as_ref().map(Label::to_string).unwrap_or_default();
        // `homes` has each label's first free home. `later` links each home to the next one of its
        // label.
        let mut homes = HashMap::with_capacity(width * height);
        let mut later = vec![None; width * height];
        for (cell, tile) in goal.tiles().iter().enumerate().rev() {
            later[cell] = homes.insert(tile, Some(cell as u32)).flatten();
        }
        let repeat = later.iter().flatten().min().map(|&cell| &goal.tiles()[cell as usize]);
        if let Some(tile) = repeat.filter(|_| !allows_repeats) {
            return Err(PuzzleError::Duplicate(name(tile)));
        }
        let kinds = repeat.map(|_| goal.tiles().iter().filter_map(|tile| homes[tile]).collect());
        let home = |tile| {
            let free = homes.get_mut(tile).ok_or_else(|| PuzzleError::NotInGoal(name(tile)))?;
            let count =
                |of: &Board<Label>| of.tiles().iter().filter(|&other| other == tile).count();
            let home = free.ok_or_else(|| match repeat {
                Some(_) => PuzzleError::OtherCount {
                    tile: name(tile),
                    board: count(board),
                    goal: count(goal),
                },
                None => PuzzleError::Duplicate(name(tile)),
            })?;
            *free = later[home as usize];
            Ok(home)
        };
        let tiles: Vec<u32> = board.tiles().iter().map(home).collect::<Result<_, _>>()?;
        let gap = board.gap().row * width + board.gap().col;
        let frame = Frame { width, height, home: tiles[gap] as usize };
        Ok(Self(Position { frame, tiles, gap }, Variation { kinds, ..Variation::default() }))
    }

    /// Why there is no solution, or `None` if there is one. It takes linear time.
    pub fn obstacle(&self) -> Option<Unsolvable> {
        let Position { frame, ref tiles, gap } = self.0;
        if frame.width == 1 || frame.height == 1 {
            let in_order = tiles.iter().filter(|&&tile| tile as usize != frame.home).is_sorted();
            return (!in_order).then_some(Unsolvable::OutOfOrder);
        }
        let swaps = swaps(tiles);
        let steps = frame.distance(gap, frame.home);
        // Two equal tiles can trade homes, which changes the parity.
        let is_odd = swaps % 2 != steps % 2 && self.1.kinds.is_none();
        is_odd.then_some(Unsolvable::Parity { swaps, steps })
    }
}

pub(super) fn is_too_large(width: usize, height: usize) -> bool {
    width.min(height) > 1 && (width * height).saturating_mul(width + height) > MOST_WORK
}

/// The fewest swaps of any two cells that put each of `tiles` on the cell that it names.
pub(crate) fn swaps(tiles: &[u32]) -> usize {
    let mut tiles = tiles.to_vec();
    let mut swaps = 0;
    for cell in 0..tiles.len() {
        while tiles[cell] as usize != cell {
            let home = tiles[cell] as usize;
            tiles.swap(cell, home);
            swaps += 1;
        }
    }
    swaps
}
