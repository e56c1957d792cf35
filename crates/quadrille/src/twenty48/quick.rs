//! The fast twin of `Game`. It keeps the board as ranks, packed in a vector register where it fits.

use super::board::Board;
use super::board::packed::{Kernel, Packed, Slides};
use super::board::ranks::{Ranks, Size};
use super::board::representation::{PackedSize, Representation};
use super::game::Game;
use super::solver::{Unplayable, ranks_of};
use crate::grid::Direction;
use crate::random::Random;

/// A game is packed only if it starts with no larger rank, so that its score stays within 32 bits.
const LARGEST_PACKED: u8 = 20;

/// A [`Game`] for callers that make millions of moves, such as a learning environment. It has the
/// same spawns, but takes only boards that a [`Solver`](super::Solver) takes, and keeps no score.
///
/// ```
/// use quadrille::Direction;
/// use quadrille::twenty48::{Game, QuickGame};
///
/// let mut game = Game::new(4, 4, 7)?;
/// let mut quick = QuickGame::new(&game)?;
/// game.play(Direction::Left)?;
/// quick.play(Direction::Left);
/// assert_eq!(&quick.board(), game.board());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct QuickGame {
    size: Size,
    tiles: Tiles,
    spawns: Random,
}

#[derive(Clone, Debug)]
enum Tiles {
    Packed { packed_size: PackedSize, board: Packed, slides: Slides },
    Ranks(Ranks),
}

impl QuickGame {
    /// A game that goes on from `game`, with the same spawns.
    ///
    /// # Errors
    /// If a side is not from 2 to 8, or a tile is no power of two from 2 to 2^62.
    pub fn new(game: &Game) -> Result<Self, Unplayable> {
        let board = game.board();
        let spawns = game.spawns();
        let ranks = ranks_of(board)?;
        let size = Size::of(board);
        let fits_packed = ranks.iter().all(|&rank| rank <= LARGEST_PACKED);
        let tiles = PackedSize::of(size).filter(|_| fits_packed).map_or(
            Tiles::Ranks(ranks),
            |packed_size| {
                let board = packed_size.pack(&ranks);
                let slides = Kernel::with_best(|kernel| packed_size.slides(kernel, board));
                Tiles::Packed { packed_size, board, slides }
            },
        );
        Ok(Self { size, tiles, spawns })
    }

    /// The moves that change the board, as a mask whose bit `i` stands for `Direction::ALL[i]`.
    #[inline]
    pub fn legal(&self) -> u32 {
        match &self.tiles {
            Tiles::Packed { slides, .. } => slides.legal,
            Tiles::Ranks(ranks) => self.size.slides(Kernel::Portable, *ranks).legal,
        }
    }

    /// Makes a move, and gives its points. One that changes nothing spawns nothing.
    #[inline]
    pub fn play(&mut self, direction: Direction) -> u128 {
        let spawns = &mut self.spawns;
        match &mut self.tiles {
            Tiles::Packed { slides, .. } if slides.legal >> direction as u32 & 1 == 0 => 0,
            Tiles::Packed { packed_size, board, slides } => Kernel::with_best(
                #[inline(always)]
                |kernel| {
                    let after = slides.after[direction as usize];
                    let points = after.implied_score() - board.implied_score();
                    *board = packed_size.spawn(kernel, after, spawns).0;
                    *slides = packed_size.slides(kernel, *board);
                    points.into()
                },
            ),
            Tiles::Ranks(ranks) => self.size.slide(ranks, direction).map_or(0, |after| {
                let points = implied_score(&after) - implied_score(ranks);
                *ranks = self.size.spawn(Kernel::Portable, after, spawns).0;
                points
            }),
        }
    }

    /// The position that a move leads to before its spawn, and the move's points. The ranks are
    /// written as by [`write_ranks`](Self::write_ranks), and a move that is not legal changes none.
    pub fn afterstate(&self, direction: Direction, ranks: &mut [u8]) -> u128 {
        let before = self.ranks();
        let after = self.size.slide(&before, direction).unwrap_or(before);
        ranks.copy_from_slice(&after[..ranks.len()]);
        implied_score(&after) - implied_score(&before)
    }

    /// The state of the generator of the spawns to come, for saving a game.
    pub fn spawn_state(&self) -> u128 {
        self.spawns.state()
    }

    /// Makes the spawns go on from a [`spawn_state`](Self::spawn_state).
    pub fn set_spawn_state(&mut self, state: u128) {
        self.spawns = Random::resumed(state);
    }

    /// Draws the spawns to come from this seed.
    pub fn reseed(&mut self, seed: u64) {
        self.spawns = Random::new(seed);
    }

    /// Writes the logarithm of each tile, or 0 for an empty cell, in reading order. `ranks` should
    /// have one entry for each cell.
    ///
    /// # Panics
    /// If it has more than 64.
    #[inline]
    pub fn write_ranks(&self, ranks: &mut [u8]) {
        match (&self.tiles, <&mut [u8; 16]>::try_from(&mut *ranks)) {
            (Tiles::Packed { board, .. }, Ok(all)) => *all = board.0,
            _ => ranks.copy_from_slice(&self.ranks()[..ranks.len()]),
        }
    }

    /// The position.
    pub fn board(&self) -> Board {
        self.size.board(&self.ranks())
    }

    pub(super) fn ranks(&self) -> Ranks {
        match self.tiles {
            Tiles::Packed { packed_size, board, .. } => packed_size.unpack(board),
            Tiles::Ranks(ranks) => ranks,
        }
    }
}

/// The score of a game that has built these tiles from 2s alone.
fn implied_score(ranks: &Ranks) -> u128 {
    ranks.iter().map(|&rank| u128::from(rank.saturating_sub(1)) << rank).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_plain_game_on_every_size() {
        let mut random = Random::new(1);
        for seed in 0..300 {
            let longest = random.pick(&[4, 4, 8]);
            let (width, height) = (random.between(2, longest), random.between(2, longest));
            let large = random.pick(&[8, 1 << 20, 1 << 21, 1 << 55]);
            let tiles = (0..width * height).map(|_| random.pick(&[0, 0, 2, 4, large])).collect();
            let mut plain = Game::from_board(Board::new(width, tiles).unwrap(), seed);
            let mut quick = QuickGame::new(&plain).unwrap();
            for _ in 0..100 {
                let way = random.pick(&Direction::ALL);
                assert_eq!(quick.legal() >> way as u32 & 1 == 1, plain.board().can_slide(way));
                let (mut slid, mut ranks) = (plain.board().clone(), vec![0; width * height]);
                assert_eq!(quick.afterstate(way, &mut ranks), slid.slide(way).unwrap().points);
                assert!(
                    ranks.iter().map(|&rank| (1 << rank) & !1).eq(slid.tiles().iter().copied())
                );
                quick.set_spawn_state(quick.spawn_state());
                let points = plain.play(way).unwrap().map_or(0, |turn| turn.points);
                assert_eq!((quick.play(way), &quick.board()), (points, plain.board()));
            }
        }
    }
}
