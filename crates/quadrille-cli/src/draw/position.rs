//! A position or a move of any puzzle, as plain text.

use std::io::{self, Write};

use quadrille::game::{Move, Position};
use quadrille::judge::Language;
use quadrille::monocycle::Action;

/// A move as a player sees it. A slide is named for where the *tiles* go, as its key is.
pub fn words_for(position: &Position, chosen: Move, language: Language) -> &'static str {
    match chosen {
        Move::Ride(Action::Forward) => language.pick("roll", "前进"),
        Move::Ride(Action::Left) => language.pick("turn left", "左转"),
        Move::Ride(Action::Right) => language.pick("turn right", "右转"),
        Move::Slide(way) => {
            let way = position.way_of(chosen).unwrap_or(way);
            language.pick(["up", "down", "left", "right"], ["上", "下", "左", "右"])[way as usize]
        }
    }
}

pub fn position(out: &mut impl Write, position: &Position) -> io::Result<()> {
    match position {
        Position::Twenty48(swipe) => {
            let tiles = swipe.board().tiles().iter().map(|&tile| (tile != 0).then_some(tile));
            grid(out, swipe.board().width(), tiles)?;
            writeln!(out, "score {}", swipe.score())
        }
        Position::Sliding(shuffle) => {
            grid(out, shuffle.board().width(), shuffle.board().tiles().iter().copied())
        }
        Position::Monocycle(ride) => {
            let (pose, goal) = (ride.pose(), ride.goal());
            super::maze::route(out, ride.maze(), pose, [], goal.cell)?;
            let (heading, colour) = (pose.heading.name(), pose.colour);
            writeln!(out, "S faces {heading} on colour {colour}; T wants colour {}", goal.colour)
        }
    }
}

fn grid<T: ToString>(
    out: &mut impl Write,
    width: usize,
    tiles: impl Iterator<Item = Option<T>>,
) -> io::Result<()> {
    let words = Vec::from_iter(tiles.map(|tile| tile.map_or(".".into(), |tile| tile.to_string())));
    let digits = words.iter().map(String::len).fold(1, usize::max);
    words.chunks(width).try_for_each(|row| {
        writeln!(
            out,
            "{}",
            Vec::from_iter(row.iter().map(|word| format!("{word:>digits$}"))).join(" ")
        )
    })
}
