//! A lint for extra output, such as prompts and debugging lines.
//!
//! It looks for string literals whose words appear in the program's output and in no expected
//! output.

use std::time::Duration;

use quadrille::judge::Verdict;
use quadrille::message;
use quadrille::text::printable;

use super::accident::{Accident, removal};
use crate::place::Cause;
use crate::run::{Ending, Run};
use crate::syntax::{Kind, Node, Syntax};
use crate::test::Test;
use crate::test_set::TestSet;

/// The statements that put such words into `actual`, the output for the `failing` test.
pub(super) fn find(
    syntax: &Syntax,
    tests: &TestSet,
    failing: &Test,
    actual: &str,
) -> Vec<Accident> {
    let is_extra = |words: &&str| {
        let with_prompt = format!("{words}\n{}", failing.expected()).into_bytes();
        let prompted = Run::new(with_prompt, Ending::Success, Duration::ZERO);
        words.contains(|character: char| character.is_alphabetic() || "=-*".contains(character))
            && words.len() > 1
            && actual.contains(words)
            && !tests.tests().iter().chain([failing]).any(|test| test.expected().contains(words))
            && tests.verdict(failing, &prompted) != Verdict::Accepted
    };
    // Words in a right output may be the problem's own prompt, which the program has only misspelt.
    let expects_words = failing.expected().contains(char::is_alphabetic);
    let accident = |literal: Node| {
        let statement = literal.statement()?;
        let call = literal
            .ancestors()
            .find(|outer| outer.calls(&["input"]))
            .and_then(|call| call.part("arguments"));
        let prints = statement.is(Kind::Simple)
            && ["print", "puts", "cout", "write"]
                .iter()
                .any(|word| statement.text().contains(word))
            && !["stderr", "System.err"].iter().any(|word| statement.text().contains(word));
        let mend = call.map(|arguments| (arguments, "()")).or(prints.then(|| removal(statement)))?;
        let words =
            fixed_pieces(literal.text()).filter(is_extra).max_by_key(|words| words.len())?;
        let why = message!(
            if expects_words { "locate-other-words" } else { "locate-stray-output" },
            words = format!("{:.60}", printable(words))
        );
        let cause = if expects_words { Cause::OtherWords } else { Cause::StrayOutput };
        Some(Accident::at(literal, cause, why, Some(mend)).unsure())
    };
    syntax.all(Kind::Text).filter_map(accident).collect()
}

/// The parts of a string literal that are printed as they stand, without its formats and escapes.
fn fixed_pieces(literal: &str) -> impl Iterator<Item = &str> {
    let inner = literal.trim_start_matches(char::is_alphabetic).trim_matches(['"', '\'']);
    let mut mark = ' ';
    inner.split_inclusive(['%', '\\', '{']).map(move |piece| {
        let rest = match mark {
            '%' => piece.split_once(['d', 's', 'c', 'f', 'u', 'n', 'i']).unwrap_or_default().1,
            '{' => piece.split_once('}').unwrap_or_default().1,
            '\\' => piece.get(1..).unwrap_or_default(),
            _ => piece,
        };
        mark = piece.chars().next_back().unwrap_or(' ');
        rest.trim_end_matches(['%', '\\', '{']).trim()
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn formats_and_escapes_are_left_out() {
        let pieces = |literal| {
            super::fixed_pieces(literal).filter(|piece| !piece.is_empty()).collect::<Vec<_>>()
        };
        assert_eq!(pieces(r#""x=%2d, name %s\nend""#), ["x=", ", name", "end"]);
        assert_eq!(pieces("f'第{i + 1}行'"), ["第", "行"]);
    }
}
