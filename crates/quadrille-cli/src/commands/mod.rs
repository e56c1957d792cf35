//! The command line: one file for each command.

mod answer;
mod autoplay;
mod check;
mod completions;
mod explain;
mod generate;
mod grade;
mod manual;
mod outcome;
mod play;
mod problems;
mod replay;
mod serve;
mod solve;
mod tables;
mod train;

use clap::{CommandFactory, Parser, Subcommand};

use crate::flags::help;
use crate::flags::language::LanguageFlag;
use crate::io::failure::Result;
use crate::io::language;
use outcome::Outcome;

#[derive(Parser)]
#[command(name = "quadrille", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    language: LanguageFlag,
}

// Only the flags of the command that runs are set up, which shortens the start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Answer(answer::Args),
    Explain(explain::Args),
    Gen(generate::Args),
    Check(check::Args),
    Grade(grade::Args),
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
    fn worded() -> clap::Command {
        help::worded(Self::command(), language::current())
    }

    pub fn run(self) -> Result<Outcome> {
        self.language.apply();
        match self.command {
            Command::Answer(args) => args.run(),
            Command::Explain(args) => args.run(),
            Command::Gen(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Grade(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Play(args) => args.run(),
            Command::Serve(args) => args.run(),
            Command::Replay(args) => args.run(),
            Command::Autoplay(args) => args.run(),
            Command::Train(args) => args.run(),
            Command::Tables(args) => args.run(),
            Command::Problems(args) => args.run(),
            Command::Completions(args) => args.run(Self::worded()),
            Command::Manual(args) => args.run(Self::worded()),
        }
    }
}
