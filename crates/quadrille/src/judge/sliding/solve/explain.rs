//! Explains and draws a shortest solution move by move, or explains why the board has none.

use super::case::{SolveCase, Statement};
use crate::judge::explain::canvas::Canvas;
use crate::judge::explain::{Explain, Story};
use crate::judge::sliding::filmstrip::{self, Slide, SlideFacts};
use crate::message;
use crate::message::Language;
use crate::picture::Figure;

impl Explain for SolveCase {
    type Facts = SlideFacts;

    fn tell(&self, statement: &Statement, language: Language) -> Story<SlideFacts> {
        story(self, statement, language)
    }

    fn draw(&self, statement: &Statement, canvas: Canvas) -> Figure {
        picture(self, statement, canvas)
    }
}

/// The solution's moves with their letters, and a sentence about them.
fn solved(
    case: &SolveCase,
    statement: &Statement,
    language: Language,
) -> (Vec<(char, Slide)>, String) {
    match case.solution() {
        Ok(moves) => {
            let count = moves.len();
            let letters = moves.iter().map(|&way| statement.letters[way as usize]);
            let slides = filmstrip::play(&case.board, moves.iter().copied().map(Some));
            let summary = message!("explain-fewest-moves", count).text(language);
            (letters.zip(slides).collect(), summary)
        }
        Err(reason) => (Vec::new(), message!("explain-no-solution", reason).text(language)),
    }
}

fn story(case: &SolveCase, statement: &Statement, language: Language) -> Story<SlideFacts> {
    let (slides, summary) = solved(case, statement, language);
    let cell =
        |tile: &Option<u32>| format!("{:>3}", tile.map_or(".".into(), |tile| tile.to_string()));
    let rows = case.board.rows().map(|row| row.iter().map(cell).collect());
    filmstrip::tell(case.board.gap(), rows, &slides, summary, language)
}

fn picture(case: &SolveCase, statement: &Statement, canvas: Canvas) -> Figure {
    let (slides, summary) = solved(case, statement, canvas.language);
    let title = summary.split([':', '：']).next().unwrap_or_default();
    filmstrip::draw(title, &case.board, &slides, canvas)
}
