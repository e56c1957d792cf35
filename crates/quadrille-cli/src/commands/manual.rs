//! `quadrille manual`

use std::io::{self, Write};

use clap::Command;
use clap::builder::StyledStr;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use quadrille::message::Language;

use super::outcome::Outcome;
use crate::io::failure::Result;
use crate::io::language::{self, say};

const STATUSES: [(&str, &str); 4] = [
    ("0", "usage-manual-done"),
    ("1", "usage-manual-negative"),
    ("2", "usage-manual-failure"),
    ("130", "usage-manual-interrupted"),
];

const VARIABLES: [(&str, &str); 5] = [
    ("QUADRILLE_CACHE", "usage-manual-cache"),
    ("QUADRILLE_DATA", "usage-manual-data"),
    ("QUADRILLE_PORTABLE", "usage-manual-portable"),
    ("QUADRILLE_NO_LANDLOCK", "usage-manual-no-landlock"),
    ("NO_COLOR", "usage-manual-colour"),
];

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, root: Command) -> Result<Outcome> {
        let (language, mut page) = (language::current(), Vec::new());
        Man::new(root.clone()).render_title(&mut page)?;
        Roff::new()
            .control("SH", [&*say!(language, "usage-manual-name")])
            .text([roman(format!("quadrille - {}", words(root.get_about())))])
            .control("SH", [&*say!(language, "usage-manual-synopsis")])
            .text([bold(usage(&root))])
            .to_writer(&mut page)?;
        options(&root, &mut page)?;
        describe_commands(&root, &mut page)?;
        glossary("usage-manual-status", &STATUSES, language).to_writer(&mut page)?;
        glossary("usage-manual-environment", &VARIABLES, language).to_writer(&mut page)?;
        io::stdout().write_all(&page)?;
        Ok(Outcome::Done)
    }
}

/// Adds a section for each command below `parent`.
fn describe_commands(parent: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands().filter(|command| command.get_name() != "help") {
        let mut roff = Roff::new();
        roff.control("SH", [command.get_bin_name().unwrap_or_default()]);
        page.extend(roff.text([roman(words(command.get_about()))]).to_roff().bytes());
        if !command.has_subcommands() {
            page.extend(
                Roff::new().control("PP", []).text([bold(usage(command))]).to_roff().bytes(),
            );
            options(command, page)?;
        }
        let mut roff = Roff::new();
        roff.control("PP", []).control("nf", []).text([roman(words(command.get_after_help()))]);
        page.extend(roff.control("fi", []).to_roff().bytes());
        describe_commands(command, page)?;
    }
    Ok(())
}

fn options(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let mut section = Vec::new();
    Man::new(command.clone()).render_options_section(&mut section)?;
    // The options' own headings give way to the command's.
    for line in section.split_inclusive(|&byte| byte == b'\n') {
        page.extend(if line.starts_with(b".SH") { b".PP\n" } else { line });
    }
    Ok(())
}

fn usage(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    usage.split_once(": ").map_or(&*usage, |(_heading, form)| form).into()
}

fn words(text: Option<&StyledStr>) -> String {
    text.map(ToString::to_string).unwrap_or_default()
}

fn glossary(title: &'static str, entries: &[(&str, &'static str)], language: Language) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [&*say!(language, title)]);
    for &(term, meaning) in entries {
        roff.control("TP", []).text([bold(term)]).text([roman(say!(language, meaning))]);
    }
    roff
}
