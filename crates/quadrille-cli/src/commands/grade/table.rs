//! The marks in a terminal.

use std::io::{self, Write};

use quadrille::message::Language;
use quadrille::text::printable;
use unicode_width::UnicodeWidthStr;

use super::result::{Mark, headings};
use super::tally;
use crate::draw::verdict::{BAD, GOOD};
use crate::io::language::say;
use crate::io::output::{bold, padded};

pub fn print(out: &mut impl Write, marks: &[&Mark], language: Language) -> io::Result<()> {
    let cells = |mark: &&Mark| {
        let verdict = mark.verdict().unwrap_or("-").into();
        [printable(mark.name), verdict, mark.score(), mark.mistake(language), mark.line()]
    };
    let rows = Vec::from_iter([headings(language)].into_iter().chain(marks.iter().map(cells)));
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; 5] = std::array::from_fn(width);
    let aligned = |row: &[String; 5]| {
        Vec::from_iter(row.iter().zip(widths).map(|(it, width)| padded(it, width)))
    };
    writeln!(out, "{}", bold(aligned(&rows[0]).join("  ").trim_end()))?;
    for (row, mark) in rows[1..].iter().zip(marks) {
        let (mut cells, style) = (aligned(row), if mark.is_accepted() { GOOD } else { BAD });
        cells[1] = format!("{style}{}{style:#}", cells[1]);
        if let Err(cause) = &mark.judged {
            cells.splice(2.., [cause.text(language)]);
        }
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    writeln!(out, "\n{}", tally::verdicts(marks, language))?;
    let mistakes = tally::mistakes(marks, language);
    if !mistakes.is_empty() {
        writeln!(out, "\n{}", bold(say!(language, "grade-commonest")))?;
    }
    mistakes
        .iter()
        .try_for_each(|(count, (name, what))| writeln!(out, "{count:4}  {}  {what}", bold(name)))
}
