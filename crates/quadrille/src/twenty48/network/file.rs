//! The weights file. `docs/formats.md` gives its layout.
//!
//! Weights that differ only in their lowest digit form a group. A group stores one base, and each
//! weight's difference from it. Training makes most differences zero and the rest round numbers, so
//! a byte can name nearly every one, and DEFLATE does the rest.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_slice_iter_to_slice as inflate;
use xxhash_rust::xxh3::xxh3_64;

use super::shape;
use crate::message;
use crate::message::{Message, displayed_as_message};

const MAGIC: [u8; 8] = *b"QUADRNET";
const VERSION: u64 = 1;

/// The byte for a number that is not among the common ones.
const RARE: u8 = 255;

/// Why bytes are not usable weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WeightsError {
    /// They do not start as a weights file does.
    Foreign,
    /// They have this version of the format, which a later release wrote.
    Version(u64),
    /// They are cut short or changed.
    Damaged,
    /// The system has no memory for them.
    NoMemory,
}

impl WeightsError {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::Foreign => message!("error-not-weights"),
            Self::Version(version) => message!("error-file-too-new", version, known = VERSION),
            Self::Damaged => message!("error-file-damaged"),
            Self::NoMemory => message!("error-no-memory-to-unpack"),
        }
    }
}

displayed_as_message!(WeightsError);

/// The training that made a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) seed: u64,
    pub(crate) moves: u64,
}

/// The file with each group's base and each weight's difference.
pub(crate) fn encode(origin: Origin, bases: &[i16], differences: &[i16]) -> Vec<u8> {
    let mut body = [origin.seed, origin.moves].map(u64::to_le_bytes).concat();
    for numbers in [bases, differences] {
        let packed = compress_to_vec(&to_codes(numbers), 6);
        body.extend((packed.len() as u64).to_le_bytes());
        body.extend(packed);
    }
    [&MAGIC, &VERSION.to_le_bytes(), &xxh3_64(&body).to_le_bytes(), &body[..]].concat()
}

pub(super) fn decode(file: &[u8], weights: &mut [i16]) -> Result<Origin, WeightsError> {
    let mut rest = file.strip_prefix(&MAGIC).ok_or(WeightsError::Foreign)?;
    match take_word(&mut rest) {
        Some(VERSION) => decode_body(rest, weights).ok_or(WeightsError::Damaged),
        other => Err(other.map_or(WeightsError::Damaged, WeightsError::Version)),
    }
}

fn decode_body(mut rest: &[u8], weights: &mut [i16]) -> Option<Origin> {
    take_word(&mut rest).filter(|&checksum| checksum == xxh3_64(rest))?;
    let origin = Origin { seed: take_word(&mut rest)?, moves: take_word(&mut rest)? };
    let mut bases = vec![0; shape::groups().count()];
    // Room for the worst case costs nothing until it is written to.
    let mut codes = vec![0; 2 * usize::from(RARE) + 3 * weights.len()];
    for numbers in [&mut bases[..], weights] {
        let length = take_word(&mut rest)?.try_into().ok()?;
        let packed = std::iter::once(rest.split_off(..length)?);
        let unpacked = inflate(&mut codes, packed, false, true).ok()?;
        from_codes(&codes[..unpacked], numbers)?;
    }
    let mut bases = bases.into_iter();
    shape::groups().for_each(|group| {
        let base = bases.next().unwrap_or_default();
        weights[group].iter_mut().for_each(|weight| *weight = weight.saturating_add(base));
    });
    rest.is_empty().then_some(origin)
}

fn take_word(bytes: &mut &[u8]) -> Option<u64> {
    bytes.split_off(..8)?.try_into().ok().map(u64::from_le_bytes)
}

/// The 255 commonest numbers, a byte for each of `numbers`, and then the rare ones in full.
fn to_codes(numbers: &[i16]) -> Vec<u8> {
    let mut counts = vec![0u32; 1 << 16];
    numbers.iter().for_each(|&number| counts[usize::from(number as u16)] += 1);
    let mut common: Vec<u16> = (0..=u16::MAX).collect();
    common.sort_by_key(|&number| std::cmp::Reverse(counts[usize::from(number)]));
    common.truncate(RARE.into());
    let mut code_of = vec![RARE; 1 << 16];
    (0..RARE).zip(&common).for_each(|(code, &number)| code_of[usize::from(number)] = code);

    let code = |number: &i16| code_of[usize::from(*number as u16)];
    let rare = numbers.iter().filter(|number| code(number) == RARE);
    let common = common.iter().flat_map(|number| number.to_le_bytes());
    common.chain(numbers.iter().map(code)).chain(rare.flat_map(|it| it.to_le_bytes())).collect()
}

fn from_codes(mut bytes: &[u8], numbers: &mut [i16]) -> Option<()> {
    let mut common = [0; 256];
    for (number, pair) in common.iter_mut().zip(bytes.split_off(..2 * RARE as usize)?.as_chunks().0)
    {
        *number = i16::from_le_bytes(*pair);
    }
    let codes = bytes.split_off(..numbers.len())?;
    numbers.iter_mut().zip(codes).for_each(|(number, &code)| *number = common[usize::from(code)]);
    for at in memchr::memchr_iter(RARE, codes) {
        numbers[at] = i16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?);
    }
    bytes.is_empty().then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    const ORIGIN: Origin = Origin { seed: 7, moves: 9 };

    /// A few numbers of every size among many zeros, as training leaves them.
    fn sample() -> (Vec<u8>, Vec<i16>) {
        let mut random = Random::new(1);
        let mut numbers = |count| {
            let mut numbers = vec![0; count];
            (0..600).for_each(|size| numbers[random.below(count)] = 9 * (size - 300));
            numbers
        };
        let (bases, mut weights) = (numbers(shape::groups().count()), numbers(shape::WEIGHTS));
        let file = encode(ORIGIN, &bases, &weights);
        for (group, base) in shape::groups().zip(bases) {
            weights[group].iter_mut().for_each(|weight| *weight += base);
        }
        (file, weights)
    }

    #[test]
    fn weights_come_back_as_base_plus_difference_and_any_damage_is_refused() {
        let (file, expected) = sample();
        let mut weights = vec![0; shape::WEIGHTS];
        assert_eq!(decode(&file, &mut weights), Ok(ORIGIN));
        assert!(weights == expected);
        for at in (0..64).chain((64..file.len()).step_by(97)) {
            let mut changed = file.clone();
            changed[at] ^= 2;
            let expected = match at {
                0..8 => WeightsError::Foreign,
                8..16 => WeightsError::Version(VERSION ^ 2 << (8 * (at - 8))),
                _ => WeightsError::Damaged,
            };
            assert_eq!(decode(&changed, &mut weights), Err(expected));
            assert!(decode(&file[..at], &mut weights).is_err());
        }
        let too_short = encode(ORIGIN, &[1], &[2, 3]);
        assert_eq!(decode(&too_short, &mut weights), Err(WeightsError::Damaged));
    }
}
