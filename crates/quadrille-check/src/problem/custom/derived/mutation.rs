//! Mutates the data of an input, and leaves its structure as it is.

use fastrand::Rng;

use super::domains::Domains;
use super::tokens::{Input, Kind, MOST_DIGITS, Token, text};

/// The parts of a range that all numbers of a mutant come from. Some faults show only if all are
/// negative, say.
const PARTS: [(f64, f64); 4] = [(0.0, 1.0), (0.0, 1.0), (0.0, 0.45), (0.55, 1.0)];

pub(super) struct Mutator<'a> {
    inputs: &'a [Input],
    domains: Domains,
    /// The inputs state how much they hold, so nothing may be added or removed.
    has_counts: bool,
    /// The inputs are too few to show how long a number may be.
    are_few: bool,
}

impl<'a> Mutator<'a> {
    pub(super) fn new(inputs: &'a [Input], are_few: bool) -> Self {
        let has_counts = inputs.iter().flatten().any(|token| token.kind == Kind::Count);
        Self { inputs, domains: Domains::of(inputs, are_few), has_counts, are_few }
    }

    pub(super) fn mutant(&self, input: &Input, random: &mut Rng) -> Input {
        let mut mutant = input.clone();
        if !self.has_counts && random.u8(..3) == 0 {
            mutant = self.spliced(input, random).unwrap_or(mutant);
        }
        for _ in 0..random.usize(1..=3) {
            match random.u8(..10) {
                0 => self.permute(&mut mutant, random),
                1 => self.rename(&mut mutant, random),
                2 => self.redraw(&mut mutant, 0.25, random),
                3 | 4 => self.redraw(&mut mutant, 1.0, random),
                5 => self.respell(&mut mutant, random),
                6 => self.tie(&mut mutant, random),
                7 => recount(&mut mutant, random),
                8 => self.lengthen(&mut mutant, random),
                _ => self.resize(&mut mutant, random),
            };
        }
        mutant
    }

    /// The start of `input` and the end of another, joined where both have the same context.
    fn spliced(&self, input: &Input, random: &mut Rng) -> Option<Input> {
        let context = |input: &[Token], at: usize| {
            let before = input[..at].iter().rev().take_while(|token| !token.is_data()).count();
            (input[at].kind, input[at].row, text(&input[at - before..at]))
        };
        let other = random.choice(self.inputs)?;
        let cut = position(input, Token::is_data, random)?;
        let joints: Vec<_> =
            (0..other.len()).filter(|&at| context(other, at) == context(input, cut)).collect();
        Some([&input[..cut], &other[random.choice(joints)?..]].concat())
    }

    /// Shuffles the tokens of one kind in one line.
    fn permute(&self, input: &mut Input, random: &mut Rng) -> Option<()> {
        let at = position(input, Token::is_data, random)?;
        let Token { kind, row, .. } = input[at];
        let mut alike = alike_in_line(input, at);
        let mut texts: Vec<_> = alike.iter().map(|token| token.text.clone()).collect();
        random.shuffle(&mut texts);
        (kind != Kind::Number || self.domains.is_uniform(row))
            .then(|| alike.iter_mut().zip(texts).for_each(|(token, text)| token.text = text))
    }

    /// Gives some numbers of a line the value of another.
    fn tie(&self, input: &mut Input, random: &mut Rng) -> Option<()> {
        let has_peers = |token: &Token| token.is_number() && self.domains.is_uniform(token.row);
        let at = position(input, has_peers, random)?;
        let value = input[at].text.clone();
        for token in alike_in_line(input, at).into_iter().filter(|_| random.bool()) {
            token.text.clone_from(&value);
        }
        Some(())
    }

    /// Appends equally many digits to the numbers of a line, if one is too long for an `int` already.
    fn lengthen(&self, input: &mut Input, random: &mut Rng) -> Option<()> {
        let is_long = |token: &Token| token.kind == Kind::Digits && token.text.len() > MOST_DIGITS;
        let at = position(input, |token| self.are_few && is_long(token), random)?;
        let count = random.usize(1..=2 * MOST_DIGITS);
        for token in alike_in_line(input, at) {
            token.text.extend((0..count).map(|_| random.digit(10)));
        }
        Some(())
    }

    /// Draws about this `share` of the numbers and digits anew.
    fn redraw(&self, input: &mut Input, share: f64, random: &mut Rng) -> Option<()> {
        let part = random.choice(PARTS)?;
        for line in input.split_mut(|token| token.text == "\n") {
            for token in line.iter_mut().filter(|token| token.kind == Kind::Digits) {
                let like = token.clone();
                let redrawn = |old: char| {
                    // Zeros stay, since where they stand is why the spelling matters.
                    let is_redrawn = ('1'..='9').contains(&old) && random.f64() < share;
                    is_redrawn
                        .then(|| self.domains.character(&like, random))
                        .flatten()
                        .unwrap_or(old)
                };
                token.text = like.text.chars().map(redrawn).collect();
            }
            let numbers = line.iter_mut().filter(|token| token.kind == Kind::Number);
            for (column, token) in numbers.enumerate() {
                if random.f64() < share {
                    token.text = self.domains.numbers(token.row, column)?.draw(part, random);
                }
            }
        }
        Some(())
    }

    /// Replaces one character wherever it stands, so that what was equal stays equal.
    fn rename(&self, input: &mut Input, random: &mut Rng) -> Option<()> {
        let (at, offset, new) = self.new_character(input, random)?;
        let Token { kind, ref text, .. } = input[at];
        let old = text[offset..].chars().next()?;
        for token in input.iter_mut().filter(|token| token.kind == kind) {
            token.text = token.text.replace(old, &new.to_string());
        }
        Some(())
    }

    /// Replaces one character in one place.
    fn respell(&self, input: &mut Input, random: &mut Rng) -> Option<()> {
        let (at, offset, new) = self.new_character(input, random)?;
        input[at].text.replace_range(offset..=offset, &new.to_string());
        Some(())
    }

    /// Makes a word a letter longer or shorter, half the time in its middle, which keeps a symmetry.
    fn resize(&self, input: &mut Input, random: &mut Rng) -> Option<()> {
        let at = position(input, |token| token.kind == Kind::Word && !self.has_counts, random)?;
        let new = self.domains.character(&input[at], random)?;
        let word = &mut input[at].text;
        let offset = if random.bool() { word.len() / 2 } else { random.usize(..word.len()) };
        if word.len() > 1 && random.bool() {
            word.remove(offset);
        } else {
            word.insert(offset, new);
        }
        Some(())
    }

    /// A token, the offset of one of its characters, and another character that may stand there.
    fn new_character(&self, input: &Input, random: &mut Rng) -> Option<(usize, usize, char)> {
        let at = position(input, |token| token.is_data() && token.kind != Kind::Number, random)?;
        let token = &input[at];
        let offset = random.usize(..token.text.len());
        let new = self.domains.character(token, random)?;
        let is_part_of_value = token.text.as_bytes()[offset].is_ascii_alphanumeric();
        (is_part_of_value || token.kind == Kind::Sign).then_some((at, offset, new))
    }
}

/// Makes a list of numbers in one line shorter or longer, and changes its count to match.
fn recount(input: &mut Input, random: &mut Rng) -> Option<()> {
    let at = position(input, |token| token.kind == Kind::Count, random)?;
    let count: usize = input[at].text.parse().ok().filter(|&count| count > 0)?;
    // Each item is a separator and a number, and only the first separator may end a line.
    let (list, rest) = input[at + 1..].split_at_checked(count.checked_mul(2)?)?;
    let is_list = list.chunks(2).all(|item| item[1].kind == Kind::Number)
        && list[2..].iter().step_by(2).all(|separator| separator.text == " ");
    if !is_list || rest.iter().any(|token| !token.text.trim().is_empty()) {
        return None;
    }
    let new_count = random.usize(1..=2 * count);
    let mut new_list = list[..2 * count.min(new_count)].to_vec();
    for _ in count..new_count {
        let number = list[1 + 2 * random.usize(..count)].clone();
        new_list.extend([Token { text: " ".into(), kind: Kind::Fixed, row: number.row }, number]);
    }
    input[at].text = new_count.to_string();
    input.splice(at + 1..=at + 2 * count, new_list);
    Some(())
}

/// The token at this index, and the others of its kind in its line.
fn alike_in_line(input: &mut [Token], at: usize) -> Vec<&mut Token> {
    let kind = input[at].kind;
    let ends_line = |token: &Token| token.text == "\n";
    let start = input[..at].iter().rposition(ends_line).map_or(0, |end| end + 1);
    let line = input[start..].iter_mut().take_while(|token| !ends_line(token));
    line.filter(|token| token.kind == kind).collect()
}

/// The index of a random token of those that are `wanted`.
fn position(input: &[Token], wanted: impl Fn(&Token) -> bool, random: &mut Rng) -> Option<usize> {
    random.choice((0..input.len()).filter(|&at| wanted(&input[at])).collect::<Vec<_>>())
}
