//! The assignment problem: which of several equal tiles goes to which of their homes.
//!
//! The tiles of one kind form a *group*, which the Hungarian method matches with its homes. A group
//! that is too large for that is first split into halves that lie apart.

use super::rules::position::{Frame, Position};
use super::rules::puzzle::swaps;
use super::rules::variant::Variant;

/// Matching k tiles takes up to k³ steps. The size of a group is limited, so that all groups
/// together take at most this many.
const MOST_STEPS: usize = 1 << 25;

/// If an assignment has the wrong parity, two equal tiles trade homes. Each tile is tried with this
/// many of the tiles after it, and the cheapest trade is made.
const PARTNERS: usize = 16;

/// The most assignments that are tried one by one. Half of them are solvable, and each of those
/// costs a proof.
const MOST_ASSIGNMENTS: usize = 96;

/// A solvable position whose solutions solve `variant`, with the tiles near their homes.
pub(crate) fn assign(variant: &Variant) -> Position {
    let mut position = variant.position.clone();
    let frame = variant.position.frame;
    if !variant.has_repeats || frame.width == 1 {
        return position;
    }
    let mut groups = variant.groups();
    for group in &mut groups {
        group[0].iter().for_each(|&cell| position.tiles[cell] = cell as u32);
        let [mut cells, mut homes] = if group[0].len() > largest_group(frame) {
            unsettled(variant, group)
        } else {
            group.clone()
        };
        pair_up(frame, &mut cells, &mut homes);
        cells.iter().zip(homes).for_each(|(&cell, home)| position.tiles[cell] = home as u32);
    }
    if !has_right_parity(&position) {
        let pairs = groups.iter().flat_map(|[cells, _]| {
            let after = |at: usize| cells[at + 1..].iter().take(PARTNERS);
            (0..cells.len()).flat_map(move |at| after(at).map(move |&other| (cells[at], other)))
        });
        let cost = |cell, of: usize| squared(frame, cell, position.tiles[of] as usize);
        let loss = |&(a, b): &(usize, usize)| cost(a, b) + cost(b, a) - cost(a, a) - cost(b, b);
        let (one, other) = pairs.min_by_key(loss).expect("two tiles are equal");
        position.tiles.swap(one, other);
    }
    position
}

/// All solvable positions whose solutions solve `variant`, the nearest first, if they are few.
pub(crate) fn every_assignment(variant: &Variant) -> Option<Vec<Position>> {
    let mut positions = vec![variant.position.clone()];
    for [cells, _] in variant.groups() {
        // Swapping each tile with itself or an earlier one gives every order once.
        for (at, &cell) in cells.iter().enumerate() {
            let swapped = |position: &Position, other: usize| {
                let mut position = position.clone();
                position.tiles.swap(cell, other);
                position
            };
            let orders = |position| cells[..=at].iter().map(move |&other| swapped(position, other));
            positions = positions.iter().flat_map(orders).collect();
            (positions.len() <= MOST_ASSIGNMENTS).then_some(())?;
        }
    }
    positions.retain(has_right_parity);
    positions.sort_by_key(Position::manhattan_distance);
    Some(positions)
}

fn has_right_parity(position: &Position) -> bool {
    swaps(&position.tiles) % 2 == position.frame.distance(position.gap, position.frame.home) % 2
}

/// The least Manhattan distance of any assignment, which is a lower bound. For a group that is too
/// large to match, rows and columns are matched separately. That can only give less.
pub(crate) fn least_distance(variant: &Variant) -> usize {
    let frame = variant.position.frame;
    let of_group = |group: &[Vec<usize>; 2]| {
        // By the triangle inequality, a tile on a right cell may as well stay.
        let [cells, mut homes] = unsettled(variant, group);
        let is_small = cells.len() <= largest_group(frame);
        if is_small {
            match_exactly(&cells, &mut homes, |cell, home| frame.distance(cell, home) as i64);
            return cells.iter().zip(homes).map(|(&cell, home)| frame.distance(cell, home)).sum();
        }
        let along = |line: &dyn Fn(&usize) -> usize| {
            let mut lines =
                [&cells, &homes].map(|cells| cells.iter().map(line).collect::<Vec<_>>());
            lines.iter_mut().for_each(|lines| lines.sort_unstable());
            lines[0].iter().zip(&lines[1]).map(|(from, &to)| from.abs_diff(to)).sum::<usize>()
        };
        along(&|cell| cell / frame.width) + along(&|cell| cell % frame.width)
    };
    variant.groups().iter().map(of_group).sum()
}

fn largest_group(frame: Frame) -> usize {
    (MOST_STEPS / frame.cells()).isqrt()
}

/// A group without the tiles that are on a right cell.
fn unsettled(variant: &Variant, group: &[Vec<usize>; 2]) -> [Vec<usize>; 2] {
    let is_open = |&cell: &usize| variant.kind_on(cell) != variant.kinds[cell] as usize;
    group.each_ref().map(|cells| cells.iter().copied().filter(is_open).collect())
}

/// The squared distance. As a cost it prefers many short trips to a few long ones, which is right
/// because tiles that travel together share their moves.
fn squared(frame: Frame, one: usize, other: usize) -> i64 {
    let (one, other) = (frame.cell(one), frame.cell(other));
    (one.row.abs_diff(other.row) as i64).pow(2) + (one.col.abs_diff(other.col) as i64).pow(2)
}

/// Reorders both slices so that `cells[i]` is assigned to `homes[i]`. A large group is halved along
/// its longer side, and each half is matched alone.
fn pair_up(frame: Frame, cells: &mut [usize], homes: &mut [usize]) {
    if cells.len() <= largest_group(frame) {
        return match_exactly(cells, homes, |cell, home| squared(frame, cell, home));
    }
    let span = |axis: usize| {
        let lines =
            cells.iter().chain(&*homes).map(|&cell| [cell / frame.width, cell % frame.width][axis]);
        lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0)
    };
    let is_wide = span(1) > span(0);
    let half = cells.len() / 2;
    let [(cells, more_cells), (homes, more_homes)] = [cells, homes].map(|all| {
        all.select_nth_unstable_by_key(half, |&cell| {
            (if is_wide { cell % frame.width } else { 0 }, cell)
        });
        all.split_at_mut(half)
    });
    pair_up(frame, cells, homes);
    pair_up(frame, more_cells, more_homes);
}

/// Orders `homes` for the least total cost: the Hungarian method, by shortest augmenting paths.
fn match_exactly(cells: &[usize], homes: &mut [usize], cost: impl Fn(usize, usize) -> i64) {
    let count = cells.len();
    if count < 2 {
        return;
    }
    let costs: Vec<_> =
        (0..count * count).map(|at| cost(cells[at / count], homes[at % count])).collect();
    let mut prices = vec![0; count];
    let mut owners = vec![None::<usize>; count];
    for newcomer in 0..count {
        // For each home, the least cost of freeing it, and the home from which its new owner comes.
        let mut ways = vec![(i64::MAX, None); count];
        let mut open: Vec<_> = (0..count).collect();
        let mut closed = Vec::new();
        let mut mover = newcomer;
        let mut left = None;
        let mut base = 0;
        let mut home = loop {
            for &home in &open {
                let total = base + costs[mover * count + home] + prices[home];
                if total < ways[home].0 {
                    ways[home] = (total, left);
                }
            }
            let nearest = (0..open.len()).min_by_key(|&at| ways[open[at]].0);
            let home = open.swap_remove(nearest.expect("a home is free"));
            let Some(owner) = owners[home] else { break home };
            closed.push(home);
            base = ways[home].0 - costs[owner * count + home] - prices[home];
            (mover, left) = (owner, Some(home));
        };
        closed.into_iter().for_each(|other| prices[other] += ways[home].0 - ways[other].0);
        while let Some(before) = ways[home].1 {
            (owners[home], home) = (owners[before], before);
        }
        owners[home] = Some(newcomer);
    }
    for (owner, home) in owners.into_iter().flatten().zip(homes.to_vec()) {
        homes[owner] = home;
    }
}
