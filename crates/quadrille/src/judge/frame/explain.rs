//! A UVa 227 puzzle told slide by slide, and drawn.

use super::{Frame, direction_of, spelled};
use crate::judge::explain::Story;
use crate::judge::filmstrip::{self, Slide};
use crate::judge::language::{Language, say};
use crate::judge::svg::Svg;
use crate::text::printable;

/// Each move with its letter, up to and including the first that cannot be made.
fn slides(frame: &Frame) -> Vec<(char, Slide)> {
    let directions = frame.letters().map(direction_of);
    frame.letters().zip(filmstrip::play(&frame.board, directions)).collect()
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
    let slides = slides(frame);
    let rows = frame.board.rows().map(|row| format!("|{}|", printable(&spelled(row))));
    filmstrip::tell(frame.board.gap(), rows, &slides, summary(frame, &slides, language), language)
}

pub(super) fn picture(frame: &Frame, language: Language) -> Svg {
    let slides = slides(frame);
    filmstrip::draw(&summary(frame, &slides, language), &frame.board, &slides, language)
}
