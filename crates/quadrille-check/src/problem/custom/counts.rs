//! Guesses what the numbers in an input count: lines, cases, words or characters.
//!
//! A wrong guess costs only time, since the validator turns down what comes of it.

use std::ops::Range;

/// Counts stand early in their lines.
const MOST_COUNTS_A_LINE: usize = 4;

/// A range of an input's bytes.
pub(super) type Span = Range<usize>;

pub(super) struct Line {
    /// With its line end.
    pub(super) span: Span,
    pub(super) words: Vec<Span>,
}

/// Like things, of which some may be left out.
pub(super) struct List {
    /// The number that says how many there are.
    pub(super) count: Option<Span>,
    /// The text of each. A column of a table has many pieces.
    pub(super) items: Vec<Vec<Span>>,
}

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

    /// All that the numbers of line `at` may count.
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

    /// The columns of the lines from `first` on that have `count` words, or else characters.
    fn columns(&self, first: usize, count: usize) -> Vec<Vec<Vec<Span>>> {
        let cells = |line: &Line| match &line.words[..] {
            words if words.len() == count => Some(spaced(line).collect::<Vec<_>>()),
            [word] if word.len() == count => {
                Some(self.characters(word)).filter(|cells| cells.len() == count)
            }
            _ => None,
        };
        // The `m` numbers after `n m` may follow a line of `n`.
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

    /// Ways to find `count` records in the lines from `first` on.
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
            // The edges of a tree.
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

    /// The bounds of `count` cases that fill the rest, if each has as many lines as a `word` of its
    /// first line says, and so many `more`.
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
