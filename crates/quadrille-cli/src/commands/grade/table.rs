//! The marks in a terminal.

use std::io::{self, Write};

use quadrille::judge::Verdict;
use quadrille::message::Language;
use quadrille_check::class::{Cell, Grades, Table, Tally};
use unicode_width::UnicodeWidthStr;

use crate::draw::verdict::{BAD, GOOD};
use crate::io::language::say;
use crate::io::output::{bold, padded};

pub fn print(out: &mut impl Write, grades: &Grades, language: Language) -> io::Result<()> {
    let Table { headings, rows, .. } = grades.table(language);
    let width = |column: usize| {
        rows.iter().map(|row| row[column].text.width()).fold(headings[column].width(), usize::max)
    };
    let widths: Vec<_> = (0..headings.len()).map(width).collect();
    let headings: Vec<_> =
        headings.iter().zip(&widths).map(|(it, &width)| padded(it, width)).collect();
    writeln!(out, "{}", bold(headings.join("  ").trim_end()))?;
    let styled = |(cell, &width): (&Cell, &usize)| match cell.verdict {
        Some(verdict) => {
            let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
            format!("{style}{}{style:#}{}", cell.text, padded("", width - cell.text.width()))
        }
        None => padded(&cell.text, width),
    };
    for row in &rows {
        let cells: Vec<_> = row.iter().zip(&widths).map(styled).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    writeln!(out, "\n{}", grades.summaries(language).join("\n"))?;
    for rule in grades.rules() {
        writeln!(out, "{}", rule.text(language))?;
    }
    let mistakes = grades.commonest_mistakes(language);
    if !mistakes.is_empty() {
        writeln!(out, "\n{}", bold(say!(language, "grade-commonest")))?;
    }
    for Tally { count, name, description, .. } in mistakes {
        writeln!(out, "{count:4}  {}  {description}", bold(name))?;
    }
    for warning in grades.common_warnings() {
        writeln!(out, "\n{}", warning.text(language))?;
    }
    Ok(())
}
