//! The command line: one file for each command.

mod answer;
mod autoplay;
mod check;
mod explain;
mod generate;
mod play;
mod problems;
mod replay;
mod serve;
mod solve;
mod tables;
mod train;

use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use quadrille::judge::Problem;

/// Exact answers and fast solvers for the monocycle maze, sliding tiles and 2048.
#[derive(Parser)]
#[command(name = "quadrille", version, max_term_width = 100)]
#[command(after_help = "Example:\n  quadrille answer uva227 input.txt")]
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

fn parse_problem(name: &str) -> Result<Problem, String> {
    Problem::find(name).ok_or_else(|| {
        let names: Vec<&str> = Problem::all().map(Problem::name).collect();
        let distance = |known: &&&str| strsim::levenshtein(known, &name.to_lowercase());
        match names.iter().min_by_key(distance).filter(|nearest| distance(nearest) <= 3) {
            Some(nearest) => format!("no such problem; did you mean `{nearest}`?"),
            None => format!("no such problem; the problems are {}", names.join(", ")),
        }
    })
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 10000000")
}
