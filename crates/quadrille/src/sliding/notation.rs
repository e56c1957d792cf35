//! Reads boards as people type them.

use std::collections::HashSet;
use std::fmt;
use std::io::Read;

use super::board::Board;
use crate::message;
use crate::message::Message;
use crate::text::{InputError, Place, Reader, cells, column_of, is_blank, parse_number, quoted};

/// The most cells that are read for one board.
const MOST_CELLS: usize = 1 << 20;

/// The label of a typed tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Tile {
    /// A number from 1.
    Number(u32),
    /// A capital letter.
    Letter(char),
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

/// The boards in a text, each on one line or as a grid. It ends after the first error, and
/// a text without any board is one.
///
/// Tiles are the numbers from 1, or distinct letters, between spaces or commas. The gap is `0`, `_`
/// or `.`, `x` among numbers, or a space in rows of letters that touch. Lines that start with `#`
/// are skipped.
///
/// ```
/// use quadrille::sliding::Boards;
///
/// let text = "1 2 3 4 5 6 7 0 8\n\nAB\nC_\n";
/// let boards: Vec<_> = Boards::new(text.as_bytes(), None).collect::<Result<_, _>>()?;
/// assert_eq!((boards[0].width(), boards[1].width()), (3, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Boards<'a> {
    reader: Reader<'a>,
    width: Option<usize>,
    /// A line that was read ahead.
    waiting: Option<Row>,
    /// The width of the last board, if it was a grid.
    last_grid: Option<usize>,
    place: Option<Place>,
    has_failed: bool,
}

type Cells = Vec<Option<Tile>>;

/// One line, as tiles and gaps.
struct Row {
    cells: Cells,
    /// Its letters touch, so a gap at its end may have been stripped.
    is_tight: bool,
    place: Place,
}

impl<'a> Boards<'a> {
    /// Boards of this `width`, or square ones.
    pub fn new(source: impl Read + 'a, width: Option<usize>) -> Self {
        let width = width.filter(|&width| width > 0);
        Self {
            reader: Reader::new(source),
            width,
            waiting: None,
            last_grid: None,
            place: None,
            has_failed: false,
        }
    }

    /// Whether more text has arrived. If not, the next board may have to be waited for.
    pub fn has_text_at_hand(&self) -> bool {
        self.waiting.is_some() || !self.reader.at_hand().iter().all(|&byte| is_blank(byte))
    }

    /// An error at the start of the last board, such as that it does not fit its goal.
    pub fn blame(&mut self, cause: impl fmt::Display) -> InputError {
        self.fault(message!("input-other", cause = cause.to_string()))
    }

    /// Like [`blame`](Self::blame), for a cause that is worded in every language.
    pub fn fault(&mut self, cause: impl Into<Message>) -> InputError {
        InputError::new(self.place.clone().unwrap_or_else(|| self.reader.place()), cause)
    }

    fn read(&mut self) -> Result<Option<Board<Tile>>, InputError> {
        let Some(mut first) = self.row(false)? else {
            let no_board = message!("input-ended", what = message!("input-board"));
            return if self.place.is_none() { Err(self.reader.ended(no_board)) } else { Ok(None) };
        };
        self.place = Some(first.place.clone());
        let count = first.cells.len();
        if first.is_tight && count + 1 == self.width.unwrap_or(5) && !first.cells.contains(&None) {
            // Four letters are a UVa 227 row that lost its gap, unless the next row is no longer.
            self.waiting = self.row(true)?;
            if self.waiting.as_ref().is_some_and(|next| next.cells.len() == count + 1) {
                first.cells.push(None);
            }
        }
        let count = first.cells.len();
        self.last_grid = self.is_first_row(&first)?.then_some(count);
        let (width, cells) = match self.last_grid.is_some() {
            true => (count, self.grid(first)?),
            false => (self.width.unwrap_or(count.isqrt()), first.cells),
        };
        if !cells.len().is_multiple_of(width) {
            return Err(self.fault(message!("input-part-row", width, cells = cells.len())));
        }
        check_tiles(&cells).map_err(|cause| match cells.contains(&None) {
            true => self.fault(cause),
            false => self.fault(cause).with_hint(message!("input-gap-hint")),
        })?;
        Ok(Some(Board::new(width, cells).expect("the rows are whole, with one gap")))
    }

    /// Whether `row` starts a grid, and is not a whole board.
    fn is_first_row(&mut self, row: &Row) -> Result<bool, InputError> {
        let count = row.cells.len();
        if let Some(width) = self.width {
            return Ok(count == width);
        }
        if count == 1 || count.isqrt().pow(2) != count {
            return Ok(count > 1);
        }
        // Both readings may be possible, and the next line tells: only a grid's has no gap. A
        // program that converses sends no next line, so a sound board does not wait for one.
        let is_sound = check_tiles(&row.cells).is_ok();
        if has_repeats(&row.cells)
            || is_sound && count > 4 && self.last_grid != Some(count) && !self.has_text_at_hand()
        {
            return Ok(false);
        }
        self.waiting = self.row(row.is_tight)?;
        let gaps = |row: &Row| row.cells.iter().filter(|cell| cell.is_none()).count();
        let is_next_row = |next: &Row| {
            next.cells.len() == count
                && gaps(row) + gaps(next) <= 1
                && !shares_tiles(&row.cells, next)
        };
        Ok(self.waiting.as_ref().is_some_and(|next| is_next_row(next) || count == 4 && !is_sound))
    }

    /// The cells of the grid that starts with `first`.
    fn grid(&mut self, first: Row) -> Result<Cells, InputError> {
        let (width, mut line) = (first.cells.len(), first.place.line());
        let (mut cells, mut has_empty_lines) = (first.cells, false);
        while self.width.is_some() || cells.len() < width * width {
            let is_whole = self.width.is_some() && is_complete(&cells);
            let Some(mut row) = self.row(first.is_tight)? else {
                if self.width.is_some() {
                    break;
                }
                if let Some(error) = self.miscounted(&cells, width) {
                    return Err(error);
                }
                let cause = message!("input-not-square", width, rows = cells.len() / width);
                return Err(self.fault(cause).with_hint(message!("input-not-square-hint")));
            };
            let is_apart = row.place.line() > std::mem::replace(&mut line, row.place.line()) + 1;
            let is_next_board = || {
                row.cells.contains(&None) || row.cells.len() != width || shares_tiles(&cells, &row)
            };
            if is_whole && (is_apart && !has_empty_lines && cells.len() > width || is_next_board())
            {
                self.waiting = Some(row);
                break;
            }
            has_empty_lines |= is_apart;
            if first.is_tight && row.cells.len() + 1 == width && !cells.contains(&None) {
                row.cells.push(None);
            }
            if row.cells.len() != width {
                if let Some(error) = self.miscounted(&cells, width) {
                    return Err(error);
                }
                let cause = message!("input-row-width", width, found = row.cells.len());
                return Err(InputError::new(row.place, cause));
            }
            cells.append(&mut row.cells);
            if cells.len() > MOST_CELLS {
                return Err(self.fault(message!("input-too-many-cells", most = MOST_CELLS)));
            }
        }
        Ok(cells)
    }

    /// The error for a lone line that is one cell off a square board, and so hardly a first row.
    fn miscounted(&mut self, cells: &[Option<Tile>], width: usize) -> Option<InputError> {
        let side = (width + 1).isqrt();
        let is_near = side > 2 && side.pow(2).abs_diff(width) == 1;
        (self.width.is_none() && cells.len() == width && is_near).then(|| {
            self.fault(message!("input-cell-count", cells = side * side, side, found = width))
        })
    }

    /// The next line. In a `tight` grid, a space is a gap even between single letters.
    fn row(&mut self, tight: bool) -> Result<Option<Row>, InputError> {
        if let Some(row) = self.waiting.take() {
            return Ok(Some(row));
        }
        while let Some(line) = self.reader.line()? {
            if !line.trim_start().starts_with('#') {
                let parsed = parse_line(line, tight, self.width);
                let (cells, is_tight) = parsed.map_err(|(column, found)| {
                    let cause =
                        message!("input-unexpected", what = message!("input-sliding-cell"), found);
                    InputError::new(self.reader.place_within(column), cause)
                })?;
                if !cells.is_empty() {
                    return Ok(Some(Row { cells, is_tight, place: self.reader.place() }));
                }
            }
        }
        Ok(None)
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board<Tile>, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = if self.has_failed { None } else { self.read().transpose() };
        self.has_failed |= matches!(board, Some(Err(_)));
        board
    }
}

/// A line's cells and whether its letters touch, or else the column and text of what is no cell.
fn parse_line(
    line: &str,
    tight: bool,
    width: Option<usize>,
) -> Result<(Cells, bool), (usize, String)> {
    let mut words: Vec<&str> = cells(line).collect();
    let is_run = |word: &&str| {
        word.len() > 1
            && word.bytes().all(|byte| byte.is_ascii_alphabetic() || b"0_.".contains(&byte))
            && word.contains(char::is_alphabetic)
    };
    let is_tight =
        words.len() <= 2 && (words.iter().any(is_run) || tight && !line.contains(char::is_numeric));
    // A lone word of nine characters is an 8-puzzle without spaces.
    if is_tight || matches!(words[..], [word] if word.len() == 9 && width != Some(1)) {
        let text = if is_tight { line.trim_end() } else { words[0] };
        words = text.split_inclusive(|_| true).collect();
    }
    let has_numbers =
        words.iter().any(|word| parse_number(word.as_bytes()).is_some_and(|number| number > 0));
    let cell = |word: &&str| match (word.as_bytes(), parse_number(word.as_bytes())) {
        (b"_" | b"." | b" ", _) | (_, Some(0)) => Ok(None),
        (b"x" | b"X", _) if has_numbers || words.len() == 1 && !is_tight => Ok(None),
        (&[letter], _) if letter.is_ascii_alphabetic() => {
            Ok(Some(Tile::Letter(letter.to_ascii_uppercase().into())))
        }
        (_, Some(number @ ..=0xffff_ffff)) => Ok(Some(Tile::Number(number as u32))),
        _ => Err((column_of(word, line), quoted(word))),
    };
    Ok((words.iter().map(cell).collect::<Result<_, _>>()?, is_tight))
}

/// No grid has such a row, so a long one is a whole board with a slip in it.
fn has_repeats(cells: &[Option<Tile>]) -> bool {
    cells.len() > 4 && HashSet::<&Option<Tile>>::from_iter(cells).len() < cells.len()
}

fn shares_tiles(cells: &[Option<Tile>], row: &Row) -> bool {
    let in_row: HashSet<&Tile> = row.cells.iter().flatten().collect();
    cells.iter().flatten().filter(|tile| in_row.contains(tile)).count() * 2 >= in_row.len().max(1)
}

/// Whether these could be all the cells of a board.
fn is_complete(cells: &[Option<Tile>]) -> bool {
    let is_beyond =
        |tile: &Tile| matches!(*tile, Tile::Number(number) if number as usize >= cells.len());
    !cells.iter().flatten().any(is_beyond) && cells.contains(&None)
}

/// Fails unless there is one gap, and the tiles are 1 up to their count or distinct letters.
fn check_tiles(cells: &[Option<Tile>]) -> Result<(), Message> {
    let is_numbered = cells.iter().any(|cell| matches!(cell, Some(Tile::Number(_))));
    let belongs = |tile: &Tile| match *tile {
        Tile::Number(number) => (number as usize) < cells.len(),
        Tile::Letter(_) => !is_numbered,
    };
    let mut seen = HashSet::with_capacity(cells.len());
    let mut wrong = None;
    for cell in cells {
        let is_repeated = !seen.insert(*cell);
        if wrong.is_none() && is_repeated {
            wrong = Some(message!("input-repeated", tile = name_of(*cell)));
        } else if wrong.is_none() && !cell.iter().all(belongs) {
            wrong =
                Some(message!("input-foreign-tile", tile = name_of(*cell), most = cells.len() - 1));
        }
    }
    let numbers =
        (1..cells.len() as u32).filter(|_| is_numbered).map(|number| Some(Tile::Number(number)));
    let missing = [None].into_iter().chain(numbers).find(|cell| !seen.contains(cell));
    match (wrong, missing.map(|cell| message!("input-missing", tile = name_of(cell)))) {
        (Some(wrong), Some(missing)) => Err(message!("input-wrong-and-missing", wrong, missing)),
        (wrong, missing) => wrong.or(missing).map_or(Ok(()), Err),
    }
}

/// A tile or the gap, as a message names it.
pub(crate) fn name_of(cell: Option<impl fmt::Display>) -> Message {
    cell.map_or(message!("input-the-gap"), |tile| {
        message!("input-the-tile", tile = tile.to_string())
    })
}
