//! Starts that can reach a goal, and are not at it yet. The goal must have two rows, two columns
//! and distinct tiles.

use super::board::Board;
use super::notation::Tile;
use super::puzzle::Puzzle;
use crate::grid::Direction;
use crate::random::Random;

impl Board<Tile> {
    /// Each such start is equally likely.
    #[doc(hidden)]
    pub fn shuffled(&self, seed: u64) -> Self {
        let (mut tiles, mut random) = (self.tiles().to_vec(), Random::new(seed));
        loop {
            random.shuffle(&mut tiles);
            let board = Self::new(self.width(), tiles.clone()).expect("the tiles are a board's");
            let puzzle = Puzzle::new(&board, self).expect("the tiles are distinct");
            if puzzle.obstacle().is_none() && board != *self {
                return board;
            }
        }
    }

    /// The end of a random walk of so many `moves` that never steps back, or one more if that
    /// would end at the goal.
    #[doc(hidden)]
    pub fn walked(&self, moves: u32, seed: u64) -> Self {
        let (mut board, mut random) = (self.clone(), Random::new(seed));
        let (mut made, mut back) = (0, None);
        while made < moves || board == *self {
            let way = random.pick(&Direction::ALL);
            if Some(way) != back && board.slide(way).is_ok() {
                (made, back) = (made + 1, Some(way.opposite()));
            }
        }
        board
    }
}
