//! The flags that several commands share, and how any flag is read and described.
//!
//! No flag has a doc comment, since its help is in the catalogue: see [`help`].

pub mod help;
pub mod judging;
pub mod language;
pub mod legend;
pub mod query;
pub mod strength;
pub mod threads;
mod usage;
pub mod values;

use std::process;

use clap::Parser;

use crate::io::report;

/// Reads the command line, or ends the program with help or with what is wrong.
pub fn parse<Cli: Parser>() -> Cli {
    // Adding the help texts takes time, so the first attempt parses without them.
    Cli::try_parse().unwrap_or_else(|unworded| {
        let arguments = language::take_from(std::env::args_os());
        let command = help::worded(Cli::command(), crate::io::language::current());
        let error = command.try_get_matches_from(arguments).err().unwrap_or(unworded);
        if usage::is_help(&error) {
            error.exit();
        }
        usage::report(&error);
        process::exit(report::FAILURE.into())
    })
}
