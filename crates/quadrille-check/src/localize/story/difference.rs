//! The first wrong character of an output, and what stands there.

use quadrille::judge::{Compare, Comparison};

use crate::result::Failure;
use crate::syntax::{Kind, Node};

pub(super) struct Difference<'a> {
    /// The line and the byte within it, both from 0, of the first wrong character.
    line: usize,
    column: usize,
    /// It is empty where the right output has ended.
    pub(super) expected_line: &'a str,
    actual_line: &'a str,
    pub(super) expected_word: &'a str,
    pub(super) actual_word: &'a str,
    /// The rest of each line, from the difference on.
    expected_rest: &'a str,
    actual_rest: &'a str,
}

impl<'a> Difference<'a> {
    pub(super) fn of(failure: &'a Failure) -> Self {
        let Failure { expected, actual, .. } = failure;
        let [in_expected, in_actual] = failure
            .first_difference
            .or_else(|| Comparison::of_text(expected, actual, Compare::Tokens).first_difference)
            .unwrap_or([(1, 1); 2]);
        let (expected_line, expected_column) = locate(expected, in_expected);
        let (actual_line, column) = locate(actual, in_actual);
        let [expected_rest, actual_rest] =
            [&expected_line[expected_column..], &actual_line[column..]];
        // Where both lines go on with spaces or end, what differs is what follows those.
        let is_between_words = [expected_rest, actual_rest]
            .iter()
            .all(|rest| rest.is_empty() || rest.starts_with(' '));
        let after_spaces = |line: &str, at: usize| {
            if is_between_words { line.len() - line[at..].trim_start().len() } else { at }
        };
        let word = |line: &'a str, at: usize| {
            let at = after_spaces(line, at);
            if is_between_words { word_at(&line[at..], 0) } else { word_at(line, at) }
        };
        let is_blank = expected_rest.trim().is_empty() && actual_rest.trim().is_empty();
        Self {
            line: in_actual.0.saturating_sub(1),
            column: if is_blank { column } else { after_spaces(actual_line, column) },
            expected_line,
            actual_line,
            expected_word: word(expected_line, expected_column),
            actual_word: word(actual_line, column),
            expected_rest,
            actual_rest,
        }
    }

    /// Its offset in the program's raw output.
    pub(super) fn offset(&self, output: &[u8]) -> usize {
        let lines = output.split_inclusive(|&byte| byte == b'\n');
        lines.take(self.line).map(<[u8]>::len).sum::<usize>() + self.column
    }

    /// Whether the output, or its line, ends too early.
    pub(super) fn is_missing(&self) -> bool {
        self.actual_rest.trim().is_empty()
            && !self.expected_rest.trim().is_empty()
            && !self.is_within_word()
    }

    /// Whether the output, or its line, should have ended here.
    pub(super) fn is_extra(&self) -> bool {
        self.expected_rest.trim().is_empty()
            && !self.actual_rest.trim().is_empty()
            && !self.is_within_word()
    }

    /// Whether one line ends in the middle of the other's word, as `1` does in `12`.
    fn is_within_word(&self) -> bool {
        let [expected, actual] = [self.expected_word, self.actual_word];
        let continues =
            |long: &str, short: &str| !short.is_empty() && long != short && long.starts_with(short);
        continues(expected, actual) || continues(actual, expected)
    }

    /// How often the wrong word stands in its line before the difference.
    pub(super) fn earlier_copies(&self) -> usize {
        let before = self.actual_line[..self.column].trim_end_matches(is_in_word);
        before.split(|letter| !is_in_word(letter)).filter(|word| *word == self.actual_word).count()
    }

    /// Whether the line is right but for its white space.
    pub(super) fn is_in_spacing(&self) -> bool {
        self.expected_line.split_whitespace().eq(self.actual_line.split_whitespace())
    }

    /// Whether the right thing seems to be printed in the wrong form.
    pub(super) fn is_in_form(&self) -> bool {
        let [expected, actual] = [self.expected_word, self.actual_word];
        let decimals = |word: &str| word.split_once('.').map(|(_, decimals)| decimals.len());
        let is_number = |word: &str| word.parse::<f64>().is_ok();
        let wanted = numbers(self.expected_line);
        expected.eq_ignore_ascii_case(actual)
            || !wanted.is_empty() && wanted == numbers(self.actual_line)
            || is_same_number(expected, actual)
            || is_number(expected) && is_number(actual) && decimals(expected) != decimals(actual)
    }

    /// How many characters of the expected line stand in the literals of a statement.
    pub(super) fn likeness(&self, statement: Node) -> usize {
        let words = self.expected_line.split(|letter: char| !letter.is_alphanumeric());
        words.filter(|word| has_literal(statement, word)).map(str::len).sum()
    }
}

/// Whether `word` stands in a string or character literal of `node`, as a whole word.
pub(super) fn has_literal(node: Node, word: &str) -> bool {
    let mut literals =
        node.descendants().filter(|part| matches!(part.kind(), Kind::Text | Kind::Character));
    !word.is_empty()
        && literals.any(|literal| {
            let text = literal.text().replace("\\n", " ").replace("\\t", " ");
            text.split(|letter: char| !letter.is_alphanumeric() && letter != '%')
                .any(|own| own == word)
        })
}

/// Whether two numbers are equal once they are rounded to two decimals.
pub(super) fn is_same_number(one: &str, other: &str) -> bool {
    matches!((one.parse::<f64>(), other.parse::<f64>()), (Ok(one), Ok(other)) if (one - other).abs() < 0.0051)
}

/// The line at a position that counts from 1, and the byte in it.
fn locate(text: &str, (line, column): (usize, usize)) -> (&str, usize) {
    let line = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    (line, line.char_indices().nth(column.saturating_sub(1)).map_or(line.len(), |(at, _)| at))
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || ".-".contains(letter)
}

fn numbers(line: &str) -> Vec<f64> {
    let words = line.split(|letter: char| !letter.is_ascii_digit() && !".-".contains(letter));
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The word or number that touches the byte `at`.
fn word_at(line: &str, at: usize) -> &str {
    let start = line[..at].trim_end_matches(is_in_word).len();
    let end = line.len() - line[at..].trim_start_matches(is_in_word).len();
    &line[start..end]
}
