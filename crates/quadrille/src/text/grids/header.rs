//! Recognises the lines above a board: a title, a size line, or the board's number.

use super::constraints::{Constraints, Size};
use super::flat::OneLineBoard;
use super::notation::{Kind, SHORTEST_BOARD_RUN};
use super::permutation::{self, LONGEST_USUAL_ROW};
use super::row::{Role, Row};
use super::rows::Rows;
use super::tile_set::TileSet;
use super::word::Word;
use crate::message;
use crate::text::error::InputError;
use crate::text::reader::Wait;

#[derive(Default)]
pub(super) struct Header {
    pub(super) size: Option<Size>,
    pub(super) id: Option<u64>,
}

impl Header {
    /// Takes the lines above the next board from `rows`. `last_id` is the number of the board
    /// before.
    pub(super) fn read(
        rows: &mut Rows,
        constraints: Constraints,
        last_id: Option<u64>,
    ) -> Result<Self, InputError> {
        let mut header = Self::default();
        while rows.peek(0, Wait::Forever).is_some() {
            let is_padding = is_padding(rows);
            if !is_padding && !is_header(rows, constraints) {
                break;
            }
            let row = rows.queue.pop_front().expect("it has been seen");
            if is_padding {
                continue;
            }
            // A typed line with no board after it is more likely a typo than a title, unless it
            // ends in a colon.
            let is_meant = !constraints.is_typed || row.start().line().trim_end().ends_with(':');
            let wait = if is_meant { Wait::Forever } else { Wait::Never };
            match rows.peek(0, wait).map(Row::len) {
                Some(next_length) => header.add(&row, next_length, last_id),
                None if rows.error.is_some() => {}
                None => {
                    let error = row.start().unexpected(message!(rows.notation.in_words));
                    return Err(error.with_hint(message!("input-title-hint")));
                }
            }
        }
        if let Some(row) = rows.queue.front() {
            header.id = row.label.id.or(header.id);
            header.size = row.label.sides.map(|sides| Size::new(sides, row)).or(header.size);
        }
        Ok(header)
    }

    fn add(&mut self, row: &Row, next_length: usize, last_id: Option<u64>) {
        let size = |first, second| Some(Size::new((first, second), row));
        let text = text_of(row);
        match numbers(row)[..] {
            [first, second] => self.size = size(first, second),
            // A single number is the side of a square. It is the board's id if it continues the
            // numbering, or is far too large for the next row.
            [number] => {
                let counts = number <= 1 || last_id.is_some_and(|last| last == number - 1);
                if counts || number > 2 * next_length as u64 {
                    self.id = Some(number);
                } else {
                    self.size = size(number, number);
                }
            }
            _ => {
                let words = || text.split(|sign: char| !sign.is_alphanumeric());
                let sides = words().filter_map(|word| word.split_once(['x', 'X']));
                let parse =
                    |(first, second): (&str, &str)| size(first.parse().ok()?, second.parse().ok()?);
                self.size = sides.filter_map(parse).next().or(self.size.take());
                self.id = text.trim_end_matches([':', ')', '.']).parse().ok().or(self.id);
            }
        }
    }
}

fn text_of(row: &Row) -> &str {
    let (first, last) = (row.start(), &row.words[row.len() - 1]);
    let bytes = first.bytes().start..last.bytes().end;
    first.line().get(bytes).unwrap_or_default().trim()
}

/// The numbers of a line that may be a size, or the number of a board.
fn numbers(row: &Row) -> Vec<u64> {
    let numbers: Option<Vec<u64>> = match row.is_run {
        true => text_of(row)
            .parse()
            .ok()
            .filter(|_| row.len() < SHORTEST_BOARD_RUN)
            .map(|number| vec![number]),
        false => match &row.words[..] {
            [side, by, again] if by.text() == "x" && side.text() == again.text() => {
                side.number().map(|side| vec![side; 2])
            }
            _ => row.filled().take(3).map(Word::number).collect(),
        },
    };
    let is_size =
        |numbers: &Vec<u64>| numbers.len() == 1 || numbers.len() == 2 && !numbers.contains(&0);
    numbers.filter(|numbers| row.role == Role::Unmarked && is_size(numbers)).unwrap_or_default()
}

/// Whether the first row has only empty fields, and is not the top of a board.
fn is_padding(rows: &mut Rows) -> bool {
    let Kind::Rectangle { longest, .. } = rows.notation.kind else { return false };
    let fields = rows.queue[0].len();
    if !rows.queue[0].is_empty() || rows.queue[0].role != Role::Unmarked {
        return false;
    }
    // The empty header of a Markdown table has a rule below it, and the other rows have none.
    if rows.peek(1, Wait::Forever).is_some_and(|next| next.spacing > 0)
        && rows.peek(2, Wait::Never).is_some_and(|next| next.spacing == 0)
    {
        return true;
    }
    for index in 1..longest {
        match rows.peek(index, Wait::Forever) {
            Some(next) if next.len() != fields || next.writes_zeros() => return true,
            Some(next) if !next.is_empty() => return false,
            Some(_) => {}
            None => return index < fields.max(2),
        }
    }
    false
}

/// Whether the first row is a header. A row that could also be cells is a header if it does not fit
/// the row below it.
fn is_header(rows: &mut Rows, constraints: Constraints) -> bool {
    let row = &rows.queue[0];
    if row.role != Role::Unmarked {
        return row.role == Role::Title;
    }
    let (numbers, is_permutation) = (numbers(row), constraints.kind == Kind::Permutation);
    // In a spreadsheet of 2048, `2,,,` is a row.
    let may_be_size = is_permutation
        || row.has_unknown()
        || !row.has_empty_fields()
        || numbers.first().is_some_and(|&side| side == row.len() as u64);
    let is_numbers = !numbers.is_empty() && may_be_size;
    let is_word =
        is_permutation && row.len() > 1 && (row.is_run || row.filled().all(Word::is_letter));
    let tiles =
        TileSet::of(if is_permutation && (is_numbers || is_word) { &row.words } else { &[] });
    if !is_numbers && !is_word
        || !is_numbers
            && (tiles.is_complete() || constraints.repeats.is_some() && tiles.has_gap)
            && (constraints.width.is_some() || OneLineBoard::of(row, constraints).is_some())
        || constraints.width == Some(1)
    {
        return false;
    }
    // If this line is already a board or an error by itself, the next line is not waited for.
    let is_settled = numbers == [0]
        || tiles.has_typo && !is_numbers && constraints.repeats.is_none()
        || constraints.is_typed && row.len() > LONGEST_USUAL_ROW;
    rows.peek(1, if is_settled { Wait::Never } else { Wait::Forever });
    let (row, Some(next)) = (&rows.queue[0], rows.queue.get(1)) else { return false };
    // A row with empty fields may have just as many tiles as a size line has numbers.
    let is_size_of_sheet = next.len() > row.len()
        && !next.has_zero()
        && next.filled().count() < next.len()
        && numbers.contains(&(next.len() as u64));
    if next.role != Role::Unmarked
        || is_size_of_sheet
        || !is_permutation && row.has_empty_fields() && next.writes_zeros()
    {
        true
    } else if row.is_compatible(next) {
        is_numbers
            && (row.has_unknown()
                || is_permutation && !row.is_run && is_size_like_a_row(rows, constraints, &numbers))
    } else if row.is_run && next.is_run {
        numbers == [next.len() as u64]
    } else {
        is_numbers
            && constraints.width != Some(row.len())
            && (is_permutation || !row.has_empty_fields() || row.has_unknown())
            || is_word && next.has_numbers()
    }
}

/// Whether the first row, such as `2 2`, is the size of a permutation whose rows are as long.
fn is_size_like_a_row(rows: &mut Rows, constraints: Constraints, numbers: &[u64]) -> bool {
    if constraints.repeats.is_some() {
        return false;
    }
    let size = Size::new((numbers[0], numbers[numbers.len() - 1]), &rows.queue[0]);
    let Some(height) = size.height_at(rows.queue[0].len()) else { return false };
    let with = permutation::extent(rows, 0, constraints, Wait::Forever);
    let wait = if with.is_complete { Wait::Never } else { Wait::Forever };
    let without =
        permutation::extent(rows, 1, Constraints { size: Some(&size), ..constraints }, wait);
    let leaves_rows = |next: &Row| !next.is_apart(rows.spacing_before(height + 1, 1));
    // If both readings make a board, the size must leave no rows over.
    without.is_complete
        && without.height == height
        && !(with.is_complete && rows.queue.get(height + 1).is_some_and(leaves_rows))
}
