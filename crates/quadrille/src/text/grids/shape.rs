//! Builds a grid from the rows of one board, or reports why they do not make one.

use std::borrow::Cow;

use super::constraints::Constraints;
use super::flat::missed_square;
use super::notation::{Kind, MOST_CELLS, Notation};
use super::padding::drop_padding;
use super::row::{Row, check_cells};
use super::tokens::too_many_cells;
use super::word::{Value, Word};
use crate::message;
use crate::message::Message;
use crate::text::error::InputError;

/// A board's cells in reading order, with 0 for a gap.
pub(crate) struct Grid {
    pub(crate) width: usize,
    pub(crate) cells: Vec<u64>,
    /// Where the first cells are written, for pointing at a wrong one.
    pub(crate) words: Words,
}

const MOST_WORDS_KEPT: usize = 1024;

pub(crate) struct Words(Vec<Word>);

impl Words {
    /// The error at the cell with this index, if it is known where that stands.
    pub(crate) fn fault(&self, index: usize, cause: &Message) -> Option<InputError> {
        self.0.get(index).map(|word| word.error(cause.clone()))
    }
}

impl Grid {
    pub(super) fn new<'a>(width: usize, words: impl IntoIterator<Item = &'a Word>) -> Self {
        let cell = |word: &Word| if let Value::Cell(cell) = word.value { cell } else { 0 };
        let mut words = words.into_iter();
        let first = Vec::from_iter(words.by_ref().take(MOST_WORDS_KEPT).cloned());
        let cells = first.iter().map(cell).chain(words.map(cell)).collect();
        Self { width, cells, words: Words(first) }
    }

    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The board of `rows`, of which there is at least one.
    pub(super) fn of(
        rows: &[Row],
        constraints: Constraints,
        notation: &Notation,
    ) -> Result<Self, InputError> {
        let start = rows[0].start();
        if rows.iter().map(|row| row.filled().count()).sum::<usize>() > MOST_CELLS {
            return Err(too_many_cells(start));
        }
        rows.iter().try_for_each(|row| check_cells(&row.words, notation))?;
        if let [row] = rows {
            return Self::of_line(row, constraints);
        }
        let rows = &with_space_as_field(rows, constraints);
        let fields = without_padding(rows, constraints);
        let width = fields[0].len();
        if let Some((row, fields)) =
            rows.iter().zip(&fields).find(|(_, fields)| fields.len() != width)
        {
            let error = row.start().error(message!("input-row-width", width, found = fields.len()));
            let lacks_gap = fields.len() < width && !rows.iter().any(Row::has_zero);
            return Err(if lacks_gap {
                error.with_hint(message!("input-gap-hint"))
            } else {
                error
            });
        }
        let grid = match rows.iter().any(|row| row.is_column) {
            false => Self::new(width, fields.iter().flatten().copied()),
            true => Self::new(
                rows.len(),
                (0..width).flat_map(|at| fields.iter().map(move |row| row[at])),
            ),
        };
        grid.check(constraints).map_err(|cause| start.error(cause))?;
        Ok(grid)
    }

    /// A board from a single line that was not recognised as one. If its shape is right it is
    /// returned, so that the puzzle can name the wrong tile.
    fn of_line(row: &Row, constraints: Constraints) -> Result<Self, InputError> {
        let mut interpretations = row.interpretations();
        let words = interpretations.swap_remove(
            interpretations
                .iter()
                .position(|words| constraints.width == Some(words.len()))
                .unwrap_or(0),
        );
        let (start, found) = (row.start(), words.len());
        let is_one_row = constraints.width == Some(found)
            || constraints.size.is_some_and(|size| size.height_at(found).is_some());
        if let Some(width) = constraints.width_of(found).or(is_one_row.then_some(found)) {
            let grid = Self::new(width, &*words);
            grid.check(constraints).map_err(|cause| start.error(cause))?;
            return Ok(grid);
        }
        Err(match (constraints.width, missed_square(found)) {
            (Some(width), _) if found < width => start.error(constraints.other_width(width, found)),
            (Some(width), _) => start.error(message!("input-part-row", width, cells = found)),
            (None, Some(side)) => {
                start.error(message!("input-cell-count", cells = side * side, side, found))
            }
            (None, None) => start
                .error(message!("input-lone-line", found))
                .with_hint(message!("input-lone-line-hint")),
        })
    }

    fn check(&self, constraints: Constraints) -> Result<(), Message> {
        let (found, height) = (self.width, self.height());
        match (constraints.width, constraints.kind) {
            (Some(width), _) if width != found => Err(constraints.other_width(width, found)),
            (_, Kind::Rectangle { longest, .. }) if height > longest => {
                Err(message!("input-too-many-rows", most = longest))
            }
            (_, Kind::Rectangle { longest, .. }) if found > longest || found.min(height) < 2 => {
                Err(message!("error-unplayable-size", width = found, height))
            }
            _ => Ok(()),
        }
    }
}

/// A permutation's gap may be a mere space, in line with a column. Its row gets an empty field there.
fn with_space_as_field<'a>(rows: &'a [Row], constraints: Constraints) -> Cow<'a, [Row]> {
    if constraints.kind != Kind::Permutation {
        return rows.into();
    }
    let full =
        if rows[1].filled().count() > rows[0].filled().count() { &rows[1] } else { &rows[0] };
    let mut short = rows.iter().enumerate().filter(|(_, row)| row.len() < full.len());
    let space = short.next().and_then(|(index, row)| Some((index, row.space_against(full)?)));
    let mut rows = Cow::from(rows);
    if let Some((index, at)) = space {
        let words = &mut rows.to_mut()[index].words;
        let margin = words.iter().take_while(|word| word.is_empty()).count();
        words.insert(margin + at, words[0].emptied());
    }
    rows
}

/// Each row's cells.
fn without_padding<'a>(rows: &'a [Row], constraints: Constraints) -> Vec<Vec<&'a Word>> {
    let mut fields = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(&row.words)));
    let has_zero = rows.iter().any(Row::has_zero);
    let is_board = |width: usize, empty: usize| match constraints.kind {
        Kind::Rectangle { usual, .. } => {
            let is_usual = width == constraints.width.unwrap_or(usual) && width == rows.len();
            empty == 0 && (has_zero || is_usual)
        }
        _ => empty + usize::from(has_zero) == 1,
    };
    drop_padding(&mut fields, |word| word.is_empty(), is_board);
    fields
}
