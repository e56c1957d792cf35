//! A maze, stored as one bit a cell.

use crate::grid::{Cell, ShapeError};
use crate::message;
use crate::text::scan;

/// A rectangle of road and wall.
///
/// ```
/// use quadrille::Cell;
/// use quadrille::monocycle::Maze;
///
/// let mut maze = Maze::from_fn(5, 3, |cell| cell.row != 1)?;
/// maze.set_road(Cell::new(1, 4), true);
/// assert!(maze.is_road(Cell::new(1, 4)) && !maze.is_road(Cell::new(1, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    width: usize,
    height: usize,
    /// The road cells, as bitboards of 8×8 cells in reading order. A border of blocks that are all
    /// wall surrounds them, so that searches need no bounds tests.
    blocks: Vec<u64>,
}

impl Maze {
    /// The most rows or columns of a maze.
    pub const MAX_SIDE: usize = 1 << 20;

    /// The most cells of a maze: 8192 × 8192.
    pub const MAX_CELLS: usize = 1 << 26;

    /// A maze with road wherever `is_road` says so. Cells are asked in reading order.
    ///
    /// # Errors
    /// If a side is 0, or the size is past [`MAX_SIDE`](Self::MAX_SIDE) or
    /// [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_road: impl FnMut(Cell) -> bool,
    ) -> Result<Self, ShapeError> {
        Self::check_size(width as u64, height as u64)?;
        let mut maze = Self { width, height, blocks: Vec::new() };
        maze.add_missing_blocks();
        for row in 0..height {
            let (first, bit) = maze.locate(Cell::new(row, 0));
            for (block, left) in maze.blocks[first..].iter_mut().zip((0..width).step_by(8)) {
                let roads = (left..width.min(left + 8)).map(|col| is_road(Cell::new(row, col)));
                *block |=
                    bit * (0..).zip(roads).fold(0, |bits, (at, is)| bits | u64::from(is) << at);
            }
        }
        Ok(maze)
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether `cell` lies in the maze.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// Whether `cell` is road. All outside the maze is wall.
    #[inline]
    pub fn is_road(&self, cell: Cell) -> bool {
        self.contains(cell) && {
            let (block, bit) = self.locate(cell);
            self.blocks[block] & bit != 0
        }
    }

    /// Makes `cell` road or wall.
    ///
    /// # Panics
    /// If `cell` is not in the maze.
    pub fn set_road(&mut self, cell: Cell, is_road: bool) {
        assert!(self.contains(cell), "{cell} is not in the maze");
        let (block, bit) = self.locate(cell);
        self.blocks[block] =
            if is_road { self.blocks[block] | bit } else { self.blocks[block] & !bit };
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Cell::new(row, col)))
    }

    pub(crate) fn check_size(width: u64, height: u64) -> Result<(), ShapeError> {
        if width == 0 || height == 0 {
            return Err(ShapeError::Empty);
        }
        if width.max(height) > Self::MAX_SIDE as u64 || width * height > Self::MAX_CELLS as u64 {
            return Err(ShapeError::TooLarge {
                width,
                height,
                limit: message!("error-maze-limit"),
            });
        }
        Ok(())
    }

    pub(super) fn blocks(&self) -> &[u64] {
        &self.blocks
    }

    /// The number of blocks in a row. One block of wall is the right border of its row and the left
    /// border of the next.
    pub(super) fn stride(&self) -> usize {
        self.width.div_ceil(8) + 1
    }

    /// The block that holds `cell`, and the cell's bit in it.
    #[inline]
    pub(super) fn locate(&self, Cell { row, col }: Cell) -> (usize, u64) {
        ((row / 8 + 1) * self.stride() + col / 8, 1 << (row % 8 * 8 + col % 8))
    }

    fn add_missing_blocks(&mut self) {
        self.blocks.resize((self.height.div_ceil(8) + 2) * self.stride(), 0);
    }
}

/// Builds a maze row by row from text. Memory grows with the rows that are really there, so a
/// header that claims a huge size allocates nothing.
pub(crate) struct MazeBuilder {
    maze: Maze,
    marks: Vec<u64>,
}

impl MazeBuilder {
    pub(crate) fn new(width: usize) -> Self {
        Self::walled(width, 0)
    }

    /// A builder that has `height` rows of wall already.
    pub(crate) fn walled(width: usize, height: usize) -> Self {
        Self { maze: Maze { width, height, blocks: Vec::new() }, marks: Vec::new() }
    }

    pub(crate) fn width(&self) -> usize {
        self.maze.width
    }

    pub(crate) fn height(&self) -> usize {
        self.maze.height
    }

    /// Adds a row of `width` characters, in which those among `roads` are road.
    pub(crate) fn push_with_roads(&mut self, row: &str, roads: &[u8]) -> Result<(), ShapeError> {
        self.push(row, roads, 0)
    }

    /// Adds a row of `width` characters, in which all but those among `walls` are road.
    pub(crate) fn push_with_walls(&mut self, row: &str, walls: &[u8]) -> Result<(), ShapeError> {
        self.push(row, walls, 0xff)
    }

    /// Adds a row in which the characters among `marked` are road. With `flip` 0xff they are wall.
    fn push(&mut self, row: &str, marked: &[u8], flip: u8) -> Result<(), ShapeError> {
        let maze = &mut self.maze;
        Maze::check_size(maze.width as u64, maze.height as u64 + 1)?;
        self.marks.clear();
        if row.len() == maze.width {
            scan::mark_any_of(row.as_bytes(), marked, &mut self.marks);
        } else {
            let narrow: Vec<u8> =
                row.chars().map(|c| if c.is_ascii() { c as u8 } else { 0 }).collect();
            debug_assert_eq!(narrow.len(), maze.width);
            scan::mark_any_of(&narrow, marked, &mut self.marks);
        }
        let (first, bit) = maze.locate(Cell::new(maze.height, 0));
        let shift = bit.trailing_zeros();
        maze.height += 1;
        maze.add_missing_blocks();
        let blocks = &mut maze.blocks[first..first + maze.width.div_ceil(8)];
        for (blocks, marks) in blocks.chunks_mut(8).zip(&self.marks) {
            for (block, marks) in blocks.iter_mut().zip(marks.to_le_bytes()) {
                *block |= u64::from(marks ^ flip) << shift;
            }
        }
        let past_the_edge = 0xff00u64 >> (8 * blocks.len() - maze.width) & 0xff;
        blocks[blocks.len() - 1] &= !(past_the_edge << shift);
        Ok(())
    }

    /// The maze of the rows so far, of which there must be one.
    pub(crate) fn finish(self) -> Maze {
        debug_assert!(self.maze.height > 0);
        self.maze
    }
}
