//! A maze with a route on it.

use std::fmt::Write as _;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use quadrille::Cell;
use quadrille::monocycle::{Maze, Pose};

use crate::io::language::{self, say};
use crate::io::output::{self, BOLD, DIM};

/// The widest picture that goes to a file or pipe without being scaled down.
const COLUMNS_WITHOUT_TERMINAL: usize = 256;

const WHEEL: [AnsiColor; 6] = [
    AnsiColor::BrightRed,
    AnsiColor::BrightYellow,
    AnsiColor::BrightBlue,
    AnsiColor::BrightMagenta,
    AnsiColor::BrightGreen,
    AnsiColor::BrightCyan,
];

/// Draws `maze` with an arrow where the rider leaves each cell, in the wheel's colour there.
/// A maze wider than the terminal is scaled down.
pub fn route(
    out: &mut impl Write,
    maze: &Maze,
    start: Pose,
    later_poses: impl IntoIterator<Item = Pose>,
    goal: Cell,
) -> io::Result<()> {
    let columns = output::columns().unwrap_or(COLUMNS_WITHOUT_TERMINAL).max(1);
    let scale = maze.width().div_ceil(columns);
    // A character is twice as tall as wide.
    let block = if scale > 1 { Cell::new(2 * scale, scale) } else { Cell::new(1, 1) };
    let has_colour = output::has_colour();
    let padding = if has_colour && 2 * maze.width() <= columns { " " } else { "" };

    let (width, height) = (maze.width().div_ceil(block.col), maze.height().div_ceil(block.row));
    let spot = |cell: Cell| cell.row / block.row * width + cell.col / block.col;
    // For each character of the picture, its symbol (0 for none) and the wheel's colour there.
    let mut marks = vec![[0; 2]; width * height];
    for pose in std::iter::once(start).chain(later_poses) {
        marks[spot(pose.cell)] = [b"^>v<"[pose.heading as usize], pose.colour];
    }
    marks[spot(start.cell)][0] = b'S';
    marks[spot(goal)][0] = b'T';
    let wall = (
        if has_colour { b' ' } else { b'#' },
        Style::new().bg_color(Some(AnsiColor::BrightBlack.into())),
    );

    let mut line = String::new();
    for (row, marks) in marks.chunks(width).enumerate() {
        let mut current = Style::new();
        line.clear();
        for (col, &[mark, colour]) in marks.iter().enumerate() {
            let (symbol, style) = match mark {
                0 if is_mostly_road(maze, Cell::new(row, col), block) => (b'.', DIM),
                0 => wall,
                b'S' | b'T' => (mark, BOLD.invert()),
                _ => (mark, WHEEL[usize::from(colour) % WHEEL.len()].on_default().bold()),
            };
            if has_colour && style != current {
                write!(line, "{current:#}{style}").expect("a string takes every write");
                current = style;
            }
            line.push(symbol.into());
            line.push_str(padding);
        }
        writeln!(out, "{line}{current:#}")?;
    }
    if scale > 1 {
        writeln!(
            out,
            "{}",
            say!(language::current(), "result-scale", rows = block.row, columns = block.col)
        )?;
    }
    Ok(())
}

fn is_mostly_road(maze: &Maze, spot: Cell, block: Cell) -> bool {
    if block == Cell::new(1, 1) {
        return maze.is_road(spot);
    }
    let rows = spot.row * block.row..maze.height().min((spot.row + 1) * block.row);
    let cols = spot.col * block.col..maze.width().min((spot.col + 1) * block.col);
    let area = rows.len() * cols.len();
    let cells = rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
    2 * cells.filter(|&cell| maze.is_road(cell)).count() > area
}
