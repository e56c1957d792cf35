//! Reads the parts of the input that `monocycle` and `noj1044` share: a maze with `.` for road, and
//! cells that are given by row and column.

use crate::grid::Cell;
use crate::judge::answer::Streams;
use crate::message;
use crate::monocycle::{Maze, MazeBuilder};
use crate::text::{InputError, Place, Reader};

/// Reads the rows of a maze in which `.` is road and any other character is a wall.
#[derive(Default)]
pub(crate) struct DottedRows {
    builder: Option<MazeBuilder>,
    /// The columns that have held a space in every row so far. Such a column suggests that the
    /// cells were typed with spaces between them, which is an error. `blank_place` is where it is
    /// reported.
    blank_columns: Vec<usize>,
    blank_place: Option<Place>,
    /// The first row, if it has words. It is at fault if the second row has another width.
    title: Option<Place>,
}

impl DottedRows {
    /// Rows and columns so far.
    pub(crate) fn size(&self) -> Option<(usize, usize)> {
        self.builder.as_ref().map(|builder| (builder.height(), builder.width()))
    }

    /// Adds the line that was just read.
    pub(crate) fn push(&mut self, reader: &mut Reader) -> Result<(), InputError> {
        let row = reader.item().trim_end();
        let found = row.chars().count();
        let builder = self.builder.get_or_insert_with(|| MazeBuilder::new(found));
        let width = builder.width();
        if found != width {
            return Err(match self.title.take().filter(|_| builder.height() == 1) {
                Some(title) => InputError::new(title, message!("judge-title")),
                None => reader.wrong_width(0, width, found),
            });
        }
        let is_title = builder.height() == 0 && has_words(row);
        if builder.height() == 0 || !self.blank_columns.is_empty() {
            let blanks = row.chars().enumerate().filter(|(_, cell)| cell.is_whitespace());
            let blanks = blanks.map(|(col, _)| col);
            let is_still_blank = |col: &usize| self.blank_columns.binary_search(col).is_ok();
            self.blank_columns =
                blanks.filter(|col| builder.height() == 0 || is_still_blank(col)).collect();
        }
        builder.push_with_roads(row, b".").map_err(|error| reader.error(error))?;
        self.blank_place = self.blank_columns.first().map(|&col| reader.place_within(col));
        self.title = is_title.then(|| reader.place_within(0));
        Ok(())
    }

    /// Returns the maze. The reader must be just past its last row, where a missing maze is
    /// reported.
    pub(crate) fn finish(self, reader: &mut Reader) -> Result<Maze, InputError> {
        if let Some(place) = self.blank_place {
            let error = InputError::new(place, message!("judge-blank-column"));
            return Err(error.with_hint(message!("judge-blank-column-hint")));
        }
        let missing = || reader.expected(message!("judge-maze"));
        self.builder.map(MazeBuilder::finish).ok_or_else(missing)
    }
}

/// Whether `line` has letters that differ, as words do and walls do not.
pub(super) fn has_words(line: &str) -> bool {
    let mut letters = line.chars().filter(|sign| sign.is_alphabetic());
    letters.next().is_some_and(|first| letters.any(|next| !next.eq_ignore_ascii_case(&first)))
}

/// The message ids that name a cell's row and column in an error.
pub(crate) type Names = [&'static str; 2];

pub(crate) const START: Names = ["judge-start-row", "judge-start-column"];
pub(crate) const GOAL: Names = ["judge-goal-row", "judge-goal-column"];

/// A row and column as a file gives them, which can be checked once the maze is known.
pub(crate) struct WrittenCell {
    names: Names,
    /// The number of the first row and column.
    origin: u64,
    row: (u64, Place),
    col: (u64, Place),
}

impl WrittenCell {
    pub(crate) fn read(reader: &mut Reader, names: Names, origin: u64) -> Result<Self, InputError> {
        let mut coordinate = |name| {
            let number = reader.number(message!(name), 0..=u64::MAX)?;
            Ok::<_, InputError>((number, reader.place()))
        };
        Ok(Self { names, origin, row: coordinate(names[0])?, col: coordinate(names[1])? })
    }

    /// The cell, which must be road.
    pub(crate) fn as_start(&self, maze: &Maze) -> Result<Cell, InputError> {
        let cell = self.within(maze)?;
        if !maze.is_road(cell) {
            let cause = message!("error-start-on-wall", cell = self.as_written());
            let hint = message!("judge-origin-hint", origin = self.origin);
            return Err(InputError::new(self.row.1.clone(), cause).with_hint(hint));
        }
        Ok(cell)
    }

    /// The cell, with a note if it is a wall.
    pub(crate) fn as_goal(&self, maze: &Maze, streams: &mut Streams) -> Result<Cell, InputError> {
        let cell = self.within(maze)?;
        if !maze.is_road(cell) {
            let remark = message!("judge-goal-on-wall", cell = self.as_written());
            streams.note(|_| (self.row.1.clone(), remark));
        }
        Ok(cell)
    }

    fn as_written(&self) -> String {
        format!("({}, {})", self.row.0, self.col.0)
    }

    fn within(&self, maze: &Maze) -> Result<Cell, InputError> {
        let index = |(number, place): &(u64, Place), count: usize, name| {
            let first = self.origin;
            let last = self.origin + count as u64 - 1;
            if (first..=last).contains(number) {
                return Ok((number - first) as usize);
            }
            let what =
                message!("input-in-range", what = message!(name), least = first, most = last);
            let cause = message!("input-unexpected", what, found = format!("`{number}`"));
            Err(InputError::new(place.clone(), cause))
        };
        let row = index(&self.row, maze.height(), self.names[0])?;
        Ok(Cell::new(row, index(&self.col, maze.width(), self.names[1])?))
    }
}
