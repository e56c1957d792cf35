//! Reads a text that is one large grid, such as a maze. It keeps only one byte for each cell.

use super::constraints::Constraints;
use super::header::Header;
use super::notation::Notation;
use super::row::{Role, check_cells};
use super::rows::Rows;
use super::shape::drop_padding;
use super::word::Word;
use crate::message;
use crate::message::Message;
use crate::text::error::InputError;
use crate::text::reader::{Reader, Wait};

/// Stands for a field with nothing in it, such as a blank cell of a spreadsheet.
const EMPTY: u8 = u8::MAX;

/// The rows of the rest of the text, all of one length, with 0 for an empty field.
///
/// `check_size` is called with the width and height so far, and may refuse them. `cell` gives the
/// byte for a word in this row and column.
pub(crate) fn read_single(
    reader: Reader,
    notation: Notation,
    check_size: impl Fn(usize, usize) -> Result<(), Message>,
    mut cell: impl FnMut(&Word, usize, usize) -> Result<u8, InputError>,
) -> Result<Vec<Vec<u8>>, InputError> {
    let mut rows = Rows::new(reader, notation);
    let header = Header::read(&mut rows, Constraints::new(notation.kind, None), None)?;
    let (mut cells, mut uneven) = (Vec::<Vec<u8>>::new(), None);
    let (mut spacing, mut is_closed) = (u32::MAX, false);
    while rows.peek(0, Wait::Forever).is_some() {
        // A row stays in the queue until the next has come, to learn whether it is the last.
        rows.peek(1, Wait::Forever);
        let row = rows.queue.pop_front().expect("it has been seen");
        if row.role == Role::Title {
            is_closed = true;
            continue;
        }
        // A row after the end of the grid, or after a wider spacing than the rows have had so far,
        // starts a second grid.
        if is_closed || row.spacing > spacing {
            return Err(row.start().error(message!("input-second-maze")));
        }
        check_cells(row.words.iter(), &notation)?;
        check_size(row.filled().count().max(1), cells.len() + 1)
            .map_err(|cause| row.start().error(cause))?;
        let mut bytes = Vec::with_capacity(row.len());
        for (column, word) in row.words.iter().enumerate() {
            bytes.push(if word.is_empty() { EMPTY } else { cell(word, cells.len(), column)? });
        }
        if let Some(width) = cells.first().map(Vec::len) {
            let cause = || message!("input-row-width", width, found = row.len());
            uneven = uneven.or_else(|| (row.len() != width).then(|| row.start().error(cause())));
            spacing = row.spacing;
        }
        is_closed = row.role == Role::LastMarked;
        cells.push(bytes);
    }
    let doubt = rows.doubt.take().filter(|_| header.size.is_none());
    if let Some(fault) = rows.take_error().or(doubt) {
        return Err(fault);
    }
    // In a grid that writes its zeros out, empty fields can only be a margin. In any other grid
    // they stand for the zeros.
    let has_zero = cells.iter().any(|row| row.contains(&0));
    cells.retain(|row| !has_zero || row.iter().any(|&cell| cell != EMPTY));
    drop_padding(&mut cells, |&cell| cell == EMPTY, |_, empty| has_zero && empty == 0);
    let Some(width) = cells.first().map(Vec::len) else {
        return Err(rows.reader.ended(message!("input-ended", what = message!("input-maze"))));
    };
    if let Some(error) = uneven.filter(|_| cells.iter().any(|row| row.len() != width)) {
        return Err(error);
    }
    // A single row with as many cells as the labels promise is the whole grid, flattened.
    let stated =
        header.size.as_ref().filter(|size| size.sides.0.checked_mul(size.sides.1) == Some(width));
    let stated = stated.map(|size| size.sides.1).or(header.label.width);
    if let Some(columns) =
        stated.filter(|&columns| cells.len() == 1 && width.is_multiple_of(columns))
    {
        cells = cells[0].chunks(columns).map(Vec::from).collect();
    }
    let width = cells[0].len();
    header.size.map_or(Ok(()), |size| size.check(width, cells.len()))?;
    check_size(width, cells.len()).map_err(|cause| rows.reader.ended(cause))?;
    cells.iter_mut().flatten().filter(|cell| **cell == EMPTY).for_each(|cell| *cell = 0);
    Ok(cells)
}
