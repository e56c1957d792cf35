//! `quadrille solve`

mod monocycle;
mod sliding;

use super::Outcome;

/// Find the best route, the shortest solution or the best move
#[derive(clap::Args)]
#[command(after_help = "Example:\n  quadrille solve monocycle maze.txt")]
pub struct Args {
    #[command(subcommand)]
    puzzle: Puzzle,
}

#[derive(clap::Subcommand)]
enum Puzzle {
    Monocycle(monocycle::Args),
    Sliding(sliding::Args),
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self.puzzle {
            Puzzle::Monocycle(args) => args.run(),
            Puzzle::Sliding(args) => args.run(),
        }
    }
}
