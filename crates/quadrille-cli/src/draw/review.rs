//! A game's worst moves, in words and as pictures.

use std::io::{self, Write};

use quadrille::game::{Lapse, Position};
use quadrille::message;
use quadrille::message::Language;
use quadrille::twenty48::{Ending, Mistake};

use super::chance::percent;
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
        Position::Monocycle(_) => message!("play-lost-time", loss),
        _ if lapse.is_exact => message!("play-lost-moves", loss),
        _ => message!("play-lost-about-moves", loss),
    };
    let [name, best] = [lapse.chosen, lapse.better].map(|chosen| name_of(before, chosen));
    let headline = bold(say!(language, "play-move", number = lapse.after + 1, name));
    writeln!(out, "\n{}", say!(language, "play-lapse", headline, cost, best))?;
    position::position(out, before)
}

/// `position` is the one in which the mistake was made.
pub fn mistake(
    out: &mut impl Write,
    position: &Position,
    mistake: &Mistake,
    language: Language,
) -> io::Result<()> {
    let (name, best) = (mistake.chosen.word(), mistake.better.word());
    let headline = bold(say!(language, "play-move", number = mistake.made + 1, name));
    let figures = [mistake.before, mistake.after];
    let fall = match mistake.tile {
        Some(tile) => {
            let [before, after] = figures.map(percent);
            say!(language, "play-chance-fell", headline, tile, before, after, best)
        }
        None => {
            let [before, after] = figures.map(|value| format!("{value:.4}"));
            say!(language, "play-value-fell", headline, before, after, best)
        }
    };
    writeln!(out, "\n{fall}")?;
    if let slips @ 2.. = mistake.slips {
        let (first, last) = (mistake.span.start() + 1, mistake.span.end() + 1);
        writeln!(out, "{}", say!(language, "play-slips", slips, first, last))?;
    }
    if mistake.is_fatal {
        writeln!(out, "{}", bold(say!(language, "play-fatal")))?;
    }
    position::position(out, position)
}

pub fn ending(ending: Ending, language: Language) -> String {
    match ending {
        Ending::NotLost => say!(language, "play-not-lost"),
        Ending::Mistake(made) => say!(language, "play-lost-by-mistake", number = made + 1),
        Ending::Slips => say!(language, "play-lost-by-slips"),
        Ending::BadLuck => say!(language, "play-lost-by-luck"),
        Ending::LongOdds => say!(language, "play-lost-by-odds"),
    }
}
