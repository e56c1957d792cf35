//! What would make an unsolvable board solvable.

use std::fmt::Display;
use std::hash::Hash;

use super::board::Board;
use super::goal::Order;
use super::puzzle::{Puzzle, Unsolvable};
use crate::message;
use crate::message::Message;

/// The changes of which each would let an unsolvable board be solved.
///
/// ```
/// use quadrille::sliding::{Boards, Order, Remedy, Tile};
///
/// let board = Boards::new("1 2 3/4 5 6/8 7 0".as_bytes(), None).next().unwrap()?;
/// let remedy = Remedy::of(&board, &board.sorted(Order::GapLast));
/// assert_eq!((remedy.goals, remedy.swap), (vec!["spiral"], Some([7, 8].map(Tile::Number))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedy<Label> {
    /// The names of the usual goals that the board can reach.
    pub goals: Vec<&'static str>,
    /// Two tiles that may be lifted out and swapped, unless the board is a single line.
    pub swap: Option<[Label; 2]>,
}

impl<Label: Clone + Ord + Hash + Display> Remedy<Label> {
    /// The remedies for `board`, which cannot reach `goal`.
    pub fn of(board: &Board<Label>, goal: &Board<Label>) -> Self {
        let obstacle =
            |goal: &Board<Label>| Puzzle::new(board, goal).map(|puzzle| puzzle.obstacle());
        let usual = Order::NAMES.iter().filter(|(name, _)| *name != "snail");
        let goals =
            usual.filter(|(_, order)| obstacle(&board.sorted(*order)) == Ok(None)).map(|it| it.0);
        // Any two tiles would do. A swap that puts a tile in its place is more likely what is wanted.
        let pairs =
            goal.tiles().iter().zip(board.tiles()).filter(|(wanted, found)| wanted != found);
        let mut pairs = pairs.filter_map(|(wanted, found)| Some([wanted.clone()?, found.clone()?]));
        let mut tiles = board.tiles().iter().flatten().cloned();
        let swap = pairs.next_back().or_else(|| Some([tiles.next()?, tiles.next()?]));
        let swap = swap.filter(|_| matches!(obstacle(goal), Ok(Some(Unsolvable::Parity { .. }))));
        let in_order = |mut tiles: [Label; 2]| {
            tiles.sort();
            tiles
        };
        Self { goals: goals.collect(), swap: swap.map(in_order) }
    }

    /// The remedies in a sentence, if there are any.
    pub fn message(&self) -> Option<Message> {
        let swap = self.swap.as_ref().map(|tiles| tiles.each_ref().map(Label::to_string));
        match (self.goals.first(), swap) {
            (Some(&goal), Some([first, second])) => {
                Some(message!("result-other-goal-or-swap", goal, first, second))
            }
            (Some(&goal), None) => Some(message!("result-other-goal", goal)),
            (None, Some([first, second])) => Some(message!("result-swap", first, second)),
            (None, None) => None,
        }
    }
}
