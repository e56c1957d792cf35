//! What an error means, the edits that may remedy it, and the source as the rules look at it.

use std::ops::Range;

use quadrille::message::Message;

use super::error::FirstError;
use super::tokens::{Token, indent_of, line_end, line_range, tokens};
use crate::source::SourceLanguage;

/// New text for a range of the source.
pub(super) type Change = (Range<usize>, String);

/// An error in plain words.
pub(super) struct Reading {
    pub(super) line: usize,
    /// What can be said without trying an edit.
    pub(super) why: Message,
    /// The likeliest first.
    pub(super) remedies: Vec<Remedy>,
}

pub(super) struct Remedy {
    /// The edited source.
    pub(super) text: String,
    /// The line and the nature of the fault, should this edit turn out to mend it.
    pub(super) line: usize,
    pub(super) why: Message,
}

/// A source and its first error.
pub(super) struct Context<'a> {
    pub(super) text: &'a str,
    pub(super) language: SourceLanguage,
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) line: usize,
    /// The index of the token at or just after the error.
    pub(super) at: usize,
}

impl<'a> Context<'a> {
    pub(super) fn new(text: &'a str, language: SourceLanguage, error: &FirstError) -> Self {
        let tokens = tokens(text, language);
        let at = tokens.partition_point(|token| token.end() <= error.offset);
        Self { text, language, tokens, line: error.line.unwrap_or(1), at }
    }

    /// Outside the source, this is an empty token at its end.
    pub(super) fn token(&self, index: usize) -> Token<'a> {
        let beyond = Token { text: "", start: self.text.len(), line: self.line };
        self.tokens.get(index).copied().unwrap_or(beyond)
    }

    pub(super) fn before(&self, index: usize) -> Token<'a> {
        self.token(index.wrapping_sub(1))
    }

    /// The indices of the tokens in a line.
    pub(super) fn in_line(&self, line: usize) -> Range<usize> {
        let first_from = |line| self.tokens.partition_point(|token| token.line < line);
        first_from(line)..first_from(line + 1)
    }

    /// The indices of the tokens in the error's line that are one of `texts`.
    pub(super) fn nearby(&self, texts: &[&str]) -> Vec<usize> {
        self.in_line(self.line).filter(|&index| self.token(index).is_any(texts)).collect()
    }

    pub(super) fn occurrences(&self, text: &str) -> Vec<usize> {
        (0..self.tokens.len()).filter(|&index| self.token(index).text == text).collect()
    }

    /// The index of the `)` that matches the `(` at `open`.
    pub(super) fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.tokens.len()).find(|&index| {
            let text = self.token(index).text;
            depth += i32::from(text == "(") - i32::from(text == ")");
            depth == 0
        })
    }

    /// The indices of the braces that are open at a token, the outermost first.
    pub(super) fn open_braces(&self, index: usize) -> Vec<usize> {
        let mut open = Vec::new();
        for (index, token) in self.tokens.iter().enumerate().take(index) {
            match token.text {
                "{" => open.push(index),
                "}" => drop(open.pop()),
                _ => {}
            }
        }
        open
    }

    pub(super) fn indent(&self, line: usize) -> &'a str {
        indent_of(&self.text[line_range(self.text, line)])
    }

    /// The change that puts a new line before `line`.
    pub(super) fn new_line(&self, line: usize, content: &str) -> Change {
        let mark = self.text.len() - self.text.trim_start_matches('\u{feff}').len();
        let start = line_range(self.text, line).start.max(mark);
        let end = line_end(self.text);
        let is_open = start == self.text.len() && !self.text.ends_with('\n');
        (start..start, format!("{}{content}{end}", if is_open { end } else { "" }))
    }

    /// The change that deletes `range`, and its line if nothing else is in that.
    pub(super) fn deletion(&self, range: Range<usize>) -> Change {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let after = self.text[range.end..].trim_start_matches([' ', '\t', '\r']);
        let is_alone = (before.is_empty() || before.ends_with('\n')) && after.starts_with('\n');
        let whole_line = before.len()..self.text.len() - after.len() + 1;
        (if is_alone { whole_line } else { range }, String::new())
    }

    /// A remedy at the line of its first change.
    pub(super) fn remedy(&self, why: Message, changes: impl IntoIterator<Item = Change>) -> Remedy {
        let changes: Vec<_> = changes.into_iter().collect();
        let line_of = |(range, _): &Change| 1 + self.text[..range.start].matches('\n').count();
        let line = changes.first().map_or(self.line, line_of);
        Remedy { text: apply(self.text, changes), line, why }
    }

    /// A reading whose `edits` all mend what `why` says.
    pub(super) fn reading(&self, why: Message, edits: Vec<Vec<Change>>) -> Reading {
        let remedy = |changes| Remedy { line: self.line, ..self.remedy(why.clone(), changes) };
        let remedies = edits.into_iter().map(remedy).collect();
        Reading { line: self.line, why, remedies }
    }
}

pub(super) fn replace(token: Token, text: &str) -> Change {
    (token.range(), text.into())
}

pub(super) fn prepend(token: Token, text: &str) -> Change {
    (token.start..token.start, text.into())
}

pub(super) fn append(token: Token, text: &str) -> Change {
    (token.end()..token.end(), text.into())
}

/// `text` with the `changes` made. One that overlaps an earlier one is left out.
pub(crate) fn apply(text: &str, mut changes: Vec<Change>) -> String {
    changes.sort_by_key(|(range, _)| (range.start, range.end));
    let mut edited = String::new();
    let mut done = 0;
    for (range, new) in changes {
        if range.start >= done {
            edited.extend([&text[done..range.start], &new]);
            done = range.end;
        }
    }
    edited + &text[done..]
}
