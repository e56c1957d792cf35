//! Permutation ranking: numbers the orders in which a group's tiles can stand, by their inversions.
//!
//! Every pair of tiles that is out of order adds the factorial of the larger tile. So the sorted
//! permutation is 0, and a sideways move keeps the number. A move up or down changes it only by the
//! few tiles that the tile passes in reading order.

use super::slots::Cells;

pub(super) const FACTORIALS: [usize; 9] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];

/// How many words hold one bit for every permutation of this many tiles.
pub(super) fn words(tiles: usize) -> usize {
    FACTORIALS[tiles].div_ceil(64)
}

pub(super) fn number(permutation: &[u8]) -> usize {
    let smaller_after =
        |at: usize| permutation[at..].iter().filter(|&&later| later < permutation[at]).count();
    (0..permutation.len())
        .map(|at| smaller_after(at) * FACTORIALS[usize::from(permutation[at])])
        .sum()
}

/// How the number changes when `tile` goes from before `other` to after it.
pub(super) fn passing(tile: u8, other: u8) -> isize {
    (other.cmp(&tile) as isize) * FACTORIALS[usize::from(tile.max(other))] as isize
}

/// The number after `tile` has passed `others`, to a later place or an earlier one.
pub(super) fn after_passing<'a>(
    number: usize,
    tile: u8,
    others: impl Iterator<Item = &'a u8>,
    is_later: bool,
) -> usize {
    let change: isize = others.map(|&other| passing(tile, other)).sum();
    number.wrapping_add_signed(if is_later { change } else { -change })
}

/// The indices in the permutation that a tile leaves and takes, when it moves between two cells.
pub(super) fn indices(covered: Cells, from: usize, to: usize) -> (usize, usize) {
    let others_before =
        |cell: usize| (covered & !(1 << from) & ((1 << cell) - 1)).count_ones() as usize;
    (others_before(from), others_before(to))
}

/// A *shift* moves the tile at one index of a permutation to another index. For each two indices
/// less than `reach` apart, entry `from * 8 + to` maps every permutation's number to its number
/// after that shift.
pub(super) fn shifts(tiles: usize, reach: usize) -> Vec<Vec<u16>> {
    let mut permutations = vec![Vec::new()];
    for tile in 0..tiles {
        let with_tile = |smaller_after: usize, permutation: &Vec<u8>| {
            let (before, after) = permutation.split_at(tile - smaller_after);
            [before, &[tile as u8], after].concat()
        };
        permutations = (0..=tile)
            .flat_map(|digit| {
                permutations.iter().map(move |permutation| with_tile(digit, permutation))
            })
            .collect();
    }
    let shift = |from: usize, to: usize| {
        let shifted = |(number, permutation): (usize, &Vec<u8>)| {
            let passed = permutation[from.min(to)..=from.max(to)].iter();
            after_passing(number, permutation[from], passed, to > from) as u16
        };
        permutations.iter().enumerate().map(shifted).collect()
    };
    let is_needed =
        |from: usize, to: usize| from.max(to) < tiles && (1..reach).contains(&from.abs_diff(to));
    (0..64)
        .map(|at| if is_needed(at / 8, at % 8) { shift(at / 8, at % 8) } else { Vec::new() })
        .collect()
}
