//! The part of an input or output that is worth showing, with its white space made visible.

use quadrille::text::printable;

/// An excerpt has at most so many lines.
pub const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 120;

/// Some lines of a text, around a marked place if there is one.
pub struct Excerpt {
    /// The lines.
    pub rows: Vec<Row>,
    /// How many lines follow them.
    pub more: usize,
}

/// One line of an excerpt. It is safe to show in a terminal.
pub struct Row {
    /// Its number in the text, from 1.
    pub number: usize,
    /// The line up to the mark, or all of it.
    pub start: String,
    /// The line from the mark on, if that is in this line.
    pub rest: Option<String>,
    /// The text has ended before this line.
    pub is_past_end: bool,
}

impl Excerpt {
    /// `mark` is a line and a column, from 1.
    pub fn of(text: &str, mark: Option<(usize, usize)>) -> Self {
        let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
        if lines.is_empty() || mark.is_some_and(|(line, _)| line > lines.len()) {
            lines.push("");
        }
        let first = mark.map_or(0, |(line, _)| line.saturating_sub(MOST_LINES - 5));
        let rows = (1..).zip(&lines).skip(first).take(MOST_LINES).map(|(number, line)| {
            row(
                number,
                line,
                mark.filter(|&(line, _)| line == number).map(|(_, column)| column - 1),
            )
        });
        Self { rows: rows.collect(), more: lines.len().saturating_sub(first + MOST_LINES) }
    }
}

fn row(number: usize, line: &str, mark: Option<usize>) -> Row {
    let from = mark.map_or(0, |column| column.saturating_sub(MOST_COLUMNS - 20));
    let to = from + MOST_COLUMNS;
    let part = |from: usize, to: usize| visible(line.chars().take(to).skip(from));
    let cut = |is_cut: bool| String::from(if is_cut { "…" } else { "" });
    let (head, tail) = (cut(from > 0), cut(line.chars().nth(to).is_some()));
    let (start, rest) = match mark {
        Some(column) => (head + &part(from, column), Some(part(column, to) + &tail)),
        None => (part(from, to) + &tail, None),
    };
    Row { number, start, rest, is_past_end: line.is_empty() }
}

/// A line of a source that is safe to show. It keeps its tabs.
pub fn source_line(line: &str) -> String {
    line.replace('\u{feff}', "").split('\t').map(printable).collect::<Vec<_>>().join("\t")
}

fn visible(characters: impl Iterator<Item = char>) -> String {
    let shown = characters.map(|character| match character {
        ' ' => '·',
        '\n' => '↵',
        '\t' => '→',
        other => other,
    });
    printable(&shown.collect::<String>())
}
