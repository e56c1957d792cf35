//! Builds the endgame table of 2048, and shows how far that is.

use std::io;
use std::ops::ControlFlow;

use quadrille::twenty48::Endgame;
use quadrille::{Progress, Threads};

use super::watcher::Watcher;

pub fn build(threads: Threads) -> io::Result<Endgame> {
    let control = Watcher::for_boards(0).control();
    Endgame::build(threads, |fraction| {
        control.report(Progress::Building { table: Endgame::NAME, fraction });
        if control.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}
