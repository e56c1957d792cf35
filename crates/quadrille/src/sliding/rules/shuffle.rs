//! Random boards from which a goal can be reached.

use std::fmt::Display;
use std::hash::Hash;

use super::board::Board;
use super::puzzle::Puzzle;
use crate::grid::Direction;
use crate::random::Random;

impl<Label: Clone + Eq + Hash + Display> Board<Label> {
    /// A random board that can reach this one, and differs from it. Each is equally likely, and the
    /// same `seed` gives the same board.
    ///
    /// It is `None` if this board is a single row or column, where tiles cannot pass each other, or
    /// if it is too large for a [`Puzzle`].
    ///
    /// ```
    /// use quadrille::sliding::{Board, Puzzle};
    ///
    /// let goal = Board::new(3, (1..9).map(Some).chain([None]).collect())?;
    /// let start = goal.shuffled(7).unwrap();
    /// assert_eq!(Puzzle::new(&start, &goal)?.obstacle(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shuffled(&self, seed: u64) -> Option<Self> {
        if self.is_line() {
            return None;
        }
        let mut tiles = self.tiles().to_vec();
        let mut random = Random::new(seed);
        loop {
            random.shuffle(&mut tiles);
            let board = Self::new(self.width(), tiles.clone()).expect("the tiles are a board's");
            if Puzzle::with_repeats(&board, self).ok()?.obstacle().is_none() && board != *self {
                return Some(board);
            }
        }
    }

    /// The end of a random walk of this many `moves` from this board. No move takes back the one
    /// before it. If the walk would end on this board, it makes one more move.
    ///
    /// It is `None` if this board is a single row or column, where such a walk gets stuck.
    pub fn walked(&self, moves: u32, seed: u64) -> Option<Self> {
        if self.is_line() {
            return None;
        }
        let mut board = self.clone();
        let mut random = Random::new(seed);
        let mut moves_left = moves;
        let mut back = None;
        while moves_left > 0 || board == *self {
            let way = random.pick(&Direction::ALL);
            if Some(way) != back && board.slide(way).is_ok() {
                moves_left = moves_left.saturating_sub(1);
                back = Some(way.opposite());
            }
        }
        Some(board)
    }

    fn is_line(&self) -> bool {
        self.width().min(self.height()) == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_start_is_solvable_and_not_the_goal_unless_the_board_is_a_line() {
        for (width, height, kinds) in
            [(1, 1, 1), (1, 9, 8), (9, 1, 8), (2, 2, 3), (2, 2, 1), (4, 3, 2)]
        {
            let tiles = (1..width * height).map(|cell| Some(cell % kinds)).chain([None]);
            let goal = Board::new(width, tiles.collect()).unwrap();
            for seed in 0..30 {
                for start in [goal.shuffled(seed), goal.walked(seed as u32, seed)] {
                    assert_eq!(start.is_some(), width > 1 && height > 1);
                    let Some(start) = start else { continue };
                    assert_ne!(start, goal);
                    assert_eq!(Puzzle::with_repeats(&start, &goal).unwrap().obstacle(), None);
                }
            }
        }
    }
}
