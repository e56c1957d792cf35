//! The `quadrille` command.

mod commands;
mod draw;
mod input;
mod output;
mod parallel;
mod report;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::Cli::parse().run().map_or_else(|error| report::failure(&error), ExitCode::from)
}
