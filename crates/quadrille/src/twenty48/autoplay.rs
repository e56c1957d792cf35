//! Self-play of whole games, by the solver or by random moves. The spawns are those that `Game`
//! draws from the same seed, so a game can be replayed from its seed and its moves.

use super::board::Board;
use super::board::packed::{Kernel, Packed, Slides, bits};
use super::board::ranks::{Ranks, Size};
use super::board::representation::{PackedSize, Representation};
use super::game::Game;
use super::quick::QuickGame;
use super::solver::{Solver, Unplayable};
use crate::grid::Direction;
use crate::random::Random;

/// The number of random games that are interleaved. Each step of a game depends on its last one, so
/// a single game would leave most of the processor idle.
const LANES: usize = 8;

/// A game that has been played.
///
/// ```
/// let mut games = 0;
/// quadrille::twenty48::Played::at_random(0..10, |played| {
///     assert!(played.board().is_over());
///     games += 1;
/// });
/// assert_eq!(games, 10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    seed: u64,
    size: Size,
    last: Ranks,
    score: u64,
    moves: Vec<Direction>,
}

impl Played {
    /// Plays `Game::new(4, 4, seed)` for each seed, choosing evenly among the legal moves, and
    /// shows each game to `finished`. They finish in another order than they start.
    pub fn at_random(seeds: impl IntoIterator<Item = u64>, mut finished: impl FnMut(&Played)) {
        Self::interleave(&mut seeds.into_iter(), &mut finished);
    }

    /// It is not generic, so that it is compiled here. In a caller's crate with several codegen
    /// units it would not be inlined into the vector code, and would take four times as long.
    fn interleave(seeds: &mut dyn Iterator<Item = u64>, finished: &mut dyn FnMut(&Played)) {
        Kernel::with_best(
            #[inline(always)]
            |kernel| {
                let start = move |seed| (Running::new(kernel, seed, Vec::new()), move_random(seed));
                let mut lanes: Vec<_> = (&mut *seeds).take(LANES).map(start).collect();
                while let Some(lane) = until_one_ends(kernel, &mut lanes) {
                    let played = lanes.swap_remove(lane).0.finish();
                    finished(&played);
                    if let Some(seed) = seeds.next() {
                        lanes.push((Running::new(kernel, seed, played.moves), move_random(seed)));
                    }
                }
            },
        );
    }

    /// Like [`at_random`](Self::at_random), for one game of this width and height. It is broken off
    /// after `most_moves`.
    ///
    /// # Errors
    /// If a side is not from 2 to 8.
    pub fn at_random_on(
        size: (usize, usize),
        seed: u64,
        most_moves: u64,
    ) -> Result<Self, Unplayable> {
        let mut move_random = move_random(seed);
        Self::by(size, seed, most_moves, |_, game| {
            let way = bits(game.legal()).nth(move_random.below(game.legal().count_ones() as usize));
            Direction::ALL[way.expect("so many moves are legal")]
        })
    }

    fn by(
        (width, height): (usize, usize),
        seed: u64,
        most_moves: u64,
        mut choose: impl FnMut(Size, &QuickGame) -> Direction,
    ) -> Result<Self, Unplayable> {
        let game = Game::new(width, height, seed).map_err(|_| Unplayable::Size(width, height))?;
        let mut game = QuickGame::new(&game)?;
        let size = Size { width, height };
        let mut moves = Vec::new();
        let mut score = 0;
        while game.legal() != 0 && (moves.len() as u64) < most_moves {
            let way = choose(size, &game);
            score += game.play(way) as u64;
            moves.push(way);
        }
        Ok(Self { seed, size, last: game.ranks(), score, moves })
    }

    /// The seed of its spawns.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Its moves, each of which changed the board.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The sum of all tiles made by merging.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The largest tile at the end.
    pub fn largest_tile(&self) -> u64 {
        1 << self.last.into_iter().fold(0, u8::max)
    }

    /// The position at the end.
    pub fn board(&self) -> Board {
        self.size.board(&self.last)
    }
}

impl Solver {
    /// Plays `Game::new(4, 4, seed)` to its end, always with the best move. The search is given
    /// the position alone, and never the seed.
    pub fn play(&mut self, seed: u64) -> Played {
        self.play_on((4, 4), seed, u64::MAX).expect("4×4 is a size")
    }

    /// Like [`play`](Self::play), on a board of this width and height. A game on a large one can
    /// go on for days, so it is broken off after `most_moves`.
    ///
    /// # Errors
    /// If a side is not from 2 to 8.
    pub fn play_on(
        &mut self,
        size: (usize, usize),
        seed: u64,
        most_moves: u64,
    ) -> Result<Played, Unplayable> {
        Played::by(size, seed, most_moves, |size, game| self.choose(size, &game.ranks()))
    }
}

/// The generator of random moves. It is separate from that of the spawns, which thus stay those of
/// `Game`.
fn move_random(seed: u64) -> Random {
    Random::new(!seed)
}

/// Makes random moves in all games, and tells which one ended first, if there are any.
#[inline(always)]
fn until_one_ends(kernel: Kernel, lanes: &mut [(Running, Random)]) -> Option<usize> {
    let mut options = [Slides::default(); LANES];
    let mut afters = [Packed::default(); LANES];
    let options = &mut options[..lanes.len()];
    while !lanes.is_empty() {
        // Each step is taken in all games before the next, so that they overlap.
        for ((game, _), slides) in lanes.iter().zip(&mut *options) {
            *slides = kernel.slides(game.board);
        }
        if let Some(lane) = options.iter().position(|slides| slides.legal == 0) {
            return Some(lane);
        }
        for (((game, move_random), slides), after) in
            lanes.iter_mut().zip(&*options).zip(&mut afters)
        {
            let skip = move_random.below(slides.legal.count_ones() as usize);
            *after = game.slide(slides, kernel.nth_bit(slides.legal, skip));
        }
        for ((game, _), &after) in lanes.iter_mut().zip(&afters) {
            game.spawn(kernel, after);
        }
    }
    None
}

/// A random game on 4×4.
struct Running {
    seed: u64,
    board: Packed,
    moves: Vec<Direction>,
    spawns: Random,
}

impl Running {
    #[inline(always)]
    fn new(kernel: Kernel, seed: u64, mut moves: Vec<Direction>) -> Self {
        let mut spawns = Random::new(seed);
        let first = kernel.spawn(Packed::default(), &mut spawns);
        let board = kernel.spawn(first, &mut spawns);
        moves.clear();
        Self { seed, board, moves, spawns }
    }

    #[inline(always)]
    fn slide(&mut self, slides: &Slides, way: usize) -> Packed {
        self.moves.push(Direction::ALL[way % 4]);
        slides.after[way % 4]
    }

    #[inline(always)]
    fn spawn(&mut self, kernel: Kernel, after: Packed) {
        self.board = kernel.spawn(after, &mut self.spawns);
    }

    /// A spawned 4 earns no points. Each spawn adds 2 or 4 to the sum of the tiles, so that sum and
    /// the number of moves tell how many 4s there were.
    #[inline(always)]
    fn finish(self) -> Played {
        let Self { seed, board, moves, .. } = self;
        let fours = board.sum() / 2 - (moves.len() as u64 + 2);
        let size = Size::CLASSIC;
        let last = PackedSize::CLASSIC.unpack(board);
        Played { seed, size, last, score: u64::from(board.implied_score()) - 4 * fours, moves }
    }
}
