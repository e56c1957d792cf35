//! Where a sliding board ends if its tiles may repeat: at its goal's height, or else at an empty line.

use super::constraints::{Constraints, Repeats};
use super::flat::OneLineBoard;
use super::notation::MOST_CELLS;
use super::row::Role;
use super::rows::Rows;
use crate::text::reader::Wait;

/// Whether the first row, which can be a whole board, is not the top of a larger one.
pub(super) fn is_board_by_itself(rows: &mut Rows, constraints: Constraints) -> bool {
    match rows.queue[0].role {
        Role::Unmarked if constraints.width.is_none() => {
            rows.peek(1, Wait::Forever);
            rows.queue.get(1).is_none_or(|next| !rows.queue[0].is_compatible(next))
        }
        role => role != Role::Marked,
    }
}

/// The number of rows of the first board. A ragged row is taken along, to be reported.
pub(super) fn height(
    rows: &mut Rows,
    constraints: Constraints,
    Repeats { height: most }: Repeats,
) -> usize {
    let (mut height, mut cells) = (1, rows.queue[0].len());
    // A line that is longer than any row is meant as a whole board.
    let is_line = constraints.width.is_some_and(|width| rows.queue[0].filled().count() > width + 1);
    while !is_line && most != Some(height) && cells <= MOST_CELLS {
        let spacing = rows.spacing_before(height, 0);
        match rows.peek_within(height, spacing, Wait::Forever) {
            Some(next) if next.role != Role::Unmarked || height > 1 && next.is_apart(spacing) => {
                break;
            }
            Some(next) if most.is_some() && OneLineBoard::of(next, constraints).is_some() => break,
            Some(next) => (height, cells) = (height + 1, cells + next.len()),
            None => break,
        }
    }
    height
}
