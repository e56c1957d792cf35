//! Models of the mistakes in 2048 solutions.

use super::{Statement, Swipe};
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::judge::case::Case;
use crate::judge::mistake::*;
use crate::judge::variant::{Variant, space_after_rows};
use crate::twenty48::Board;

/// A wrong way to slide one line, which is given from the wall. Trailing zeros may be left out.
type LineRule = fn(Vec<u64>) -> Vec<u64>;

/// Code is often copied for each direction, and then only some copies are wrong.
const AFFECTED: [&[Direction]; 9] = [
    &Direction::ALL,
    &[Right, Down],
    &[Left, Up],
    &[Left, Right],
    &[Up, Down],
    &[Left],
    &[Right],
    &[Up],
    &[Down],
];

pub(super) fn all(statement: &Statement) -> Vec<Variant<Swipe>> {
    let rules: [(Mistake, LineRule); 12] = [
        (MERGES_AGAIN, |line| onto_a_stack(line, 1)),
        (MERGES_AGAIN, |line| onto_a_stack(line, usize::MAX)),
        (MERGES_AGAIN, |line| until_stable(line, |line| packed(merged(packed(line), usize::MAX)))),
        (MERGES_AGAIN, |line| until_stable(line, |line| packed(merged(packed(line), 1)))),
        (MERGES_AGAIN, |line| until_stable(line, one_step_for_each_tile)),
        (ONE_MERGE_PER_LINE, |line| packed(merged(packed(line), 1))),
        (WRONG_END, |line| packed(reversed(merged(reversed(packed(line)), usize::MAX)))),
        (NO_MERGE_ACROSS_GAP, |line| packed(merged(line, usize::MAX))),
        (MERGE_THROUGH_TILE, |line| packed(merged_at_any_distance(line, 1))),
        (MERGE_THROUGH_TILE, |line| packed(merged_at_any_distance(line, usize::MAX))),
        (NO_FINAL_PACK, |line| merged(packed(line), usize::MAX)),
        (NO_FINAL_PACK, |line| reversed(merged(reversed(packed(line)), usize::MAX))),
    ];
    let mut variants = vec![
        Variant::rules(UP_DOWN_SWAPPED, |swipe: &Swipe| match swipe.direction {
            Up | Down => Swipe { direction: swipe.direction.opposite(), ..swipe.clone() }.answer(),
            Left | Right => swipe.answer(),
        }),
        Variant::layout(TRAILING_SPACE, space_after_rows),
    ];
    if statement.ends_in_empty_line {
        variants.push(Variant::layout(LAST_BLANK_MISSING, |text| {
            format!("{}\n", text.trim_end_matches('\n'))
        }));
    }
    for affected in AFFECTED {
        variants.extend(rules.map(|(mistake, rule)| {
            Variant::rules(mistake, move |swipe: &Swipe| {
                match affected.contains(&swipe.direction) {
                    true => slide_by(rule, swipe),
                    false => swipe.answer(),
                }
            })
        }));
    }
    variants
}

fn slide_by(rule: LineRule, Swipe { board, direction }: &Swipe) -> Board {
    let mut tiles = vec![0; board.tiles().len()];
    for line in board.lines(*direction) {
        let before = line.clone().map(|at| board.tiles()[at]).collect();
        line.zip(rule(before)).for_each(|(at, tile)| tiles[at] = tile);
    }
    Board::new(board.width(), tiles).expect("the size is unchanged")
}

fn packed(mut line: Vec<u64>) -> Vec<u64> {
    line.retain(|&tile| tile != 0);
    line
}

fn reversed(mut line: Vec<u64>) -> Vec<u64> {
    line.reverse();
    line
}

/// Merges at most `most` pairs that touch, and leaves a hole for each.
fn merged(mut line: Vec<u64>, mut most: usize) -> Vec<u64> {
    for at in 1..line.len() {
        if most > 0 && line[at] != 0 && line[at] == line[at - 1] {
            (line[at - 1], line[at]) = (2 * line[at], 0);
            most -= 1;
        }
    }
    line
}

/// Each tile takes in at most `most` equal ones, whatever lies between.
fn merged_at_any_distance(mut line: Vec<u64>, most: usize) -> Vec<u64> {
    for near in 0..line.len() {
        let mut taken = 0;
        for far in near + 1..line.len() {
            if taken < most && line[near] != 0 && line[near] == line[far] {
                (line[near], line[far]) = (2 * line[near], 0);
                taken += 1;
            }
        }
    }
    line
}

/// Each tile merges with the last one placed, at most `most` times, however that one came about.
fn onto_a_stack(line: Vec<u64>, most: usize) -> Vec<u64> {
    let mut stack = Vec::new();
    for mut tile in packed(line) {
        let mut merges = 0;
        while merges < most && stack.pop_if(|top| *top == tile).is_some() {
            tile *= 2;
            merges += 1;
        }
        stack.push(tile);
    }
    stack
}

fn one_step_for_each_tile(mut line: Vec<u64>) -> Vec<u64> {
    for at in 1..line.len() {
        if line[at - 1] == 0 || line[at - 1] == line[at] {
            line[at - 1] += std::mem::take(&mut line[at]);
        }
    }
    line
}

fn until_stable(mut line: Vec<u64>, pass: LineRule) -> Vec<u64> {
    loop {
        let next = pass(line.clone());
        if next == line {
            return line;
        }
        line = next;
    }
}
