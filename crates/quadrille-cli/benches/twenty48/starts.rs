//! The kinds of 4×4 position from which the chance of the next tile is fitted and measured.

use quadrille::Direction;
use quadrille::twenty48::{Board, Game, Level, Solver};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    NewGame,
    /// Random tiles on all cells.
    Full,
    /// Random tiles on some cells.
    AnyFill,
    /// Most of the tiles up to 2048, in no order.
    Shuffled,
    /// A position of a player who looks no move ahead.
    WeakPlay,
    /// A position of level 1, after some random moves.
    Blunders,
}

impl Start {
    pub const DISORDERED: [Self; 5] =
        [Self::Full, Self::AnyFill, Self::Shuffled, Self::WeakPlay, Self::Blunders];

    /// A game that is not over yet.
    pub fn game(self, seed: u64) -> Game {
        let mut generator = Generator(Pcg64Mcg::seed_from_u64(!seed));
        loop {
            let board = match self {
                Self::NewGame => return generator.new_game(),
                Self::Full => generator.random_tiles(16),
                Self::AnyFill => {
                    let count = 4 + generator.below(12);
                    generator.random_tiles(count)
                }
                Self::Shuffled => generator.most_tiles(),
                Self::WeakPlay => generator.weak_play(),
                Self::Blunders => generator.blunders(),
            };
            if !board.is_over() {
                return Game::from_board(board, generator.0.next_u64());
            }
        }
    }
}

struct Generator(Pcg64Mcg);

impl Generator {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    fn new_game(&mut self) -> Game {
        Game::new(4, 4, self.0.next_u64()).expect("it is a size")
    }

    fn scatter(&mut self, mut tiles: Vec<u64>) -> Board {
        tiles.resize(16, 0);
        for last in 1..16 {
            tiles.swap(last, self.below(last + 1));
        }
        Board::new(4, tiles).expect("it is 4×4")
    }

    /// On a third of the boards, small tiles are more common than large ones.
    fn random_tiles(&mut self, count: usize) -> Board {
        let top = [6, 7, 8, 9, 10, 10, 10, 11, 11, 11, 12, 12, 13, 14][self.below(14)];
        let draws = 1 + self.below(3) / 2;
        let tile = |_| (0..draws).map(|_| 2 << self.below(top)).fold(u64::MAX, u64::min);
        let tiles = (0..count).map(tile).collect();
        self.scatter(tiles)
    }

    fn most_tiles(&mut self) -> Board {
        let ranks = (1..=11).chain([1, 1, 2, 2, 3, 4, 5]).filter(|_| self.below(4) > 0);
        let tiles = ranks.take(15).map(|rank| 1 << rank).collect();
        self.scatter(tiles)
    }

    /// The player keeps to a corner or takes the most points, and sometimes moves at random. Half
    /// of the positions are from the last 30 moves.
    fn weak_play(&mut self) -> Board {
        let mut game = self.new_game();
        let mut boards = Vec::new();
        let is_greedy = self.below(2) == 0;
        let random_percent = [0, 5, 100][self.below(3)];
        while !game.board().is_over() {
            let board = game.board().clone();
            let mut ways = [Direction::Right, Direction::Down, Direction::Up, Direction::Left];
            if self.below(100) < random_percent {
                ways.swap(3, self.below(4));
            } else if is_greedy {
                ways.sort_by_key(|&way| board.clone().slide(way).map_or(0, |slide| slide.points));
            }
            let way = ways.into_iter().rfind(|&way| board.can_slide(way));
            game.play(way.expect("a move is left")).expect("the tiles are small");
            boards.push(board);
        }
        let span = [30, usize::MAX][self.below(2)].min(boards.len());
        boards.swap_remove(boards.len() - 1 - self.below(span))
    }

    fn blunders(&mut self) -> Board {
        let mut solver = Solver::new(Level::new(1).expect("it is a level"));
        let most_moves = [1000, 1000, 2000, 4000, 15_000][self.below(5)];
        let moves = self.below(most_moves) as u64;
        let played = solver.play_on((4, 4), self.0.next_u64(), moves).expect("it is a size");
        let mut game = Game::from_board(played.board(), self.0.next_u64());
        for _ in 0..2 + self.below(20) {
            game.play(Direction::ALL[self.below(4)]).expect("the tiles are small");
        }
        game.board().clone()
    }
}
