//! A shortest solution told slide by slide, and drawn; or why there is none.

use super::{Shuffle, Statement};
use crate::judge::explain::Story;
use crate::judge::filmstrip::{self, Slide};
use crate::judge::language::{Language, say};
use crate::judge::svg::Svg;
use crate::sliding::Unsolvable;

/// The solution's moves with their letters, and a sentence about them.
fn solved(
    shuffle: &Shuffle,
    statement: &Statement,
    language: Language,
) -> (Vec<(char, Slide)>, String) {
    match shuffle.solution() {
        Ok(moves) => {
            let (count, letters) =
                (moves.len(), moves.iter().map(|&way| statement.letters[way as usize]));
            let slides = filmstrip::play(&shuffle.0, moves.iter().copied().map(Some));
            let summary = say!(language, "The fewest moves are {count}.", "最少需要 {count} 步。");
            (letters.zip(slides).collect(), summary)
        }
        Err(reason @ Unsolvable::Parity { swaps, steps }) => {
            let chinese = format!(
                "无解：每一步都是一次交换，同时让空格移动一格；但这个局面与目标相差 {swaps} 次交换，\
                 空格离它的位置有 {steps} 格，两者的奇偶性不同。"
            );
            (Vec::new(), language.pick(format!("There is no solution: {reason}."), chinese))
        }
        Err(Unsolvable::OutOfOrder) => unreachable!("the board is square"),
    }
}

pub(super) fn story(shuffle: &Shuffle, statement: &Statement, language: Language) -> Story {
    let (slides, summary) = solved(shuffle, statement, language);
    let cell =
        |tile: &Option<u32>| format!("{:>3}", tile.map_or(".".into(), |tile| tile.to_string()));
    let rows = shuffle.0.rows().map(|row| row.iter().map(cell).collect());
    filmstrip::tell(shuffle.0.gap(), rows, &slides, summary, language)
}

pub(super) fn picture(shuffle: &Shuffle, statement: &Statement, language: Language) -> Svg {
    let (slides, summary) = solved(shuffle, statement, language);
    let title = summary.split([':', '：']).next().unwrap_or_default();
    filmstrip::draw(title, &shuffle.0, &slides, language)
}
