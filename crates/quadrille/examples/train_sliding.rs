//! Trains the network that guides the sliding solver's beams, and writes its weights to a new file:
//! `cargo run --release --example train_sliding -- 80000 sliding.network`
//!
//! The solver uses the file once it has replaced `data/sliding.network` and the library is built again.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;

use quadrille::sliding::Trainer;

/// The network is measured on this many unseen boards, by a beam of this width.
const TEST_BOARDS: usize = 200;
const TEST_WIDTH: usize = 100;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let boards = arguments.first().and_then(|boards| boards.to_str()?.parse::<NonZeroUsize>().ok());
    let (Some(boards), [_, path]) = (boards, &arguments[..]) else {
        eprintln!("usage: train_sliding BOARDS NEW_FILE, where BOARDS is a number from 1");
        return ExitCode::from(2);
    };
    let path = Path::new(path);
    match train(boards.get(), path) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cannot write {}: {error}", path.display());
            ExitCode::from(2)
        }
    }
}

/// Saves the weights after each tenth of the training, so that an interrupted run leaves something.
fn train(boards: usize, path: &Path) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let mut trainer = Trainer::new(boards);
    for tenths in 1..=10u8 {
        while trainer.fraction_done() < f32::from(tenths) / 10.0 {
            trainer.step();
        }
        file.rewind()?;
        file.write_all(&trainer.weights_file())?;
        let excess = trainer.mean_excess(TEST_BOARDS, TEST_WIDTH);
        eprintln!("{tenths}0%: {excess:.1} moves beyond the Manhattan distance");
    }
    file.sync_all()
}
