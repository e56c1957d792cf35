//! The command line: one file for each command.

mod answer;
mod autoplay;
mod check;
mod completions;
mod explain;
mod generate;
mod manual;
mod play;
mod problems;
mod replay;
mod serve;
mod solve;
mod tables;
mod train;
mod values;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Exact answers and fast solvers for the monocycle maze, sliding tiles and 2048.
#[derive(Parser)]
#[command(name = "quadrille", version, max_term_width = 100)]
#[command(
    after_help = "Examples:\n  quadrille answer uva227 input.txt\n  quadrille check uva227 main.cpp\n  quadrille play 2048"
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Answer(answer::Args),
    Explain(explain::Args),
    Gen(generate::Args),
    Check(check::Args),
    Solve(solve::Args),
    Play(play::Args),
    Serve(serve::Args),
    Replay(replay::Args),
    Autoplay(autoplay::Args),
    Train(train::Args),
    Tables(tables::Args),
    Problems(problems::Args),
    Completions(completions::Args),
    Manual(manual::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self.command {
            Command::Answer(args) => args.run(),
            Command::Explain(args) => args.run(),
            Command::Gen(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Play(args) => args.run(),
            Command::Serve(args) => args.run(),
            Command::Replay(args) => args.run(),
            Command::Autoplay(args) => args.run(),
            Command::Train(args) => args.run(),
            Command::Tables(args) => args.run(),
            Command::Problems(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Manual(args) => args.run(),
        }
    }
}

/// How a command ended, if its input and usage were right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Done,
    /// There is no solution, or a bug was found.
    Negative,
}

impl From<Outcome> for ExitCode {
    fn from(outcome: Outcome) -> Self {
        Self::from(u8::from(outcome == Outcome::Negative))
    }
}
