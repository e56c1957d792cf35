//! Cells and directions, shared by the three puzzles.

use std::fmt;

use crate::message;
use crate::message::{Argument, Message, displayed_as_message};

/// A place on a board. Rows count down from 0 at the top, columns right from 0.
///
/// ```
/// use quadrille::{Cell, Direction};
///
/// let corner = Cell::new(0, 0);
/// assert_eq!(corner.neighbour(Direction::Down, 4, 4), Some(Cell::new(1, 0)));
/// assert_eq!(corner.neighbour(Direction::Left, 4, 4), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next cell toward `direction` on a board of this size, or `None` past its edge.
    pub fn neighbour(self, direction: Direction, width: usize, height: usize) -> Option<Self> {
        let Self { row, col } = self;
        let next = match direction {
            Direction::Up => Self::new(row.checked_sub(1)?, col),
            Direction::Down => Self::new(row.checked_add(1)?, col),
            Direction::Left => Self::new(row, col.checked_sub(1)?),
            Direction::Right => Self::new(row, col.checked_add(1)?),
        };
        (next.row < height && next.col < width).then_some(next)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl From<Cell> for Argument {
    fn from(cell: Cell) -> Self {
        cell.to_string().into()
    }
}

/// One of the four ways across a board.
///
/// ```
/// use quadrille::Direction;
///
/// assert_eq!(Direction::from_letter('l').map(Direction::opposite), Some(Direction::Right));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Toward the last row.
    Down,
    /// Toward column 0.
    Left,
    /// Toward the last column.
    Right,
}

impl Direction {
    /// Up, down, left, right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `UP`, `DOWN`, `LEFT` or `RIGHT`.
    pub const fn name(self) -> &'static str {
        ["UP", "DOWN", "LEFT", "RIGHT"][self as usize]
    }

    /// The word for it in running text.
    pub const fn word(self) -> Message {
        message!(["word-up", "word-down", "word-left", "word-right"][self as usize])
    }

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// The direction with this [`letter`](Self::letter), in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }
}

/// Why a board or maze cannot be built from the given size and contents.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// A side is 0.
    Empty,
    /// The size is past the puzzle's limit.
    TooLarge {
        /// The columns asked for.
        width: u64,
        /// The rows asked for.
        height: u64,
        /// The limit, in words.
        limit: Message,
    },
    /// A side is not among those that new games have.
    Side {
        /// The side asked for.
        side: usize,
        /// The shortest that is allowed.
        least: usize,
        /// The longest that is allowed.
        most: usize,
    },
    /// The cells do not fill whole rows.
    Ragged {
        /// The columns asked for.
        width: usize,
        /// The cells given.
        cells: usize,
    },
    /// A sliding board has no gap, or several.
    Gaps(usize),
}

impl ShapeError {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::Empty => message!("error-empty-board"),
            Self::TooLarge { width, height, ref limit } => {
                message!("error-board-too-large", width, height, limit = limit.clone())
            }
            Self::Side { side, least, most } => message!("error-side", side, least, most),
            Self::Ragged { width, cells } => message!("error-ragged", width, cells),
            Self::Gaps(gaps) => message!("error-gaps", gaps),
        }
    }
}

displayed_as_message!(ShapeError);

/// The number of rows that `cells` cells make at this width.
pub(crate) fn height_of(width: usize, cells: usize) -> Result<usize, ShapeError> {
    if width == 0 || cells == 0 {
        return Err(ShapeError::Empty);
    }
    if !cells.is_multiple_of(width) {
        return Err(ShapeError::Ragged { width, cells });
    }
    Ok(cells / width)
}
