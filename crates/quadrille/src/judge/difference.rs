//! Puts the first difference between two outputs into words.

use super::compare::{common_prefix, leading_word};
use crate::message;
use crate::message::{Argument, Message};
use crate::text::printable;

/// A word is cut so many characters before and after the place where it differs.
const CONTEXT: usize = 30;

/// A sentence that quotes what each output has at its place, in whole words. Each of the `places`
/// is a line and a column, counted from 1.
pub fn first_difference(expected: &str, actual: &str, places: [(usize, usize); 2]) -> Message {
    let in_expected = Spot::of(expected, places[0]);
    let in_actual = Spot::of(actual, places[1]);
    let wanted = in_expected.beside(&in_actual);
    let found = in_actual.beside(&in_expected);
    let (line, column) = places[1];
    message!("check-first-difference", line, column, wanted, found)
}

/// A text, split at a place.
struct Spot<'a> {
    before: &'a str,
    after: &'a str,
}

impl<'a> Spot<'a> {
    fn of(text: &'a str, (line, column): (usize, usize)) -> Self {
        let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let in_line: usize = text[start..].chars().take(column - 1).map(char::len_utf8).sum();
        let (before, after) = text.split_at(start + in_line);
        Self { before, after }
    }

    /// The parts of a word that lie before and after the place. Either may be empty.
    fn halves(&self) -> [&'a str; 2] {
        let mut earlier = self.before.rsplit(|character: char| character.is_ascii_whitespace());
        [earlier.next().unwrap_or_default(), leading_word(self.after)]
    }

    fn is_at_word(&self) -> bool {
        !leading_word(self.after).is_empty()
    }

    /// The text from the end of the line on, if only spaces come before that.
    fn line_end(&self) -> Option<&'a str> {
        let rest = self.after.trim_start_matches([' ', '\t']);
        (rest.is_empty() || rest.starts_with('\n')).then_some(rest)
    }

    /// What stands here, told so that it differs from what stands at the `other` spot.
    fn beside(&self, other: &Self) -> Argument {
        let other_word_goes_on = other.halves().iter().all(|half| !half.is_empty());
        let word = self.halves().concat();
        if self.is_at_word() || other_word_goes_on && !word.is_empty() {
            return shown(&word, common_prefix(&word, &other.halves().concat())).into();
        }
        // Where the other line goes on, the spaces at the end of this one are beside the point.
        let rest = self.line_end().filter(|_| other.line_end().is_none()).unwrap_or(self.after);
        match rest.chars().next() {
            None => message!("check-end-of-output").into(),
            Some('\n') => message!("check-end-of-line").into(),
            Some(' ') => message!("check-space").into(),
            Some(other) => shown(&other.to_string(), 0).into(),
        }
    }
}

/// `word` in quotes, with what cannot be seen spelled out. A long one is cut around `offset`.
fn shown(word: &str, offset: usize) -> String {
    let skipped = word[..offset].chars().count().saturating_sub(CONTEXT);
    let mut characters = word.chars().skip(skipped);
    let mut text = String::from(if skipped > 0 { "…" } else { "" });
    for character in characters.by_ref().take(2 * CONTEXT) {
        if character.is_ascii_graphic() {
            text.push(character);
        } else {
            text.extend(character.escape_debug());
        }
    }
    text.extend(characters.next().map(|_| '…'));
    format!("`{}`", printable(&text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::compare::{Compare, Comparison};
    use crate::message::Language;
    use crate::random::Random;

    /// What is said to be expected and found, if the outputs differ.
    fn told(expected: &str, actual: &str, compare: Compare) -> Option<[String; 2]> {
        let places = Comparison::of_text(expected, actual, compare).first_difference?;
        let sentence = first_difference(expected, actual, places).text(Language::English);
        let both = sentence.split_once(": expected ").unwrap().1.strip_suffix('.').unwrap();
        Some(<[&str; 2]>::from(both.split_once(", found ").unwrap()).map(String::from))
    }

    #[test]
    fn a_difference_is_told_in_whole_words() {
        let outputs = [
            ("Puzzle #1:\nA\n", "Puzzle #1\nA\n", ["`#1:`", "`#1`"]),
            ("10 4\n", "100 4\n", ["`10`", "`100`"]),
            ("0.5\n", "0.50\n", ["`0.5`", "`0.50`"]),
            ("-0\n", "0\n", ["`-0`", "`0`"]),
            ("1 2 3\n4\n", "1 2 \n4\n", ["`3`", "the end of the line"]),
            ("1\n2\n", "1\n", ["`2`", "the end of the output"]),
            ("1\n", "1 \n", ["the end of the line", "a space"]),
            ("A   C\n", "A B C\n", ["a space", "`B`"]),
            ("答案0\n", "答案0\u{200b}\n", ["`答案0`", "`答案0\\u{200b}`"]),
        ];
        for (expected, actual, words) in outputs {
            assert_eq!(told(expected, actual, Compare::Exact).unwrap(), words);
        }
    }

    #[test]
    fn what_is_expected_never_reads_like_what_is_found() {
        let random = &mut Random::new(1);
        let long = "7".repeat(100);
        let pieces = ["0", "0", "1", ".", "é", " ", " ", "\t", "\n", "\u{a0}", &long];
        for _ in 0..5000 {
            let mut text: Vec<&str> = (0..6).map(|_| random.pick(&pieces)).collect();
            let expected = text.concat();
            text[random.below(6)] = if random.percent(30) { "" } else { random.pick(&pieces) };
            let actual = text.concat();
            for compare in [Compare::Exact, Compare::Lines, Compare::Tokens] {
                if let Some([wanted, found]) = told(&expected, &actual, compare) {
                    assert_ne!(wanted, found, "{expected:?} {actual:?} {compare:?}");
                }
            }
        }
    }
}
