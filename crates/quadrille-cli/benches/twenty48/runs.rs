//! Games that follow the advice, cut into runs that each aim for one next tile.

use quadrille::Direction;
use quadrille::twenty48::{Board, Game, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Made,
    Lost,
    /// The run was broken off at its last board.
    Open,
}

pub struct Run {
    /// Some of the positions, each with the moves that were made before it in this run.
    pub boards: Vec<(usize, Board)>,
    pub end: End,
}

/// Plays on until the next tile comes, or for `most_moves`. It keeps the positions that `keeps` picks.
pub fn run(
    solver: &mut Solver,
    game: &mut Game,
    most_moves: usize,
    keeps: fn(usize) -> bool,
) -> Run {
    let tile = next_tile(game);
    let mut boards = Vec::new();
    let mut made = 0;
    let end = loop {
        if game.board().largest_tile() >= tile {
            break End::Made;
        }
        let advice = solver.advise(game.board()).expect("it is playable");
        let Some(best) = advice.best() else { break End::Lost };
        if keeps(made) || made == most_moves {
            boards.push((made, game.board().clone()));
        }
        if made == most_moves {
            break End::Open;
        }
        game.play(best).expect("the tiles are small");
        made += 1;
    };
    Run { boards, end }
}

/// Makes the move `first`, and then plays on as [`run`] does.
pub fn run_after(solver: &mut Solver, game: &mut Game, first: Direction, most_moves: usize) -> End {
    let tile = next_tile(game);
    game.play(first).expect("the tiles are small");
    if game.board().largest_tile() >= tile {
        return End::Made;
    }
    run(solver, game, most_moves, |_| false).end
}

fn next_tile(game: &Game) -> u64 {
    2 * game.board().largest_tile().max(1024)
}

/// The runs of a game that is played to its end.
pub fn all_runs(solver: &mut Solver, game: &mut Game, keeps: fn(usize) -> bool) -> Vec<Run> {
    let next = || (!game.board().is_over()).then(|| run(solver, game, usize::MAX, keeps));
    std::iter::from_fn(next).collect()
}
