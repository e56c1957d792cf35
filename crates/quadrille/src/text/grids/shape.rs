//! Builds a grid from the rows of one board, or reports why they do not make one.

use super::constraints::Constraints;
use super::notation::{Kind, MOST_CELLS, Notation};
use super::row::{Role, Row, check_cells, gap_in_line};
use super::tokens::too_many_cells;
use super::word::{Value, Word};
use crate::message;
use crate::message::Message;
use crate::text::error::{InputError, Setting};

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
        check_cells(rows.iter().flat_map(|row| &row.words), notation)?;
        if let [row] = rows {
            return Self::of_line(row, constraints);
        }
        let mut rows = Vec::from_iter(rows);
        check_column(&rows, constraints)?;
        let gap = start.emptied();
        let fields = cells_of(&mut rows, &gap, constraints)?;
        let width = fields[0].len();
        if let Some((row, fields)) =
            rows.iter().zip(&fields).find(|(_, fields)| fields.len() != width)
        {
            let error = row.start().error(message!("input-row-width", width, found = fields.len()));
            let lacks_gap = fields.len() < width && !rows.iter().any(|row| row.has_zero());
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
        // One cell more or fewer than a square has is more likely a slip than a long row.
        let side =
            Some((found + 1).isqrt()).filter(|side| *side > 2 && side.pow(2).abs_diff(found) == 1);
        Err(match (constraints.width, side) {
            (Some(width), _) if found < width => start.error(constraints.other_width(width, found)),
            (Some(width), _) => start.error(message!("input-part-row", width, cells = found)),
            (None, Some(side)) => {
                start.error(message!("input-cell-count", cells = side * side, side, found))
            }
            (None, None) => start
                .error(message!("input-lone-line", found))
                .with_hint(message!("input-lone-line-hint"))
                .with_setting(Setting::Width),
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

/// The width of the squarest board of so many `cells`, unless they can only be a line.
pub(super) fn squarest_width(cells: usize) -> Option<usize> {
    (2..=cells.isqrt()).rev().find(|&side| cells.is_multiple_of(side)).map(|side| cells / side)
}

/// Fails if there is one tile on each line, which may be a column or a list of a board's tiles.
fn check_column(rows: &[&Row], constraints: Constraints) -> Result<(), InputError> {
    let is_single = |row: &Row| row.filled().count() == 1;
    let is_column = constraints.kind == Kind::Permutation
        && constraints.width.is_none()
        && constraints.size.is_none()
        && rows.iter().all(|row| row.role == Role::Unmarked && (is_single(row) || row.is_run))
        && rows.iter().filter(|row| is_single(row)).count() >= 4;
    let (cells, start) = (rows.len(), rows[0].start());
    let Some(width) = squarest_width(cells).filter(|_| is_column) else { return Ok(()) };
    let error = start.error(message!("input-column-or-list", cells, width, height = cells / width));
    Err(error.with_hint(message!("input-column-hint")))
}

/// Each row's cells, without a spreadsheet's margins, and with `gap` for a gap that is mere space.
fn cells_of<'a>(
    rows: &mut Vec<&'a Row>,
    gap: &'a Word,
    constraints: Constraints,
) -> Result<Vec<Vec<&'a Word>>, InputError> {
    let has_zero = rows.iter().any(|row| row.has_zero());
    let is_bare = !rows.iter().any(|row| row.is_framed());
    let all = |rows: &[&'a Row]| Vec::from_iter(rows.iter().map(|row| Vec::from_iter(&row.words)));
    let Kind::Rectangle { usual, .. } = constraints.kind else {
        let mut fields = all(rows);
        let is_short =
            |&(row, _): &(usize, usize)| rows.iter().any(|it| it.len() > rows[row].len());
        if let Some((row, at)) = gap_in_line(rows).filter(is_short) {
            let margin = fields[row].iter().take_while(|word| word.is_empty()).count();
            fields[row].insert(margin + at, gap);
        }
        let is_board = |_, empty| is_bare && empty + usize::from(has_zero) == 1;
        drop_padding(&mut fields, |word| word.is_empty(), is_board);
        return Ok(fields);
    };
    let is_sheet = rows[0].role == Role::Unmarked && is_bare;
    let side = constraints.width.unwrap_or(usual);
    let used = Vec::from_iter(rows.iter().copied().filter(|row| !row.is_empty()));
    if is_sheet
        && used.len() == side
        && used.iter().all(|row| row.filled().count() == side)
        && constraints.size.is_none()
    {
        *rows = used;
    }
    let (mut fields, height) = (all(rows), rows.len());
    let is_board = |width, empty| {
        empty == 0 && (has_zero && is_bare || is_sheet && [width, height] == [side; 2])
    };
    drop_padding(&mut fields, |word| word.is_empty(), is_board);

    let width = fields[0].len();
    let filled = fields.iter().enumerate().flat_map(|(row, words)| {
        words
            .iter()
            .enumerate()
            .filter(|(_, word)| !word.is_empty())
            .map(move |(col, _)| [row, col])
    });
    let span = |axis: usize| {
        let places = || filled.clone().map(|cell| cell[axis]);
        places().min().unwrap_or(0)..places().max().unwrap_or(0) + 1
    };
    let is_open =
        is_sheet && !has_zero && constraints.size.is_none() && constraints.width.is_none();
    if is_open && width.min(height) >= side && width.max(height) > side {
        // A larger square is likelier than a margin, unless the margin is at the top and the left.
        let fits = |axis| {
            span(axis).len() <= side && (width != height || span(axis).start + side >= width)
        };
        if fits(0) && fits(1) {
            let error =
                rows[0].start().error(message!("input-margin-or-gaps", side, width, height));
            return Err(error.with_hint(message!("input-margin-hint")));
        }
    }
    Ok(fields)
}

/// Drops the empty fields that are padding: a separator at the end of each row, a margin, or tabs
/// that line numbers up. They are padding if `is_board` takes what is left, which it judges by the
/// width and by the number of empty fields that remain.
pub(super) fn drop_padding<T>(
    rows: &mut [Vec<T>],
    is_empty: impl Fn(&T) -> bool,
    is_board: impl Fn(usize, usize) -> bool,
) {
    if !rows.iter().flatten().any(&is_empty) {
        return;
    }
    let mut is_used = vec![false; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows.iter() {
        is_used.iter_mut().zip(row).for_each(|(used, field)| *used |= !is_empty(field));
    }
    let filled =
        Vec::from_iter(rows.iter().map(|row| row.iter().filter(|field| !is_empty(field)).count()));
    let width = is_used.iter().filter(|&&used| used).count();
    let span = is_used.iter().rposition(|&used| used).map_or(0, |last| last + 1);
    // If the other rows end in a separator, so does a short one, and that leaves no gap.
    let is_whole = |row: &Vec<T>| {
        row.len() > span
            || row.len() == span && (span == is_used.len() || !row.last().is_some_and(&is_empty))
    };
    let are_columns = rows.iter().all(is_whole);
    if are_columns && is_board(width, filled.iter().map(|filled| width - filled).sum()) {
        for row in rows {
            let mut is_used = is_used.iter();
            row.retain(|_| is_used.next() == Some(&true));
        }
    } else if !are_columns
        && filled.iter().all(|&count| count == filled[0])
        && is_board(filled[0], 0)
    {
        rows.iter_mut().for_each(|row| row.retain(|field| !is_empty(field)));
    }
}
