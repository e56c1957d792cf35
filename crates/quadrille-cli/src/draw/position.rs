//! A position or a move of any puzzle, as plain text.

use std::io::{self, Write};

use quadrille::game::{Move, Position};
use quadrille::message;
use quadrille::message::Message;
use quadrille::monocycle::Action;

use crate::io::language::{self, say};

/// A move as a player sees it. A slide is named for where the *tiles* go, as its key is.
pub fn name_of(position: &Position, chosen: Move) -> Message {
    match chosen {
        Move::Ride(Action::Forward) => message!("play-roll"),
        Move::Ride(Action::Left) => message!("play-turn-left"),
        Move::Ride(Action::Right) => message!("play-turn-right"),
        Move::Slide(way) => position.way_of(chosen).unwrap_or(way).word(),
    }
}

pub fn position(out: &mut impl Write, position: &Position) -> io::Result<()> {
    match position {
        Position::Twenty48(state) => {
            let tiles = state.board().tiles().iter().map(|&tile| (tile != 0).then_some(tile));
            grid(out, state.board().width(), tiles)?;
            writeln!(out, "{}", say!(language::current(), "result-score", score = state.score()))
        }
        Position::Sliding(state) => {
            grid(out, state.board().width(), state.board().tiles().iter().copied())
        }
        Position::Monocycle(state) => {
            let pose = state.pose();
            let goal = state.goal();
            super::maze::route(out, state.maze(), pose, [], goal.cell)?;
            let heading = pose.heading.word();
            let colour = pose.colour;
            let wanted = goal.colour;
            writeln!(out, "{}", say!(language::current(), "result-rider", heading, colour, wanted))
        }
    }
}

fn grid<T: ToString>(
    out: &mut impl Write,
    width: usize,
    tiles: impl Iterator<Item = Option<T>>,
) -> io::Result<()> {
    let words: Vec<_> =
        tiles.map(|tile| tile.map_or(".".into(), |tile| tile.to_string())).collect();
    let digits = words.iter().map(String::len).fold(1, usize::max);
    words.chunks(width).try_for_each(|row| {
        writeln!(
            out,
            "{}",
            row.iter().map(|word| format!("{word:>digits$}")).collect::<Vec<_>>().join(" ")
        )
    })
}
