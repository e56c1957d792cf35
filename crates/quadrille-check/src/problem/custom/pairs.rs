//! Pairs inputs with answers by a word in their paths: `input1.txt` with `output1.txt`, `in/1.txt` with
//! `out/1.txt`, `sum.in3` with `sum.out3`, and `01` with `01.a`.

use std::path::Path;

use crate::backend::native::process::name_of;

const INPUT_WORDS: &str = "in ins input inputs 输入";
const ANSWER_WORDS: &str = "out outs output outputs ou ans answer answers expected 输出 答案";

/// The endings that a test may have besides those words. Any other is that of a program or a document.
const PLAIN_ENDINGS: &str = "txt dat data";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Input,
    Answer,
}

/// Which side of a test the file at the relative `path` is, and what both sides' paths have in common.
pub(super) fn side_of(path: &Path) -> Option<(Side, String)> {
    let is_among = |word: &str, list: &str| list.split(' ').any(|known| known == word);
    let side = |word: &str| {
        let as_answer = || is_among(word, ANSWER_WORDS).then_some(Side::Answer);
        is_among(word, INPUT_WORDS).then_some(Side::Input).or_else(as_answer)
    };
    let path = name_of(path).to_lowercase();
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    let letters = ending.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_polygons_answer = name.strip_suffix(".a").is_some_and(is_number);
    if !(letters.is_empty()
        || is_among(letters, PLAIN_ENDINGS)
        || side(letters).is_some()
        || is_polygons_answer)
    {
        return None;
    }
    let letters: Vec<_> = path.chars().collect();
    let script = |it: &char| (it.is_ascii_digit(), it.is_alphabetic(), it.is_ascii());
    let runs = letters.chunk_by(|one, other| script(one) == script(other));
    let mut words: Vec<String> =
        runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect();
    let found = match words.iter().rev().find_map(|word| side(word)) {
        _ if is_polygons_answer => words.pop().map(|_| Side::Answer),
        None if is_number(name) => Some(Side::Input),
        found => found,
    };
    words.retain(|word| side(word).is_none() && !is_among(word, PLAIN_ENDINGS));
    found.map(|side| (side, words.join(" ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sides_of_a_test_have_one_key() {
        for pair in [
            ["input1.txt", "OUTPUT1.TXT"],
            ["in/1.txt", "out/1.txt"],
            ["a/input/input07.txt", "a/output/output07.txt"],
            ["in/2.in", "out/2.ans"],
            ["sum.in3", "sum.ou3"],
            ["1_in.txt", "1_expected.txt"],
            ["输入1.txt", "输出1.txt"],
            ["tests/01", "tests/01.a"],
        ] {
            let [input, answer] = pair.map(|path| side_of(path.as_ref()).unwrap());
            assert!(input.0 == Side::Input && answer.0 == Side::Answer, "{pair:?}");
            assert_eq!(input.1, answer.1);
        }
        for other in ["main.txt", "input.c", "in/notes.md", "lib.a", "Makefile"] {
            assert!(side_of(other.as_ref()).is_none(), "{other}");
        }
    }
}
