//! Finds the last row of a 2048 position that has no closing mark.
//!
//! Any rows can make a position, so it runs to the next empty line. The exception is a *stack*:
//! several boards of the expected shape, with no empty lines between them.

use super::constraints::Constraints;
use super::flat::OneLineBoard;
use super::row::{Role, Row};
use super::rows::Rows;
use super::shape::Grid;
use crate::text::reader::Wait;

/// How a board ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// At an empty line, or at the end of the text.
    Plain,
    /// The next board of a stack comes right below.
    Stack,
    /// The next board comes below a spreadsheet's empty row.
    Sheet,
    /// More rows have come, and only a pause suggests that they are the next board's.
    Pause,
}

/// The height of the first board in the queue, and how it ends. `before` is how the last one did.
pub(super) fn extent(
    rows: &mut Rows,
    constraints: Constraints,
    [usual, longest]: [usize; 2],
    before: End,
) -> (usize, End) {
    let top = rows.queue[0].clone();
    let height_at = |width: usize| match constraints.size {
        Some(size) => size.height_at(width),
        None => Some(width).filter(|&width| width == constraints.width.unwrap_or(usual)),
    };
    let widths = [top.len(), top.filled().count()];
    let expected = widths.into_iter().find_map(|width| Some((width, height_at(width)?)));
    let is_stacked = before != End::Plain && expected.is_some();
    let most = expected.filter(|_| is_stacked).map_or(longest, |(_, height)| height.min(longest));
    let is_impossible = widths[1] > longest || constraints.width.is_some() && expected.is_none();
    let height = block(rows, constraints, expected.map(|(_, height)| height), most, is_impossible);

    let square = expected.map_or(top.len(), |(_, height)| height);
    if height < square {
        let is_split = is_split(
            rows,
            &top,
            height,
            square.min(longest) - height.min(longest),
            expected.is_some(),
        );
        return (if is_split { square } else { height }, End::Plain);
    }
    let end = match expected {
        Some(_) if height == square => End::Plain,
        Some(_) if height > most && is_sheet(rows, square, before) => End::Sheet,
        Some(_) if height > most || height.is_multiple_of(square) => End::Stack,
        Some(_) if rows.pauses_after(height) => End::Pause,
        _ => End::Plain,
    };
    let notation = rows.notation;
    let is_valid = |grid: Grid| Some((grid.width, square)) == expected;
    match end != End::Plain
        && Grid::of(&rows.queue.make_contiguous()[..square], constraints, &notation)
            .is_ok_and(is_valid)
    {
        true => {
            if end == End::Sheet {
                rows.queue.remove(square);
            }
            (square, end)
        }
        false => (height, End::Plain),
    }
}

/// The number of rows up to an empty line, and at most one more than `most`. No row is awaited
/// after a board of the `expected` height, since the sender may be waiting for its answer.
fn block(
    rows: &mut Rows,
    constraints: Constraints,
    expected: Option<usize>,
    most: usize,
    mut is_wrong: bool,
) -> usize {
    let top = rows.queue[0].clone();
    for height in 1..=most {
        is_wrong |=
            rows.queue[height - 1].has_unknown() || !top.is_compatible(&rows.queue[height - 1]);
        let wait = match expected.filter(|&expected| height >= expected) {
            _ if is_wrong => Wait::Never,
            Some(expected) if height.is_multiple_of(expected) => Wait::Never,
            // The text may end here, or its sender may wait in the middle of the next board.
            Some(_) => Wait::Briefly,
            None => Wait::Forever,
        };
        let spacing = rows.spacing_before(height, 0);
        let goes_on = rows.peek_within(height, spacing, wait).is_some_and(|next| {
            // A ragged row is taken along, to be reported.
            let is_ragged =
                || expected != Some(height) && OneLineBoard::of(next, constraints).is_none();
            next.role == Role::Unmarked
                && !(height > 1 && next.is_apart(spacing))
                && (top.is_compatible(next) || is_ragged())
        });
        if !goes_on {
            return height;
        }
    }
    most + 1
}

/// Whether a stray line has split a square after `height` rows, so that just the `missing` ones
/// follow. Equal halves with an empty line between them are two boards.
fn is_split(rows: &mut Rows, top: &Row, height: usize, missing: usize, is_expected: bool) -> bool {
    let spacing = rows.spacing_before(height, 0);
    let Some(next) = rows
        .queue
        .get(height)
        .filter(|next| top.is_compatible(next) && next.role == Role::Unmarked)
    else {
        return false;
    };
    let is_comment = next.spacing <= spacing;
    let goes_on = |after: &usize| {
        let wait = if is_comment && *after < missing { Wait::Forever } else { Wait::Never };
        rows.peek(height + after, wait)
            .is_some_and(|row| top.is_compatible(row) && !row.is_apart(spacing))
    };
    let rest = 1 + (1..=missing).take_while(goes_on).count();
    rest == missing && (rest == 1 || is_expected && (is_comment || rest != height))
}

/// Whether the row after the first `height` is an empty spreadsheet row that separates two boards,
/// and not a row of gaps. It is if the next board is followed by one too.
fn is_sheet(rows: &mut Rows, height: usize, before: End) -> bool {
    let is_parting = |row: &Row| row.is_empty() || row.role != Role::Unmarked || row.spacing > 0;
    rows.queue[height].is_empty()
        && match before {
            End::Plain => rows.peek(2 * height + 1, Wait::Never).is_none_or(is_parting),
            _ => before == End::Sheet,
        }
}
