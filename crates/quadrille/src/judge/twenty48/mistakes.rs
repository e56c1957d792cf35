//! Fault models for the 2048 problems. Nearly every one is a wrong rule for sliding a single row or
//! column, from which it predicts the whole board that a wrong program prints.

use super::case::{MergeCase, Statement};
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::judge::case::Case;
use crate::judge::model::{Features, Mistake, Model, layout};
use crate::judge::oracle::{Diagnose, ModelOf};
use crate::message;
use crate::twenty48::Board;

const MERGES_AGAIN: Mistake = Mistake::new("mistake-merges-again");
const ONE_MERGE_PER_LINE: Mistake = Mistake::new("mistake-one-merge-per-line");
const WRONG_END: Mistake = Mistake::new("mistake-wrong-end");
const NO_MERGE_ACROSS_GAP: Mistake = Mistake::new("mistake-no-merge-across-gap");
const MERGE_THROUGH_TILE: Mistake = Mistake::new("mistake-merge-through-tile");
const UP_DOWN_SWAPPED: Mistake = Mistake::new("mistake-up-down-swapped");
const NO_FINAL_PACK: Mistake = Mistake::new("mistake-no-final-pack");

/// A wrong way to slide one row or column, which starts at the wall that its tiles slide toward.
/// The result may leave out trailing zeros.
type LineRule = fn(Vec<u64>) -> Vec<u64>;

pub(super) const LINE_RULES: [(Mistake, LineRule); 12] = [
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

/// The sets of directions that a wrong rule may apply to. Students often copy their code for each
/// direction, and then only some copies are wrong.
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

impl Diagnose for MergeCase {
    fn models(statement: &Statement) -> Vec<ModelOf<Self>> {
        all(statement)
    }

    fn features(&self) -> Features {
        let after = self.answer();
        let merges = self.board.empty_cells().count() != after.empty_cells().count();
        let mut circumstances = vec![message!("check-when-move-goes", way = self.direction.word())];
        circumstances.extend(merges.then(|| message!("check-when-tiles-merge")));
        let passes_below = |least: u64| message!("check-only-large-tiles", least);
        Features { circumstances, size: after.largest_tile(), passes_below }
    }
}

fn all(statement: &Statement) -> Vec<ModelOf<MergeCase>> {
    let mut models = vec![
        Model::rules(UP_DOWN_SWAPPED, |case: &MergeCase| match case.direction {
            Up | Down => {
                MergeCase { direction: case.direction.opposite(), ..case.clone() }.answer()
            }
            Left | Right => case.answer(),
        }),
        layout::trailing_space(),
    ];
    if statement.ends_in_empty_line {
        models.push(layout::last_blank_missing());
    }
    for affected in AFFECTED {
        models.extend(LINE_RULES.map(|(mistake, rule)| {
            Model::rules(mistake, move |case: &MergeCase| {
                if affected.contains(&case.direction) {
                    slide_by(rule, &case.board, case.direction)
                } else {
                    case.answer()
                }
            })
        }));
    }
    models
}

pub(super) fn slide_by(rule: LineRule, board: &Board, direction: Direction) -> Board {
    let mut tiles = vec![0; board.tiles().len()];
    for line in board.lines(direction) {
        let before = line.clone().map(|at| board.tiles()[at]).collect();
        line.zip(rule(before)).for_each(|(at, tile)| tiles[at] = tile);
    }
    Board::new(board.width(), tiles).expect("the size is unchanged")
}

/// The line without its empty cells.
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

/// Merges each tile with at most `most` later tiles that equal it, even if other tiles lie between.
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

/// Pushes the tiles onto a stack. Each merges with an equal top up to `most` times, even if that
/// top came from a merge itself.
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
