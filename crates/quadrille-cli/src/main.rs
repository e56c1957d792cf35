//! The `quadrille` command.

mod commands;
mod draw;
mod files;
mod input;
mod interrupt;
mod language;
mod output;
mod parallel;
mod platform;
mod program;
mod progress;
mod query;
mod report;
mod saves;
mod snapshot;
mod strength;
mod tally;
mod tui;
mod watcher;
mod web;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    platform::exit_without_memory(report::FAILURE);
    commands::Cli::parse().run().map_or_else(|error| report::failure(&error), ExitCode::from)
}
