//! Explains a UVa 227 puzzle move by move, and draws it.

use super::case::{MovesCase, direction_of, spelled};
use crate::judge::explain::canvas::Canvas;
use crate::judge::explain::{Explain, Story};
use crate::judge::sliding::filmstrip::{self, Slide, SlideFacts};
use crate::message;
use crate::message::Language;
use crate::picture::Figure;
use crate::text::printable;

impl Explain for MovesCase {
    type Facts = SlideFacts;

    fn tell(&self, (): &(), language: Language) -> Story<SlideFacts> {
        story(self, language)
    }

    fn draw(&self, (): &(), canvas: Canvas) -> Figure {
        picture(self, canvas)
    }
}

/// Each move with its letter, up to and including the first that cannot be made.
fn slides(case: &MovesCase) -> Vec<(char, Slide)> {
    let directions = case.letters().map(direction_of);
    case.letters().zip(filmstrip::play(&case.board, directions)).collect()
}

fn summary(case: &MovesCase, slides: &[(char, Slide)], language: Language) -> String {
    let count = slides.len();
    let all = case.letters().count();
    match slides.last() {
        Some((_, Slide { outcome: Err(_), .. })) => {
            message!("explain-illegal-move", count, all).text(language)
        }
        _ => message!("explain-all-legal", all).text(language),
    }
}

fn story(case: &MovesCase, language: Language) -> Story<SlideFacts> {
    let slides = slides(case);
    let rows = case.board.rows().map(|row| format!("|{}|", printable(&spelled(row))));
    filmstrip::tell(case.board.gap(), rows, &slides, summary(case, &slides, language), language)
}

fn picture(case: &MovesCase, canvas: Canvas) -> Figure {
    let slides = slides(case);
    filmstrip::draw(&summary(case, &slides, canvas.language), &case.board, &slides, canvas)
}
