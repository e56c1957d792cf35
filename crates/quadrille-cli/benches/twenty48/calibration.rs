//! A calibration table for the chance of the next tile: whether it comes true as often as
//! predicted, for the advised move and for the others.

use quadrille::Threads;
use quadrille::twenty48::{Board, Endgame, Game, Solver};

use super::other_moves;
use super::runs::{self, End, Run};
use super::starts::Start;
use super::training_games::new_solver;

/// The chances of each bin are below its bound, and not below that of the bin before.
const BOUNDS: [f64; 6] = [0.2, 0.4, 0.6, 0.8, 0.95, 1.01];

/// The level, whether it has the endgame table, the number of whole games, and the number of boards
/// of each disordered kind.
pub const SETTINGS: [(u8, bool, u64, u64); 5] = [
    (1, false, 200, 600),
    (2, false, 40, 400),
    (2, true, 40, 400),
    (3, false, 12, 240),
    (3, true, 12, 240),
];

/// Another move is tried at every so many sampled positions of a whole game. Each such try plays on
/// for thousands of moves.
const SAMPLES_APART: usize = 40;

/// Plays one game. The chance is sampled at every 50th move of a new game, and only at the start of
/// any other.
pub fn play(solver: &mut Solver, start: Start, seed: u64) -> Vec<Run> {
    let mut game = start.game(seed);
    match start {
        Start::NewGame => runs::all_runs(solver, &mut game, |made| made % 50 == 0),
        _ => vec![runs::run(solver, &mut game, usize::MAX, |made| made == 0)],
    }
}

/// A move that is not the advised one, with its chance and whether the tile came.
struct Try {
    board: Board,
    chance: f64,
    came: bool,
}

/// Makes one of the moves that are not advised, if there is one, and then follows the advice.
fn try_other_move(solver: &mut Solver, board: &Board, seed: u64) -> Option<Try> {
    let advice = solver.advise(board).expect("it is playable");
    let ways = Vec::from_iter(other_moves::ways(&advice));
    let way = ways[(seed as usize).checked_rem(ways.len())?];
    let end = runs::run_after(solver, &mut Game::from_board(board.clone(), seed), way, usize::MAX);
    Some(Try {
        board: board.clone(),
        chance: advice.chances()?.after(way)?,
        came: end == End::Made,
    })
}

/// For each bin: the positions, the sum of their chances, and those whose tile came.
#[derive(Default)]
pub struct Bins([(u32, f64, u32); BOUNDS.len()]);

impl Bins {
    pub fn add(&mut self, solver: &mut Solver, run: &Run) {
        for (_, board) in &run.boards {
            let advice = solver.advise(board).expect("it is playable");
            let (_, chance) = advice.next_tile().expect("the game goes on");
            self.count(board, chance, run.end == End::Made);
        }
    }

    fn count(&mut self, board: &Board, chance: f64, came: bool) {
        assert!(chance != f64::from(u8::from(!came)), "a certainty failed for {board:?}");
        let bin = &mut self.0[BOUNDS.partition_point(|&bound| bound <= chance)];
        *bin = (bin.0 + 1, bin.1 + chance, bin.2 + u32::from(came));
    }

    pub fn print(&self, title: &str) {
        let cells = self.0.map(|(count, predicted, came)| {
            let [predicted, came] =
                [predicted, came.into()].map(|sum| 100.0 * sum / f64::from(count.max(1)));
            format!("{predicted:.0} / {came:.0} ({count})")
        });
        println!("| {title} | {} |", cells.join(" | "));
    }
}

pub fn print_heading() {
    println!(
        "\n| Said / came true (positions) | Below 20% | To 40% | To 60% | To 80% | To 95% | Above |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
}

pub fn run(endgame: &Endgame, first_seed: u64) {
    print_heading();
    for (level, has_table, games, boards) in SETTINGS {
        let new_solver = || new_solver(level, has_table.then_some(endgame));
        let mut asked = new_solver();
        let mut untidy = Bins::default();
        let [mut other_in_games, mut other_untidy] = [Bins::default(), Bins::default()];
        let setting = format!("Level {level}{}", if has_table { " with the table" } else { "" });
        for start in [Start::NewGame].into_iter().chain(Start::DISORDERED) {
            let mut bins = Bins::default();
            let count = |(runs, tries): (Vec<Run>, Vec<Try>)| {
                let other =
                    if start == Start::NewGame { &mut other_in_games } else { &mut other_untidy };
                tries.iter().for_each(|it| other.count(&it.board, it.chance, it.came));
                for run in &runs {
                    bins.add(&mut asked, run);
                    if start != Start::NewGame {
                        untidy.add(&mut asked, run);
                    }
                }
                Ok::<(), ()>(())
            };
            let seeds =
                first_seed..first_seed + if start == Start::NewGame { games } else { boards };
            let play = |solver: &mut Solver, seed| {
                let runs = play(solver, start, seed);
                let boards = runs.iter().flat_map(|run| &run.boards).step_by(SAMPLES_APART);
                let tries = boards
                    .zip(1001 * seed..)
                    .filter_map(|((_, board), seed)| try_other_move(solver, board, seed));
                let tries = tries.collect();
                (runs, tries)
            };
            Threads::default()
                .map_in_order(seeds, new_solver, play, count)
                .expect("counting never fails");
            bins.print(&format!("{setting}, {start:?}"));
        }
        untidy.print(&format!("{setting}, all untidy"));
        other_in_games.print(&format!("{setting}, another move in a whole game"));
        other_untidy.print(&format!("{setting}, another move on an untidy board"));
    }
}
