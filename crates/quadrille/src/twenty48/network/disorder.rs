//! Reward shaping: a penalty for large tiles that are out of order.
//!
//! Disorder loses a game thousands of moves later, which is too late and too rare to be learnt from
//! losses alone. Without the penalty, training settles on a style that scores far less.

use crate::twenty48::board::packed::bits;
use crate::twenty48::board::ranks::Size;
use crate::twenty48::board::representation::Representation;

/// What training adds to the risk at each move, for each fault in the order of the tiles.
pub(crate) const RISK_OF_FAULT: f32 = 0.0005;

/// The small risk that training adds at each move for the board's misplaced tiles.
#[inline(always)]
pub(crate) fn disorder<F: Representation>(representation: F, board: F::Board) -> f32 {
    RISK_OF_FAULT * f32::from(misplacements(representation, board))
}

/// Counts how far the large tiles are from a chain that descends from a corner. A tile's *rank* is
/// its exponent of two. A rank costs 1 if none of its tiles is beside the next larger rank, and 4
/// more if none is beside any larger rank. For the largest rank, a corner counts as that neighbour.
/// On 4×4, the tiles from 256 up count.
#[inline(always)]
pub(crate) fn misplacements<F: Representation>(representation: F, board: F::Board) -> u16 {
    let Size { width, height } = representation.size();
    let stride = representation.stride();
    let ranks = F::ranks(&board);
    let first_column: u64 = (0..height).map(|row| 1 << (row * stride)).sum();
    let last_column = first_column << (width - 1);
    let top_corners = 1 | 1 << (width - 1);
    let corners = top_corners | top_corners << ((height - 1) * stride);
    let least = match width * height {
        // There is too little room for order to matter.
        ..=9 => return 0,
        10..=12 => 7,
        _ if representation.size() == Size::CLASSIC => 8,
        // These networks cannot see the order of the largest tiles, and would learn to make none.
        _ => return 0,
    };

    let sizes = ranks.iter().fold(0u64, |sizes, rank| sizes | 1 << rank) >> least << least;
    let mut beside_last = corners;
    let mut beside_any = 0;
    let mut misplacements = 0u16;
    for from_top in bits(sizes.reverse_bits()) {
        let is_of_size = |(cell, &rank): (u32, &u8)| u64::from(rank == 63 - from_top as u8) << cell;
        let cells: u64 = (0..).zip(ranks).map(is_of_size).sum();
        misplacements += u16::from(cells & beside_last == 0);
        misplacements += 4 * u16::from(cells & (beside_last | beside_any) == 0);
        let sideways = (cells & !last_column) << 1 | (cells & !first_column) >> 1;
        beside_last = cells << stride | cells >> stride | sideways;
        beside_any |= beside_last;
    }
    misplacements
}
