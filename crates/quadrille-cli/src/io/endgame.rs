//! Builds the endgame table of 2048, and tells of a damaged one.

use std::io;

use quadrille::twenty48::Endgame;
use quadrille::{Threads, message};

use super::report;
use super::solver_progress::SolverProgress;

pub fn build(threads: Threads) -> io::Result<Endgame> {
    Endgame::build(threads, &SolverProgress::for_boards(0).control())
}

/// Drops a table that has turned out to be damaged, and warns of it. The warning thus comes only
/// once.
pub fn drop_if_damaged(endgame: &mut Option<Endgame>) {
    if endgame.take_if(|table| table.is_known_damaged()).is_some() {
        report::warning(message!("error-damaged-endgame", table = Endgame::NAME));
    }
}
