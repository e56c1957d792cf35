//! Dijkstra's algorithm from the start, with colour ignored. Its times are lower bounds on the real
//! ones.
//!
//! Without colour, a half turn never pays except at the start. So a state needs no heading: it is a
//! cell and an *axis*, vertical or horizontal. A state whose axis leads into walls both ways is left
//! out, so a straight corridor has one state for each cell. Rolls and turns wait in a [`Queue`]
//! each, in place of a heap.

use std::hint::select_unpredictable;

use super::label::{BY_TURN, Label};
use super::packed_pose::{PackedPose, Steps};
use super::queue::{NEVER, Queue};
use crate::control::Control;
use crate::monocycle::bitboard;
use crate::monocycle::maze::Maze;
use crate::monocycle::rules::{Action, Heading, Rules};
use crate::platform::cpu::{prefetch, with_best_instructions};

/// A search that can be run to a goal, and then continued to a later time.
pub(super) struct Dijkstra<'a, L> {
    steps: Steps,
    rules: Rules,
    start: PackedPose,
    /// All states, as a bit set indexed by [`PackedPose::word`].
    all: &'a mut [u64],
    /// The states that have not been reached yet, in the same form.
    open: &'a mut [u64],
    /// A label is read only after its state is reached, so the table is never cleared.
    labels: &'a mut [[L; 64]],
    now: u64,
    rolls: Queue<PackedPose>,
    turns: Queue<PackedPose>,
    /// Whether the half turn at the start has been queued.
    has_turned_back: bool,
}

impl<'a, L: Label> Dijkstra<'a, L> {
    /// A search that has not begun. `labels` must have 128 entries for each block of the maze.
    pub(super) fn new(
        rules: &Rules,
        maze: &Maze,
        start: PackedPose,
        [all, open]: &'a mut [Vec<u64>; 2],
        labels: &'a mut [L],
    ) -> Self {
        let (blocks, stride) = (maze.blocks(), maze.stride());
        all.clear();
        all.resize(2 * blocks.len(), 0);
        let inner = all[2 * stride..].as_chunks_mut().0.iter_mut();
        for (states, around) in inner.zip(blocks.windows(2 * stride + 1)) {
            let may_roll = |heading| {
                let next = around[bitboard::next(stride, heading, stride)];
                around[stride] & bitboard::behind(around[stride], next, heading)
            };
            let vertical = may_roll(Heading::North) | may_roll(Heading::South);
            *states = [vertical, may_roll(Heading::East) | may_roll(Heading::West)];
        }
        all[start.word()] |= 1 << start.bit_index();
        open.clone_from(all);
        let mut rolls = Queue::default();
        rolls.push(0, start);
        Self {
            steps: Steps::new(maze),
            rules: *rules,
            start,
            all,
            open,
            labels: labels.as_chunks_mut().0,
            now: 0,
            rolls,
            turns: Queue::default(),
            has_turned_back: false,
        }
    }

    /// The quickest route without colour to the cell of `goal`, or `None` if there is none or the
    /// search was stopped.
    pub(super) fn route(&mut self, goal: PackedPose, control: &Control) -> Option<Vec<Action>> {
        self.run_until(NEVER - 1, Some(goal), control);
        let parent = |pose: PackedPose| self.labels[pose.word()][pose.bit_index()].parent();
        // The pose on the same axis that faces the way in which the rider rolled in.
        let rolled =
            |pose: PackedPose| if pose.sign() == parent(pose) { pose } else { pose.reversed() };
        let is_arrival = |&pose: &PackedPose| self.is_reached(pose) && parent(pose) != BY_TURN;
        let mut pose = rolled([goal, goal.turned()].into_iter().find(is_arrival)?);
        let mut actions = Vec::new();
        while pose.cell() != self.start.cell() {
            if parent(pose) == BY_TURN {
                let before = rolled(pose.turned());
                actions.extend(before.heading().turns_to(pose.heading()));
                pose = before;
            }
            actions.push(Action::Forward);
            pose = self.steps.behind(pose);
        }
        actions.extend(self.start.heading().turns_to(pose.heading()));
        actions.reverse();
        Some(actions)
    }

    /// The number of states reached.
    pub(super) fn nodes(&self) -> u64 {
        let reached = self.all.iter().zip(&*self.open).map(|(all, open)| all ^ open);
        with_best_instructions(
            #[inline(always)]
            || reached.map(|states| u64::from(states.count_ones())).sum(),
        )
    }

    /// Continues the search up to the time `last`, and returns the times of all states reached.
    pub(super) fn times_until(mut self, last: u64, control: &Control) -> Times<'a, L> {
        self.run_until(last, None, control);
        let nodes = self.nodes();
        self.all.iter_mut().zip(self.open).for_each(|(all, open)| *all ^= *open);
        Times { reached: self.all, labels: self.labels, nodes }
    }

    fn is_reached(&self, pose: PackedPose) -> bool {
        pose.is_in(self.all) && !pose.is_in(self.open)
    }

    /// Searches until the time `last`, or until the cell of `goal` is reached.
    fn run_until(&mut self, last: u64, goal: Option<PackedPose>, control: &Control) {
        let half_turn = 2 * self.rules.cost(Action::Left);
        with_best_instructions(
            #[inline(always)]
            || loop {
                let mut next = self.rolls.next_time(self.now).min(self.turns.next_time(self.now));
                if !self.has_turned_back && next > half_turn && half_turn <= last {
                    let back = self.steps.ahead(self.start.reversed());
                    self.rolls.push(half_turn + self.rules.cost(Action::Forward), back);
                    next = half_turn;
                    self.has_turned_back = true;
                }
                if next > last || control.check().is_err() {
                    break;
                }
                self.now = next;
                self.settle();
                if goal.is_some_and(|goal| self.is_reached(goal) || self.is_reached(goal.turned()))
                {
                    break;
                }
            },
        );
    }

    /// Settles every state that is queued for the current time, and queues its successors.
    #[inline(always)]
    fn settle(&mut self) {
        let (now, steps) = (self.now, &self.steps);
        let roll_end = now + self.rules.cost(Action::Forward);
        let turn_end = now + self.rules.cost(Action::Left);
        let waiting = self.rolls.len();
        let (mut due_rolls, mut rolls) = self.rolls.open(waiting + 2 * self.turns.len());
        let (mut due_turns, mut turns) = self.turns.open(waiting);
        let open = &mut *self.open;
        let labels = &mut self.labels[..open.len()];
        let enter = |open: &mut [u64], labels: &mut [[L; 64]], pose: PackedPose, parent| {
            let is_new = pose.is_in(open);
            open[pose.word()] &= !(1 << pose.bit_index());
            let label = &mut labels[pose.word()][pose.bit_index()];
            *label = select_unpredictable(is_new, L::new(now, parent), *label);
            is_new
        };
        while let Some(pose) = due_rolls.pop_at(now) {
            let is_new = enter(open, labels, pose, pose.sign());
            let (ahead, turned) = (steps.ahead(pose), pose.turned());
            rolls.push_if(is_new & ahead.is_in(open), roll_end, ahead);
            turns.push_if(is_new & turned.is_in(open), turn_end, turned);
            prefetch(&labels[ahead.word()][ahead.bit_index()]);
            prefetch(&labels[turned.word()][turned.bit_index()]);
        }
        while let Some(pose) = due_turns.pop_at(now) {
            let is_new = enter(open, labels, pose, BY_TURN);
            for ahead in [steps.ahead(pose), steps.ahead(pose.reversed())] {
                rolls.push_if(is_new & ahead.is_in(open), roll_end, ahead);
            }
        }
    }
}

/// The times that a finished [`Dijkstra`] has found.
#[derive(Clone, Copy)]
pub(super) struct Times<'a, L> {
    reached: &'a [u64],
    labels: &'a [[L; 64]],
    pub(super) nodes: u64,
}

impl<L: Label> Times<'_, L> {
    /// Whether the cell and axis of `pose` were reached at `time`, or at most `window` earlier.
    #[inline(always)]
    pub(super) fn is_reached_by(&self, pose: PackedPose, time: u64, window: u64) -> bool {
        let labels = &self.labels[..self.reached.len()];
        pose.is_in(self.reached) & labels[pose.word()][pose.bit_index()].is_by(time, window)
    }
}
