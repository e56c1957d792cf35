//! The `quadrille` command.

mod commands;
mod draw;
mod flags;
mod io;
mod server;
mod tui;

use std::process::ExitCode;

use commands::Cli;
use io::{memory, report};

fn main() -> ExitCode {
    memory::exit_when_out(report::FAILURE);
    flags::parse::<Cli>().run().map_or_else(|failure| report::failure(&failure), ExitCode::from)
}
