//! How a maze of dots and a query of coordinates are read.

use crate::grid::Cell;
use crate::judge::exchange::Exchange;
use crate::monocycle::{Maze, MazeBuilder};
use crate::text::{InputError, Place, Reader};

/// Reads the rows of a maze in which `.` is road and any other character is a wall.
#[derive(Default)]
pub(in crate::judge) struct DottedRows {
    builder: Option<MazeBuilder>,
    /// The columns that have held a space in every row so far, and where the last row shows one.
    blank_columns: Vec<usize>,
    blank_place: Option<Place>,
}

impl DottedRows {
    /// Rows and columns so far.
    pub(in crate::judge) fn size(&self) -> Option<(usize, usize)> {
        self.builder.as_ref().map(|builder| (builder.height(), builder.width()))
    }

    /// Adds the line that was just read.
    pub(in crate::judge) fn push(&mut self, reader: &mut Reader) -> Result<(), InputError> {
        let row = reader.item().trim_end();
        let found = row.chars().count();
        let builder = self.builder.get_or_insert_with(|| MazeBuilder::new(found));
        let width = builder.width();
        if found != width {
            return Err(reader.wrong_width(0, width, found));
        }
        if builder.height() == 0 || !self.blank_columns.is_empty() {
            let blanks = row.chars().enumerate().filter(|(_, cell)| cell.is_whitespace());
            let blanks = blanks.map(|(col, _)| col);
            let is_still_blank = |col: &usize| self.blank_columns.binary_search(col).is_ok();
            self.blank_columns =
                blanks.filter(|col| builder.height() == 0 || is_still_blank(col)).collect();
        }
        builder.push_with_roads(row, b".").map_err(|error| reader.error(error))?;
        self.blank_place = self.blank_columns.first().map(|&col| reader.place_within(col));
        Ok(())
    }

    /// The maze. The reader stands at what follows it.
    pub(in crate::judge) fn finish(self, reader: &mut Reader) -> Result<Maze, InputError> {
        if let Some(place) = self.blank_place {
            let cause = "every row has a space in this column, which may be a wall or only layout";
            let hint = "remove the spaces, or write the walls as `X`";
            return Err(InputError::new(place, cause).with_hint(hint));
        }
        let missing = || reader.expected("the maze, one row a line");
        self.builder.map(MazeBuilder::finish).ok_or_else(missing)
    }
}

/// A row and column as a file gives them, which can be checked once the maze is known.
pub(in crate::judge) struct WrittenCell {
    owner: &'static str,
    /// The number of the first row and column.
    origin: u64,
    row: (u64, Place),
    col: (u64, Place),
}

impl WrittenCell {
    pub(in crate::judge) fn read(
        reader: &mut Reader,
        owner: &'static str,
        origin: u64,
    ) -> Result<Self, InputError> {
        let mut coordinate = |name: &str| {
            let number = reader.number(&format!("the {owner}'s {name}"), 0..=u64::MAX)?;
            Ok::<_, InputError>((number, reader.place()))
        };
        Ok(Self { owner, origin, row: coordinate("row")?, col: coordinate("column")? })
    }

    /// The cell, which must be road.
    pub(in crate::judge) fn as_start(&self, maze: &Maze) -> Result<Cell, InputError> {
        let cell = self.within(maze)?;
        if !maze.is_road(cell) {
            let cause = format!("the start ({}, {}) is on a wall", self.row.0, self.col.0);
            let hint = format!("rows and columns count from {}", self.origin);
            return Err(InputError::new(self.row.1.clone(), cause).with_hint(hint));
        }
        Ok(cell)
    }

    /// The cell, with a note if it is a wall.
    pub(in crate::judge) fn as_goal(
        &self,
        maze: &Maze,
        exchange: &mut Exchange,
    ) -> Result<Cell, InputError> {
        let cell = self.within(maze)?;
        if !maze.is_road(cell) {
            let (row, col) = (self.row.0, self.col.0);
            let remark = format!("the goal ({row}, {col}) is on a wall, so there is no route");
            exchange.note(|_| (self.row.1.clone(), remark));
        }
        Ok(cell)
    }

    fn within(&self, maze: &Maze) -> Result<Cell, InputError> {
        let index = |(number, place): &(u64, Place), count: usize, name: &str| {
            let (first, last) = (self.origin, self.origin + count as u64 - 1);
            if (first..=last).contains(number) {
                return Ok((number - first) as usize);
            }
            let owner = self.owner;
            let cause =
                format!("expected the {owner}'s {name} from {first} to {last}, found `{number}`");
            Err(InputError::new(place.clone(), cause))
        };
        let row = index(&self.row, maze.height(), "row")?;
        Ok(Cell::new(row, index(&self.col, maze.width(), "column")?))
    }
}
