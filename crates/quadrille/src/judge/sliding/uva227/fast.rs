//! A branchless fast path for UVa 227.
//!
//! The frame is stored in a 16×16 array whose index wraps around, so a move needs no bounds check.
//! Whether the gap ever left the frame is accumulated during the moves, and tested once at the end.

use super::case::NO_CONFIGURATION;
use crate::judge::answer::{Used, WINDOW, bytes_at};
use crate::platform::cpu::with_best_instructions;
use crate::text::scan;

/// The bytes of five rows with their line ends.
const FRAME_BYTES: usize = 30;
const LINE_ENDS: u64 = 1 << 5 | 1 << 11 | 1 << 17 | 1 << 23 | 1 << 29;
const CELLS: u64 = ((1 << FRAME_BYTES) - 1) & !LINE_ENDS;

/// The array holds each row as it is printed, with a space between cells, so that a row can be
/// copied straight to the output.
const ROW_STEP: u8 = 16;
const COLUMN_STEP: u8 = 2;

/// How far each letter moves the gap. White space moves it nowhere.
static STEPS: [u8; 256] = {
    let mut steps = [0; 256];
    steps[b'A' as usize] = ROW_STEP.wrapping_neg();
    steps[b'B' as usize] = ROW_STEP;
    steps[b'L' as usize] = COLUMN_STEP.wrapping_neg();
    steps[b'R' as usize] = COLUMN_STEP;
    steps
};

static IS_OUTSIDE: [bool; 256] = {
    let (mut outside, mut at) = ([true; 256], 0);
    while at < 25 {
        outside[at / 5 * ROW_STEP as usize + at % 5 * COLUMN_STEP as usize] = false;
        at += 1;
    }
    outside
};

/// Answers the puzzles that follow the first `done`.
pub(super) fn answer(text: &[u8], room: &mut [u8], done: u64, _limit: u64) -> Used {
    with_best_instructions(
        #[inline(always)]
        || answer_many(text, room, done),
    )
}

#[inline(always)]
fn answer_many(text: &[u8], room: &mut [u8], done: u64) -> Used {
    let mut used = Used::default();
    let mut field = [0; 256];
    while let Some(text) = text[used.read..].first_chunk()
        && let Some(room) = room[used.written..].first_chunk_mut()
        && let Some((read, written)) = answer_one(done + used.cases + 1, text, &mut field, room)
    {
        used.cases += 1;
        used.read += read;
        used.written += written;
    }
    used
}

/// Answers one puzzle, and returns how many bytes it read and wrote. It declines anything unusual
/// with `None`, and also the first puzzle, whose heading has no empty line before it.
#[inline(always)]
fn answer_one(
    number: u64,
    text: &[u8; WINDOW],
    field: &mut [u8; 256],
    room: &mut [u8; WINDOW],
) -> Option<(usize, usize)> {
    let start = usize::from(text[0] == b'\n');
    let frame: &[u8; 32] = bytes_at(text, start);
    let spaces = scan::equal(frame, b' ') & CELLS;
    let is_clean = scan::in_range(frame, b' ', b'~') & CELLS == CELLS
        && scan::equal(frame, b'\n') & LINE_ENDS == LINE_ENDS
        && spaces.is_power_of_two();
    if !is_clean || number == 1 {
        return None;
    }
    let moves_start = start + FRAME_BYTES;
    let moves_end = end_of_moves(text, moves_start)?;

    for row in 0..5 {
        let cells = u64::from_le_bytes(*bytes_at(text, start + 6 * row));
        let printed =
            u128::from(spread(cells as u32)) | u128::from(cells >> 32 & 0xff | 0x0a00) << 64;
        field[16 * row..][..16].copy_from_slice(&printed.to_le_bytes());
    }
    let gap = spaces.trailing_zeros() as u8;
    let mut gap = gap / 6 * ROW_STEP + gap % 6 * COLUMN_STEP;
    let mut has_left = false;
    for &letter in &text[moves_start..moves_end] {
        let next = gap.wrapping_add(STEPS[usize::from(letter)]);
        field[usize::from(gap)] = field[usize::from(next)];
        has_left |= IS_OUTSIDE[usize::from(next)];
        gap = next;
    }
    field[usize::from(gap)] = b' ';

    let mut written = write_heading(number, room)?;
    if has_left {
        room[written..][..NO_CONFIGURATION.len()].copy_from_slice(NO_CONFIGURATION.as_bytes());
        written += NO_CONFIGURATION.len();
    } else {
        for row in field.as_chunks::<16>().0.iter().take(5) {
            room[written..][..16].copy_from_slice(row);
            written += 10;
        }
    }
    Some((moves_end + 2, written))
}

/// Where the `0` stands, if only moves and line ends come before it and it ends its line.
#[inline(always)]
fn end_of_moves(text: &[u8; WINDOW], start: usize) -> Option<usize> {
    for block_start in [start, start + 64, start + 128] {
        let block: &[u8; 64] = bytes_at(text, block_start);
        let known = scan::in_range(block, b'A', b'B')
            | scan::equal(block, b'L')
            | scan::equal(block, b'R')
            | scan::equal(block, b'\n');
        if known != u64::MAX {
            let end = block_start + known.trailing_ones() as usize;
            return (bytes_at(text, end) == b"0\n").then_some(end);
        }
    }
    None
}

/// Spreads four characters over eight bytes, so that a space follows each.
#[inline(always)]
fn spread(cells: u32) -> u64 {
    let pairs = (u64::from(cells) | u64::from(cells) << 16) & 0x0000_ffff_0000_ffff;
    (pairs | pairs << 8) & 0x00ff_00ff_00ff_00ff | 0x2000_2000_2000_2000
}

/// Writes the empty line and `Puzzle #k:`, for a number of up to eight digits.
#[inline(always)]
fn write_heading(number: u64, room: &mut [u8; WINDOW]) -> Option<usize> {
    if number >= 100_000_000 {
        return None;
    }
    // This converts to decimal within one word. It splits the number into two groups of four
    // digits, then four pairs, then eight digits, with the first digit in the lowest byte.
    let halves = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = (halves * 10_486) >> 20 & 0x7f_0000_007f;
    let quarters = hundreds | (halves - 100 * hundreds) << 16;
    let tens = (quarters * 103) >> 10 & 0x000f_000f_000f_000f;
    let digits = tens | (quarters - 10 * tens) << 8;
    let zeros = digits.trailing_zeros() as usize / 8 % 8;
    room[..9].copy_from_slice(b"\nPuzzle #");
    room[9..17].copy_from_slice(&((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
    room[17 - zeros..19 - zeros].copy_from_slice(b":\n");
    Some(19 - zeros)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_match_plain_formatting() {
        let mut room = [0; WINDOW];
        for number in (1..20_000).chain((1..100_000_000).step_by(9973)).chain([99_999_999]) {
            let length = write_heading(number, &mut room).unwrap();
            assert_eq!(room[..length], *format!("\nPuzzle #{number}:\n").as_bytes());
        }
        assert_eq!(write_heading(100_000_000, &mut room), None);
    }
}
