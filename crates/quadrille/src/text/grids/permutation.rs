//! Finds the last row of a sliding board that has no closing mark.
//!
//! Each tile occurs once in a board. So a board can end when no tile is missing, and a row whose
//! tiles have been seen already starts the next board.

use super::constraints::Constraints;
use super::flat::{OneLineBoard, missed_square};
use super::notation::MOST_CELLS;
use super::row::{Role, Row};
use super::rows::Rows;
use super::tile_set::TileSet;
use crate::text::reader::Wait;

/// A longer line is more likely a board than a row.
pub(super) const LONGEST_USUAL_ROW: usize = 7;

/// Whether the first row, which is a whole board, is not also the top of a larger one.
/// `last_width` is that of the board before, if it had a line for each row.
pub(super) fn is_board_by_itself(
    rows: &mut Rows,
    constraints: Constraints,
    last_width: Option<usize>,
) -> bool {
    let row = &rows.queue[0];
    if row.role == Role::LastMarked || constraints.width.is_some() && row.role == Role::Unmarked {
        return true;
    }
    let is_likely_row =
        (2..=LONGEST_USUAL_ROW).contains(&row.len()) || last_width == Some(row.len());
    rows.peek(1, if is_likely_row { Wait::Forever } else { Wait::Never });
    let (row, Some(next)) = (&rows.queue[0], rows.queue.get(1)) else { return true };
    let tiles = TileSet::of(&row.words);
    !row.is_compatible(next) || tiles.has_most_of(next) || row.len() <= 4 && tiles.shared(next) > 0
}

pub(super) struct Extent {
    pub(super) height: usize,
    pub(super) is_complete: bool,
}

/// Counts the rows of the board that starts at index `first` in the queue.
///
/// Each row is awaited for at most `wait`. Once the rows make a complete board of the expected
/// shape, no more are awaited, since the sender may be waiting for its answer.
pub(super) fn extent(
    rows: &mut Rows,
    first: usize,
    constraints: Constraints,
    wait: Wait,
) -> Extent {
    let mut board = Board::default();
    loop {
        let (index, height) = (first + board.height, board.height + 1);
        board.add(&rows.queue[index], &rows.queue[first.max(index.saturating_sub(1))], constraints);
        let spacing = rows.spacing_before(index + 1, first);
        let is_ready = board.is_wrong || board.is_complete && board.is_expected;
        let wait = if is_ready { Wait::Never } else { wait };
        rows.peek_within(index + 1, if board.is_complete { spacing } else { u32::MAX }, wait);
        let goes_on = rows.queue.get(index + 1).is_some_and(|next| {
            let is_apart = height > 1 && next.is_apart(spacing);
            next.role == Role::Unmarked
                && board.takes(next, rows.queue[index].is_compatible(next), is_apart, constraints)
        });
        if !goes_on || board.tiles.cells() > MOST_CELLS {
            let height = board.likely_end.filter(|_| !board.is_complete).unwrap_or(height);
            return Extent { height, is_complete: board.is_complete || board.likely_end.is_some() };
        }
    }
}

/// The rows so far.
#[derive(Default)]
struct Board {
    tiles: TileSet,
    width: usize,
    height: usize,
    is_complete: bool,
    /// The rows make a square, or are as many as the size line says.
    is_expected: bool,
    /// The rows have an error that no further row can correct.
    is_wrong: bool,
    /// The height at which the rows were last a complete board. It is used if the later rows turn
    /// out not to complete a larger one.
    likely_end: Option<usize>,
}

impl Board {
    fn add(&mut self, row: &Row, above: &Row, constraints: Constraints) {
        let filled = row.filled().count();
        let (width, height) = (self.width.max(filled), self.height + 1);
        self.tiles.add(&row.words);
        self.tiles.has_gap |= filled != above.filled().count();
        self.is_complete = self.tiles.is_complete() && (height > 1 || constraints.width.is_some());
        let stated = constraints.size.and_then(|size| size.height_at(width));
        self.is_expected = stated.or(constraints.width.is_none().then_some(width)) == Some(height);
        let is_long_line = height == 1 && width > LONGEST_USUAL_ROW && constraints.width.is_none();
        self.is_wrong |= row.has_unknown()
            || !above.is_compatible(row)
            || constraints
                .width
                .is_some_and(|given| ![width, width + 1, row.len()].contains(&given))
            || self.tiles.has_typo && (height >= width || is_long_line || constraints.is_typed)
            || is_long_line && constraints.is_typed;
        (self.width, self.height) = (width, height);
    }

    /// Whether `next` belongs to this board. A ragged row does, so that it is reported.
    fn takes(
        &mut self,
        next: &Row,
        is_compatible: bool,
        is_apart: bool,
        constraints: Constraints,
    ) -> bool {
        let Self { width, height, is_complete, is_expected, .. } = *self;
        if is_complete && (is_apart || is_expected || constraints.width.is_some()) {
            self.likely_end = (is_apart || is_expected).then_some(height).or(self.likely_end);
            let has_ended = is_apart && (is_expected || constraints.width.is_some());
            !has_ended && is_compatible && self.tiles.shared(next) == 0
        } else if is_compatible {
            let may_end = is_complete || is_apart || height >= width || height == 1 && width > 3;
            let has_overshot = self.tiles.has_typo && self.likely_end.is_some();
            !(may_end && self.tiles.has_most_of(next) || has_overshot)
        } else {
            let is_miscounted = height == 1 && missed_square(width).is_some();
            !is_miscounted && OneLineBoard::of(next, constraints).is_none()
        }
    }
}
