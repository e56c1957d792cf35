//! Delta debugging on an input whose format is not known. It proposes simpler inputs by removing
//! lines, words and characters, and by lowering numbers. Most proposals are not valid inputs, so
//! the user's validator filters them.

use std::rc::Rc;

use quadrille::judge::stretches;

use super::bytes::{as_characters, from_characters};
use super::counts::{List, Outline, Span, spaced};

/// For an input that is not UTF-8, all proposals are made at once. This limits their total size.
const MOST_BYTES_OF_FORMS: usize = 64 << 20;

/// The simpler forms of an input in any encoding. They keep that encoding.
pub(super) fn simpler_bytes(input: &[u8]) -> Box<dyn Iterator<Item = Vec<u8>> + '_> {
    if let Ok(text) = str::from_utf8(input) {
        return Box::new(simpler(text).map(String::into_bytes));
    }
    let text = as_characters(input);
    let forms: Vec<_> = simpler(&text).take(MOST_BYTES_OF_FORMS / input.len()).collect();
    Box::new(forms.into_iter().map(|form| from_characters(&form)))
}

/// The simpler forms of `text`, with large removals first. Each is shorter than `text`, or equally
/// long and lexicographically smaller, so repeated shrinking always ends.
fn simpler(text: &str) -> impl Iterator<Item = String> {
    let outline = Rc::new(Outline::of(text));
    let lines = 0..outline.lines.len();
    let counted = lines.clone().flat_map({
        let outline = outline.clone();
        move |at| with_items_removed(text, outline.counted_in(at))
    });
    let all_lines = outline.lines.iter().map(|line| line.span.clone());
    let without_lines = with_items_removed(text, vec![uncounted(all_lines)]);
    let within_lines = lines.flat_map(move |at| {
        let line = &outline.lines[at];
        let words = line.words.clone();
        let mut lists = vec![uncounted(spaced(line))];
        let is_string =
            |word: &&Span| words.len() <= 3 && text[(*word).clone()].parse::<i64>().is_err();
        lists
            .extend(words.iter().filter(is_string).map(|word| uncounted(outline.characters(word))));
        with_smaller_numbers(text, words).chain(with_items_removed(text, lists))
    });
    let is_simpler = move |other: &String| (other.len(), &**other) < (text.len(), text);
    counted.chain(without_lines).chain(within_lines).filter(is_simpler)
}

fn uncounted(items: impl IntoIterator<Item = Span>) -> List {
    List { count: None, items: items.into_iter().map(|item| vec![item]).collect() }
}

/// The forms of `text` with half of a list removed, then with a quarter, and so on. The list's
/// count is lowered to match.
fn with_items_removed(text: &str, lists: Vec<List>) -> impl Iterator<Item = String> {
    let mut cuts = Vec::new();
    for (index, list) in lists.iter().enumerate() {
        let length = list.items.len();
        cuts.extend(stretches(length).skip(1).map(|cut| (length / cut.len(), index, cut)));
    }
    cuts.sort_by_key(|&(parts, ..)| parts.ilog2());
    cuts.into_iter().map(move |(_, index, cut)| {
        let List { count, items } = &lists[index];
        let recounted = count.clone().map(|count| {
            let before: usize = text[count.clone()].parse().expect("a count is a number");
            (count, (before - cut.len()).to_string())
        });
        let removed = items[cut].iter().flatten().map(|span| (span.clone(), String::new()));
        edited(text, removed.chain(recounted).collect())
    })
}

/// `text` with smaller numbers in place of some of a line's `words`.
fn with_smaller_numbers(text: &str, words: Vec<Span>) -> impl Iterator<Item = String> {
    let reductions: [fn(i64) -> i64; 5] = [
        |_| 0,
        |_| 1,
        |number| number / 2,
        |number| number - number / 10,
        |number| number - number.signum(),
    ];
    stretches(words.len()).flat_map(move |stretch| {
        let numbers = words[stretch]
            .iter()
            .filter_map(|word| Some((word.clone(), text[word.clone()].parse().ok()?)));
        let numbers: Vec<(Span, i64)> = numbers.collect();
        // The last reduction steps by one. On large numbers it would take too many steps, so it is
        // left out for them.
        let count =
            if numbers.iter().all(|(_, number)| number.unsigned_abs() < 100) { 5 } else { 4 };
        reductions.into_iter().take(count).map(move |lower| {
            edited(
                text,
                numbers
                    .iter()
                    .map(|(at, number)| (at.clone(), lower(*number).to_string()))
                    .collect(),
            )
        })
    })
}

/// `text` with each span replaced. Spans may overlap where they are removed.
fn edited(text: &str, mut changes: Vec<(Span, String)>) -> String {
    changes.sort_by_key(|(span, _)| span.start);
    let mut result = String::new();
    let mut done = 0;
    for (span, new) in changes {
        result.extend([&text[done..span.start.max(done)], &new]);
        done = done.max(span.end);
        // A line that has lost its first word must not start with a space.
        if new.is_empty()
            && !text[..done].ends_with('\n')
            && (result.is_empty() || result.ends_with('\n'))
        {
            done += text[done..].len() - text[done..].trim_start_matches(' ').len();
        }
    }
    result + &text[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_follow_what_is_left_out() {
        let forms = [
            ("4\n5 6 7 8\n", "2\n7 8\n"),
            ("4 5 6 7 8\n", "2 5 6\n"),
            ("3\n5 6 7\n8 9 4\n", "2\n5 6\n8 9\n"),
            ("3 2\n5 6 7\n8 9\n", "3 1\n5 6 7\n9\n"),
            ("2 3\n.#.\n#..\n", "2 2\n..\n#.\n"),
            ("2 3\n.#.\n#..\n", "1 3\n#..\n"),
            ("3\n1 2 3\n4 5 6\n7 8 9\n", "2\n1 3\n7 9\n"),
            ("4 3\n1 2\n2 3\n3 4\n", "4 2\n1 2\n3 4\n"),
            ("4\n1 2\n2 3\n3 4\n", "3\n1 2\n2 3\n"),
            ("2\n3\n5 6 7\n1\n9\n", "1\n1\n9\n"),
            ("2\n2 1\n1 2\n3 2\n1 2\n2 3\n", "1\n3 2\n1 2\n2 3\n"),
            ("1\n上海自来水\n", "1\n上海自\n"),
            ("7 -900\n", "7 -450\n"),
        ];
        for (text, wanted) in forms {
            assert!(simpler(text).any(|form| form == wanted), "{text:?} to {wanted:?}");
        }
    }

    #[test]
    fn shrinking_any_text_comes_to_an_end() {
        let random = &mut fastrand::Rng::with_seed(1);
        for _ in 0..400 {
            let pieces = ["1", "2", "3", "0", "-", " ", " ", "\n", "\n", "é", "a"];
            let mut text: String = (0..30).map(|_| random.choice(pieces).unwrap()).collect();
            for _ in 0..1000 {
                let mut forms: Vec<_> = simpler(&text).collect();
                if forms.is_empty() {
                    break;
                }
                text = forms.swap_remove(random.usize(..forms.len()));
            }
            assert_eq!(simpler(&text).next(), None);
        }
    }
}
