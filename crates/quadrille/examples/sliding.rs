//! The shortest solution of a 15-puzzle: `cargo run --example sliding`

use quadrille::sliding::{Board, Effort, Order, Puzzle, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tiles = [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 0, 10, 14, 12];
    let mut board = Board::new(4, tiles.map(|tile| (tile > 0).then_some(tile)).to_vec())?;
    let puzzle = Puzzle::new(&board, &board.sorted(Order::GapLast))?;
    let solution = Solver::default().solve(&puzzle, Effort::Optimal)?;

    println!("{} moves", solution.moves().len());
    for &way in solution.moves() {
        // A move names where the gap goes, and the tile goes the other way.
        println!("tile {} goes {}", board.slide(way)?, way.opposite().name());
    }
    Ok(())
}
