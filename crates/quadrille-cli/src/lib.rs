//! The `quadrille` command. It is a library only so that Cargo can start to build it while the
//! solvers are still being optimised, which it never does for a binary.

mod commands;
mod draw;
mod flags;
mod io;
mod server;
mod tui;

use std::process::ExitCode;

use clap::Parser;
use commands::Cli;
use io::{console, files, memory, report};

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    memory::exit_when_out(report::FAILURE);
    files::survive_size_limit();
    quadrille_check::serve_as_supervisor();
    let cli = if console::was_double_clicked() {
        Cli::parse_from(["quadrille", "serve", "--open"])
    } else {
        flags::parse::<Cli>()
    };
    cli.run().map_or_else(|failure| report::failure(&failure), ExitCode::from)
}
