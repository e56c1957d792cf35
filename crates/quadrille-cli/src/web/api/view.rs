//! All that the page needs to draw a game, so that it needs no rule.

use quadrille::game::{Game, Move, Position, Ride};
use quadrille::monocycle::Pose;
use serde_json::{Value, json};

use super::link::Link;
use crate::snapshot;

/// How many moves of a ride are shown, each way from the rider.
const TRACK: usize = 1000;

/// The game as it is now. If that is one move from `before`, the view tells how tiles got there.
pub fn of(game: &Game, before: usize) -> Value {
    let (mut view, made) = (snapshot::of(game.position()), game.made());
    view["game"] = game.to_string().into();
    view["link"] = json!(Link::of(game.position()));
    view["made"] = made.into();
    view["moves"] = game.steps().len().into();
    match game.position() {
        Position::Twenty48(_) if made.abs_diff(before) == 1 => {
            view["shifts"] = shifts(game, before)
        }
        Position::Twenty48(_) => {}
        Position::Sliding(shuffle) => {
            view["solvable"] = shuffle.puzzle().obstacle().is_none().into()
        }
        Position::Monocycle(_) => {
            let track = |made| {
                let poses = game.positions(made).filter_map(|it| it.ride().map(Ride::pose));
                let mut spots = Vec::from_iter(poses.map(|pose| spot(&pose)));
                spots.dedup();
                json!(spots)
            };
            view["behind"] = track(made.saturating_sub(TRACK)..made + 1);
            view["ahead"] = track(made..made + TRACK);
        }
    }
    view
}

/// Row, column and colour.
pub fn spot(pose: &Pose) -> [usize; 3] {
    [pose.cell.row, pose.cell.col, pose.colour.into()]
}

/// Each tile's way in the move between `before` and now, which may have been undone.
fn shifts(game: &Game, before: usize) -> Value {
    let earlier = before.min(game.made());
    let position = game.positions(earlier..earlier + 1).next();
    let (Some(Position::Twenty48(swipe)), Move::Slide(way)) =
        (position, game.steps()[earlier].chosen)
    else {
        return Value::Null;
    };
    let board = swipe.board();
    let shifts = board.shifts(way).expect("the move was made").into_iter().map(|(from, to)| {
        let tile = board.tiles()[from.row * board.width() + from.col];
        let (from, to) = if earlier == before { (from, to) } else { (to, from) };
        json!({"tile": tile, "from": [from.row, from.col], "to": [to.row, to.col]})
    });
    shifts.collect()
}
