//! Bounded Dijkstra: an exact search with colour, pruned by the times without colour.
//!
//! It runs from the goal back to the start, and looks only for routes within a time bound. The
//! [`Times`] from the start are lower bounds for the part of a route that it has yet to find, so it
//! skips each state through which no route can keep the bound. With a bound near the time without
//! colour, only a thin strip of the maze is left.
//!
//! Since it follows a route backwards, its poses face the opposite way. In place of a colour, a
//! state has the number of rolls so far, modulo the number of colours.

use std::hint::select_unpredictable;

use super::dijkstra::Times;
use super::label::Label;
use super::packed_pose::{PackedPose, Steps};
use super::query::{GaveUp, Query};
use super::queue::{Back, Queue};
use crate::control::Control;
use crate::monocycle::rules::{Action, Rules};
use crate::platform::cpu::with_best_instructions;

/// A state's parent pointer takes two bits. 0 means that the state has not been reached.
const BY_ROLL: u8 = 1;
/// The parent is the pose that [`PackedPose::turned`] gives.
const FROM_TURNED: u8 = 2;
/// The parent faces the opposite way to that.
const FROM_OTHER_SIDE: u8 = 3;

/// A pose, and the number of rolls from the goal modulo the number of colours.
type State = (PackedPose, u8);

pub(super) struct BoundedDijkstra<'a, L> {
    steps: Steps,
    rules: Rules,
    control: &'a Control,
    times: Times<'a, L>,
    /// The time of the quickest route without colour.
    least: u64,
    goal: PackedPose,
    end: State,
    /// One byte for each cell and count of rolls, with two bits for each heading.
    parents: Vec<u8>,
    /// Which blocks have parent pointers. Only those are cleared between searches, so most pages of
    /// the table are never touched.
    is_used: Vec<bool>,
    pub(super) nodes: u64,
}

impl<'a, L: Label> BoundedDijkstra<'a, L> {
    /// `least` is the time of the quickest route without colour.
    pub(super) fn new(query: &'a Query, times: Times<'a, L>, least: u64) -> Self {
        let Query { rules, maze, start, goal, control } = *query;
        let pose = |cell| PackedPose::new(maze, cell, start.heading.opposite());
        Self {
            steps: Steps::new(maze),
            rules,
            control,
            times,
            least,
            goal: pose(goal.cell),
            end: (pose(start.cell), query.rolls() as u8),
            parents: vec![0; 64 * maze.blocks().len() * query.colours()],
            is_used: vec![false; maze.blocks().len()],
            nodes: 0,
        }
    }

    /// The quickest route, if it takes at most `slack` more than the one without colour. It gives
    /// up once this call and the earlier ones together have visited `most_nodes` states.
    pub(super) fn search(
        &mut self,
        slack: u64,
        most_nodes: u64,
    ) -> Result<Option<Vec<Action>>, GaveUp> {
        self.clear();
        let is_found = with_best_instructions(
            #[inline(always)]
            || self.settle(slack, most_nodes),
        );
        Ok(is_found?.then(|| self.trace()))
    }

    fn clear(&mut self) {
        let blocks = self.parents.chunks_mut(64 * usize::from(self.rules.colours.get()));
        for (parents, is_used) in blocks.zip(&mut self.is_used) {
            if std::mem::take(is_used) {
                parents.fill(0);
            }
        }
    }

    /// Runs the search, and tells whether it reached its end within the bound.
    #[inline(always)]
    fn settle(&mut self, slack: u64, most_nodes: u64) -> Result<bool, GaveUp> {
        // One queue each for rolls, turns and half turns.
        let mut queues = [(); 3].map(|()| Queue::default());
        for pose in [self.goal, self.goal.turned()] {
            queues[0].push(0, (pose, 0));
            queues[0].push(0, (pose.reversed(), 0));
        }
        let mut now = 0;
        while self.parent(self.end) == 0 {
            let [rolls, turns, half_turns] = &queues;
            now = rolls.next_time(now).min(turns.next_time(now)).min(half_turns.next_time(now));
            if now > self.least + slack {
                return Ok(false);
            } else if self.nodes > most_nodes || self.control.check().is_err() {
                return Err(GaveUp);
            }
            self.settle_at(now, slack, &mut queues);
        }
        Ok(true)
    }

    /// Settles every state that is queued for `now`, and queues the successors that can keep the
    /// bound.
    #[inline(always)]
    fn settle_at(&mut self, now: u64, slack: u64, queues: &mut [Queue<State>; 3]) {
        let (steps, times, colours) = (&self.steps, self.times, self.rules.colours.get());
        let [step_cost, turn_cost] = [self.rules.step_cost, self.rules.turn_cost].map(u64::from);
        let (parents, is_used) = (&mut *self.parents, &mut self.is_used[..]);
        // The search without colour keeps one time for both headings of an axis. It may be that of
        // the opposite heading, which is at most a half turn earlier.
        let window = slack + 2 * turn_cost;
        let time_left = self.least + slack - now;
        let is_in_time =
            |pose, cost| times.is_reached_by(pose, time_left.wrapping_sub(cost), window);
        let roll = |rolls: &mut Back<State>, is_new: bool, (pose, count): State| {
            let count = select_unpredictable(count + 1 == colours, 0, count + 1);
            let ahead = steps.ahead(pose);
            rolls.push_if(is_new & is_in_time(ahead, step_cost), now + step_cost, (ahead, count));
        };

        let [rolls, turns, half_turns] = queues;
        let (rolling, turning) = (rolls.len(), turns.len());
        let (mut due_rolls, mut rolls) = rolls.open(rolling + 2 * turning + half_turns.len());
        let (mut due_turns, mut turns) = turns.open(rolling);
        let (mut due_half_turns, mut half_turns) = half_turns.open(turning);
        let mut nodes = 0;
        let mut enter = |parents: &mut u8, pose: PackedPose, parent: u8| {
            let is_new = parent_of(*parents, pose) == 0;
            *parents |= (parent * u8::from(is_new)) << (2 * pose.heading_code());
            nodes += u64::from(is_new);
            is_new
        };
        while let Some(state @ (pose, _)) = due_rolls.pop_at(now) {
            let parents = &mut parents[index(state, colours)];
            // Only the first pose to reach this cell on its axis needs to turn. A later one would
            // reach the same headings later.
            let is_first = *parents >> (2 * (pose.heading_code() & 2)) & 15 == 0;
            let may_turn = is_in_time(pose.turned(), turn_cost) | is_in_time(pose, 2 * turn_cost);
            roll(&mut rolls, enter(parents, pose, BY_ROLL), state);
            turns.push_if(is_first & may_turn, now + turn_cost, state);
            is_used[pose.block()] = true;
        }
        while let Some(state @ (pose, count)) = due_turns.pop_at(now) {
            let (parents, side) = (&mut parents[index(state, colours)], pose.turned());
            let is_needed = parent_of(*parents, pose.reversed()) == 0;
            half_turns.push_if(is_needed & is_in_time(pose, turn_cost), now + turn_cost, state);
            roll(&mut rolls, enter(parents, side, FROM_TURNED), (side, count));
            let side = side.reversed();
            roll(&mut rolls, enter(parents, side, FROM_OTHER_SIDE), (side, count));
        }
        while let Some(state @ (pose, count)) = due_half_turns.pop_at(now) {
            let (parents, back) = (&mut parents[index(state, colours)], pose.reversed());
            roll(&mut rolls, enter(parents, back, FROM_OTHER_SIDE), (back, count));
        }
        self.nodes += nodes;
    }

    #[inline(always)]
    fn parent(&self, state @ (pose, _): State) -> u8 {
        parent_of(self.parents[index(state, self.rules.colours.get())], pose)
    }

    /// Follows the parent pointers from the start to the goal. The search ran backwards, so this
    /// gives the actions in riding order.
    fn trace(&self) -> Vec<Action> {
        let (mut pose, mut count) = self.end;
        let mut actions = Vec::new();
        while (pose.cell(), count) != (self.goal.cell(), 0) {
            let parent = self.parent((pose, count));
            if parent == BY_ROLL {
                actions.push(Action::Forward);
                pose = self.steps.behind(pose);
                count = count.checked_sub(1).unwrap_or(self.rules.colours.get() - 1);
            } else {
                let side = pose.turned();
                let before = if parent == FROM_TURNED { side } else { side.reversed() };
                actions.extend(pose.heading().turns_to(before.heading()));
                pose = before;
            }
        }
        actions
    }
}

#[inline(always)]
fn index((pose, count): State, colours: u8) -> usize {
    pose.cell() * usize::from(colours) + usize::from(count)
}

#[inline(always)]
fn parent_of(parents: u8, pose: PackedPose) -> u8 {
    parents >> (2 * pose.heading_code()) & 3
}
