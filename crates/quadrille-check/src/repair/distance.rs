//! How far a wrong output is from the right one. A search follows this where no edit passes a test yet.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::run::{Ending, Run};

/// Only so much of an output is compared.
const MOST_BYTES: usize = 2048;

/// What an unset variable may print. It differs from run to run, which must not steer a search.
static LONG_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\.\d+|-?\d{5,}").expect("it is valid"));

/// The distance of a failed `run` from the `answer`, from 0 to 1.
pub(super) fn distance(answer: &[u8], run: &Run) -> f32 {
    let least = match run.ending {
        Ending::Success => 0.0,
        Ending::Crashed(_) => 0.5,
        _ => return 1.0,
    };
    let start =
        |bytes: &[u8]| String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)]).into();
    let [expected, mut actual]: [String; 2] = [start(answer), start(&run.output)];
    if actual.as_bytes().windows(5).any(|bytes| bytes.iter().all(u8::is_ascii_digit)) {
        let masked = |found: &Captures| {
            let is_telling = found[0].starts_with('.') || expected.contains(&found[0]);
            if is_telling { found[0].to_owned() } else { "?".into() }
        };
        actual = LONG_NUMBER.replace_all(&actual, masked).into();
    }
    let texts = [&*expected, &*actual];
    let words = texts.map(|text| text.split_ascii_whitespace().collect::<Vec<_>>());
    // Pairs of bytes see the layout, words the values, and words with their places the order.
    let shares = [
        unshared(texts.map(byte_pairs)),
        unshared(words.clone().map(|words| words.into_iter().enumerate().collect())),
        unshared(words),
    ];
    least + (1.0 - least) * shares.iter().sum::<f32>() / shares.len() as f32
}

fn byte_pairs(text: &str) -> Vec<(u8, u8)> {
    [0].into_iter().chain(text.bytes()).zip(text.bytes().chain([0])).collect()
}

/// The share of the items of two multisets that have no partner in the other: the Dice distance.
fn unshared<T: Ord>([mut one, mut other]: [Vec<T>; 2]) -> f32 {
    let all = one.len() + other.len();
    one.sort_unstable();
    other.sort_unstable();
    let mut other = other.into_iter().peekable();
    let has_partner = |item: &T| {
        while other.next_if(|next| next < item).is_some() {}
        other.next_if_eq(item).is_some()
    };
    let shared = one.into_iter().filter(has_partner).count();
    (all - 2 * shared) as f32 / all.max(1) as f32
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn of(output: &str, ending: Ending) -> f32 {
        distance(b"sum: 12\nmean: 2.50\n", &Run::new(output.into(), ending, Duration::ZERO))
    }

    #[test]
    fn each_fault_that_is_mended_brings_an_output_closer() {
        let outputs = ["", "Sum 7 mean: 2.500000", "Sum 7 mean: 2.50", "Sum 12 mean: 2.50"];
        let closer = ["sum: 12 mean: 2.50", "sum: 12\nmean: 2.50"];
        let distances: Vec<_> =
            outputs.iter().chain(&closer).map(|output| of(output, Ending::Success)).collect();
        assert!(distances.is_sorted_by(|one, next| one > next), "{distances:?}");
        assert!(distances[5] > 0.0 && of("sum: 12\n", Ending::TimedOut) == 1.0);
    }

    #[test]
    fn the_value_of_an_unset_variable_makes_no_difference() {
        assert_eq!(of("sum: 32712\n", Ending::Success), of("sum: -1250125\n", Ending::Success));
    }
}
