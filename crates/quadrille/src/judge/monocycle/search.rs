//! A parameterised breadth-first search: the search as students write it, with an option for each
//! thing that they get wrong. The fault models run it to predict a wrong program's answer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::case::MazeCase;
use crate::monocycle::{Action, Heading, Pose, Rules};

/// How a search gets from one state to the next.
#[derive(Clone, Copy)]
pub(super) enum Steps {
    /// One action at a time, tried in this order.
    Actions([Action; 3]),
    /// A turn and a roll at once, toward these headings in order. If `is_relative`, north stands
    /// for straight ahead.
    Cells { order: [Heading; 4], is_relative: bool },
}

/// Which state a search takes from its queue next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Queue {
    Oldest,
    EarliestThenOldest,
    EarliestThenTopLeft,
}

/// The choices that a student's search makes. `remembers_colour` and `remembers_heading` say what
/// its visited set holds besides the cell.
#[derive(Clone, Copy)]
pub(super) struct Search {
    pub(super) steps: Steps,
    pub(super) remembers_colour: bool,
    pub(super) remembers_heading: bool,
    pub(super) queue: Queue,
    pub(super) tests_colour: bool,
    pub(super) counts_turns: bool,
    pub(super) half_turn_is_one_action: bool,
    pub(super) turn_advances_colour: bool,
    pub(super) goal_is_tested_before_wall: bool,
}

/// What a search found, and how much queue it needed.
#[derive(Default)]
pub(super) struct Outcome {
    pub(super) time: Option<u64>,
    pub(super) longest_queue: usize,
    pub(super) pushes: usize,
}

impl Search {
    /// The search without any mistake.
    pub(super) const RIGHT: Self = Self {
        steps: Steps::Actions(Action::ALL),
        remembers_colour: true,
        remembers_heading: true,
        queue: Queue::Oldest,
        tests_colour: true,
        counts_turns: true,
        half_turn_is_one_action: false,
        turn_advances_colour: false,
        goal_is_tested_before_wall: false,
    };

    pub(super) fn run(&self, case: &MazeCase) -> Outcome {
        let (width, height) = case.size();
        let key = |Pose { cell, heading, colour }: Pose| {
            let heading = heading as usize * usize::from(self.remembers_heading);
            let colour = usize::from(colour) * usize::from(self.remembers_colour);
            ((cell.row * width + cell.col) * 4 + heading) * 5 + colour
        };
        let is_goal = |pose: Pose| {
            pose.cell == case.goal.cell && (pose.colour == case.goal.colour || !self.tests_colour)
        };
        let mut maze = case.maze.clone();
        let has_walled_goal = self.goal_is_tested_before_wall && !maze.is_road(case.goal.cell);
        if has_walled_goal {
            maze.set_road(case.goal.cell, true);
        }

        let mut best = vec![u64::MAX; width * height * 20];
        best[key(case.start)] = 0;
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0, case.start))]);
        let mut outcome = Outcome::default();
        while let Some(Reverse((_, _, time, pose))) = queue.pop() {
            if is_goal(pose) {
                outcome.time = Some(time);
                break;
            }
            if time > best[key(pose)] || (has_walled_goal && pose.cell == case.goal.cell) {
                continue;
            }
            self.for_each_step(&maze, pose, |next, cost| {
                let time = time + cost;
                let best = &mut best[key(next)];
                if *best == u64::MAX || (self.queue != Queue::Oldest && time < *best) {
                    *best = time;
                    outcome.pushes += 1;
                    let (first, second) = match self.queue {
                        Queue::Oldest => (0, outcome.pushes),
                        Queue::EarliestThenOldest => (time, outcome.pushes),
                        Queue::EarliestThenTopLeft => (time, 0),
                    };
                    queue.push(Reverse((first, second, time, next)));
                }
            });
            outcome.longest_queue = outcome.longest_queue.max(queue.len());
        }
        outcome
    }

    fn for_each_step(
        &self,
        maze: &crate::monocycle::Maze,
        pose: Pose,
        mut visit: impl FnMut(Pose, u64),
    ) {
        let apply = |pose, action| Rules::default().apply(maze, pose, action);
        match self.steps {
            Steps::Actions(order) => {
                for action in order {
                    let Some(mut next) = apply(pose, action) else { continue };
                    if self.turn_advances_colour {
                        next.colour = (pose.colour + 1) % 5;
                    }
                    visit(next, u64::from(self.counts_turns || action == Action::Forward));
                }
                if self.half_turn_is_one_action {
                    visit(Pose { heading: pose.heading.opposite(), ..pose }, 1);
                }
            }
            Steps::Cells { order, is_relative } => {
                for toward in order {
                    let facing = pose.heading as usize;
                    let heading =
                        Heading::ALL[(toward as usize + facing * usize::from(is_relative)) % 4];
                    let turns = [0, 1, 2, 1][(4 + heading as usize - facing) % 4];
                    if let Some(next) = apply(Pose { heading, ..pose }, Action::Forward) {
                        visit(next, 1 + turns * u64::from(self.counts_turns));
                    }
                }
            }
        }
    }
}
