//! The weights file: delta coding, a byte code for the commonest numbers, and then DEFLATE.
//! `docs/formats.md` gives its layout.
//!
//! Weights whose indices differ only in the lowest digit form a group. A group stores one base, and
//! each weight's difference from it. Quantisation makes most differences zero and the rest round
//! numbers, so one byte can stand for nearly every one.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use miniz_oxide::deflate::compress_to_vec;
use zlib_rs::{Inflate, InflateFlush};

use super::architecture::Architecture;
use super::header::{Header, Origin};
use crate::header::{Format, HeaderError, take_word};
use crate::message;
use crate::message::{Message, displayed_as_message};
use crate::platform::threads;

const FORMAT: Format = Format { magic: *b"QUADRNET", newest_version: VERSION };
const VERSION: u64 = 3;

/// Codes are unpacked this many at a time, so that they stay in the cache.
const PIECE: usize = 3 << 15;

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
    fn of_header(error: HeaderError) -> Self {
        match error {
            HeaderError::Foreign => Self::Foreign,
            HeaderError::Version(version) => Self::Version(version),
            HeaderError::Damaged => Self::Damaged,
        }
    }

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

/// Encodes a weights file from each group's base and each weight's difference.
pub(crate) fn encode(
    architecture: Architecture,
    origin: Origin,
    mut bases: &[i16],
    differences: &[i16],
) -> Vec<u8> {
    Header { version: origin.version(2), architecture, origin }.write(&FORMAT, |file| {
        for (range, group) in architecture.weight_ranges() {
            let bases = bases.split_off(..range.len() / group).expect("each group has a base");
            for numbers in [bases, &differences[range]] {
                let packed = compress_to_vec(&to_codes(numbers), 6);
                file.extend((packed.len() as u64).to_le_bytes());
                file.extend(packed);
            }
        }
    })
}

/// Unpacks the weights of `file` into the start of `memory`.
pub(super) fn decode(
    file: &[u8],
    memory: &mut [i16],
) -> Result<(Architecture, Origin), WeightsError> {
    let (header, body) = Header::read(&FORMAT, file).map_err(WeightsError::of_header)?;
    decode_body(header, body, memory).ok_or(WeightsError::Damaged)
}

fn decode_body(
    header: Header,
    mut rest: &[u8],
    mut memory: &mut [i16],
) -> Option<(Architecture, Origin)> {
    let Header { version, architecture, origin } = header;
    let weight_ranges = architecture.weight_ranges();
    let mut parts = Vec::new();
    // Version 1 packs all ranges of weights into one part. Version 2 has a part for each range,
    // which lets threads share the unpacking.
    for weight_ranges in weight_ranges.chunks(if version == 1 { weight_ranges.len() } else { 1 }) {
        let mut section = || {
            let length = take_word(&mut rest)?.try_into().ok()?;
            rest.split_off(..length)
        };
        let weights = memory
            .split_off_mut(..weight_ranges.iter().map(|range| range.0.len()).sum::<usize>())?;
        parts.push(([section()?, section()?], weight_ranges, weights));
    }
    let is_sound = AtomicBool::new(rest.is_empty());
    let threads = threads::all_cores().min(parts.len());
    threads::for_each(threads, parts.into_iter(), |(sections, weight_ranges, weights)| {
        is_sound
            .fetch_and(decode_part(sections, weight_ranges, weights).is_some(), Ordering::Relaxed);
    });
    is_sound.into_inner().then_some((architecture, origin))
}

fn decode_part(
    [of_bases, of_weights]: [&[u8]; 2],
    weight_ranges: &[(Range<usize>, usize)],
    weights: &mut [i16],
) -> Option<()> {
    let mut of_bases = Codes::new(of_bases)?;
    let mut of_weights = Codes::new(of_weights)?;
    let codes =
        of_bases.next(weight_ranges.iter().map(|(range, group)| range.len() / group).sum())?;
    let mut bases: Vec<_> = codes.iter().map(|&code| of_bases.common[usize::from(code)]).collect();
    of_bases.add_rare(&mut bases)?;

    let mut rest = &mut *weights;
    let mut bases = &bases[..];
    for (range, group) in weight_ranges {
        for piece in rest.split_off_mut(..range.len())?.chunks_mut(PIECE) {
            let codes = of_weights.next(piece.len())?;
            let bases = bases.split_off(..piece.len() / group)?;
            match group {
                12 => expand_groups::<12>(&codes, &of_weights.common, bases, piece),
                8 => expand_groups::<8>(&codes, &of_weights.common, bases, piece),
                _ => unreachable!("no view has {group} symbols"),
            }
        }
    }
    of_weights.add_rare(weights)
}

/// Sets each weight to its group's base plus the difference that its code stands for. A rare
/// difference counts as 0 here, and `Codes::add_rare` adds it later.
fn expand_groups<const GROUP: usize>(
    codes: &[u8],
    common: &[i16; 256],
    bases: &[i16],
    weights: &mut [i16],
) {
    let groups = weights.as_chunks_mut::<GROUP>().0.iter_mut().zip(codes.as_chunks::<GROUP>().0);
    for ((weights, codes), &base) in groups.zip(bases) {
        // Most groups have only the commonest difference.
        if *codes == [0; GROUP] {
            *weights = [common[0].saturating_add(base); GROUP];
        } else {
            let weight = |&code: &u8| common[usize::from(code)].saturating_add(base);
            weights.iter_mut().zip(codes).for_each(|(slot, code)| *slot = weight(code));
        }
    }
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
    common
        .chain(numbers.iter().map(code))
        .chain(rare.flat_map(|number| number.to_le_bytes()))
        .collect()
}

/// Reads what [`to_codes`] wrote, from its DEFLATE stream.
struct Codes<'a> {
    packed: &'a [u8],
    inflater: Inflate,
    common: [i16; 256],
    /// How many numbers have been read, and which of them were rare.
    count: usize,
    rare: Vec<usize>,
}

impl<'a> Codes<'a> {
    fn new(packed: &'a [u8]) -> Option<Self> {
        let inflater = Inflate::new(false, 15);
        let mut codes = Self { packed, inflater, common: [0; 256], count: 0, rare: Vec::new() };
        let list = codes.bytes(2 * usize::from(RARE))?;
        codes
            .common
            .iter_mut()
            .zip(list.as_chunks().0)
            .for_each(|(number, pair)| *number = i16::from_le_bytes(*pair));
        Some(codes)
    }

    fn bytes(&mut self, length: usize) -> Option<Vec<u8>> {
        let mut bytes = vec![0; length];
        let before = self.inflater.total_out();
        let rest = &self.packed[self.inflater.total_in() as usize..];
        self.inflater.decompress(rest, &mut bytes, InflateFlush::NoFlush).ok()?;
        (self.inflater.total_out() - before == length as u64).then_some(bytes)
    }

    /// The codes of the next numbers.
    fn next(&mut self, count: usize) -> Option<Vec<u8>> {
        let codes = self.bytes(count)?;
        self.rare.extend(memchr::memchr_iter(RARE, &codes).map(|at| self.count + at));
        self.count += count;
        Some(codes)
    }

    /// Adds each rare number at its place in `numbers`, and checks that the stream ends there.
    fn add_rare(mut self, numbers: &mut [i16]) -> Option<()> {
        let pairs =
            if self.rare.is_empty() { Vec::new() } else { self.bytes(2 * self.rare.len())? };
        for (&at, pair) in self.rare.iter().zip(pairs.as_chunks().0) {
            numbers[at] = numbers[at].saturating_add(i16::from_le_bytes(*pair));
        }
        self.bytes(1).is_none().then_some(())
    }
}

#[cfg(test)]
mod tests {
    use xxhash_rust::xxh3::xxh3_64;

    use super::*;
    use crate::random::Random;
    use crate::twenty48::board::ranks::Size;
    use crate::twenty48::formation::Formation;
    use crate::twenty48::network::shape::CAPACITY;

    const ORIGIN: Origin = Origin { seed: 7, moves: 9, formation: Formation::Row };

    /// A few numbers of every size among many zeros, as training leaves them.
    fn sample(architecture: Architecture) -> (Vec<u8>, Vec<i16>) {
        let mut random = Random::new(1);
        let mut numbers = |count| {
            let mut numbers = vec![0; count];
            (0..600.min(count as i32))
                .for_each(|step| numbers[random.below(count)] = 9 * (step - 300) as i16);
            numbers
        };
        let groups: Vec<_> = architecture
            .weight_ranges()
            .into_iter()
            .flat_map(|(weights, group)| weights.step_by(group).map(move |at| at..at + group))
            .collect();
        let bases = numbers(groups.len());
        let mut weights = numbers(architecture.weights());
        let file = encode(architecture, ORIGIN, &bases, &weights);
        for (group, base) in groups.into_iter().zip(bases) {
            weights[group].iter_mut().for_each(|weight| *weight += base);
        }
        (file, weights)
    }

    #[test]
    fn weights_come_back_as_base_plus_difference_and_any_damage_is_refused() {
        for architecture in [Architecture::Classic, Architecture::of(Size { width: 2, height: 3 })]
        {
            let (file, expected) = sample(architecture);
            let mut weights = vec![0; CAPACITY];
            assert_eq!(decode(&file, &mut weights), Ok((architecture, ORIGIN)));
            assert!(weights.starts_with(&expected));
            for at in (0..64).chain((64..file.len()).step_by(97)) {
                let mut changed = file.clone();
                changed[at] ^= 4;
                let expected = match at {
                    0..8 => WeightsError::Foreign,
                    8..16 => WeightsError::Version(2 ^ 4 << (8 * (at - 8))),
                    _ => WeightsError::Damaged,
                };
                assert_eq!(decode(&changed, &mut weights), Err(expected));
                assert!(decode(&file[..at], &mut weights).is_err());
            }
            for body in [&file[24..file.len() - 1], &[&file[24..], &[0]].concat()] {
                let resized = [&file[..16], &xxh3_64(body).to_le_bytes(), body].concat();
                assert_eq!(decode(&resized, &mut weights), Err(WeightsError::Damaged));
            }
            let part =
                decode_part([&compress_to_vec(&to_codes(&[1]), 6); 2], &[(0..8, 8)], &mut [0; 8]);
            assert_eq!(part, None, "one difference is not eight");
        }
    }
}
