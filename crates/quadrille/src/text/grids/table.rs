//! Tables as pandas prints and saves them, whose columns and rows have labels that count up.

use super::constraints::{Constraints, Size};
use super::extent;
use super::flat::OneLineBoard;
use super::notation::Kind;
use super::row::{Role, Row};
use super::rows::Rows;
use super::tile_set::TileSet;
use crate::message;
use crate::text::error::InputError;
use crate::text::reader::Wait;

/// Takes the labels off the table at the front of the queue, and tells whether it has any.
pub(super) fn take_labels(rows: &mut Rows, constraints: Constraints) -> Result<bool, InputError> {
    let top = &rows.queue[0];
    let (width, start) = (top.filled().count(), top.start().clone());
    let has_labels = top.counts_up();
    // A longer line that counts up is more likely a solved board, so nothing is awaited after it.
    let wait = if width > extent::LONGEST_USUAL_ROW || constraints.is_typed {
        Wait::Never
    } else {
        Wait::Forever
    };
    let is_table = top.role == Role::Unmarked
        && !top.is_run
        && width > 1 + usize::from(constraints.kind == Kind::Maze);
    if !is_table || !has_labels && start.text() != "0" {
        return Ok(false);
    }
    let fields = top.len();
    let Some(next) = rows.peek(1, if has_labels { wait } else { Wait::Never }) else {
        return Ok(false);
    };
    let index = next.start().number().filter(|&index| index <= 1);
    if let Some(index) =
        index.filter(|_| has_labels && next.len() == width + 1 && next.role == Role::Unmarked)
    {
        rows.queue.pop_front();
        return rows.drop_indexes(index, width).map(|()| true);
    }
    // With only one kind of label, the table must be a square. So its height tells whether `0,1,2,3`
    // labels four columns, or is row 0 with three tiles.
    let is_alike = next.len() == fields;
    let may_be_row =
        constraints.kind == Kind::Permutation && start.text() == "0" && index == Some(1);
    let has_labels = has_labels && !(may_be_row && extent::rest(rows, 0, fields) + 1 == fields);
    let is_indexed = !has_labels && index == Some(1);
    let side = if is_indexed { fields - 1 } else { width };
    let size = Size { sides: (side, side), line: start.clone() };
    if !is_alike || side < 3 || !has_labels && !is_indexed {
        return Ok(false);
    } else if constraints.kind == Kind::Maze {
        return Ok(has_labels && side > 3 && rows.queue.pop_front().is_some());
    } else if constraints.kind == Kind::Permutation && has_labels {
        return Ok(extent::is_above_permutation(rows, constraints, &size, side)
            && rows.queue.pop_front().is_some());
    }
    let first = usize::from(has_labels);
    if side > 8 || extent::rest(rows, first, side) != side {
        return Ok(false);
    }
    let table = || rows.queue.range(..first + side);
    let counts_up = table().zip(0..).all(|(row, at)| row.start().number() == Some(at));
    let is_board = match constraints.kind {
        Kind::Permutation => {
            constraints.has_repeats
                || table().all(|row| OneLineBoard::of(row, constraints).is_some())
                || TileSet::of(&Vec::from_iter(table().flat_map(|row| row.words.clone())))
                    .is_complete()
        }
        _ => constraints.width == Some(fields) && is_indexed,
    };
    if is_board || is_indexed && !counts_up {
        Ok(false)
    } else if constraints.kind != Kind::Permutation && !table().any(Row::has_unknown) {
        Err(start
            .error(message!("input-labels-or-cells"))
            .with_hint(message!("input-brackets-hint")))
    } else if is_indexed {
        rows.drop_indexes(0, side).map(|()| true)
    } else {
        Ok(rows.queue.pop_front().is_some())
    }
}
