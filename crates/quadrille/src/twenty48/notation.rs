//! Reads positions as people and programs type them.

use std::io::Read;

use super::board::Board;
use super::general::LONGEST_SIDE;
use super::solver::{is_playable_side, rank_of};
use crate::message;
use crate::text::{InputError, Reader, cells, column_of, parse_number, quoted};

/// The positions in a text, each on one line or as a square grid. It ends after the first error,
/// and a text without any position is one.
///
/// Tiles are powers of two, between spaces, commas or brackets. An empty cell is `0`, `.` or `_`.
/// Lines that start with `#` are skipped. No text is read beyond a position's last line, so a
/// program can send one and wait for its answer.
///
/// ```
/// use quadrille::twenty48::Boards;
///
/// let board = Boards::new("2 . 4\n. 8 .\n. . 2".as_bytes(), Some(3)).next().unwrap()?;
/// assert_eq!((board.height(), board.largest_tile()), (3, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Boards<'a> {
    reader: Reader<'a>,
    width: Option<usize>,
    is_first: bool,
    has_failed: bool,
}

impl<'a> Boards<'a> {
    /// Boards of this `width` from 2 to 8, where one line may hold 2 to 8 rows. With `None` they
    /// are 4×4.
    pub fn new(source: impl Read + 'a, width: Option<usize>) -> Self {
        Self { reader: Reader::new(source), width, is_first: true, has_failed: false }
    }

    fn read(&mut self) -> Result<Option<Board>, InputError> {
        let is_first = std::mem::take(&mut self.is_first);
        let Some(mut tiles) = self.row()? else {
            let no_board = message!("input-ended", what = message!("input-board"));
            return if is_first { Err(self.reader.ended(no_board)) } else { Ok(None) };
        };
        let (width, count) = (self.width.unwrap_or(4), tiles.len());
        if !is_playable_side(width) {
            return Err(self.reader.error(message!("input-twenty48-width", width)));
        }
        let is_whole = match self.width {
            Some(_) => count.is_multiple_of(width) && is_playable_side(count / width),
            None => count == 16,
        };
        if !is_whole && count != width {
            return Err(self.wrong_start(count));
        }
        while !is_whole && tiles.len() < width * width {
            let Some(row) = self.row()? else {
                let cause = message!("input-row-count", rows = width, found = tiles.len() / width);
                return Err(self.reader.ended(cause).with_hint(message!("input-row-count-hint")));
            };
            if row.len() != width {
                let cause = message!("input-row-width", width, found = row.len());
                return Err(self.reader.error(cause));
            }
            tiles.extend(row);
        }
        Ok(Some(Board::new(width, tiles).expect("the rows are whole")))
    }

    fn wrong_start(&mut self, found: usize) -> InputError {
        match self.width {
            Some(width) => {
                self.reader.error(message!("input-first-line", width, most = LONGEST_SIDE, found))
            }
            None => {
                let error = self.reader.error(message!("input-first-line-4x4", found));
                error.with_hint(message!("input-first-line-hint"))
            }
        }
    }

    /// The tiles on the next line that has any.
    fn row(&mut self) -> Result<Option<Vec<u64>>, InputError> {
        while let Some(line) = self.reader.line()? {
            if line.trim_start().starts_with('#') {
                continue;
            }
            match parse_line(line) {
                Ok(tiles) if tiles.is_empty() => {}
                Ok(tiles) => return Ok(Some(tiles)),
                Err((column, found)) => {
                    let cause =
                        message!("input-unexpected", what = message!("input-twenty48-cell"), found);
                    return Err(InputError::new(self.reader.place_within(column), cause));
                }
            }
        }
        Ok(None)
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = if self.has_failed { None } else { self.read().transpose() };
        self.has_failed |= matches!(board, Some(Err(_)));
        board
    }
}

/// A line's tiles, or else the column and text of what is no tile.
fn parse_line(line: &str) -> Result<Vec<u64>, (usize, String)> {
    let tile = |word: &str| match word {
        "." | "_" => Ok(0),
        _ => parse_number(word.as_bytes())
            .filter(|&tile| rank_of(tile).is_ok())
            .ok_or_else(|| (column_of(word, line), quoted(word))),
    };
    cells(line).map(tile).collect()
}
