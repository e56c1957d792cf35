//! A fast path for XTU-OJ 1239 that uses SWAR (SIMD within a register), and never parses a number.
//!
//! A tile is kept as its ASCII digits in one 64-bit word. Equal tiles are then equal words,
//! doubling a digit carries at most one place, and the word can be copied straight to the output.
//! Cases go in batches through three tight loops (read, slide, write). The middle one has no
//! branch, so the compiler vectorises it. A *line* is a row or a column, taken from the wall that
//! its tiles slide toward.

use crate::judge::answer::{Used, WINDOW, bytes_at};
use crate::platform::cpu::with_best_instructions;
use crate::text::scan;

const BATCH: usize = 16;
const LINES: usize = 4 * BATCH;

/// Up to seven ASCII digits, the first in the lowest byte, then zero bytes.
type Tile = u64;

const EMPTY: Tile = b'0' as Tile;

/// A batch as a structure of arrays: the tile at the wall of every line, then the next tile of
/// every line, and so on. The spare room lets a `u8` offset be added to any case's first line
/// without a bounds check.
type Tiles = [Tile; 4 * LINES + LINES];

const fn each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

struct Move {
    word: u64,
    length: usize,
    /// For each cell in reading order, where it lies in a batch, counted from its case's first line.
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
            slots[at] = (LINES * if is_reversed { 3 - step } else { step } + line) as u8;
            at += 1;
        }
        Self { word: u64::from_le_bytes(word), length: name.len(), slots }
    }
}

/// The moves, indexed by a perfect hash of their names. Bits 1 and 2 of the second letter tell them
/// apart, except `UP` from `RIGHT`, for which `read` also looks at the first letter.
static MOVES: [Move; 4] = [
    Move::new(b"RIGHT\n", false, true),
    Move::new(b"UP\n", true, false),
    Move::new(b"LEFT\n", false, false),
    Move::new(b"DOWN\n", true, true),
];

/// Answers at most `limit` cases.
pub(super) fn answer(text: &[u8], room: &mut [u8], _done: u64, limit: u64) -> Used {
    with_best_instructions(
        #[inline(always)]
        || answer_many(text, room, limit),
    )
}

#[inline(always)]
fn answer_many(text: &[u8], room: &mut [u8], limit: u64) -> Used {
    let mut used = Used::default();
    let mut tiles = [0; 5 * LINES];
    let mut flaws = [0; LINES];
    let mut cases = [(0, &MOVES[0]); BATCH];
    while room.len() - used.written >= BATCH * WINDOW {
        let mut count = 0;
        let mut end = used.read;
        while (count as u64) < (limit - used.cases).min(BATCH as u64)
            && let Some(text) = text[end..].first_chunk()
            && let Some((length, chosen)) = read(text, &mut tiles, 4 * count)
        {
            end += length;
            cases[count] = (end, chosen);
            count += 1;
        }
        if count > 0 {
            slide_all(&mut tiles, &mut flaws);
        }
        for (case, &(end, chosen)) in cases.iter().enumerate().take(count) {
            if flaws.as_chunks::<4>().0[case] != [0; 4] {
                return used;
            }
            let room = room[used.written..].first_chunk_mut().expect("there is room for a batch");
            used.written += write(&tiles, 4 * case, chosen, room);
            used.read = end;
            used.cases += 1;
        }
        if count < BATCH {
            break;
        }
    }
    used
}

/// Puts the eight bytes at each number's start into `tiles`. Returns the case's length and move.
#[inline(always)]
fn read(
    text: &[u8; WINDOW],
    tiles: &mut Tiles,
    first_line: usize,
) -> Option<(usize, &'static Move)> {
    let word_at = |start: u8| u64::from_le_bytes(*bytes_at(text, start.into()));
    let (mut start, mut words) = (0, [0; 16]);
    for half in words.as_chunks_mut::<8>().0 {
        let mut starts = word_starts(bytes_at(text, start.into()));
        for word in half {
            *word = word_at(start + starts.trailing_zeros() as u8);
            starts &= starts.wrapping_sub(1);
        }
        if starts == 0 {
            return None;
        }
        start += starts.trailing_zeros() as u8;
    }
    let word = word_at(start);
    let chosen = &MOVES[(word >> 9 & 3 | u64::from(word as u8 == b'U')) as usize];
    for (&slot, word) in chosen.slots.iter().zip(words) {
        tiles[first_line + usize::from(slot)] = word;
    }
    let is_whole_word = (word ^ chosen.word) << (64 - 8 * chosen.length) == 0;
    is_whole_word.then_some((usize::from(start) + chosen.length, chosen))
}

/// A bit for each byte at which a word starts, up to and including the first word that is not all
/// digits.
#[inline(always)]
fn word_starts(block: &[u8; 64]) -> u64 {
    let printing = !scan::in_range(block, 0, b' ');
    let others = printing & !scan::in_range(block, b'0', b'9');
    printing & !(printing << 1) & (others ^ others.wrapping_sub(1))
}

/// Slides every line. Its entry in `flaws` is not 0 if a tile has a leading zero or over six
/// digits, and its case is then left to the ordinary reader.
#[inline(always)]
fn slide_all(tiles: &mut Tiles, flaws: &mut [u64; LINES]) {
    for line in 0..LINES {
        let tile = |step: usize| digits_only(tiles[step * LINES + line]);
        let mut a = tile(0);
        let mut b = tile(1);
        let mut c = tile(2);
        let mut d = tile(3);
        let padding = |tile: Tile| if tile & 0xff == EMPTY { tile >> 8 } else { 0 };
        flaws[line] = (a | b | c | d) >> 48 | padding(a) | padding(b) | padding(c) | padding(d);
        if c == EMPTY {
            (c, d) = (d, EMPTY);
        }
        if b == EMPTY {
            (b, c, d) = (c, d, EMPTY);
        }
        if a == EMPTY {
            (a, b, c, d) = (b, c, d, EMPTY);
        }
        // Empty cells may merge too, which changes nothing.
        if a == b {
            (a, b, c, d) = (doubled(a), c, d, EMPTY);
        }
        if b == c {
            (b, c, d) = (doubled(b), d, EMPTY);
        }
        if c == d {
            (c, d) = (doubled(c), EMPTY);
        }
        tiles[line] = a;
        tiles[LINES + line] = b;
        tiles[2 * LINES + line] = c;
        tiles[3 * LINES + line] = d;
    }
}

/// The digits that `word` begins with. Bit 4 is set in every digit and in no white space, so it
/// shows where they end.
#[inline(always)]
fn digits_only(word: u64) -> Tile {
    let blanks = !word & each_byte(0x10);
    word & (blanks.wrapping_sub(1) & !blanks) >> 4
}

#[inline(always)]
fn doubled(tile: Tile) -> Tile {
    let values = tile & each_byte(0x0f);
    // Adding 3 sets bit 3 in the digits from 5 up, which are those that carry when doubled.
    let carries = values.wrapping_add(each_byte(3)) & each_byte(8);
    let kept = (values << 1).wrapping_sub(carries | carries >> 2);
    let digits = kept | carries >> 11 | tile & each_byte(0x30);
    if carries & 8 == 0 { digits } else { digits << 8 | Tile::from(b'1') }
}

#[inline(always)]
fn write(tiles: &Tiles, first_line: usize, chosen: &Move, room: &mut [u8; WINDOW]) -> usize {
    let mut written = 0u8;
    for row in chosen.slots.as_chunks::<4>().0 {
        for &slot in row {
            let tile = tiles[first_line + usize::from(slot)];
            // A space is the single bit 0x20, which every digit has too. So this keeps the digits,
            // and turns the zero bytes after them into spaces.
            room[written.into()..][..8].copy_from_slice(&(tile | each_byte(b' ')).to_le_bytes());
            written += 9 - (tile.leading_zeros() / 8) as u8;
        }
        room[usize::from(written - 1)] = b'\n';
    }
    room[usize::from(written)] = b'\n';
    usize::from(written) + 1
}
