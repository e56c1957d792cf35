//! The marks in a terminal.

use std::io::{self, Write};

use quadrille::message::Language;
use quadrille::text::printable;
use quadrille_check::class::{Grades, Mark, Tally};
use unicode_width::UnicodeWidthStr;

use crate::draw::verdict::{BAD, GOOD};
use crate::io::language::say;
use crate::io::output::{bold, padded};

pub fn print(out: &mut impl Write, grades: &Grades, language: Language) -> io::Result<()> {
    let cells = |mark: &Mark| {
        let verdict = mark.verdict().map_or("-", |verdict| verdict.code()).into();
        [printable(&mark.name), verdict, grades.score(mark), mark.mistake(language), mark.line()]
    };
    let rows: Vec<_> =
        [Grades::headings(language)].into_iter().chain(grades.marks.iter().map(cells)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; 5] = std::array::from_fn(width);
    let aligned = |row: &[String; 5]| -> Vec<String> {
        row.iter().zip(widths).map(|(cell, width)| padded(cell, width)).collect()
    };
    writeln!(out, "{}", bold(aligned(&rows[0]).join("  ").trim_end()))?;
    for (row, mark) in rows[1..].iter().zip(&grades.marks) {
        let mut cells = aligned(row);
        let style = if mark.is_accepted() { GOOD } else { BAD };
        cells[1] = format!("{style}{}{style:#}", cells[1]);
        if let Err(cause) = &mark.graded {
            cells.splice(2.., [cause.text(language)]);
        }
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    writeln!(out, "\n{}", grades.summary(language))?;
    let mistakes = grades.commonest_mistakes(language);
    if !mistakes.is_empty() {
        writeln!(out, "\n{}", bold(say!(language, "grade-commonest")))?;
    }
    for Tally { count, name, description, .. } in mistakes {
        writeln!(out, "{count:4}  {}  {description}", bold(name))?;
    }
    Ok(())
}
