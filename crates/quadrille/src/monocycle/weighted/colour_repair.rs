//! Colour repair: makes a route end on the goal's colour, by adding stretches on which the rider
//! rolls back and forth. The result is a valid route, so its time is an upper bound.

use std::iter::{repeat_n, successors};

use super::query::Query;
use crate::monocycle::rules::{Action, Heading, Pose};

const HALF_TURN: [Action; 2] = [Action::Right; 2];

/// `actions`, lengthened so that they end on the goal's colour. It is `None` if rolls must be added
/// and the rider is walled in.
///
/// It adds as few rolls as possible, and at most four turns for each pair of them.
pub(super) fn repair(query: &Query, mut actions: Vec<Action>) -> Option<Vec<Action>> {
    let made = actions.iter().filter(|&&action| action == Action::Forward).count();
    let mut pairs = query.missing_roll_pairs(made);
    if pairs == 0 {
        return Some(actions);
    }
    if made == 0 {
        let is_free = |&heading: &Heading| has_room(query, Pose { heading, ..query.start }, 1);
        actions.extend(query.start.heading.turns_to(Heading::ALL.into_iter().find(is_free)?));
        actions.extend(there_and_back(1));
        pairs -= 1;
    } else if let Some(at) = turn_with_room(query, &actions, pairs) {
        // Rolling past a corner and coming back to it adds only two turns.
        actions.splice(at..=at, there_and_back(pairs).chain([actions[at].mirrored()]));
        return Some(actions);
    }
    let (end, length) = longest_straight(&actions);
    let rest = actions.split_off(end);
    while pairs > 0 {
        actions.extend(HALF_TURN.into_iter().chain(there_and_back(pairs.min(length))));
        pairs -= pairs.min(length);
    }
    actions.extend(rest);
    Some(actions)
}

fn there_and_back(rolls: usize) -> impl Iterator<Item = Action> {
    repeat_n(Action::Forward, rolls).chain(HALF_TURN).chain(repeat_n(Action::Forward, rolls))
}

/// Whether a rider in `pose` can make so many `rolls` straight ahead.
fn has_room(query: &Query, pose: Pose, rolls: usize) -> bool {
    let roll = |&pose: &Pose| query.rules.apply(query.maze, pose, Action::Forward);
    successors(Some(pose), roll).nth(rolls).is_some()
}

/// The index of the first turn at which the rider could instead make so many `rolls` straight on.
fn turn_with_room(query: &Query, actions: &[Action], rolls: usize) -> Option<usize> {
    let mut pose = query.start;
    actions.iter().position(|&action| {
        let before = pose;
        pose = query.rules.apply(query.maze, pose, action).expect("a route can be ridden");
        action != Action::Forward && has_room(query, before, rolls)
    })
}

/// Where the longest run of rolls ends, and its length.
fn longest_straight(actions: &[Action]) -> (usize, usize) {
    let (mut longest, mut length) = ((0, 0), 0);
    for (end, &action) in (1..).zip(actions) {
        length = if action == Action::Forward { length + 1 } else { 0 };
        if length > longest.1 {
            longest = (end, length);
        }
    }
    longest
}
