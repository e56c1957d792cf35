//! Finds the first error of a compiler or a linker, and its spot in the source.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_width::UnicodeWidthChar;

use super::tokens::{line_range, pattern};
use crate::backend::Compilation;
use crate::source::SourceLanguage;

static COLUMN: LazyLock<Regex> = LazyLock::new(|| pattern(r":\d+:(\d+): (?:fatal )?error"));

/// How GNU's, LLVM's and Apple's linkers name what they cannot find.
static UNDEFINED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"undefined reference to [`'‘](\w+)|undefined symbol: (\w+)|"_?(\w+)[^"]*", referenced"#,
    )
});

/// GCC counts columns as a terminal shows them.
const TAB_WIDTH: usize = 8;

pub(super) struct FirstError {
    /// Its words, with plain quotes. That of any linker reads `undefined reference to 'NAME'`.
    pub(super) text: String,
    /// The linker knows no line.
    pub(super) line: Option<usize>,
    /// The byte that it points at, or else the end of its line or of the source.
    pub(super) offset: usize,
}

impl FirstError {
    pub(super) fn of(
        compilation: &Compilation,
        text: &str,
        language: SourceLanguage,
    ) -> Option<Self> {
        let messages = &compilation.messages;
        let diagnostics = compilation.diagnostics();
        let Some(error) = diagnostics.iter().find(|diagnostic| diagnostic.is_error) else {
            let name = UNDEFINED.captures(messages)?.iter().skip(1).flatten().next()?.as_str();
            let words = format!("undefined reference to '{name}'");
            return Some(Self { text: words, line: None, offset: text.len() });
        };
        let is_heading = |line: &&str| line.contains("error") && line.contains(error.text);
        let report: Vec<_> =
            messages.lines().skip_while(|line| !is_heading(line)).take(4).collect();
        let mut words = error.text.replace(['‘', '’'], "'");
        let range = line_range(text, error.line);
        let line = &text[range.clone()];
        let within = if language == SourceLanguage::Java {
            // Under the heading, javac prints the line, a caret and then the unknown symbol.
            words.extend(report.get(3).copied().filter(|detail| detail.contains("symbol:")));
            let caret = report.get(2).and_then(|marks| marks.find('^'));
            caret.and_then(|column| Some(line.char_indices().nth(column)?.0))
        } else {
            let column = report.first().and_then(|heading| COLUMN.captures(heading));
            let column = column.and_then(|found| found[1].parse::<usize>().ok());
            let is_clang = messages.trim_end().ends_with(" generated.");
            // An old GCC counts bytes too. It is known by a caret without a margin.
            let is_old =
                report.get(2).is_some_and(|marks| marks.trim_start().starts_with(['^', '~']));
            column.and_then(|column| offset_of_column(line, column, is_clang || is_old))
        };
        let offset = range.start + within.unwrap_or(line.len());
        Some(Self { text: words, line: Some(error.line), offset })
    }
}

fn offset_of_column(line: &str, column: usize, counts_bytes: bool) -> Option<usize> {
    let mut passed = 0;
    for (offset, character) in line.char_indices() {
        if passed + 1 >= column {
            return Some(offset);
        }
        passed += match character {
            _ if counts_bytes => character.len_utf8(),
            '\t' => TAB_WIDTH - passed % TAB_WIDTH,
            _ => character.width().unwrap_or(1),
        };
    }
    None
}
