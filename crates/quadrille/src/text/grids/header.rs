//! Takes the lines above a board: titles, a size line, the board's number and a spreadsheet's
//! margin. A line that could be cells is taken only if it cannot be the top row.

use super::constraints::{Constraints, Size};
use super::extent;
use super::flat::OneLineBoard;
use super::label::Label;
use super::notation::{Kind, SHORTEST_BOARD_RUN};
use super::row::{Role, Row};
use super::rows::Rows;
use super::table;
use super::word::Word;
use crate::message;
use crate::text::error::InputError;
use crate::text::reader::Wait;

#[derive(Default)]
pub(super) struct Header {
    pub(super) size: Option<Size>,
    pub(super) label: Label,
}

impl Header {
    /// `last` is `None` before the first board, and afterwards holds the number of the last one.
    pub(super) fn read(
        rows: &mut Rows,
        constraints: Constraints,
        last: Option<Option<u64>>,
    ) -> Result<Self, InputError> {
        let mut header = Self::default();
        while rows.peek(0, Wait::Forever).is_some() {
            if is_margin(rows) {
                rows.queue.pop_front();
                continue;
            }
            let numbers = numbers(&rows.queue[0]);
            if table::take_labels(rows, constraints)? || !is_header(rows, constraints, &numbers) {
                break;
            }
            let row = rows.queue.pop_front().expect("it has been seen");
            let (text, is_title) = (row.text().trim(), row.role == Role::Title);
            // A typed line with no board after it is more likely a typo than a title.
            let is_meant = !constraints.is_typed || text.contains(':');
            let Some(next) = rows.peek(0, if is_meant { Wait::Forever } else { Wait::Never })
            else {
                let is_caption = is_title && is_meant && last.is_some() && !text.ends_with(':');
                if rows.error.is_some() || is_caption && Label::of(text).sides.is_none() {
                    break;
                }
                let error = row.start().unexpected(message!(rows.notation.in_words));
                return Err(error.with_hint(message!("input-title-hint")));
            };
            let label = match numbers[..] {
                // One number is the board's id if it continues the numbering, or is far too large
                // to be the side of a square with the next row.
                [id] if id <= 1 || last == Some(Some(id - 1)) || id > 2 * next.len() as u64 => {
                    Label { id: Some(id), ..Label::default() }
                }
                [first, ..] => {
                    let sides = (first as usize, numbers[numbers.len() - 1] as usize);
                    Label { sides: Some(sides), ..Label::default() }
                }
                [] => Label::of(text),
            };
            header.add(label, &row)?;
        }
        rows.queue.front().map_or(Ok(()), |row| header.add(row.label, row))?;
        Ok(header)
    }

    fn add(&mut self, label: Label, row: &Row) -> Result<(), InputError> {
        if let Some(sides) = label.sides {
            self.size.as_ref().map_or(Ok(()), |earlier| earlier.check(sides.1, sides.0))?;
            self.size = Some(Size { sides, line: row.start().clone() });
        }
        self.label = label.or(self.label);
        Ok(())
    }
}

/// The numbers of a line that may be a size, or the number of a board.
fn numbers(row: &Row) -> Vec<u64> {
    let numbers: Option<Vec<u64>> = match &row.words[..] {
        _ if row.is_run => {
            row.text().parse().ok().filter(|_| row.len() < SHORTEST_BOARD_RUN).map(|it| vec![it])
        }
        [side, by, again] if by.text() == "x" && side.text() == again.text() => {
            side.number().map(|side| vec![side; 2])
        }
        _ => row.filled().take(3).map(Word::number).collect(),
    };
    let is_size =
        |numbers: &Vec<u64>| numbers.len() == 1 || numbers.len() == 2 && !numbers.contains(&0);
    numbers.filter(|numbers| row.role == Role::Unmarked && is_size(numbers)).unwrap_or_default()
}

/// Whether the first row has only empty fields, and the rows below show that those are no gaps.
fn is_margin(rows: &mut Rows) -> bool {
    let (top, Kind::Rectangle { longest, .. }) = (&rows.queue[0], rows.notation.kind) else {
        return false;
    };
    let fields = top.len();
    if !top.is_empty() || top.role != Role::Unmarked {
        return false;
    }
    // The empty header of a Markdown table has a rule below it, and the other rows have none.
    let is_ruled = rows.peek(1, Wait::Forever).is_some_and(|next| next.spacing > 0);
    if is_ruled && rows.peek(2, Wait::Never).is_some_and(|next| next.spacing == 0) {
        return true;
    }
    let is_used =
        |&index: &usize| rows.peek(index, Wait::Forever).is_none_or(|row| !row.is_empty());
    let Some(first) = (1..longest).find(is_used) else { return false };
    let Some(next) = rows.queue.get(first) else { return first < fields.max(2) };
    if next.role == Role::Title || rows.queue[0].is_foreign_to(next) {
        return true;
    }
    rows.peek(first + 1, if next.has_zero() { Wait::Forever } else { Wait::Never });
    let height = extent::rest(rows, first, longest);
    let (board, width) =
        (rows.queue.range(first..first + height), rows.queue[first].filled().count());
    let is_full =
        |row: &Row| row.filled().count() == width && !row.has_gaps_between() && !row.is_framed();
    height.min(width) > 1 && board.clone().all(is_full) && board.clone().any(Row::has_zero)
}

/// Whether the first row, which has these `numbers`, stands above a board.
fn is_header(rows: &mut Rows, constraints: Constraints, numbers: &[u64]) -> bool {
    let (row, is_permutation) = (&rows.queue[0], constraints.kind == Kind::Permutation);
    if row.role != Role::Unmarked || constraints.width == Some(1) {
        return row.role == Role::Title;
    }
    if numbers.is_empty() {
        // Letters above numbers are a title, though they could be tiles.
        let is_word = is_permutation && row.len() > 1 && row.filled().all(Word::is_letter);
        let is_board = is_word
            && row.has_empty_fields()
            && (constraints.is_typed || OneLineBoard::of(row, constraints).is_some());
        let is_below = |next: &Row| next.has_numbers() || next.role != Role::Unmarked;
        return is_word
            && rows
                .peek(1, if is_board { Wait::Never } else { Wait::Forever })
                .is_some_and(is_below);
    }
    // A lone 0 is a whole board, so the next line is not waited for.
    rows.peek(1, if numbers == [0] { Wait::Never } else { Wait::Forever });
    let (row, Some(next)) = (&rows.queue[0], rows.queue.get(1)) else { return false };
    if next.role != Role::Unmarked {
        true
    } else if next.is_run && (row.is_run || next.len() < 3) {
        numbers == [next.len() as u64]
    } else if !is_permutation && row.filled().count() < row.len() {
        // In a spreadsheet of 2048, `2,,,` is a row.
        let fits = [next.len(), next.filled().count()]
            .iter()
            .any(|&side| numbers.contains(&(side as u64)));
        fits && !row.start().is_empty()
            && (row.has_unknown() || next.has_zero() || !row.is_compatible(next))
    } else if !row.is_compatible(next) {
        constraints.width != Some(row.len())
    } else if is_permutation {
        let sides = (numbers[0] as usize, numbers[numbers.len() - 1] as usize);
        let size = Size { sides, line: row.start().clone() };
        let height =
            [next.len(), next.filled().count()].into_iter().find_map(|width| size.height_at(width));
        next.len() > 1
            && height.is_some_and(|height| {
                extent::is_above_permutation(rows, constraints, &size, height)
            })
    } else {
        row.has_unknown() || constraints.kind == Kind::Maze && numbers.iter().any(|&side| side > 1)
    }
}
