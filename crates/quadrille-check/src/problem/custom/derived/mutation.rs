//! Mutates the data of an input, and leaves its structure as it is.

use fastrand::Rng;

use super::domains::Domains;
use super::tokens::{Input, Kind, Token, text};

/// The parts of a range that all numbers of a mutant come from. Some faults show only if all are
/// negative, say.
const PARTS: [(f64, f64); 4] = [(0.0, 1.0), (0.0, 1.0), (0.0, 0.45), (0.55, 1.0)];

pub(super) struct Mutator<'a> {
    inputs: &'a [Input],
    domains: Domains,
    /// The inputs state how much they hold, so nothing may be added or removed.
    has_counts: bool,
}

impl<'a> Mutator<'a> {
    pub(super) fn new(inputs: &'a [Input]) -> Self {
        let has_counts = inputs.iter().flatten().any(|token| token.kind == Kind::Count);
        Self { inputs, domains: Domains::of(inputs), has_counts }
    }

    pub(super) fn mutant(&self, input: &Input, random: &mut Rng) -> Input {
        let mut mutant = input.clone();
        if !self.has_counts && random.u8(..3) == 0 {
            mutant = self.spliced(input, random).unwrap_or(mutant);
        }
        for _ in 0..random.usize(1..=3) {
            match random.u8(..6) {
                0 => self.permute(&mut mutant, random),
                1 => self.rename(&mut mutant, random),
                2 => self.redraw(&mut mutant, 0.25, random),
                3 => self.redraw(&mut mutant, 1.0, random),
                4 => self.respell(&mut mutant, random),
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
        let ends_line = |token: &Token| token.text == "\n";
        let start = input[..at].iter().rposition(ends_line).map_or(0, |end| end + 1);
        let line = input[start..].split_mut(ends_line).next()?;
        let mut alike: Vec<_> = line.iter_mut().filter(|token| token.kind == kind).collect();
        let mut texts: Vec<_> = alike.iter().map(|token| token.text.clone()).collect();
        random.shuffle(&mut texts);
        (kind != Kind::Number || self.domains.is_uniform(row))
            .then(|| alike.iter_mut().zip(texts).for_each(|(token, text)| token.text = text))
    }

    /// Draws about this `share` of the numbers anew.
    fn redraw(&self, input: &mut Input, share: f64, random: &mut Rng) -> Option<()> {
        let part = random.choice(PARTS)?;
        for line in input.split_mut(|token| token.text == "\n") {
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

/// The index of a random token of those that are `wanted`.
fn position(input: &[Token], wanted: impl Fn(&Token) -> bool, random: &mut Rng) -> Option<usize> {
    random.choice((0..input.len()).filter(|&at| wanted(&input[at])).collect::<Vec<_>>())
}
