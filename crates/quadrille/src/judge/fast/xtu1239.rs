//! One XTU-OJ 1239 case, without ever turning text into numbers.
//!
//! A tile stays its decimal digits in a word. Equal tiles are equal words, doubling digits carries
//! at most one place, and the word is the output. All four lines slide at once, without branches.

use super::{Used, WINDOW, bytes_at};
use crate::text::scan;

/// Up to seven ASCII digits, the first in the lowest byte, then zero bytes.
type Tile = u64;

/// The tiles at one distance from the wall, in each of the four lines.
type Rank = [Tile; 4];

const EMPTY: Tile = b'0' as Tile;

const fn each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

struct Move {
    word: u64,
    length: usize,
    /// For each cell in reading order, its index among the ranks.
    slots: [u8; 16],
}

impl Move {
    const fn new(name: &[u8], is_vertical: bool, is_reversed: bool) -> Self {
        let (mut word, mut slots, mut at) = ([0; 8], [0; 16], 0);
        while at < 16 {
            if at < name.len() {
                word[at] = name[at];
            }
            let (step, line) = if is_vertical { (at / 4, at % 4) } else { (at % 4, at / 4) };
            slots[at] = (4 * if is_reversed { 3 - step } else { step } + line) as u8;
            at += 1;
        }
        Self { word: u64::from_le_bytes(word), length: name.len(), slots }
    }
}

/// By bits 1 and 2 of the word's second letter, which tell the four apart.
static MOVES: [Move; 4] = [
    Move::new(b"RIGHT\n", false, true),
    Move::new(b"UP\n", true, false),
    Move::new(b"LEFT\n", false, false),
    Move::new(b"DOWN\n", true, true),
];

#[inline(always)]
pub(super) fn answer(_: u64, text: &[u8; WINDOW], room: &mut [u8; WINDOW]) -> Option<Used> {
    let word_at = |start: usize| u64::from_le_bytes(*bytes_at(text, start));
    let (digits, blanks) = classify(text);
    let numbers_end = (!(digits | blanks)).trailing_zeros() as usize;
    let word = word_at(numbers_end);
    let chosen = &MOVES[(word >> 9 & 3 | u64::from(word as u8 == b'U')) as usize];
    let digits = digits & !(u128::MAX << (numbers_end % 128));
    let starts = digits & !(digits << 1);
    if word << (64 - 8 * chosen.length) != chosen.word << (64 - 8 * chosen.length)
        || starts.count_ones() != 16
        || text[numbers_end - 1] > b' '
    {
        return None;
    }

    // Each half of the board fits one machine word of starts, or the case is declined below.
    let mut raw = [0; 16];
    let mut rest = starts as u64;
    for cell in 0..8 {
        raw[usize::from(chosen.slots[cell] % 16)] = word_at(rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
    }
    let middle = rest.trailing_zeros() as usize;
    let mut rest = (starts >> middle) as u64;
    if middle == 64 || rest.count_ones() != 8 {
        return None;
    }
    for cell in 8..16 {
        raw[usize::from(chosen.slots[cell] % 16)] =
            word_at(middle + rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
    }

    let (mut ranks, mut flaws) = ([[0; 4]; 4], [0; 4]);
    for step in 0..4 {
        for line in 0..4 {
            let tile = digits_only(raw[4 * step + line]);
            let has_leading_zero = (tile & 0xff == EMPTY) & (tile != EMPTY);
            flaws[line] |= tile >> 48 | u64::from(has_leading_zero);
            ranks[step][line] = tile;
        }
    }
    if flaws != [0; 4] {
        return None;
    }
    let after = merge(pack(ranks));

    let mut written = 0;
    for cell in 0..16 {
        let tile = after.as_flattened()[usize::from(chosen.slots[cell] % 16)];
        // Digits have the space's one bit already, so this only fills what follows them.
        room[written..written + 8].copy_from_slice(&(tile | each_byte(b' ')).to_le_bytes());
        written += 9 - (tile | 1).leading_zeros() as usize / 8;
        if cell % 4 == 3 {
            room[written - 1] = b'\n';
        }
    }
    room[written] = b'\n';
    Some(Used { read: numbers_end + chosen.length, written: written + 1 })
}

/// The digits and the white space among the first 128 bytes.
#[inline(always)]
fn classify(text: &[u8; WINDOW]) -> (u128, u128) {
    let find = |first, last| {
        let half = |start| u128::from(scan::in_range::<64>(bytes_at(text, start), first, last));
        half(0) | half(64) << 64
    };
    (find(b'0', b'9'), find(0, b' '))
}

/// The digits that `word` begins with. Among digits and white space, only digits have bit 4.
#[inline(always)]
fn digits_only(word: u64) -> Tile {
    let blanks = !word & each_byte(0x10);
    word & (blanks.wrapping_sub(1) & !blanks) >> 4
}

#[inline(always)]
fn pack(mut ranks: [Rank; 4]) -> [Rank; 4] {
    for hole in (0..3).rev() {
        let is_hole = ranks[hole].map(|tile| tile == EMPTY);
        for step in hole..4 {
            let next = ranks.get(step + 1).copied().unwrap_or([EMPTY; 4]);
            ranks[step] = select(is_hole, next, ranks[step]);
        }
    }
    ranks
}

/// Merges packed lines. Empty cells may merge too, which changes nothing.
#[inline(always)]
fn merge(mut ranks: [Rank; 4]) -> [Rank; 4] {
    for first in 0..3 {
        let is_pair = std::array::from_fn(|line| ranks[first][line] == ranks[first + 1][line]);
        ranks[first] = select(is_pair, ranks[first].map(doubled), ranks[first]);
        for step in first + 1..4 {
            let next = ranks.get(step + 1).copied().unwrap_or([EMPTY; 4]);
            ranks[step] = select(is_pair, next, ranks[step]);
        }
    }
    ranks
}

#[inline(always)]
fn select(when: [bool; 4], then: Rank, otherwise: Rank) -> Rank {
    std::array::from_fn(|line| {
        std::hint::select_unpredictable(when[line], then[line], otherwise[line])
    })
}

#[inline(always)]
fn doubled(tile: Tile) -> Tile {
    let values = tile & each_byte(0x0f);
    let carries = (values + each_byte(3)) >> 3 & each_byte(1);
    let digits = (2 * values - 10 * carries + (carries >> 8)) | tile & each_byte(0x30);
    std::hint::select_unpredictable(carries & 1 == 1, digits << 8 | Tile::from(b'1'), digits)
}
