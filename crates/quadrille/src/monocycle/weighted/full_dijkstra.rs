//! Plain Dijkstra over cell, heading and colour. It is used when the faster searches would need too
//! much memory.
//!
//! There are only two costs, so one first-in, first-out queue for each replaces the heap. The table
//! holds only two bits for each state, the action that led to it. Times are kept in the queues.

use std::collections::VecDeque;

use super::query::Query;
use crate::grid::Cell;
use crate::monocycle::rules::{Action, Heading, Pose};

/// A pose and the action that enters it, packed to keep the queues small.
#[derive(Clone, Copy)]
struct Arrival {
    time: u64,
    row: u32,
    col: u32,
    heading: Heading,
    colour: u8,
    action: Action,
}

impl Arrival {
    fn new(time: u64, Pose { cell, heading, colour }: Pose, action: Action) -> Self {
        Self { time, row: cell.row as u32, col: cell.col as u32, heading, colour, action }
    }

    fn pose(self) -> Pose {
        let cell = Cell::new(self.row as usize, self.col as usize);
        Pose { cell, heading: self.heading, colour: self.colour }
    }
}

/// The action that led to each state: one byte for each cell and colour, with two bits for each
/// heading.
struct Parents {
    bytes: Vec<u8>,
    width: usize,
    colours: usize,
}

impl Parents {
    fn locate(&self, Pose { cell, heading, colour }: Pose) -> (usize, u8) {
        let index = (cell.row * self.width + cell.col) * self.colours + usize::from(colour);
        (index, 2 * heading as u8)
    }

    fn get(&self, pose: Pose) -> Option<Action> {
        let (index, shift) = self.locate(pose);
        let code = usize::from(self.bytes[index] >> shift & 3);
        code.checked_sub(1).map(|code| Action::ALL[code])
    }

    fn set(&mut self, pose: Pose, action: Action) {
        let (index, shift) = self.locate(pose);
        self.bytes[index] |= (action as u8 + 1) << shift;
    }
}

/// A route with the least time, or `None` if there is none or the search was stopped.
pub(super) fn search(query: &Query, nodes: &mut u64) -> Option<Vec<Action>> {
    let Query { rules, maze, start, goal, .. } = *query;
    let (width, colours) = (maze.width(), usize::from(rules.colours.get()));
    let mut parents = Parents { bytes: vec![0; width * maze.height() * colours], width, colours };
    let mut rolls = VecDeque::from([Arrival::new(0, start, Action::Forward)]);
    let mut turns = VecDeque::<Arrival>::new();
    let mut pose = loop {
        let arrival = match (rolls.front(), turns.front()) {
            (Some(roll), Some(turn)) if turn.time < roll.time => turns.pop_front()?,
            (Some(_), _) => rolls.pop_front()?,
            (None, _) => turns.pop_front()?,
        };
        let pose = arrival.pose();
        if parents.get(pose).is_some() {
            continue;
        }
        parents.set(pose, arrival.action);
        *nodes += 1;
        if goal.is_met_by(pose) {
            break pose;
        } else if query.is_stopped() {
            return None;
        }
        for action in Action::ALL {
            if let Some(next) = rules.apply(maze, pose, action)
                && parents.get(next).is_none()
            {
                let queue = if action == Action::Forward { &mut rolls } else { &mut turns };
                queue.push_back(Arrival::new(arrival.time + rules.cost(action), next, action));
            }
        }
    };
    let mut actions = Vec::new();
    while pose != start {
        let action = parents.get(pose).expect("a settled state has a parent");
        actions.push(action);
        pose = rules.undo(maze, pose, action);
    }
    actions.reverse();
    Some(actions)
}
