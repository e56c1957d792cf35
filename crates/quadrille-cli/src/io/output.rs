//! Standard output: buffered, and in colour only where colour is wanted.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::ColorChoice;
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// Standard output, which drops styles unless it is a terminal that wants them.
pub fn stdout() -> impl Write + Send {
    BufWriter::new(anstream::stdout())
}

/// Standard output for much text without styles. A terminal sees each line at once.
pub fn plain_stdout() -> impl Write + Send {
    let capacity = if io::stdout().is_terminal() { 0 } else { 64 << 10 };
    BufWriter::with_capacity(capacity, io::stdout())
}

pub fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// The terminal's width, if standard output is one.
pub fn columns() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0))
}

pub fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn bold(text: impl Display) -> String {
    format!("{BOLD}{text}{BOLD:#}")
}

/// `text` with spaces up to `columns`. A Chinese character takes two.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{:1$}", "", columns.saturating_sub(text.width()))
}
