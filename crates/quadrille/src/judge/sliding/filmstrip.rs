//! Explains a sequence of sliding moves, in words and as a filmstrip: a row of small pictures with
//! the board after each move.

use std::fmt::Display;

use serde::Serialize;

use crate::grid::{Cell, Direction};
use crate::judge::explain::canvas::Canvas;
use crate::judge::explain::{Step, Story};
use crate::message;
use crate::message::Language;
use crate::picture::{ACCENT, ALARM, Figure, INK, PAPER, Point};
use crate::sliding::Board;
use crate::text::printable;

const TILE: f64 = 30.0;
const PER_ROW: usize = 6;

/// The most boards in one picture. Of a longer sequence, only the start and the end are shown.
const MOST_PANELS: usize = 24;

/// Why a move cannot be made.
pub(crate) enum Trouble {
    OffTheBoard,
    NoSuchMove,
}

/// One attempted move, and what came of it.
pub(crate) struct Slide {
    pub(crate) direction: Option<Direction>,
    /// The label of the tile that moved.
    pub(crate) outcome: Result<String, Trouble>,
    /// Where the gap is afterwards.
    pub(crate) gap: Cell,
}

/// The fields of one step in `explain --json`.
#[derive(Serialize)]
pub(crate) struct SlideFacts {
    number: u64,
    #[serde(rename = "move")]
    letter: char,
    legal: bool,
    tile: Option<String>,
    gap: [usize; 2],
}

/// What each move does, up to and including the first that cannot be made.
pub(crate) fn play<Label: Clone + Display>(
    board: &Board<Label>,
    directions: impl Iterator<Item = Option<Direction>>,
) -> Vec<Slide> {
    let mut board = board.clone();
    let mut slides = Vec::new();
    for direction in directions {
        let outcome = direction.ok_or(Trouble::NoSuchMove).and_then(|direction| {
            board.slide(direction).map(Label::to_string).map_err(|_| Trouble::OffTheBoard)
        });
        let is_last = outcome.is_err();
        slides.push(Slide { direction, outcome, gap: board.gap() });
        if is_last {
            break;
        }
    }
    slides
}

/// The cell with its row and column counted from 1, as the statement counts them.
fn numbered(cell: Cell) -> Cell {
    Cell::new(cell.row + 1, cell.col + 1)
}

/// The story of `slides` on a board that is drawn as `rows`.
pub(crate) fn tell(
    gap: Cell,
    rows: impl Iterator<Item = String>,
    slides: &[(char, Slide)],
    summary: String,
    language: Language,
) -> Story<SlideFacts> {
    let gap = numbered(gap);
    let mut opening = message!("explain-gap-starts", gap).text(language);
    opening.extend(rows.map(|row| format!("\n    {row}")));
    let step = |(number, (letter, slide)): (u64, &(char, Slide))| {
        let gap = numbered(slide.gap);
        let shown = printable(&letter.to_string());

        let event = match (
            slide.outcome.as_ref().map(|tile| printable(tile)),
            slide.direction.map(Direction::word),
        ) {
            (Ok(tile), Some(way)) => message!("explain-gap-goes", number, shown, way, gap, tile),
            (Err(Trouble::OffTheBoard), Some(way)) => {
                message!("explain-off-the-board", number, shown, gap, way)
            }
            _ => message!("explain-no-such-move", number, shown),
        };
        let text = event.text(language);
        let legal = slide.outcome.is_ok();
        let tile = slide.outcome.as_ref().ok().cloned();
        Step {
            facts: SlideFacts { number, letter: *letter, legal, tile, gap: [gap.row, gap.col] },
            text,
        }
    };
    Story { opening, steps: (1..).zip(slides).map(step).collect(), summary }
}

pub(crate) fn draw<Label: Clone + Display>(
    title: &str,
    start: &Board<Label>,
    slides: &[(char, Slide)],
    canvas: Canvas,
) -> Figure {
    let language = canvas.language;
    let mut svg = Figure::new(title, canvas.is_narrow);
    let (width, height) = (start.width() as f64 * TILE, start.height() as f64 * TILE);
    let per_row = if canvas.is_narrow { 2 } else { PER_ROW };
    let corner = |panel: usize| {
        let (row, col) = ((panel / per_row) as f64, (panel % per_row) as f64);
        (16.0 + col * (width + 40.0), 34.0 + row * (height + 64.0))
    };
    let caption = |svg: &mut Figure, (x, y): Point, colour, text: &str| {
        svg.caption((x, y - 28.0), colour, text)
    };
    caption(&mut svg, corner(0), INK, &message!("explain-start").text(language));
    draw_board(&mut svg, corner(0), start, None);

    let left_out = slides
        .len()
        .checked_sub(MOST_PANELS - 1)
        .filter(|&over| over > 0)
        .map_or(0, |over| over + 1);
    let skipped = MOST_PANELS / 2..MOST_PANELS / 2 + left_out;
    let mut board = start.clone();
    let mut panels = 1..;
    for (number, &(letter, ref slide)) in (1..).zip(slides) {
        let moved = board.gap();
        let is_legal = slide.direction.is_some_and(|direction| board.slide(direction).is_ok());
        if skipped.contains(&number) && number > skipped.start {
            continue;
        }
        let (x, y) = corner(panels.next().unwrap_or_default());
        if skipped.contains(&number) {
            let text = message!("explain-moves-left-out", left_out).text(language);
            svg.label((x + width / 2.0, y + height / 2.0), 14.0, INK, &text);
        } else if is_legal {
            caption(&mut svg, (x, y), INK, &format!("{number}. {letter}"));
            draw_board(&mut svg, (x, y), &board, Some(moved));
        } else {
            caption(
                &mut svg,
                (x, y),
                ALARM,
                &message!("explain-illegal-caption", number, letter).text(language),
            );
            draw_board(&mut svg, (x, y), &board, None);
            if let Some(direction) = slide.direction {
                let from =
                    (x + (moved.col as f64 + 0.5) * TILE, y + (moved.row as f64 + 0.5) * TILE);
                svg.arrow_toward(from, direction, 1.15 * TILE, 5.0, ALARM);
            }
        }
    }
    svg
}

fn draw_board<Label: Display>(
    svg: &mut Figure,
    (x, y): Point,
    board: &Board<Label>,
    moved: Option<Cell>,
) {
    let size = (board.width() as f64 * TILE + 6.0, board.height() as f64 * TILE + 6.0);
    svg.rect((x - 3.0, y - 3.0), size, 6.0, "#9ca3af");
    for (row, tiles) in board.rows().enumerate() {
        for (col, tile) in tiles.iter().enumerate() {
            let corner = (x + col as f64 * TILE, y + row as f64 * TILE);
            let fill = if moved == Some(Cell::new(row, col)) { ACCENT } else { PAPER };
            if let Some(tile) = tile {
                svg.tile(corner, TILE, fill, &tile.to_string());
            }
        }
    }
}
