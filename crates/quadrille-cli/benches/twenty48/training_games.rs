//! The games that the chance of the next tile is fitted to.

use quadrille::twenty48::{Endgame, Level, Solver};

use super::runs::{self, Run};
use super::starts::Start;

/// For each level: its number, the disordered boards in a round, the moves after which their runs
/// are broken off, and the rounds from one whole game to the next.
const SHARES: [(u8, u64, usize, u64); 4] =
    [(1, 100, usize::MAX, 1), (2, 40, 384, 1), (3, 25, 192, 5), (4, 2, 96, u64::MAX)];

pub struct TrainingRun {
    pub start: Start,
    pub level: u8,
    pub has_table: bool,
    pub run: Run,
}

pub fn new_solver(level: u8, endgame: Option<&Endgame>) -> Solver {
    let mut solver = Solver::new(Level::new(level).expect("it is a level"));
    if let Some(endgame) = endgame {
        solver.set_endgame(endgame.clone());
    }
    solver
}

/// Every other round has the endgame table. The seeds are far below those that are measured on.
pub fn round(number: u64, endgame: &Endgame) -> Vec<TrainingRun> {
    let mut training_runs = Vec::new();
    let mut seed = 1000 * number;
    for (level, boards, most_moves, rounds_apart) in SHARES {
        let has_table = level > 1 && number % 2 == 1;
        let mut solver = new_solver(level, has_table.then_some(endgame));
        for _ in 0..boards {
            seed += 1;
            let start = Start::DISORDERED[(seed + number) as usize % Start::DISORDERED.len()];
            // The player soon puts a disordered board in order, so most samples come from its first
            // moves.
            let keeps =
                |made| matches!(made, 0 | 1 | 3 | 8 | 20 | 48 | 96 | 192) || made % 384 == 0;
            let run = runs::run(&mut solver, &mut start.game(seed), most_moves, keeps);
            training_runs.push(TrainingRun { start, level, has_table, run });
        }
        if (number + 1).is_multiple_of(rounds_apart) {
            let start = Start::NewGame;
            let runs = runs::all_runs(&mut solver, &mut start.game(seed), |made| made % 50 == 0);
            training_runs.extend(runs.into_iter().map(|run| TrainingRun {
                start,
                level,
                has_table,
                run,
            }));
        }
    }
    training_runs
}
