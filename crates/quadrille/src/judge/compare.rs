//! Compares a program's output with the right one.

use crate::message::Message;

/// Which differences from the expected output a judge ignores. Every mode ignores CRLF line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Compare {
    /// Nothing else.
    Exact,
    /// White space at the end of a line and of the output.
    Lines,
    /// The amount and kind of white space between words, and letter case.
    Tokens,
}

impl Compare {
    /// `text` without the trailing white space that this mode ignores. Lines keep their numbers.
    pub(crate) fn tidy(self, text: &str) -> String {
        match self {
            Self::Exact => text.into(),
            _ => text
                .trim_ascii_end()
                .lines()
                .flat_map(|line| [line.trim_ascii_end(), "\n"])
                .collect(),
        }
    }
}

/// How an output differs from the right one.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// How alike the two are.
    pub likeness: Likeness,
    /// The line and column, from 1, of the first difference that counts, in each of the outputs.
    pub first_difference: Option<[(usize, usize); 2]>,
    /// How the comparison was made.
    pub basis: Basis,
}

/// The method by which an output was compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The two texts were compared.
    Text,
    /// The output was replayed, because other answers than ours are right too.
    Replay(Option<Message>),
    /// The output was read for what it states, and this tells how that differs.
    Meaning(Message),
    /// A checker program gave the verdict, with this message.
    Checker(String),
}

impl Comparison {
    /// Compares an output that must equal the expected one, apart from what `compare` ignores.
    pub fn of_text(expected: &str, actual: &str, compare: Compare) -> Self {
        let (expected, actual) = (&compare.tidy(expected), &compare.tidy(actual));
        if compare == Compare::Tokens {
            return Self::of_tokens(expected, actual, &str::eq_ignore_ascii_case);
        }
        let likeness = Likeness::of(expected, actual);
        // Stray white space may come before what is really wrong.
        let difference = if likeness == Likeness::Different {
            first_different_in_lines(expected, actual)
        } else {
            first_different(characters(expected), characters(actual), &str::eq)
        };
        Self::at(likeness, difference, [expected, actual])
    }

    /// Compares two outputs word by word. `is_same` decides whether two words match.
    pub fn of_tokens(expected: &str, actual: &str, is_same: Match) -> Self {
        let texts = [expected, actual];
        let Some(in_words) = first_different(words(expected), words(actual), is_same) else {
            return Self::at(Likeness::Same, None, texts);
        };
        // A missing or extra word is marked in its own line, and not blamed on the next one. That
        // is impossible if the outputs break their lines differently, which this mode allows.
        let filled_lines = |text: &str| text.lines().filter(|line| !line.trim().is_empty()).count();
        let do_lines_tell = filled_lines(expected) == filled_lines(actual)
            && words(expected).count() != words(actual).count();
        let in_lines = first_different_word(expected, actual, is_same).filter(|in_lines| {
            let next_word = |which: usize| {
                words(texts[which]).map(|(at, _)| at).find(|&at| Some(at) >= in_lines[which])
            };
            do_lines_tell
                || in_lines.iter().all(Option::is_some) && [0, 1].map(next_word) == in_words
        });
        Self::at(Likeness::Different, in_lines.or(Some(in_words)), texts)
    }

    /// Compares the white space of two outputs whose words are known to match.
    pub fn of_spacing(expected: &str, actual: &str) -> Self {
        let difference = first_different(spaces(expected), spaces(actual), &str::eq);
        let likeness =
            if difference.is_some() { Likeness::OtherWhiteSpace } else { Likeness::Same };
        Self::at(likeness, difference, [expected, actual])
    }

    fn at(likeness: Likeness, offsets: Option<[Option<usize>; 2]>, texts: [&str; 2]) -> Self {
        let places = |offsets: [_; 2]| [0, 1].map(|which| place(texts[which], offsets[which]));
        Self { likeness, first_difference: offsets.map(places), basis: Basis::Text }
    }
}

/// How alike two outputs are. The variants are ordered from the most alike to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// They differ in nothing that counts.
    Same,
    /// Only the final newline is missing. For a judge that requires it, this is `OtherWhiteSpace`.
    LacksFinalNewline,
    /// Only white space differs.
    OtherWhiteSpace,
    /// More than white space differs.
    Different,
}

impl Likeness {
    pub(crate) fn of(expected: &str, actual: &str) -> Self {
        let ink = |text| str::bytes(text).filter(|byte| !byte.is_ascii_whitespace());
        if expected == actual {
            Self::Same
        } else if expected.strip_suffix('\n') == Some(actual) {
            Self::LacksFinalNewline
        } else if ink(expected).eq(ink(actual)) {
            Self::OtherWhiteSpace
        } else {
            Self::Different
        }
    }
}

/// A byte offset in a text, and the piece of text that starts there.
type Piece<'a> = (usize, &'a str);

/// Whether a piece of the output will do for the expected one, which comes first.
type Match<'a> = &'a dyn Fn(&str, &str) -> bool;

fn characters(text: &str) -> impl Iterator<Item = Piece<'_>> {
    text.match_indices(|_| true)
}

fn words(text: &str) -> impl Iterator<Item = Piece<'_>> {
    text.split_ascii_whitespace().map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

/// The words, and an empty piece after the last word of each line. Empty lines have no pieces.
fn words_and_line_ends(text: &str) -> impl Iterator<Item = Piece<'_>> {
    words(text).flat_map(|(offset, word)| {
        let end = offset + word.len();
        let next = text[end..].bytes().find(|&byte| byte == b'\n' || !byte.is_ascii_whitespace());
        let line_end = next.is_none_or(|byte| byte == b'\n').then_some((end, ""));
        [(offset, word)].into_iter().chain(line_end)
    })
}

fn spaces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let runs = text.split(|character: char| !character.is_ascii_whitespace());
    runs.filter(|run| !run.is_empty()).map(|run| (run.as_ptr().addr() - text.as_ptr().addr(), run))
}

/// The offsets of the first pieces that differ. A text that has ended has none.
fn first_different<'a>(
    mut one: impl Iterator<Item = Piece<'a>>,
    mut other: impl Iterator<Item = Piece<'a>>,
    is_same: Match,
) -> Option<[Option<usize>; 2]> {
    loop {
        match [one.next(), other.next()] {
            [None, None] => return None,
            [Some((_, one)), Some((_, other))] if is_same(one, other) => {}
            pieces => return Some(pieces.map(|piece| piece.map(|(offset, _)| offset))),
        }
    }
}

/// Compares line with line, and gives the first words that differ, or the end of the shorter line.
fn first_different_word(
    expected: &str,
    actual: &str,
    is_same: Match,
) -> Option<[Option<usize>; 2]> {
    let is_same = |one: &str, other: &str| one == other || is_same(one, other);
    first_different(words_and_line_ends(expected), words_and_line_ends(actual), &is_same)
}

/// Like [`first_different_word`], but down to the character.
fn first_different_in_lines(expected: &str, actual: &str) -> Option<[Option<usize>; 2]> {
    let offsets = first_different_word(expected, actual, &str::eq)?;
    let [Some(in_expected), Some(in_actual)] = offsets else { return Some(offsets) };
    let wanted = line_around(expected, in_expected);
    let found = line_around(actual, in_actual);
    // Spaces may stand for an empty cell, and the words after it are then not the wrong ones.
    let in_line = common_prefix(wanted.1, found.1);
    let columns = [in_expected - wanted.0, in_actual - found.0];
    let has_empty_cell = words(wanted.1).count() != words(found.1).count()
        && in_line == columns[0].min(columns[1])
        && in_line < wanted.1.trim_ascii_end().len().min(found.1.trim_ascii_end().len());
    if has_empty_cell {
        return Some([Some(wanted.0 + in_line), Some(found.0 + in_line)]);
    }
    let [wanted, found] = [&expected[in_expected..], &actual[in_actual..]].map(leading_word);
    let in_word = common_prefix(wanted, found);
    Some([Some(in_expected + in_word), Some(in_actual + in_word)])
}

fn line_around(text: &str, offset: usize) -> Piece<'_> {
    let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    (start, text[start..].lines().next().unwrap_or_default())
}

/// `text` up to its first white space.
pub(crate) fn leading_word(text: &str) -> &str {
    text.split(|character: char| character.is_ascii_whitespace()).next().unwrap_or_default()
}

/// The length, in bytes, of the characters that both texts begin with.
pub(crate) fn common_prefix(one: &str, other: &str) -> usize {
    let pairs = one.chars().zip(other.chars());
    pairs.take_while(|(one, other)| one == other).map(|(same, _)| same.len_utf8()).sum()
}

/// The line and column, from 1, of an offset or else of the end.
fn place(text: &str, offset: Option<usize>) -> (usize, usize) {
    let before = &text[..offset.unwrap_or(text.len())];
    let line = before.rsplit('\n').next().unwrap_or_default();
    (before.matches('\n').count() + 1, line.chars().count() + 1)
}

#[cfg(test)]
mod tests {
    use super::Likeness::{Different, LacksFinalNewline, OtherWhiteSpace, Same};
    use super::*;

    #[test]
    fn each_comparison_forgives_what_it_says() {
        let outputs = [
            ("Case 1\n2 4\n", [Same, Same, Same]),
            ("Case 1\n2 4", [LacksFinalNewline, Same, Same]),
            ("Case 1 \n2 4\t\n\n", [OtherWhiteSpace, Same, Same]),
            ("Case 1\n\n 2  4\n", [OtherWhiteSpace, OtherWhiteSpace, Same]),
            ("case 1 2 4\n", [Different, Different, Same]),
            ("Case 1\n24\n", [OtherWhiteSpace, OtherWhiteSpace, Different]),
            ("Case 1\n2 4\n0\n", [Different; 3]),
            ("", [Different; 3]),
        ];
        for (actual, wanted) in outputs {
            let found = [Compare::Exact, Compare::Lines, Compare::Tokens]
                .map(|compare| Comparison::of_text("Case 1\n2 4\n", actual, compare).likeness);
            assert_eq!(found, wanted, "{actual:?}");
        }
    }

    #[test]
    fn the_first_difference_is_in_the_line_that_differs() {
        let outputs = [
            ("Puzzle #1:\nA B\n", "Puzzle #1\nA B\n", [(1, 10), (1, 10)]),
            ("Puzzle #1\nA B\n", "Puzzle #1:\nA B\n", [(1, 10), (1, 10)]),
            ("1 2 3\n4 5\n", "1 2\n4 5\n", [(1, 5), (1, 4)]),
            ("1 2\n4 5\n", "1 2 4\n4 5\n", [(1, 4), (1, 5)]),
            ("10 0\n0\n", "1 0\n0\n", [(1, 2), (1, 2)]),
            ("1 11 2\n", "11 1 3\n", [(1, 2), (1, 2)]),
            ("A   C\nB\n", "A B C\n", [(1, 3), (1, 3)]),
            ("2 4\n", "2  8\n", [(1, 3), (1, 4)]),
            ("1\n2\n", "1\n", [(2, 1), (2, 1)]),
            ("共 12 个\n", "共 13 个\n", [(1, 4), (1, 4)]),
        ];
        for (expected, actual, places) in outputs {
            for compare in [Compare::Exact, Compare::Lines, Compare::Tokens] {
                let found =
                    Comparison::of_text(expected, actual, compare).first_difference.unwrap();
                assert_eq!(found.map(|(line, _)| line), places.map(|(line, _)| line), "{actual:?}");
                assert!(compare == Compare::Tokens || found == places, "{actual:?}: {found:?}");
            }
        }
    }

    #[test]
    fn line_breaks_that_are_forgiven_are_not_marked() {
        let comparison = Comparison::of_text("1 2\n3 4\n", "1\n2\n3\n5\n", Compare::Tokens);
        assert_eq!(comparison.first_difference, Some([(2, 3), (4, 1)]));
    }

    #[test]
    fn the_first_difference_lies_past_stray_white_space() {
        for compare in [Compare::Exact, Compare::Lines, Compare::Tokens] {
            let comparison = Comparison::of_text("2 4\n8 8\n", "2 4 \n\n 8 0 \n", compare);
            assert_eq!(comparison.first_difference, Some([(2, 3), (3, 4)]));
        }
    }
}
