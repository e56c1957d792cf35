//! Finds the last row of a board that has no closing mark.
//!
//! A board runs to the next empty line or title, and takes any wrong row along to be reported. It
//! ends sooner only in a stack. No row is awaited after a whole board of the expected shape, since
//! the sender may be waiting for its answer.

use super::constraints::{Constraints, Size};
use super::flat::OneLineBoard;
use super::notation::MOST_CELLS;
use super::row::{Role, Row};
use super::rows::Rows;
use super::tile_set::TileSet;
use super::word::Word;
use crate::text::reader::Wait;

/// A longer line of a sliding board is more likely a board than a row.
pub(super) const LONGEST_USUAL_ROW: usize = 7;

/// Whether the row after `height` rows from `first` goes on with their board. If they are `whole`,
/// a row of another length starts the next board.
fn goes_on(
    rows: &mut Rows,
    [first, height]: [usize; 2],
    is_whole: bool,
    wait: Wait,
    constraints: Constraints,
) -> bool {
    let (index, spacing) = (first + height, rows.spacing_before(first + height, first));
    rows.peek_within(index, spacing, wait);
    rows.queue.get(index).is_some_and(|next| {
        let is_board = || next.len() >= 4 && OneLineBoard::of(next, constraints).is_some();
        next.role == Role::Unmarked
            && !(height > 1 && next.is_apart(spacing))
            && (rows.queue[index - 1].is_compatible(next) || !is_whole && !is_board())
    })
}

/// The height of the sliding board that starts at index `first`, and whether it has all its tiles.
/// Each row is awaited for at most `wait`.
pub(super) fn of_permutation(
    rows: &mut Rows,
    first: usize,
    constraints: Constraints,
    wait: Wait,
) -> (usize, bool) {
    let (mut tiles, mut width, mut is_ragged, mut is_wrong) = (TileSet::default(), 0, false, false);
    for height in 1.. {
        let index = first + height;
        let (row, above) = (&rows.queue[index - 1], &rows.queue[first + height.saturating_sub(2)]);
        tiles.add(&row.words);
        tiles.has_gap |= row.filled().count() != above.filled().count();
        width = width.max(row.filled().count());
        let stated = constraints.size.and_then(|size| size.height_at(width)).or(constraints.height);
        let is_expected = stated.or(constraints.width.is_none().then_some(width)) == Some(height);
        let is_complete = tiles.is_complete() && (height > 1 || constraints.width.is_some());
        let has_typo = tiles.has_typo && !constraints.has_repeats;
        let is_long_line = height == 1 && width > LONGEST_USUAL_ROW && constraints.width.is_none();
        is_ragged |= !above.is_compatible(row);
        is_wrong |= row.has_unknown()
            || is_ragged
            || constraints
                .width
                .is_some_and(|given| ![width, width + 1, row.len()].contains(&given))
            || has_typo && (height >= width || is_long_line || constraints.is_typed)
            || is_long_line && constraints.is_typed;
        // Such a line is meant as a whole board, so the lines below it are not its rows.
        let is_miscounted =
            height == 1 && is_long_line && (width + 1).isqrt().pow(2).abs_diff(width) <= 1;
        if constraints.height == Some(height) || tiles.cells > MOST_CELLS {
            return (height, is_complete);
        }
        let is_whole = is_complete && is_expected && !constraints.has_repeats;
        let wait = if is_wrong || is_whole { Wait::Never } else { wait };
        let may_end = is_complete || height >= width || height == 1 && width > 3;
        let is_stacked = |next: &Row| {
            !constraints.has_repeats
                && may_end
                && !is_ragged
                && tiles.has_most_of(next)
                && rows_are_alike(width, next)
        };
        if goes_on(rows, [first, height], is_whole || is_miscounted, wait, constraints) {
            if !is_stacked(&rows.queue[index]) {
                continue;
            }
        } else if !has_typo && !is_whole && !constraints.has_repeats {
            // An empty line is a stray one if the tiles below it are those that the board lacks.
            let is_new = |next: &Row| {
                next.role == Role::Unmarked
                    && rows_are_alike(width, next)
                    && tiles.shared(next) == 0
            };
            let is_new =
                rows.peek(index, if is_complete { Wait::Never } else { wait }).is_some_and(is_new);
            if is_new
                && (!is_complete
                    || height < width && rest(rows, index, width - height) == width - height)
            {
                continue;
            }
        }
        return (height, is_complete);
    }
    unreachable!("the loop ends with the rows")
}

/// Whether the `height` rows below the first make a sliding board, which leaves the first over.
pub(super) fn is_above_permutation(
    rows: &mut Rows,
    constraints: Constraints,
    size: &Size,
    height: usize,
) -> bool {
    if constraints.has_repeats {
        return false;
    }
    let (_, is_top_row) = of_permutation(rows, 0, constraints, Wait::Forever);
    let wait = if is_top_row { Wait::Never } else { Wait::Forever };
    let below = of_permutation(rows, 1, Constraints { size: Some(size), ..constraints }, wait);
    let goes_on = |next: &Row| {
        next.role == Role::Unmarked && !next.is_apart(rows.spacing_before(height + 1, 1))
    };
    below == (height, true) && !(is_top_row && rows.queue.get(height + 1).is_some_and(goes_on))
}

/// Whether `row` has `width` cells, of which one may be a gap that is not written.
fn rows_are_alike(width: usize, row: &Row) -> bool {
    row.filled().count().abs_diff(width) <= usize::from(!row.has_zero())
}

/// How many rows follow each other from index `first` without waiting, or one more than `most`.
pub(super) fn rest(rows: &mut Rows, first: usize, most: usize) -> usize {
    let spacing = rows.spacing_before(first, 0);
    let follows = |&count: &usize| {
        rows.peek(first + count, Wait::Never);
        let (top, next) = (&rows.queue[first], rows.queue.get(first + count));
        next.is_some_and(|next| top.is_compatible(next) && !next.is_apart(spacing))
    };
    1 + (1..=most).take_while(follows).count()
}

/// How a 2048 position ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// At an empty line, or at the end of the text.
    Plain,
    /// The next board of a stack comes right below, and has as many rows.
    Stack(usize),
    /// The same, after a spreadsheet's empty row.
    Sheet(usize),
    /// More rows have come, and only a pause suggests that they are the next board's.
    Pause(usize),
}

impl End {
    /// The height that the next board must have.
    pub(super) fn next_height(self) -> Option<usize> {
        let (Self::Stack(height) | Self::Sheet(height) | Self::Pause(height)) = self else {
            return None;
        };
        Some(height)
    }
}

/// The height of the first 2048 position in the queue, and how it ends. `before` is how the last
/// one did.
pub(super) fn of_rectangle(
    rows: &mut Rows,
    constraints: Constraints,
    [usual, longest]: [usize; 2],
    before: End,
) -> (usize, End) {
    let widths = [rows.queue[0].len(), rows.queue[0].filled().count()];
    let expected = before.next_height().or_else(|| {
        widths.into_iter().find_map(|width| match constraints.size {
            Some(size) => size.height_at(width),
            None => Some(width).filter(|&width| width == constraints.width.unwrap_or(usual)),
        })
    });
    let most = before.next_height().unwrap_or(longest);
    let mut is_wrong = widths[1] > longest || constraints.width.is_some() && expected.is_none();
    let mut height = 1;
    while height <= most {
        let row = &rows.queue[height - 1];
        is_wrong |= row.has_unknown() || !rows.queue[0].is_compatible(row);
        let wait = match expected.filter(|&expected| height >= expected) {
            _ if is_wrong => Wait::Never,
            Some(expected) if height.is_multiple_of(expected) => Wait::Never,
            // The text may end here, or its sender may wait in the middle of the next board.
            Some(_) => Wait::Briefly,
            None => Wait::Forever,
        };
        if !goes_on(rows, [0, height], expected == Some(height), wait, constraints) {
            break;
        }
        height += 1;
    }
    // The empty fields of the first row were taken for padding, which later rows may disprove.
    let is_by_filled =
        before == End::Plain && constraints.size.is_none() && expected != Some(widths[0]);
    let expected = expected.filter(|&side| !(is_by_filled && columns_in_use(rows, height) > side));
    let square = expected.unwrap_or(widths[0]);
    if height < square && square <= longest {
        let is_split = is_split(rows, height, square - height, expected.is_some());
        return (if is_split { square } else { height }, End::Plain);
    }
    match expected {
        Some(_) if height <= square => (height, End::Plain),
        Some(_) if height > most && is_sheet(rows, square, before) => {
            rows.queue.remove(square);
            (square, End::Sheet(square))
        }
        Some(_) if height > most || height.is_multiple_of(square) => (square, End::Stack(square)),
        Some(_) if rows.pauses_after(height) => (square, End::Pause(square)),
        _ => (height, End::Plain),
    }
}

/// The columns from the leftmost tile of the first `height` rows to the rightmost. It is 0 if they
/// write their gaps as zeros, since empty fields then hold no place.
fn columns_in_use(rows: &Rows, height: usize) -> usize {
    let rows = || rows.queue.iter().take(height);
    let is_filled = |word: &Word| !word.is_empty();
    let first = rows().filter_map(|row| row.words.iter().position(is_filled)).min();
    let last = rows().filter_map(|row| row.words.iter().rposition(is_filled)).max();
    first
        .zip(last)
        .filter(|_| !rows().any(Row::has_zero))
        .map_or(0, |(first, last)| last - first + 1)
}

/// Whether a stray line has split a square after `height` rows, so that just the `missing` ones
/// follow. Equal halves with an empty line between them are two boards.
fn is_split(rows: &mut Rows, height: usize, missing: usize, is_expected: bool) -> bool {
    let is_row = |next: &&Row| next.role == Role::Unmarked && rows.queue[0].is_compatible(next);
    let Some(next) = rows.queue.get(height).filter(is_row) else { return false };
    let is_comment = next.spacing <= rows.spacing_before(height, 0);
    if is_comment {
        rows.peek_within(height + missing - 1, 0, Wait::Forever);
    }
    rest(rows, height, missing) == missing
        && (missing == 1 || is_expected && (is_comment || missing != height))
}

/// Whether the row after the first `height` is an empty spreadsheet row that separates two boards,
/// and not a row of gaps. It is if the next board is followed by one too.
fn is_sheet(rows: &mut Rows, height: usize, before: End) -> bool {
    let is_parting = |row: &Row| row.is_empty() || row.role != Role::Unmarked || row.spacing > 0;
    rows.queue[height].is_empty()
        && match before {
            End::Plain => rows.peek(2 * height + 1, Wait::Never).is_none_or(is_parting),
            _ => before == End::Sheet(height),
        }
}
