//! Plays moves on a sliding board, tells them in words, and draws the board after each.

use std::fmt::Display;

use serde_json::json;

use super::explain::{Step, Story};
use super::language::{Language, direction_word, say};
use super::svg::{ACCENT, ALARM, INK, PAPER, Point, Svg};
use crate::grid::{Cell, Direction};
use crate::sliding::Board;
use crate::text::printable;

const TILE: f64 = 30.0;
const PER_ROW: usize = 6;

/// Of a longer sequence, the picture shows the start and the end.
const MOST_FRAMES: usize = 24;

pub(super) enum Trouble {
    LeavesFrame,
    NoSuchMove,
}

pub(super) struct Slide {
    pub(super) direction: Option<Direction>,
    /// The label of the tile that moved.
    pub(super) outcome: Result<String, Trouble>,
    /// Where the gap is afterwards.
    pub(super) gap: Cell,
}

/// What each move does, up to and including the first that cannot be made.
pub(super) fn play<Label: Clone + Display>(
    board: &Board<Label>,
    directions: impl Iterator<Item = Option<Direction>>,
) -> Vec<Slide> {
    let (mut board, mut slides) = (board.clone(), Vec::new());
    for direction in directions {
        let outcome = direction.ok_or(Trouble::NoSuchMove).and_then(|direction| {
            board.slide(direction).map(Label::to_string).map_err(|_| Trouble::LeavesFrame)
        });
        let is_last = outcome.is_err();
        slides.push(Slide { direction, outcome, gap: board.gap() });
        if is_last {
            break;
        }
    }
    slides
}

/// Counted from 1, as the statement does.
fn numbered(cell: Cell) -> Cell {
    Cell::new(cell.row + 1, cell.col + 1)
}

/// The story of `slides` on a board that is drawn as `rows`.
pub(super) fn tell(
    gap: Cell,
    rows: impl Iterator<Item = String>,
    slides: &[(char, Slide)],
    summary: String,
    language: Language,
) -> Story {
    let gap = numbered(gap);
    let mut opening = say!(
        language,
        "The gap starts at {gap}; rows and columns count from 1.",
        "空格起初位于 {gap}，行号和列号从 1 开始。"
    );
    opening.extend(rows.map(|row| format!("\n    {row}")));
    let step = |(number, (letter, slide)): (u64, &(char, Slide))| {
        let (gap, shown) = (numbered(slide.gap), printable(&letter.to_string()));
        let way = slide.direction.map_or("", |direction| direction_word(direction, language));
        let event = match slide.outcome.as_ref().map(|tile| printable(tile)) {
            Ok(tile) => say!(
                language,
                "the gap goes {way} to {gap}, swapping with {tile}",
                "空格向{way}移到 {gap}，与 {tile} 交换"
            ),
            Err(Trouble::LeavesFrame) => say!(
                language,
                "illegal: the gap at {gap} would go {way}, out of the frame",
                "不合法：空格位于 {gap}，再向{way}就出框了"
            ),
            Err(Trouble::NoSuchMove) => {
                say!(language, "illegal: this letter is no move", "不合法：这个字母不是移动指令")
            }
        };
        Step::new(
            say!(language, "move {number}, {shown}: {event}", "第 {number} 步 {shown}：{event}"),
            json!({
                "number": number,
                "move": letter,
                "legal": slide.outcome.is_ok(),
                "tile": slide.outcome.as_ref().ok(),
                "gap": [gap.row, gap.col],
            }),
        )
    };
    Story { opening, steps: (1..).zip(slides).map(step).collect(), summary }
}

pub(super) fn draw<Label: Clone + Display>(
    title: &str,
    start: &Board<Label>,
    slides: &[(char, Slide)],
    language: Language,
) -> Svg {
    let mut svg = Svg::new(title);
    let (width, height) = (start.width() as f64 * TILE, start.height() as f64 * TILE);
    let corner = |frame: usize| {
        let (row, col) = ((frame / PER_ROW) as f64, (frame % PER_ROW) as f64);
        (16.0 + col * (width + 40.0), 34.0 + row * (height + 64.0))
    };
    let caption =
        |svg: &mut Svg, (x, y): Point, colour, text: &str| svg.caption((x, y - 28.0), colour, text);
    caption(&mut svg, corner(0), INK, language.pick("Start", "开始"));
    draw_board(&mut svg, corner(0), start, None);

    let left_out = slides
        .len()
        .checked_sub(MOST_FRAMES - 1)
        .filter(|&over| over > 0)
        .map_or(0, |over| over + 1);
    let skipped = MOST_FRAMES / 2..MOST_FRAMES / 2 + left_out;
    let (mut board, mut frames) = (start.clone(), 1..);
    for (number, (letter, slide)) in (1..).zip(slides) {
        let moved = board.gap();
        let is_legal = slide.direction.is_some_and(|direction| board.slide(direction).is_ok());
        if skipped.contains(&number) && number > skipped.start {
            continue;
        }
        let (x, y) = corner(frames.next().unwrap_or_default());
        if skipped.contains(&number) {
            let text = say!(language, "… {left_out} moves …", "… 省略 {left_out} 步 …");
            svg.label((x + width / 2.0, y + height / 2.0), 14.0, INK, &text);
        } else if is_legal {
            caption(&mut svg, (x, y), INK, &format!("{number}. {letter}"));
            draw_board(&mut svg, (x, y), &board, Some(moved));
        } else {
            caption(
                &mut svg,
                (x, y),
                ALARM,
                &say!(language, "{number}. {letter}: illegal", "{number}. {letter}：不合法"),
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
    svg: &mut Svg,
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
