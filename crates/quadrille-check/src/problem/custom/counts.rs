//! Structure inference for delta debugging. An input often states a count and then lists that many
//! lines, cases, words or characters, so removing an item is valid only if the count is lowered
//! too. This module guesses which numbers count which items.
//!
//! A wrong guess costs only time, since the validator rejects the input that results from it.

use std::ops::Range;

/// Only this many words at the start of a line are considered as counts.
const MOST_COUNTS_A_LINE: usize = 4;

/// A range of an input's bytes.
pub(super) type Span = Range<usize>;

pub(super) struct Line {
    /// The whole line, including its line end.
    pub(super) span: Span,
    pub(super) words: Vec<Span>,
}

/// A sequence of similar items, of which some may be removed.
pub(super) struct List {
    /// The number that says how many there are.
    pub(super) count: Option<Span>,
    /// The byte ranges of each item. An item has several if it is a column of a table.
    pub(super) items: Vec<Vec<Span>>,
}

/// An input, divided into lines and words.
pub(super) struct Outline<'a> {
    pub(super) text: &'a str,
    pub(super) lines: Vec<Line>,
}

impl<'a> Outline<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let span = |piece: &str| {
            let start = piece.as_ptr().addr() - text.as_ptr().addr();
            start..start + piece.len()
        };
        let line = |line: &str| Line {
            span: span(line),
            words: line.split_ascii_whitespace().map(span).collect(),
        };
        Self { text, lines: text.split_inclusive('\n').map(line).collect() }
    }

    fn count_at(&self, word: &Span) -> Option<usize> {
        self.text[word.clone()].parse().ok().filter(|&count| count <= self.text.len())
    }

    /// Every list that a number in line `at` might be the count of.
    pub(super) fn counted_in(&self, at: usize) -> Vec<List> {
        let line = &self.lines[at];
        let mut lists = Vec::new();
        for (index, word) in line.words.iter().enumerate().take(MOST_COUNTS_A_LINE) {
            let Some(count) = self.count_at(word).filter(|&count| count > 0) else { continue };
            let mut guesses = Vec::new();
            if line.words.len() - index - 1 == count {
                guesses.push(spaced(line).skip(index + 1).map(|word| vec![word]).collect());
            }
            if line.words.len() <= MOST_COUNTS_A_LINE {
                guesses.extend(self.columns(at + 1, count));
                guesses.extend(self.records(at + 1, count));
            }
            guesses.dedup();
            lists
                .extend(guesses.into_iter().map(|items| List { count: Some(word.clone()), items }));
        }
        lists
    }

    /// Guesses in which `count` is the width of a table at or soon after line `first`, whose cells
    /// are words or characters. Each guess lists the columns. For a square table, an item is a
    /// column together with the row of the same index.
    fn columns(&self, first: usize, count: usize) -> Vec<Vec<Vec<Span>>> {
        let cells = |line: &Line| match &line.words[..] {
            words if words.len() == count => Some(spaced(line).collect::<Vec<_>>()),
            [word] if word.len() == count => {
                Some(self.characters(word)).filter(|cells| cells.len() == count)
            }
            _ => None,
        };
        // The table may start a little later: after `n m`, a line of `n` numbers may come before
        // the line of `m`.
        let rest = &self.lines[first..];
        let start =
            rest.iter().take(3).position(|line| cells(line).is_some()).unwrap_or(rest.len());
        let rows: Vec<_> = rest[start..].iter().map_while(cells).collect();
        let across = |rows: &[Vec<Span>]| {
            (0..count)
                .map(|col| rows.iter().map(|row| row[col].clone()).collect::<Vec<_>>())
                .collect::<Vec<_>>()
        };
        let mut guesses = Vec::new();
        if rows.len() >= count {
            let mut square = across(&rows[..count]);
            square
                .iter_mut()
                .zip(&rest[start..])
                .for_each(|(column, row)| column.push(row.span.clone()));
            guesses.push(square);
        }
        if !rows.is_empty() {
            guesses.extend([across(&rows), across(&rows[..1])]);
        }
        guesses
    }

    /// Guesses in which `count` is the number of records from line `first` on. A record is one or
    /// more whole lines.
    fn records(&self, first: usize, count: usize) -> Vec<Vec<Vec<Span>>> {
        let all = self.lines.len();
        let left = self.lines.len() - first;
        let even = |start: usize, count: usize, size: usize| {
            (0..=count).map(|record| start + record * size).collect::<Vec<_>>()
        };
        let mut bounds = vec![
            even(first, count, (left / count).max(1)),
            even(first, count, 1),
            even(all.saturating_sub(count).max(first), count, 1),
            even(first + 1, count, 1),
            // A tree with `count` nodes is given as `count - 1` edges.
            even(all.saturating_sub(count - 1).max(first), count - 1, 1),
        ];
        let sized = (0..MOST_COUNTS_A_LINE).flat_map(|word| (1..=3).map(move |more| (word, more)));
        bounds.splice(..0, sized.filter_map(|(word, more)| self.cases(first, count, word, more)));
        bounds.retain(|bounds| bounds.len() > 1 && bounds[bounds.len() - 1] <= all);
        let record = |pair: &[usize]| {
            let span = self.lines[pair[0]].span.start..self.lines[pair[1] - 1].span.end;
            vec![span]
        };
        bounds.iter().map(|bounds| bounds.windows(2).map(record).collect()).collect()
    }

    /// The line numbers that bound `count` cases of varying length, if those fill the input exactly
    /// from line `first` on. A case's length is the number at position `word` of its first line,
    /// plus `more`.
    fn cases(&self, first: usize, count: usize, word: usize, more: usize) -> Option<Vec<usize>> {
        let mut bounds = vec![first];
        for case in 0..count {
            let size = self.count_at(self.lines.get(bounds[case])?.words.get(word)?)?;
            bounds.push(bounds[case] + size + more);
        }
        (bounds[count] == self.lines.len()).then_some(bounds)
    }

    pub(super) fn characters(&self, word: &Span) -> Vec<Span> {
        let characters = self.text[word.clone()].char_indices();
        characters
            .map(|(at, letter)| word.start + at..word.start + at + letter.len_utf8())
            .collect()
    }
}

/// A line's words, each with the spaces before it.
pub(super) fn spaced(line: &Line) -> impl Iterator<Item = Span> {
    let starts = [line.span.start].into_iter().chain(line.words.iter().map(|word| word.end));
    starts.zip(&line.words).map(|(start, word)| start..word.end)
}
