//! What all the given inputs have in common, which the statement may well promise.

use std::collections::{BTreeMap, BTreeSet};

use super::tokens::{Input, Kind, Token, lines, text};

/// A property is believed if random numbers would have it less often than once in so many times.
const LEAST_ODDS: f64 = 100.0;

/// How each number of a line may be related to the next.
const ORDERS: [fn(&f64, &f64) -> bool; 2] = [f64::le, f64::ge];

/// The properties that a derived input must keep.
pub(super) struct Invariants {
    rows: BTreeMap<usize, Row>,
    heights: BTreeSet<usize>,
    most_bytes: usize,
    /// No number exceeds the first count, as when they are the vertices of a graph.
    is_bounded: bool,
    /// The data of every input, sorted, if they are all permutations of each other.
    data: Option<Vec<String>>,
}

/// The properties of all lines in a row.
struct Row {
    /// How many tokens of data a line has.
    widths: BTreeSet<usize>,
    /// How long its words are.
    lengths: BTreeSet<usize>,
    may_have_ties: bool,
    has_leading_zeros: bool,
    /// The strings of digits in a line are all equally long.
    is_aligned: bool,
    /// Indices into [`ORDERS`], each with how many numbers at the start of a line are exempt.
    orders: Vec<(usize, usize)>,
}

impl Invariants {
    pub(super) fn of(inputs: &[Input], are_few: bool) -> Self {
        let mut rows = BTreeMap::<usize, Vec<&[Token]>>::new();
        for line in inputs.iter().flat_map(|input| lines(input)) {
            rows.entry(line[0].row).or_default().push(line);
        }
        let data: BTreeSet<_> = inputs.iter().map(|input| sorted_data(input)).collect();
        let are_permutations = inputs.len() > 1 && data.len() == 1;
        Self {
            rows: rows.into_iter().map(|(row, lines)| (row, Row::of(&lines, are_few))).collect(),
            heights: inputs.iter().map(|input| lines(input).count()).collect(),
            most_bytes: inputs.iter().map(|input| text(input).len()).max().unwrap_or(0),
            is_bounded: inputs.iter().all(|input| is_bounded(input)),
            data: data.into_iter().next().filter(|_| are_permutations),
        }
    }

    pub(super) fn hold_for(&self, input: &[Token]) -> bool {
        // A number may grow by a sign or by digits, but text must still fit a program's buffer.
        let is_text = input.iter().all(|token| !token.is_number());
        lines(input).all(|line| self.rows.get(&line[0].row).is_some_and(|row| row.admits(line)))
            && is_within(&self.heights, lines(input).count())
            && (!is_text || text(input).len() <= self.most_bytes)
            && (!self.is_bounded || is_bounded(input))
            && self.data.as_ref().is_none_or(|data| *data == sorted_data(input))
    }
}

impl Row {
    fn of(lines: &[&[Token]], are_few: bool) -> Self {
        let mut widths: BTreeSet<_> = lines.iter().map(|line| width(line)).collect();
        if let Some(&most) = widths.last().filter(|_| are_few && widths.len() > 1) {
            widths.extend([1, 2 * most]);
        }
        let is_believed = |&(order, exempt): &(usize, usize)| {
            let arrangements = |line: &&[Token]| {
                (1..=numbers(line).len().saturating_sub(exempt)).map(|factor| factor as f64)
            };
            lines.iter().all(|line| is_ordered(line, order, exempt))
                && lines.iter().flat_map(arrangements).product::<f64>() > LEAST_ODDS
        };
        let orders: Vec<_> =
            [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter(is_believed).collect();
        Self {
            widths,
            lengths: lines.iter().flat_map(|line| word_lengths(line)).collect(),
            may_have_ties: lines.iter().any(|line| has_tie(line))
                || orders.is_empty() && expected_ties(lines) < LEAST_ODDS.ln(),
            has_leading_zeros: lines.iter().any(|line| has_leading_zero(line)),
            is_aligned: lines.iter().all(|line| is_aligned(line)),
            orders,
        }
    }

    fn admits(&self, line: &[Token]) -> bool {
        is_within(&self.widths, width(line))
            && word_lengths(line).all(|length| is_within(&self.lengths, length))
            && (self.may_have_ties || !has_tie(line))
            && (self.has_leading_zeros || !has_leading_zero(line))
            && (!self.is_aligned || is_aligned(line))
            && self.orders.iter().all(|&(order, exempt)| is_ordered(line, order, exempt))
    }
}

fn is_within(seen: &BTreeSet<usize>, value: usize) -> bool {
    seen.first().zip(seen.last()).is_some_and(|(&least, &most)| (least..=most).contains(&value))
}

fn width(line: &[Token]) -> usize {
    line.iter().filter(|token| token.is_data()).count()
}

fn word_lengths(line: &[Token]) -> impl Iterator<Item = usize> {
    line.iter().filter(|token| token.kind == Kind::Word).map(|token| token.text.len())
}

fn numbers(line: &[Token]) -> Vec<f64> {
    line.iter().filter(|token| token.is_number()).map(Token::value).collect()
}

fn is_ordered(line: &[Token], order: usize, exempt: usize) -> bool {
    numbers(line).into_iter().skip(exempt).is_sorted_by(ORDERS[order])
}

fn has_tie(line: &[Token]) -> bool {
    let mut seen = BTreeSet::new();
    line.iter().any(|token| token.is_number() && !seen.insert(&token.text))
}

/// How many pairs of equal numbers the `lines` would have if those were drawn from their range.
fn expected_ties(lines: &[&[Token]]) -> f64 {
    let numbers: Vec<_> = lines.iter().map(|line| numbers(line)).collect();
    let pairs: usize =
        numbers.iter().map(|line| line.len() * line.len().saturating_sub(1) / 2).sum();
    let all = || numbers.iter().flatten().copied();
    pairs as f64 / (all().fold(0.0, f64::max) - all().fold(f64::MAX, f64::min) + 1.0)
}

fn has_leading_zero(line: &[Token]) -> bool {
    line.iter().filter(|token| token.kind == Kind::Digits).any(|token| {
        let digits = token.text.trim_start_matches('-');
        digits.len() > 1 && digits.starts_with('0')
    })
}

fn is_aligned(line: &[Token]) -> bool {
    let digits = line.iter().filter(|token| token.kind == Kind::Digits);
    digits.map(|token| token.text.len()).collect::<BTreeSet<_>>().len() <= 1
}

fn is_bounded(input: &[Token]) -> bool {
    let count = input.iter().find(|token| token.kind == Kind::Count);
    count.is_some_and(|count| numbers(input).iter().all(|&number| number <= count.value()))
}

fn sorted_data(input: &[Token]) -> Vec<String> {
    let mut data: Vec<_> =
        input.iter().filter(|token| token.is_data()).map(|token| token.text.clone()).collect();
    data.sort();
    data
}
