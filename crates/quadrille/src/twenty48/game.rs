//! The rule of a game: every move that changes the board is followed by a seeded spawn.

use super::board::{Board, TileOverflow};
use crate::grid::{Cell, Direction, ShapeError};
use crate::random::Random;

/// A game in progress. The same seed and moves give the same game on every platform.
///
/// ```
/// use quadrille::Direction;
/// use quadrille::twenty48::{Board, Game};
///
/// let mut game = Game::from_board(Board::new(2, vec![2, 2, 0, 0])?, 7);
/// let turn = game.play(Direction::Left)?.unwrap();
/// assert!(game.score() == 4 && [2, 4].contains(&turn.spawn.tile));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    score: u128,
    random: Random,
}

/// A new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    /// Where it appeared.
    pub cell: Cell,
    /// 2, or one time in ten 4.
    pub tile: u64,
}

/// A move that changed the board, and what followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// What the move added to the score.
    pub points: u128,
    /// The tile that appeared after it.
    pub spawn: Spawn,
}

impl Game {
    /// A new game: an empty board and two spawns.
    ///
    /// # Errors
    /// If a side is 0 or past [`Board::MAX_SIDE`].
    pub fn new(width: usize, height: usize, seed: u64) -> Result<Self, ShapeError> {
        let mut game = Self::from_board(Board::empty(width, height)?, seed);
        game.spawn();
        game.spawn();
        Ok(game)
    }

    /// A game that goes on from `board`, with a score of 0.
    pub fn from_board(board: Board, seed: u64) -> Self {
        Self { board, score: 0, random: Random::new(seed) }
    }

    /// The position, which also tells whether the game is won or over.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The sum of all tiles made by merging.
    pub fn score(&self) -> u128 {
        self.score
    }

    /// Makes a move. One that changes nothing spawns nothing and gives `None`.
    ///
    /// # Errors
    /// If a sum does not fit 64 bits. The game is then unchanged.
    pub fn play(&mut self, direction: Direction) -> Result<Option<Turn>, TileOverflow> {
        let slide = self.board.slide(direction)?;
        if !slide.changed {
            return Ok(None);
        }
        self.score += slide.points;
        let spawn = self.spawn().expect("a move that changes the board empties a cell");
        Ok(Some(Turn { points: slide.points, spawn }))
    }

    /// The generator of the spawns to come.
    pub(super) fn spawns(&self) -> Random {
        self.random.clone()
    }

    fn spawn(&mut self) -> Option<Spawn> {
        let choice = self.random.below(self.board.empty_cells().count());
        let cell = self.board.empty_cells().nth(choice)?;
        let tile = if self.random.percent(10) { 4 } else { 2 };
        self.board.set(cell, tile);
        Some(Spawn { cell, tile })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spawns_are_uniform_and_one_in_ten_is_a_four() {
        let mut fours = 0;
        let mut by_cell = [0; 4];
        for seed in 0..9000 {
            let mut game = Game::from_board(Board::new(2, vec![0, 8, 0, 0]).unwrap(), seed);
            let Spawn { cell, tile } = game.play(Direction::Left).unwrap().unwrap().spawn;
            fours += usize::from(tile == 4);
            by_cell[2 * cell.row + cell.col] += 1;
        }
        assert!((800..1000).contains(&fours), "{fours}");
        assert_eq!(by_cell[0], 0);
        assert!(by_cell[1..].iter().all(|count| (2850..3150).contains(count)), "{by_cell:?}");
    }

    #[test]
    fn a_move_that_changes_nothing_spawns_nothing() {
        let board = Board::new(2, vec![2, 0, 4, 0]).unwrap();
        let mut game = Game::from_board(board.clone(), 1);
        assert_eq!(game.play(Direction::Left), Ok(None));
        assert_eq!(game.board(), &board);
    }

    #[test]
    fn a_game_starts_with_two_tiles_and_goes_on_after_the_win() {
        assert_eq!(Game::new(5, 3, 1).unwrap().board().empty_cells().count(), 13);
        let mut game = Game::from_board(Board::new(2, vec![1024, 1024, 0, 0]).unwrap(), 1);
        assert!(!game.board().is_won());
        game.play(Direction::Left).unwrap();
        assert!(game.board().is_won() && !game.board().is_over());
        assert_eq!(game.score(), 2048);
    }

    #[test]
    fn a_seed_keeps_its_game() {
        let mut game = Game::new(3, 3, 2048).unwrap();
        for direction in Direction::ALL.repeat(100) {
            game.play(direction).unwrap();
        }
        assert_eq!((game.board().tiles(), game.score()), (&[2, 4, 2, 8, 2, 8, 2, 16, 2][..], 76));
    }
}
