//! One of a game's worst moves, in words and as a picture.

use std::io::{self, Write};

use quadrille::game::{Lapse, Position};
use quadrille::message;
use quadrille::message::Language;

use super::position::{self, name_of};
use crate::io::language::say;
use crate::io::output::bold;

/// `before` is the position in which the move was made.
pub fn lapse(
    out: &mut impl Write,
    before: &Position,
    lapse: &Lapse,
    language: Language,
) -> io::Result<()> {
    let loss = lapse.loss.to_string();
    let cost = match before {
        Position::Twenty48(_) => message!("play-lost-value", loss = format!("{:.4}", lapse.loss)),
        Position::Sliding(_) if lapse.is_exact => message!("play-lost-moves", loss),
        Position::Sliding(_) => message!("play-lost-about-moves", loss),
        Position::Monocycle(_) => message!("play-lost-time", loss),
    };
    let [name, best] = [lapse.chosen, lapse.better].map(|chosen| name_of(before, chosen));
    let headline = bold(say!(language, "play-move", number = lapse.after + 1, name));
    writeln!(out, "\n{}", say!(language, "play-lapse", headline, cost, best))?;
    position::position(out, before)
}
