//! Divides the given inputs into tokens, and guesses which of those are structure and which are data.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::problem::custom::counts::Outline;

/// A minus is a sign unless it follows a letter or a digit.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?s)(?:\B-)?\d+(?:\.\d+)?|[A-Za-z]+|.").expect("it is valid"));

/// A number with more digits is taken for a string of digits.
pub(super) const MOST_DIGITS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Number,
    /// A number whose spelling matters, since the tests have long ones or leading zeros.
    Digits,
    Word,
    /// A sign between two spaces, such as an operator.
    Sign,
    /// A number that says how many items follow.
    Count,
    /// White space, punctuation, a keyword or the line that ends every input.
    Fixed,
}

#[derive(Clone)]
pub(super) struct Token {
    pub(super) text: String,
    pub(super) kind: Kind,
    /// Its line, if all inputs have equally many. Otherwise all lines after the first are row 1.
    pub(super) row: usize,
}

impl Token {
    pub(super) fn is_data(&self) -> bool {
        !matches!(self.kind, Kind::Count | Kind::Fixed)
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Digits)
    }

    pub(super) fn value(&self) -> f64 {
        self.text.parse().unwrap_or_default()
    }
}

pub(super) type Input = Vec<Token>;

pub(super) fn text(tokens: &[Token]) -> String {
    tokens.iter().map(|token| &*token.text).collect()
}

pub(super) fn lines(input: &[Token]) -> impl Iterator<Item = &[Token]> {
    input.split_inclusive(|token| token.text == "\n")
}

/// The tokens of each of the `texts`.
pub(super) fn read(texts: &[String]) -> Vec<Input> {
    let outlines: Vec<_> = texts.iter().map(|text| Outline::of(text)).collect();
    let heights: BTreeSet<_> = outlines.iter().map(|outline| outline.lines.len()).collect();
    let last_row = if heights.len() == 1 { usize::MAX } else { 1 };
    let last_lines: BTreeSet<_> = texts.iter().map(|text| text.lines().last()).collect();
    let has_end_mark = texts.len() > 1 && last_lines.len() == 1;
    let keywords = keywords(texts);
    let read_one = |outline: &Outline| {
        let counts = counts(outline, &outlines);
        let mut line = 0;
        let token = |found: regex_lite::Match| {
            let text = found.as_str();
            let is_spaced = outline.text[..found.start()].ends_with(' ')
                && outline.text[found.end()..].starts_with(' ');
            let kind = if counts.contains(&found.start()) {
                Kind::Count
            } else if keywords.contains(text) || has_end_mark && line + 1 == outline.lines.len() {
                Kind::Fixed
            } else if text.ends_with(|last: char| last.is_ascii_digit()) {
                Kind::Number
            } else if is_word(text) {
                Kind::Word
            } else if is_spaced && text.chars().all(|sign| sign.is_ascii_punctuation()) {
                Kind::Sign
            } else {
                Kind::Fixed
            };
            let row = line.min(last_row);
            line += usize::from(text == "\n");
            Token { text: text.into(), kind, row }
        };
        TOKEN.find_iter(outline.text).map(token).collect()
    };
    let mut inputs: Vec<Input> = outlines.iter().map(read_one).collect();
    mark_digits(&mut inputs);
    inputs
}

fn is_word(token: &str) -> bool {
    token.starts_with(|first: char| first.is_ascii_alphabetic())
}

/// The words that stand in most of the `texts`, or often, such as commands.
fn keywords(texts: &[String]) -> BTreeSet<&str> {
    let mut occurrences = BTreeMap::<&str, Vec<usize>>::new();
    for (index, text) in texts.iter().enumerate() {
        for word in TOKEN.find_iter(text).map(|found| found.as_str()).filter(|text| is_word(text)) {
            occurrences.entry(word).or_default().push(index);
        }
    }
    occurrences.retain(|word, found_in| {
        let is_frequent = word.len() > 1 && found_in.len() >= 3;
        found_in.dedup();
        is_frequent || found_in.len() > 1 && 4 * found_in.len() > 3 * texts.len()
    });
    occurrences.into_keys().collect()
}

/// Where the counts of an `outline` start. Many small numbers could count something, so a guess must
/// fit `all` inputs, or else stand in a line that is unlike the next, as the heading of a case is.
fn counts(outline: &Outline, all: &[Outline]) -> BTreeSet<usize> {
    let could_count = |outline: &Outline, at: usize, index: usize| {
        let word = outline.lines.get(at).and_then(|line| line.words.get(index));
        word.is_none_or(|word| {
            &outline.text[word.clone()] == "0"
                || outline.counted_in(at).iter().any(|list| list.count.as_ref() == Some(word))
        })
    };
    let mut counts = BTreeSet::new();
    for (at, line) in outline.lines.iter().enumerate() {
        let next = outline.lines.get(at + 1);
        let is_heading = at > 0 && next.is_some_and(|next| next.words.len() != line.words.len());
        let guesses: BTreeSet<_> =
            outline.counted_in(at).into_iter().filter_map(|list| Some(list.count?.start)).collect();
        for (index, word) in line.words.iter().enumerate() {
            if guesses.contains(&word.start)
                && (is_heading || all.iter().all(|other| could_count(other, at, index)))
            {
                counts.insert(word.start);
            }
        }
    }
    counts
}

/// In a row where the spelling of one number matters, that of all does.
fn mark_digits(inputs: &mut [Input]) {
    let is_spelled = |token: &&Token| {
        let digits = token.text.trim_start_matches('-');
        token.kind == Kind::Number
            && !digits.contains('.')
            && (digits.len() > MOST_DIGITS || digits.len() > 1 && digits.starts_with('0'))
    };
    let rows: BTreeSet<_> =
        inputs.iter().flatten().filter(is_spelled).map(|token| token.row).collect();
    for token in inputs.iter_mut().flatten() {
        if token.kind == Kind::Number && rows.contains(&token.row) {
            token.kind = Kind::Digits;
        }
    }
}
