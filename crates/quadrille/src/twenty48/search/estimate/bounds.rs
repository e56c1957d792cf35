//! Exhaustive look-ahead, which proves a lower and an upper bound on the chance of building a tile.
//!
//! Each function takes an afterstate, and the rank of the tile.

use crate::twenty48::board::packed::{Kernel, Packed, bits};

/// The moves after the advised one within which the tile is looked for.
pub(super) const MOVES_TO_TILE: u8 = 2;

/// The spawns over which the risk of losing is added up.
pub(super) const SPAWNS_TO_ADD_UP: u32 = 4;

/// The spawns within which a sure loss is found. One line that lasts disproves it, so this is cheap.
pub(super) const SPAWNS_TO_SURE_LOSS: u32 = 12;

/// No larger tile fits on 4×4: on the way to it, 16 different tiles would fill the board.
const LARGEST_RANK: u8 = 17;

/// The bytes of the cells that have a neighbour to their right.
const NOT_LAST_COLUMN: u128 = 0x00ff_ffff_00ff_ffff_00ff_ffff_00ff_ffff;

/// The chance of the lines in which the tile is forced, and `advise` does make it in time.
///
/// `advise` gives the index of the move for a board. A line for which it gives `None` does not count.
pub(crate) fn least_chance(
    after: Packed,
    rank: u8,
    advise: &mut dyn FnMut(Packed) -> Option<usize>,
) -> f64 {
    (1.0 - chance_of_missing(after, rank, MOVES_TO_TILE, advise)).max(0.0)
}

/// The chance that the advice does not force the tile. Summing the failures, and not the successes,
/// makes a certainty exactly 0 with no rounding error.
fn chance_of_missing(
    after: Packed,
    rank: u8,
    moves: u8,
    advise: &mut dyn FnMut(Packed) -> Option<usize>,
) -> f64 {
    if has(after, rank) {
        return 0.0;
    }
    if !has_parts(after, rank, moves) {
        return 1.0;
    }
    let missed = spawns(after).map(|(board, share)| {
        let is_forced = replies(board).any(|next| is_forced(next, rank, moves - 1));
        let way = is_forced.then(|| advise(board)).flatten();
        let next = way.map(|way| Kernel::with_best(|kernel| kernel.slides(board)).after[way]);
        share * next.map_or(1.0, |next| chance_of_missing(next, rank, moves - 1, advise))
    });
    missed.sum()
}

/// Whether the best play makes the tile within so many `moves`, whatever spawns.
fn is_forced(after: Packed, rank: u8, moves: u8) -> bool {
    let has_reply = |(board, _)| replies(board).any(|next| is_forced(next, rank, moves - 1));
    has(after, rank) || has_parts(after, rank, moves) && spawns(after).all(has_reply)
}

/// Whether the board has enough large tiles to build the tile in so many `moves`. A tile at most
/// doubles in a move, so the smaller ones cannot take part.
fn has_parts(after: Packed, rank: u8, moves: u8) -> bool {
    let parts = after.0.into_iter().filter(|&part| part + moves >= rank);
    parts.map(|part| 1u32 << part).sum::<u32>() >= 1 << rank
}

/// No play has a greater chance of the tile than this.
pub(super) fn greatest_chance(after: Packed, rank: u8) -> f64 {
    if rank > LARGEST_RANK && !has(after, rank) || !may_last(after, rank, SPAWNS_TO_SURE_LOSS) {
        return 0.0;
    }
    1.0 - chance_of_losing(after, rank, SPAWNS_TO_ADD_UP)
}

/// Whether any line makes the tile, or has a move left after so many spawns.
fn may_last(after: Packed, rank: u8, count: u32) -> bool {
    let has_reply = |(board, _)| replies(board).any(|next| may_last(next, rank, count - 1));
    is_safe(after, rank, count) || spawns(after).any(has_reply)
}

/// The least chance that one of so many spawns ends the game before the tile is made.
fn chance_of_losing(after: Packed, rank: u8, count: u32) -> f64 {
    if is_safe(after, rank, count) {
        return 0.0;
    }
    let lost = spawns(after).map(|(board, share)| {
        let replies = replies(board);
        // Most spawns have a safe reply, and then no other needs a search.
        if replies.clone().any(|next| is_safe(next, rank, count - 1)) {
            return 0.0;
        }
        let mut least = 1.0f64;
        for next in replies {
            least = least.min(chance_of_losing(next, rank, count - 1));
            if least == 0.0 {
                break;
            }
        }
        share * least
    });
    lost.sum()
}

/// Whether the tile is there, or so many spawns cannot fill the board. No spawn parts two equal
/// neighbours, so the next move can free one more cell by merging them.
fn is_safe(after: Packed, rank: u8, count: u32) -> bool {
    let cells = u128::from_le_bytes(after.0);
    let empty = zeros(cells);
    let beside = zeros(cells ^ cells >> 8) & NOT_LAST_COLUMN;
    let below = zeros(cells ^ cells >> 32);
    let has_pair = (beside | below) & !empty != 0;
    empty.count_ones() + u32::from(has_pair) > count || has(after, rank)
}

fn has(board: Packed, rank: u8) -> bool {
    zeros(u128::from_le_bytes(board.0) ^ u128::from_le_bytes([rank; 16])) != 0
}

/// The top bit of each byte that is 0. All bytes must be below 128, as ranks are.
fn zeros(bytes: u128) -> u128 {
    !(bytes + u128::from_le_bytes([0x7f; 16])) & u128::from_le_bytes([0x80; 16])
}

fn empty_cells(board: Packed) -> u32 {
    Kernel::Portable.cells_of(board, 0)
}

/// The board after each spawn, and the chance of that.
fn spawns(after: Packed) -> impl Iterator<Item = (Packed, f64)> {
    let empty = empty_cells(after);
    let cells = f64::from(empty.count_ones());
    bits(empty).flat_map(move |cell| {
        [(1, 0.9), (2, 0.1)]
            .map(|(rank, share)| (Kernel::Portable.place(after, cell, rank), share / cells))
    })
}

/// The board after each legal move.
fn replies(board: Packed) -> impl Iterator<Item = Packed> + Clone {
    let slides = Kernel::with_best(
        #[inline(always)]
        |kernel| kernel.slides(board),
    );
    (0..4).filter(move |way| slides.legal >> way & 1 == 1).map(move |way| slides.after[way])
}
