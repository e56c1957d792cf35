//! A game of 2048 up to the winning tile: `cargo run --example twenty48`

use quadrille::twenty48::{Game, Level, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut game, mut solver) = (Game::new(4, 4, 7)?, Solver::new(Level::default()));
    while !game.board().is_won()
        && let Some(best) = solver.advise(game.board())?.best()
    {
        game.play(best)?;
    }

    println!("score {}", game.score());
    for row in game.board().rows() {
        println!("{row:4?}");
    }
    Ok(())
}
