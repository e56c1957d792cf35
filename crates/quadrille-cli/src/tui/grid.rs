//! Fits a board into the screen: with the largest cells that fit, or else scrolled.

use std::ops::Range;

use quadrille::Cell;
use ratatui::layout::{Position, Rect, Size};

pub struct Grid {
    pub cell: Size,
    /// The rows and the columns of the board that are visible.
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

/// The limits on the size of a board's cells, in characters.
pub struct CellSizes {
    pub tallest: u16,
    /// The least width at which a cell can be read.
    pub narrowest: u16,
    /// The width that a cell gets if there is room, however low it is.
    pub comfortable: u16,
}

impl Grid {
    /// Chooses the size of the cells. If the board is still too large, it scrolls to keep `focus`
    /// visible.
    pub fn fit(room: Size, (width, height): (usize, usize), cells: CellSizes, focus: Cell) -> Self {
        let each = |room: u16, count: usize| (usize::from(room) / count) as u16;
        let (widest, tallest) = (each(room.width, width), each(room.height, height));
        // A character is twice as tall as wide.
        let tall = tallest.min(widest / 2).clamp(1, cells.tallest);
        let wide = (2 * tall).max(cells.comfortable).min(widest).max(cells.narrowest);
        let window = |room: u16, cell: u16, count: usize, focus: usize| {
            let shown = usize::from(room / cell).min(count);
            // Scrolling by a third of the window at a time keeps the board still between moves.
            let leap = (shown / 3).max(1);
            let first = (focus / leap * leap).saturating_sub(shown / 3).min(count - shown);
            first..first + shown
        };
        Self {
            cell: Size::new(wide, tall),
            rows: window(room.height, tall, height, focus.row),
            cols: window(room.width, wide, width, focus.col),
        }
    }

    pub fn size(&self) -> Size {
        Size::new(
            self.cols.len() as u16 * self.cell.width,
            self.rows.len() as u16 * self.cell.height,
        )
    }

    /// Each cell that is shown, with its place when the grid's corner is at `origin`.
    pub fn cells(&self, origin: Position) -> impl Iterator<Item = (Cell, Rect)> {
        let Size { width, height } = self.cell;
        (self.rows.clone().zip(0..)).flat_map(move |(row, down)| {
            self.cols.clone().zip(0..).map(move |(col, across)| {
                let (x, y) = (origin.x + across * width, origin.y + down * height);
                (Cell::new(row, col), Rect::new(x, y, width, height))
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_is_in_sight_and_the_grid_within_its_room() {
        for (side, room) in (2..40).flat_map(|side| (4..60).map(move |room| (side, room))) {
            for at in 0..side {
                let cells = CellSizes { tallest: 5, narrowest: 3, comfortable: 5 };
                let grid =
                    Grid::fit(Size::new(room, room / 3), (side, side), cells, Cell::new(at, at));
                assert!(grid.rows.contains(&at) && grid.cols.contains(&at), "{side} {room} {at}");
                assert!(grid.size().width <= room && grid.size().height <= room / 3);
            }
        }
    }
}
