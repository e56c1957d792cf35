//! The goals that have names, and the choice between such a goal and a given board.

use std::borrow::Cow;
use std::fmt::Display;
use std::hash::Hash;

use super::board::Board;
use super::puzzle::{Puzzle, PuzzleError};
use crate::grid::{Cell, Direction};

/// The usual goals. Each has the tiles in ascending order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Row by row, with the gap last.
    GapLast,
    /// Row by row, with the gap first.
    GapFirst,
    /// Clockwise from the top left corner inward, with the gap last.
    Spiral,
}

impl Order {
    /// The names by which users ask for each goal. `snail` is another name for `spiral`.
    pub const NAMES: &[(&str, Self)] = &[
        ("last", Self::GapLast),
        ("first", Self::GapFirst),
        ("spiral", Self::Spiral),
        ("snail", Self::Spiral),
    ];
}

/// The goal for any number of boards, which may differ in size.
///
/// ```
/// use quadrille::sliding::{Board, Goal, Order};
///
/// let board = Board::new(2, vec![Some(3), None, Some(1), Some(2)])?;
/// let goal = Goal::Sorted(Order::GapFirst).for_board(&board).into_owned();
/// assert_eq!(goal.tiles(), [None, Some(1), Some(2), Some(3)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal<Label> {
    /// Each board's own tiles, in this order.
    Sorted(Order),
    /// This very board.
    Given(Board<Label>),
}

impl<Label: Clone + Ord> Goal<Label> {
    /// What `board` should become.
    pub fn for_board(&self, board: &Board<Label>) -> Cow<'_, Board<Label>> {
        match self {
            Self::Sorted(order) => Cow::Owned(board.sorted(*order)),
            Self::Given(goal) => Cow::Borrowed(goal),
        }
    }

    /// The puzzle of turning `board` into this goal. Tiles may repeat if those of the goal do.
    ///
    /// # Errors
    /// As [`Puzzle::with_repeats`].
    pub fn puzzle(&self, board: &Board<Label>) -> Result<Puzzle, PuzzleError>
    where
        Label: Hash + Display,
    {
        Puzzle::with_repeats(board, &self.for_board(board))
    }
}

impl<Label: Clone + Ord> Board<Label> {
    /// A board of the same size and tiles, in this order.
    pub fn sorted(&self, order: Order) -> Self {
        let (width, height) = (self.width(), self.height());
        let mut tiles = self.tiles().to_vec();
        tiles.sort();
        if order != Order::GapFirst {
            tiles.rotate_left(1);
        }
        if order == Order::Spiral {
            let mut wound = vec![None; tiles.len()];
            let clockwise = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
            let mut cell = Cell::new(0, 0);
            let mut turns = 0;
            for tile in tiles.into_iter().filter(Option::is_some) {
                wound[cell.row * width + cell.col] = tile;
                let free = |turns: usize| {
                    let next = cell.neighbour(clockwise[turns % 4], width, height)?;
                    wound[next.row * width + next.col].is_none().then_some((next, turns))
                };
                (cell, turns) =
                    free(turns).or_else(|| free(turns + 1)).expect("the gap's cell is left");
            }
            tiles = wound;
        }
        Self::new(width, tiles).expect("the tiles are those of a board")
    }
}
