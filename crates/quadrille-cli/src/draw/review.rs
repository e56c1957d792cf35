//! A game's worst moves, in words and pictures.

use std::io::{self, Write};

use quadrille::game::{Lapse, Position};
use quadrille::judge::Language;

use super::position::{self, words_for};
use crate::output::BOLD;

pub fn heading(
    out: &mut impl Write,
    lapses: usize,
    moves: usize,
    language: Language,
) -> io::Result<()> {
    let english = format!("Moves worse than the solver's: {lapses} of {moves}");
    writeln!(
        out,
        "{}",
        language.pick(english, format!("共 {moves} 步，其中 {lapses} 步不如求解器"))
    )
}

/// `before` is the position in which the move was made.
pub fn lapse(
    out: &mut impl Write,
    before: &Position,
    lapse: &Lapse,
    language: Language,
) -> io::Result<()> {
    let (number, loss) = (lapse.after + 1, lapse.loss);
    let about = if lapse.is_exact { "" } else { language.pick("about ", "约") };
    let cost = match before {
        Position::Twenty48(_) => {
            language.pick(format!("{loss:.4} in value"), format!("估值 {loss:.4}"))
        }
        Position::Sliding(_) => {
            language.pick(format!("{about}{loss} moves"), format!("{about} {loss} 步"))
        }
        Position::Monocycle(_) => language.pick(format!("{loss} in time"), format!("用时 {loss}")),
    };
    let [played, best] = [lapse.chosen, lapse.better].map(|it| words_for(before, it, language));
    let line = language.pick(
        format!("{BOLD}Move {number}: {played}{BOLD:#} lost {cost}; the solver plays {best}"),
        format!("{BOLD}第 {number} 步：{played}{BOLD:#}，损失{cost}；求解器会走：{best}"),
    );
    writeln!(out, "\n{line}")?;
    position::position(out, before)
}
