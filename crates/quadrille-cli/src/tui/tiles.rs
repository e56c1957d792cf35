//! Draws the boards of 2048 and of the sliding puzzle.

use quadrille::Cell;
use quadrille::game::{SlidingState, Twenty48State};
use quadrille::twenty48::Board;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::follower::name_of;
use super::grid::{CellSizes, Grid};

const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// The foreground and the background of the tiles 2, 4, 8 and so on, in the 256-colour palette.
/// Larger tiles use the last pair.
const RANKS: [(u8, u8); 16] = [
    (BLACK, 152),
    (BLACK, 116),
    (BLACK, 74),
    (WHITE, 26),
    (WHITE, 62),
    (WHITE, 92),
    (WHITE, 127),
    (WHITE, 161),
    (BLACK, 203),
    (BLACK, 208),
    (BLACK, 220),
    (BLACK, 148),
    (BLACK, 41),
    (WHITE, 29),
    (WHITE, 24),
    (WHITE, 240),
];
const AT_HOME: (u8, u8) = (WHITE, 29);
const ASTRAY: (u8, u8) = (BLACK, 222);

pub fn fit_twenty48(state: &Twenty48State, room: Size) -> Grid {
    let cells = CellSizes { tallest: 7, narrowest: 5, comfortable: 8 };
    Grid::fit(room, (state.board().width(), state.board().height()), cells, Cell::new(0, 0))
}

pub fn fit_sliding(state: &SlidingState, room: Size) -> Grid {
    let board = state.board();
    let digits =
        board.tiles().iter().flatten().max().map_or(1, |tile| tile.to_string().len()) as u16;
    let cells = CellSizes { tallest: 5, narrowest: digits + 1, comfortable: digits + 4 };
    Grid::fit(room, (board.width(), board.height()), cells, board.gap())
}

/// Where and how tiles are drawn.
pub struct TileRenderer<'a> {
    pub grid: &'a Grid,
    pub origin: Position,
    pub buffer: &'a mut Buffer,
    pub has_colour: bool,
}

impl TileRenderer<'_> {
    /// Draws a 2048 board with the tile on `spawn` underlined. With `are_asked_for`, each empty
    /// cell shows the letters by which the user names it.
    pub fn twenty48(&mut self, board: &Board, spawn: Option<Cell>, are_asked_for: bool) {
        for (cell, area) in self.grid.cells(self.origin) {
            match board.tiles()[cell.row * board.width() + cell.col] {
                0 if are_asked_for => {
                    self.label(self.face(area), Line::raw(name_of(cell, board)).bold())
                }
                0 => self.label(self.face(area), Line::raw("·").dim()),
                tile => {
                    let border = if self.has_colour || area.height < 3 { 1 } else { 2 };
                    let label = Line::raw(abbreviated(tile, area.width - border));
                    let label = if spawn == Some(cell) { label.underlined() } else { label };
                    let colours = RANKS[(tile.ilog2() as usize - 1).min(RANKS.len() - 1)];
                    self.tile(area, label, colours, tile >= 128);
                }
            }
        }
    }

    pub fn sliding(&mut self, state: &SlidingState) {
        for (cell, area) in self.grid.cells(self.origin) {
            let at = cell.row * state.board().width() + cell.col;
            let tile = state.board().tiles()[at];
            let is_home = tile == state.goal().tiles()[at];
            if let Some(tile) = tile {
                let colours = if is_home { AT_HOME } else { ASTRAY };
                self.tile(area, Line::raw(tile.to_string()), colours, is_home);
            }
        }
    }

    /// Without colour, a tile has a border where it is tall enough, and a heavy one if `is_notable`.
    fn tile(&mut self, area: Rect, label: Line, (ink, paint): (u8, u8), is_notable: bool) {
        if !self.has_colour {
            if area.height >= 3 {
                let border = if is_notable { BorderType::Thick } else { BorderType::Rounded };
                Block::bordered().border_type(border).render(area, self.buffer);
            }
            return self.label(area, if is_notable { label.bold() } else { label });
        }
        let paint = Color::Indexed(paint);
        let face = self.face(area);
        self.buffer.set_style(face, Style::new().fg(Color::Indexed(ink)).bg(paint).bold());
        if face.y > area.y {
            for (y, half) in [(area.top(), "▄"), (area.bottom() - 1, "▀")] {
                self.buffer.set_string(face.x, y, half.repeat(face.width.into()), paint);
            }
        }
        self.label(face, label);
    }

    /// The part of a cell that is filled whole. It has an odd height, so the label is centred.
    fn face(&self, Rect { x, y, width, height }: Rect) -> Rect {
        let (x, width) = if width >= 8 { (x + 1, width - 2) } else { (x, width - 1) };
        match height {
            1 => Rect::new(x, y, width, 1),
            _ if height % 2 == 0 => Rect::new(x, y, width, height - 1),
            _ => Rect::new(x, y + 1, width, height - 2),
        }
    }

    fn label(&mut self, area: Rect, label: Line) {
        let width = (label.width() as u16).min(area.width);
        let x = area.x + (area.width - width) / 2;
        label.render(Rect::new(x, area.y + (area.height - 1) / 2, width, 1), self.buffer);
    }
}

/// A tile's label, shortened to at most `room` characters. `room` must be at least four.
fn abbreviated(tile: u64, room: u16) -> String {
    let fits = |text: &String| text.len() <= usize::from(room.min(6));
    let forms = [tile.to_string(), format!("{}k", tile / 1000)];
    forms.into_iter().find(fits).unwrap_or_else(|| format!("2^{}", tile.ilog2()))
}
