//! `quadrille manual`

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::{Cli, Outcome};

const STATUSES: [(&str, &str); 4] = [
    ("0", "Done."),
    ("1", "There is no solution, or a bug was found."),
    ("2", "Bad input or usage."),
    ("130", "Interrupted."),
];

const VARIABLES: [(&str, &str); 4] = [
    ("QUADRILLE_CACHE", "The folder of the solver's tables, in place of the platform's."),
    ("QUADRILLE_DATA", "The folder of saved games, in place of the platform's."),
    ("QUADRILLE_PORTABLE", "With 1, AVX2 is not used."),
    ("NO_COLOR", "Switches colour off."),
];

/// Print the manual page, which covers every command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  quadrille manual | man -l -
  quadrille manual > ~/.local/share/man/man1/quadrille.1")]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let (mut root, mut page) = (Cli::command().disable_help_subcommand(true), Vec::new());
        root.build();
        let man = Man::new(root.clone());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_options_section(&mut page)?;
        let mut page = String::from_utf8(page)?;
        for command in root.get_subcommands() {
            describe(command, &mut page)?;
        }
        page += &glossary("EXIT STATUS", &STATUSES);
        page += &glossary("ENVIRONMENT", &VARIABLES);
        io::stdout().write_all(page.as_bytes())?;
        Ok(Outcome::Done)
    }
}

/// Adds a section for `command`, and one for each below it.
fn describe(command: &Command, page: &mut String) -> anyhow::Result<()> {
    let words =
        |text: Option<&clap::builder::StyledStr>| text.map(ToString::to_string).unwrap_or_default();
    let mut opening = Roff::new();
    opening
        .control("SH", [command.get_bin_name().unwrap_or_default()])
        .text([roman(words(command.get_about()))]);
    *page += &opening.to_roff();
    if !command.has_subcommands() {
        let usage = command.clone().render_usage().to_string();
        let mut parts = Roff::new().control("PP", []).text([bold(usage)]).to_roff().into_bytes();
        Man::new(command.clone()).render_options_section(&mut parts)?;
        // The options' own heading gives way to the command's.
        for line in String::from_utf8(parts)?.lines() {
            page.extend([if line.starts_with(".SH") { ".PP" } else { line }, "\n"]);
        }
    }
    let mut examples = Roff::new();
    examples
        .control("PP", [])
        .control("nf", [])
        .text([roman(words(command.get_after_help()))])
        .control("fi", []);
    *page += &examples.to_roff();
    command.get_subcommands().try_for_each(|below| describe(below, page))
}

fn glossary(title: &str, entries: &[(&str, &str)]) -> String {
    let mut roff = Roff::new();
    roff.control("SH", [title]);
    for &(term, meaning) in entries {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff.to_roff()
}
