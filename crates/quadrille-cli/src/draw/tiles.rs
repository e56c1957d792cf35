//! A sliding board after each move, several side by side.

use std::io::{self, Write};

use quadrille::Direction;
use quadrille::sliding::{Board, Tile};
use unicode_width::UnicodeWidthStr;

use crate::io::language::{self, say};
use crate::io::output::{self, padded};

/// Draws the start and each later position. `spell` names a move, given the board before it.
pub fn steps(
    out: &mut impl Write,
    start: &Board<Tile>,
    moves: &[&[Direction]],
    spell: impl Fn(&Board<Tile>, &[Direction]) -> String,
) -> io::Result<()> {
    let digits =
        start.tiles().iter().flatten().map(|tile| tile.to_string().len()).max().unwrap_or(1);
    let first_caption = say!(language::current(), "result-start");
    let longest_run = moves.iter().map(|steps| steps.len()).max().unwrap_or(1);
    let longest_caption = format!("{}. ", moves.len()).len() + (digits + 1) * longest_run - 1;
    let width =
        ((digits + 1) * start.width() - 1).max(longest_caption).max(first_caption.width()) + 4;
    let per_line = (output::columns().unwrap_or(80) / width).max(1);

    let drawn = |caption: String, board: &Board<Tile>| {
        let cell = |tile: &Option<Tile>| {
            format!("{:>digits$}", tile.map_or(".".into(), |tile| tile.to_string()))
        };
        let rows = board.rows().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" "));
        [caption].into_iter().chain(rows).collect::<Vec<_>>()
    };
    let mut board = start.clone();
    let later = (1..).zip(moves).map(|(number, &steps)| {
        let caption = format!("{number}. {}", spell(&board, steps));
        for &direction in steps {
            board.slide(direction).expect("a solution is legal");
        }
        drawn(caption, &board)
    });
    let mut pictures = [drawn(first_caption, start)].into_iter().chain(later).peekable();
    while pictures.peek().is_some() {
        let side_by_side: Vec<Vec<String>> = pictures.by_ref().take(per_line).collect();
        writeln!(out)?;
        for line in 0..=start.height() {
            let text: String =
                side_by_side.iter().map(|picture| padded(&picture[line], width)).collect();
            writeln!(out, "{}", text.trim_end())?;
        }
    }
    Ok(())
}
