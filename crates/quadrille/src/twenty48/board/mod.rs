//! The board and the rule of a move: tiles slide toward a wall, and equal neighbours merge.
//!
//! This is the obvious form of the rule, against which the faster forms in `ranks` and `packed` are
//! tested. Nothing spawns here.

pub(super) mod landing;
pub(super) mod packed;
pub(super) mod ranks;
pub(super) mod representation;

use crate::grid::{Cell, Direction, ShapeError, height_of};
use crate::message;
use crate::message::{Message, displayed_as_message};

/// A rectangle of tiles. 0 is an empty cell, and any other number is a tile.
///
/// ```
/// use quadrille::Direction;
/// use quadrille::twenty48::Board;
///
/// let mut board = Board::new(4, vec![2, 2, 4, 0])?;
/// assert_eq!(board.slide(Direction::Left)?.points, 4);
/// assert_eq!(board.tiles(), [4, 4, 0, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    height: usize,
    tiles: Vec<u64>,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// Whether any tile moved or merged.
    pub changed: bool,
    /// The sum of the tiles that merging made.
    pub points: u128,
}

/// Two tiles whose sum does not fit 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileOverflow {
    /// The value of each of the two tiles.
    pub tile: u64,
}

impl TileOverflow {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        message!("error-overflow", tile = self.tile)
    }
}

displayed_as_message!(TileOverflow);

impl Board {
    /// The tile that wins the game.
    pub const WINNING_TILE: u64 = 2048;

    /// The most rows or columns of a board.
    pub const MAX_SIDE: usize = 4096;

    /// A board from its tiles in reading order.
    ///
    /// # Errors
    /// If the tiles do not fill whole rows, or a side is past [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: usize, tiles: Vec<u64>) -> Result<Self, ShapeError> {
        let height = height_of(width, tiles.len())?;
        check_size(width, height)?;
        Ok(Self { width, height, tiles })
    }

    /// A board without tiles.
    ///
    /// # Errors
    /// If a side is 0 or past [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn empty(width: usize, height: usize) -> Result<Self, ShapeError> {
        check_size(width, height)?;
        Self::new(width, vec![0; width * height])
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The tiles in reading order.
    pub fn tiles(&self) -> &[u64] {
        &self.tiles
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u64]> {
        self.tiles.chunks(self.width)
    }

    /// The largest tile, or 0 on an empty board.
    pub fn largest_tile(&self) -> u64 {
        self.tiles.iter().copied().max().unwrap_or(0)
    }

    /// The cells without a tile, in reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.tiles.len())
            .filter(|&at| self.tiles[at] == 0)
            .map(|at| Cell::new(at / self.width, at % self.width))
    }

    /// Puts `tile` on `cell`; 0 empties it.
    ///
    /// # Panics
    /// If `cell` is not on the board.
    pub fn set(&mut self, cell: Cell, tile: u64) {
        assert!(cell.row < self.height && cell.col < self.width, "{cell} is not on the board");
        self.tiles[cell.row * self.width + cell.col] = tile;
    }

    /// Packs every line toward `direction`. Equal neighbours merge, the pair nearest the wall
    /// first, and each tile at most once.
    ///
    /// # Errors
    /// If a sum does not fit 64 bits. The board is then unchanged.
    pub fn slide(&mut self, direction: Direction) -> Result<Slide, TileOverflow> {
        let mut after = vec![0; self.tiles.len()];
        let mut points = 0;
        for line in self.lines(direction) {
            let mut tiles = line.clone().map(|at| self.tiles[at]).filter(|&t| t != 0).peekable();
            for at in line {
                let Some(tile) = tiles.next() else { break };
                after[at] = tile;
                if tiles.next_if_eq(&tile).is_some() {
                    after[at] = tile.checked_mul(2).ok_or(TileOverflow { tile })?;
                    points += u128::from(after[at]);
                }
            }
        }
        let changed = after != self.tiles;
        self.tiles = after;
        Ok(Slide { changed, points })
    }

    /// Whether a move toward `direction` changes the board.
    pub fn can_slide(&self, direction: Direction) -> bool {
        self.clone().slide(direction).is_ok_and(|slide| slide.changed)
    }

    /// Whether a tile has reached [`WINNING_TILE`](Self::WINNING_TILE). Play may go on.
    pub fn is_won(&self) -> bool {
        self.largest_tile() >= Self::WINNING_TILE
    }

    /// Whether no move changes the board.
    pub fn is_over(&self) -> bool {
        !Direction::ALL.into_iter().any(|direction| self.can_slide(direction))
    }

    /// Each line's indices into the tiles, starting at the wall that `direction` packs toward.
    pub(crate) fn lines(
        &self,
        direction: Direction,
    ) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone + use<>> + use<> {
        let (width, height) = (self.width, self.height);
        let (lines, length) = match direction {
            Direction::Left | Direction::Right => (height, width),
            Direction::Up | Direction::Down => (width, height),
        };
        (0..lines).map(move |line| {
            (0..length).map(move |step| match direction {
                Direction::Left => line * width + step,
                Direction::Right => line * width + (width - 1 - step),
                Direction::Up => step * width + line,
                Direction::Down => (height - 1 - step) * width + line,
            })
        })
    }
}

fn check_size(width: usize, height: usize) -> Result<(), ShapeError> {
    if width.max(height) > Board::MAX_SIDE {
        let (width, height) = (width as u64, height as u64);
        return Err(ShapeError::TooLarge {
            width,
            height,
            limit: message!("error-twenty48-limit"),
        });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::*;

    #[test]
    fn lines_merge_as_the_rules_say_in_rows_and_columns() {
        let examples = [
            ([2, 2, 2, 2], [Left, Up], [4, 4, 0, 0], 8),
            ([8, 8, 16, 0], [Left, Up], [16, 16, 0, 0], 16),
            ([0, 4, 4, 4], [Right, Down], [0, 0, 4, 8], 8),
            ([2, 0, 2, 1], [Left, Up], [4, 1, 0, 0], 4),
            ([2, 4, 2, 0], [Right, Down], [0, 2, 4, 2], 0),
            ([32768, 32768, 0, 0], [Left, Up], [65536, 0, 0, 0], 65536),
        ];
        for (before, directions, after, points) in examples {
            for (width, direction) in [4, 1].into_iter().zip(directions) {
                let mut board = Board::new(width, before.to_vec()).unwrap();
                assert_eq!(board.slide(direction), Ok(Slide { changed: true, points }));
                assert_eq!(board.tiles(), after);
            }
        }
    }

    #[test]
    fn a_full_board_lives_only_with_an_equal_pair() {
        assert!(Board::new(2, vec![2, 4, 4, 2]).unwrap().is_over());
        assert!(!Board::new(2, vec![2, 4, 8, 4]).unwrap().is_over());
    }

    #[test]
    fn a_sum_past_64_bits_leaves_the_board_alone() {
        let tiles = vec![2, 2, 1 << 63, 1 << 63];
        let mut board = Board::new(2, tiles.clone()).unwrap();
        assert_eq!(board.slide(Left), Err(TileOverflow { tile: 1 << 63 }));
        assert_eq!(board.tiles(), tiles);
    }

    #[test]
    fn a_huge_size_is_refused_before_allocating() {
        assert!(matches!(Board::empty(usize::MAX, 2), Err(ShapeError::TooLarge { .. })));
    }
}
