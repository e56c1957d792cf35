//! The ranges and alphabets that the given inputs have at each position, and draws from them.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::tokens::{Input, Kind, Token, lines};

/// Columns whose largest numbers differ by more than this factor hold different things.
const MOST_RATIO: f64 = 16.0;
/// So many different letters of one case are text, in which any letter may occur.
const LETTERS_OF_TEXT: usize = 8;

/// A widened range reaches this multiple of its largest number.
const WIDENING: f64 = 4.0;
/// A widened range reaches down to this. Many statements rule out 0, and some also 1.
const WIDENED_LEAST: f64 = 2.0;
/// The neighbours of the letters and digits in ASCII, and digits.
const NEXT_TO_LETTERS: [char; 8] = ['@', '[', '`', '{', '/', ':', '0', '9'];

/// The numbers that have been seen at a position.
#[derive(Clone, Default)]
pub(super) struct Numbers {
    seen: Vec<f64>,
    decimals: usize,
}

impl Numbers {
    fn add(&mut self, token: &Token) {
        self.seen.push(token.value());
        let decimals = token.text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        self.decimals = self.decimals.max(decimals);
    }

    fn range(&self) -> (f64, f64) {
        let least = self.seen.iter().copied().fold(f64::MAX, f64::min);
        let most = self.seen.iter().copied().fold(f64::MIN, f64::max);
        // Where both signs occur, neither is taken to be more limited.
        (if least < 0.0 { least.min(-most) } else { least }, most)
    }

    fn widen(&mut self) {
        let (least, most) = self.range();
        self.seen.extend([least.min(WIDENED_LEAST), (WIDENING * most).max(most).max(9.0)]);
    }

    /// A number from the `part` of the range, which is given in shares of it.
    pub(super) fn draw(&self, part: (f64, f64), random: &mut Rng) -> String {
        let (least, most) = self.range();
        // Halves and quarters are exact in binary, so `float` and `double` read them alike.
        let step = 0.5f64.powi(self.decimals.min(2) as i32);
        let share = part.0 + (part.1 - part.0) * random.f64();
        // In a wide range, small numbers would otherwise never come up.
        let near = self.seen[random.usize(..self.seen.len())];
        let is_wide = least >= 0.0 && most > MOST_RATIO * least.max(1.0);
        let top = if is_wide && random.bool() { most.min(2.0 * near) } else { most };
        let value = ((least + share * (top + step - least)) / step).floor() * step;
        // Adding zero turns -0 into 0.
        (value.clamp(least, most) + 0.0).to_string()
    }
}

/// What may stand at each position.
pub(super) struct Domains {
    /// For each row its columns, or one entry for all if they hold the same thing.
    numbers: BTreeMap<usize, Vec<Numbers>>,
    /// The characters of a row's tokens of a kind, each as often as it occurs.
    characters: BTreeMap<(usize, Kind), Vec<char>>,
    /// The inputs are sentences, in which any character may stand.
    is_prose: bool,
}

impl Domains {
    pub(super) fn of(inputs: &[Input], are_few: bool) -> Self {
        let mut rows = BTreeMap::<usize, Vec<Vec<&Token>>>::new();
        for line in inputs.iter().flat_map(|input| lines(input)) {
            let numbers: Vec<_> = line.iter().filter(|token| token.kind == Kind::Number).collect();
            if !numbers.is_empty() {
                rows.entry(line[0].row).or_default().push(numbers);
            }
        }
        let mut numbers: BTreeMap<_, _> =
            rows.into_iter().map(|(row, lines)| (row, columns(&lines))).collect();
        if are_few {
            numbers.values_mut().flatten().for_each(Numbers::widen);
        }
        let mut characters = BTreeMap::<_, Vec<char>>::new();
        for token in inputs.iter().flatten().filter(|token| token.is_data()) {
            characters.entry((token.row, token.kind)).or_default().extend(token.text.chars());
        }
        let is_prose = inputs.iter().any(|input| {
            let ends_word = |pair: &[Token]| {
                pair[0].kind == Kind::Word && ["!", "?", ","].contains(&&*pair[1].text)
            };
            input.windows(2).any(ends_word)
        });
        Self { numbers, characters, is_prose }
    }

    /// The domain of the number with this index in a line of the `row`.
    pub(super) fn numbers(&self, row: usize, column: usize) -> Option<&Numbers> {
        let columns = self.numbers.get(&row)?;
        columns.get(column).or(columns.first())
    }

    /// Whether the numbers in a line of the `row` may change places.
    pub(super) fn is_uniform(&self, row: usize) -> bool {
        self.numbers.get(&row).is_none_or(|columns| columns.len() == 1)
    }

    /// A character for a `token`.
    pub(super) fn character(&self, token: &Token, random: &mut Rng) -> Option<char> {
        let seen = self.characters.get(&(token.row, token.kind))?;
        let drawn = *random.choice(seen)?;
        let mut classes =
            [('a'..='z', LETTERS_OF_TEXT), ('A'..='Z', LETTERS_OF_TEXT), ('0'..='9', 4)]
                .into_iter();
        let Some((class, enough)) = classes.find(|(class, _)| class.contains(&drawn)) else {
            return (token.kind == Kind::Sign).then_some(drawn);
        };
        let different: BTreeSet<_> = seen.iter().filter(|each| class.contains(each)).collect();
        if different.len() < enough {
            return Some(drawn);
        }
        // Programs often go wrong at the ends of an alphabet.
        Some(match random.u8(..9) {
            8 if self.is_prose && token.kind == Kind::Word => random.choice(NEXT_TO_LETTERS)?,
            0 => *class.start(),
            1 => *class.end(),
            2..5 => random.char(class),
            _ => drawn,
        })
    }
}

/// The domain of each column of the `lines`, or one for all if they are ragged or alike.
fn columns(lines: &[Vec<&Token>]) -> Vec<Numbers> {
    let mut all = Numbers::default();
    lines.iter().flatten().for_each(|token| all.add(token));
    if lines.iter().any(|line| line.len() != lines[0].len()) {
        return vec![all];
    }
    let mut columns = vec![Numbers::default(); lines[0].len()];
    for line in lines {
        columns.iter_mut().zip(line).for_each(|(column, token)| column.add(token));
    }
    let (_, largest) = all.range();
    let ranges: Vec<_> = columns.iter().map(Numbers::range).collect();
    let is_like_others = |(index, &(least, most)): (usize, &(f64, f64))| {
        let overlaps = |(other, range): (usize, &(f64, f64))| {
            other != index && range.0 <= most && least <= range.1
        };
        MOST_RATIO * most >= largest && ranges.iter().enumerate().any(overlaps)
    };
    if ranges.iter().enumerate().all(is_like_others) { vec![all] } else { columns }
}
