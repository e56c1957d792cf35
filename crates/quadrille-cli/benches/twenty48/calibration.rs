//! Whether the chance of the next tile comes true as often as it says.

use quadrille::twenty48::{Board, Endgame, Game, Level, Solver};
use quadrille::{Cache, Threads};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The chances of each row are below its bound, and not below that of the row before.
const BOUNDS: [f64; 6] = [0.2, 0.4, 0.6, 0.8, 0.95, 1.01];

/// A game is asked once in so many moves. The answers of one game share its luck.
const MOVES_APART: usize = 50;

/// A chance, and whether the tile came.
type Forecast = (f64, bool);

/// Plays to the end, or with `is_brief` to the first large tile.
fn forecasts(solver: &mut Solver, mut game: Game, is_brief: bool) -> Vec<Forecast> {
    let mut said = Vec::new();
    for made in 0.. {
        let advice = solver.advise(game.board()).expect("it is playable");
        let (Some(best), Some(next)) = (advice.best(), advice.next_tile()) else { break };
        if is_brief && said.first().is_some_and(|&(tile, _)| tile != next.0) {
            break;
        }
        said.extend((made == 0 || !is_brief && made % MOVES_APART == 0).then_some(next));
        game.play(best).expect("the tiles are small");
    }
    Vec::from_iter(
        said.into_iter().map(|(tile, chance)| (chance, game.board().largest_tile() >= tile)),
    )
}

/// Some of the tiles up to 2048, in no order, as a player might bring them.
fn untidy(seed: u64) -> Game {
    let (mut random, mut tiles) = (Pcg64Mcg::seed_from_u64(seed), vec![0; 16]);
    let chosen =
        (1..=11).chain([1, 1, 2, 2, 3, 4, 5]).filter(|_| !random.next_u64().is_multiple_of(4));
    for (tile, rank) in tiles[1..].iter_mut().zip(chosen) {
        *tile = 1 << rank;
    }
    for last in 1..16 {
        tiles.swap(last, random.next_u64() as usize % (last + 1));
    }
    Game::from_board(Board::new(4, tiles).expect("it is 4×4"), seed)
}

pub fn run(level: u8, has_table: bool, first_seed: u64, games: u64) {
    let level = Level::new(level).expect("it is a level");
    let endgame = Cache::standard().filter(|_| has_table).as_ref().and_then(Endgame::stored);
    let new_solver = || {
        let mut solver = Solver::new(level);
        endgame.iter().for_each(|it| solver.set_endgame(it.clone()));
        solver
    };
    for (title, is_untidy, games) in
        [("Whole games", false, games), ("Untidy boards", true, 10 * games)]
    {
        let mut rows = [(0u32, 0.0, 0u32); BOUNDS.len()];
        let play = |solver: &mut Solver, seed| match is_untidy {
            true => forecasts(solver, untidy(seed), true),
            false => forecasts(solver, Game::new(4, 4, seed).expect("it is a size"), false),
        };
        let count = |forecasts: Vec<Forecast>| {
            for (chance, came) in forecasts {
                let row = &mut rows[BOUNDS.partition_point(|&bound| bound <= chance)];
                *row = (row.0 + 1, row.1 + chance, row.2 + u32::from(came));
            }
            Ok::<(), ()>(())
        };
        let seeds = first_seed..first_seed + games;
        Threads::default()
            .map_in_order(seeds, new_solver, play, count)
            .expect("counting never fails");
        println!(
            "\n| {title}: {games}, level {}, table {has_table} | Said | Came true |\n|---|--:|--:|",
            level.number()
        );
        for (count, said, came) in rows.into_iter().filter(|row| row.0 > 0) {
            let [said, came] = [said, came.into()].map(|sum| 100.0 * sum / f64::from(count));
            println!("| {count} positions | {said:.1}% | {came:.1}% |");
        }
    }
}
