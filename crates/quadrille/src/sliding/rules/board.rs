//! The rules: a move swaps the gap with a neighbour.

use std::collections::HashSet;
use std::hash::Hash;

use crate::grid::{Cell, Direction, ShapeError, height_of};
use crate::message;
use crate::message::{Message, displayed_as_message};

/// A rectangle of tiles with labels of any type, and exactly one gap.
///
/// ```
/// use quadrille::Direction;
/// use quadrille::sliding::Board;
///
/// let mut board = Board::new(2, vec![Some('A'), Some('B'), None, Some('C')])?;
/// assert_eq!(board.slide(Direction::Right)?, &'C');
/// assert!(board.slide(Direction::Right).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board<Label> {
    width: usize,
    height: usize,
    /// It comes before the tiles, so that most unequal boards are told apart at once.
    gap: Cell,
    tiles: Vec<Option<Label>>,
}

/// A move that would take the gap out of the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalMove {
    /// Where the gap is.
    pub gap: Cell,
    /// Where it was to go.
    pub direction: Direction,
}

impl IllegalMove {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        message!("error-illegal-move", gap = self.gap, way = self.direction.word())
    }
}

displayed_as_message!(IllegalMove);

impl<Label> Board<Label> {
    /// A board from its tiles in reading order, with `None` for the gap.
    ///
    /// # Errors
    /// If the tiles do not fill whole rows, or there is not exactly one gap.
    pub fn new(width: usize, tiles: Vec<Option<Label>>) -> Result<Self, ShapeError> {
        let height = height_of(width, tiles.len())?;
        let gaps = tiles.iter().filter(|tile| tile.is_none()).count();
        match tiles.iter().position(Option::is_none) {
            Some(at) if gaps == 1 => {
                Ok(Self { width, height, tiles, gap: Cell::new(at / width, at % width) })
            }
            _ => Err(ShapeError::Gaps(gaps)),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The tiles in reading order, with `None` for the gap.
    pub fn tiles(&self) -> &[Option<Label>] {
        &self.tiles
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<Label>]> {
        self.tiles.chunks(self.width)
    }

    /// Where the gap is.
    pub fn gap(&self) -> Cell {
        self.gap
    }

    /// Moves the *gap* toward `direction`, and returns the tile that took its place.
    ///
    /// # Errors
    /// If the gap would leave the frame. The board is then unchanged.
    pub fn slide(&mut self, direction: Direction) -> Result<&Label, IllegalMove> {
        let gap = self.gap;
        let next = gap
            .neighbour(direction, self.width, self.height)
            .ok_or(IllegalMove { gap, direction })?;
        let filled = gap.row * self.width + gap.col;
        self.tiles.swap(filled, next.row * self.width + next.col);
        self.gap = next;
        Ok(self.tiles[filled].as_ref().expect("a board has only one gap"))
    }
}

impl<Label: Eq + Hash> Board<Label> {
    /// Whether any two tiles have the same label.
    pub fn has_repeats(&self) -> bool {
        has_repeats(&self.tiles)
    }
}

pub(crate) fn has_repeats<Label: Eq + Hash>(cells: &[Option<Label>]) -> bool {
    let mut seen = HashSet::new();
    !cells.iter().flatten().all(|tile| seen.insert(tile))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_by_two_puzzle_has_its_known_size_and_diameter() {
        let start = Board::new(3, (1..6).map(Some).chain([None]).collect()).unwrap();
        let mut seen = HashSet::from([start.clone()]);
        let mut layer = vec![start];
        let mut layers = 0;
        while !layer.is_empty() {
            layers += 1;
            let moved = |board: &Board<u8>, direction| {
                let mut board = board.clone();
                board.slide(direction).is_ok().then_some(board)
            };
            layer = (layer.iter())
                .flat_map(|board| Direction::ALL.map(|direction| moved(board, direction)))
                .flatten()
                .filter(|board| seen.insert(board.clone()))
                .collect();
        }
        assert_eq!((seen.len(), layers - 1), (360, 21));
    }

    #[test]
    fn an_illegal_move_changes_nothing() {
        let mut board = Board::new(2, vec![Some("a"), None, Some("b"), Some("c")]).unwrap();
        let before = board.clone();
        let error = board.slide(Direction::Right).unwrap_err();
        assert_eq!(
            error.to_string(),
            "the gap at (0, 1) cannot go right: it would leave the frame"
        );
        assert_eq!(board, before);
        assert_eq!(board.slide(Direction::Down), Ok(&"c"));
    }

    #[test]
    fn bad_shapes_are_refused() {
        assert_eq!(Board::new(0, vec![None::<u8>]), Err(ShapeError::Empty));
        assert_eq!(Board::new(2, vec![None::<u8>]), Err(ShapeError::Ragged { width: 2, cells: 1 }));
        assert_eq!(Board::new(1, vec![Some(1)]), Err(ShapeError::Gaps(0)));
        assert_eq!(Board::new(1, vec![None::<u8>, None]), Err(ShapeError::Gaps(2)));
    }
}
