//! A UVa 227 puzzle told slide by slide, and drawn.

use serde_json::json;

use super::{Frame, direction_of, spelled};
use crate::grid::Cell;
use crate::judge::explain::{Step, Story};
use crate::judge::filmstrip::{self, Slide, Trouble};
use crate::judge::language::{Language, direction_word, say};
use crate::judge::svg::Svg;
use crate::text::printable;

/// Each move with its letter, up to and including the first that cannot be made.
fn slides(frame: &Frame) -> Vec<(char, Slide)> {
    let directions = frame.letters().map(direction_of);
    frame.letters().zip(filmstrip::play(&frame.board, directions)).collect()
}

/// Counted from 1, as the statement does.
fn numbered(cell: Cell) -> Cell {
    Cell::new(cell.row + 1, cell.col + 1)
}

fn summary(frame: &Frame, slides: &[(char, Slide)], language: Language) -> String {
    let (count, all) = (slides.len(), frame.letters().count());
    match slides.last() {
        Some((_, Slide { outcome: Err(_), .. })) => say!(
            language,
            "Move {count} of {all} is illegal, so there is no final configuration.",
            "共 {all} 步，第 {count} 步不合法，所以没有最终状态。"
        ),
        _ => say!(language, "Every move is legal ({all} in all).", "每一步都合法（共 {all} 步）。"),
    }
}

pub(super) fn story(frame: &Frame, language: Language) -> Story {
    let gap = numbered(frame.board.gap());
    let mut opening = say!(
        language,
        "The gap starts at {gap}; rows and columns count from 1.",
        "空格起初位于 {gap}，行号和列号从 1 开始。"
    );
    for row in frame.board.rows() {
        opening += &format!("\n    |{}|", printable(&spelled(row)));
    }
    let slides = slides(frame);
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
        Step {
            text: say!(
                language,
                "move {number}, {shown}: {event}",
                "第 {number} 步 {shown}：{event}"
            ),
            data: json!({
                "number": number,
                "move": letter,
                "legal": slide.outcome.is_ok(),
                "tile": slide.outcome.as_ref().ok(),
                "gap": [gap.row, gap.col],
            }),
        }
    };
    let steps = (1..).zip(&slides).map(step).collect();
    Story { opening, steps, summary: summary(frame, &slides, language) }
}

pub(super) fn picture(frame: &Frame, language: Language) -> Svg {
    let slides = slides(frame);
    filmstrip::draw(&summary(frame, &slides, language), &frame.board, &slides, language)
}
