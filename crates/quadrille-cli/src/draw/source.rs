//! Places in a user's source, and the edit that mends it.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use quadrille::message::Language;
use quadrille_check::excerpt::source_line;
use quadrille_check::{CompilingEdit, Fix, Place, Source, Step};

use crate::io::language::say;
use crate::io::output::{BOLD, DIM, bold};

const MARK: Style = AnsiColor::Red.on_default().bold();

const MOST_COLUMNS: usize = 160;

/// Each place with its reason, and with the lines before and after it.
pub fn places(
    out: &mut dyn Write,
    source: &Source,
    places: &[Place],
    language: Language,
) -> io::Result<()> {
    for (index, place @ Place { line, .. }) in places.iter().enumerate() {
        let title = if index == 0 {
            format!("\n{}", bold(say!(language, "check-places")))
        } else {
            String::new()
        };

        let name = bold(format_args!("{}:{line}", source.name));
        writeln!(out, "{title}\n  {}", place.described(name).text(language))?;
        let excerpt =
            (1..).zip(source.text.lines()).filter(|(number, _)| line.abs_diff(*number) <= 1);
        for (number, text) in excerpt {
            let (mark, style) = if number == *line { ('>', BOLD) } else { (' ', Style::new()) };
            writeln!(
                out,
                "{MARK}{mark}{MARK:#}{DIM}{number:3} |{DIM:#} {style}{}{style:#}",
                shown(text)
            )?;
        }
    }
    Ok(())
}

/// The steps by which a wrong output comes about.
pub fn story(out: &mut dyn Write, steps: &[Step], language: Language) -> io::Result<()> {
    if !steps.is_empty() {
        writeln!(out, "\n{}", bold(say!(language, "story-title")))?;
    }
    steps.iter().try_for_each(|step| writeln!(out, "  {}", step.message().text(language)))
}

/// An edit as a unified diff, and how far it has been tested.
pub fn fix(out: &mut dyn Write, fix: &Fix, language: Language) -> io::Result<()> {
    writeln!(out, "\n{}", bold(say!(language, "check-fix")))?;
    writeln!(out, "  {}", fix.tests.message().text(language))?;
    diff(out, &fix.diff)
}

/// An edit that only makes the source compile.
pub fn compiling_edit(
    out: &mut dyn Write,
    edit: &CompilingEdit,
    language: Language,
) -> io::Result<()> {
    writeln!(out, "\n{}", bold(say!(language, "compile-edit")))?;
    writeln!(out, "  {}", edit.message().text(language))?;
    diff(out, &edit.diff)
}

fn diff(out: &mut dyn Write, diff: &str) -> io::Result<()> {
    for (index, line) in diff.lines().enumerate() {
        let style = match line.chars().next() {
            Some('-') if index > 1 => AnsiColor::Red.on_default(),
            Some('+') if index > 1 => AnsiColor::Green.on_default(),
            Some(' ') => Style::new(),
            _ => DIM,
        };
        writeln!(out, "{style}{}{style:#}", source_line(line))?;
    }
    Ok(())
}

fn shown(line: &str) -> String {
    let line = source_line(line).replace('\t', "    ");
    format!("{line:.MOST_COLUMNS$}{}", if line.chars().count() > MOST_COLUMNS { "…" } else { "" })
}
