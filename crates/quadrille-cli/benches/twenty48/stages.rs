//! The chance of passing the late stages, from the kinds of position in which a player arrives. A
//! stage takes a hundredth of a game's time, so this tells small gains that whole games cannot. It
//! also shows how well the chance of the next tile is calibrated there.

use quadrille::twenty48::{Board, Endgame, Game, Solver};
use quadrille::{Cell, Threads};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::calibration::{self, Bins};
use super::runs::{self, End, Run};
use super::training_games::new_solver;

const LARGE: [u64; 6] = [16384, 8192, 4096, 2048, 1024, 512];

/// The name of a kind of start, and the cells of its large tiles. Untidy ones lie anywhere.
const STARTS: [(&str, Option<&[usize]>, usize); 5] = [
    ("The last stage, from a block", Some(&[0, 1, 2, 4, 5, 6]), 6),
    ("The last stage, from a row", Some(&[0, 1, 2, 3, 7, 6]), 6),
    ("From 16384, 8192 and 4096 in a line", Some(&[0, 1, 2]), 3),
    ("From those and 2048 in a row", Some(&[0, 1, 2, 3]), 4),
    ("From those four and 1024 anywhere", None, 5),
];

/// So many large tiles, small ones on the rest of the upper two rows, and two spawns below.
fn start(cells: Option<&[usize]>, large: usize, seed: u64) -> Game {
    let mut random = Pcg64Mcg::seed_from_u64(!seed);
    let mut below = |bound: usize| (random.next_u64() % bound as u64) as usize;
    let mut tiles = vec![0; 16];
    tiles[..8].fill_with(|| 2 << below(3));
    for (nth, &tile) in LARGE[..large].iter().enumerate() {
        tiles[cells.map_or(nth, |cells| cells[nth])] = tile;
    }
    if cells.is_none() {
        (1..16).for_each(|last| tiles.swap(last, below(last + 1)));
    }
    let mut board = Board::new(4, tiles).expect("it is 4×4");
    for _ in 0..2 {
        let empty: Vec<Cell> = board.empty_cells().collect();
        board.set(empty[below(empty.len())], 2);
    }
    Game::from_board(board, seed)
}

/// `games` is for the last stage. The other starts take several times as long, and get a third.
pub fn run(endgame: &Endgame, level: u8, games: u64, first_seed: u64) {
    println!("\n| Start, at level {level} | Games | Reaches 32768 |\n|---|--:|--:|");
    let mut asked = new_solver(level, Some(endgame));
    let mut calibration = Vec::new();
    for (name, cells, large) in STARTS {
        let games = if large == LARGE.len() { games } else { games / 3 };
        let play = |solver: &mut Solver, seed| {
            runs::run(solver, &mut start(cells, large, seed), usize::MAX, |made| made % 64 == 0)
        };
        let (mut made, mut bins) = (0, Bins::default());
        let count = |run: Run| {
            made += u32::from(run.end == End::Made);
            bins.add(&mut asked, &run);
            Ok::<(), ()>(())
        };
        Threads::default()
            .map_in_order(
                first_seed..first_seed + games,
                || new_solver(level, Some(endgame)),
                play,
                count,
            )
            .expect("counting never fails");
        let rate = f64::from(made) / games as f64;
        let error = (rate * (1.0 - rate) / games as f64).sqrt();
        println!("| {name} | {games} | {:.1} ± {:.1}% |", 100.0 * rate, 100.0 * error);
        calibration.push((name, bins));
    }
    calibration::print_heading();
    calibration.iter().for_each(|(name, bins)| bins.print(name));
}
