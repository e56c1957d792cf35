//! A* over cell, heading and colour, on bitboards. Its heuristic is the time without colour, which
//! [`BitParallelBfs`] finds.
//!
//! An action leads either closer to the goal, which leaves A*'s estimate of the whole route as it
//! is, or farther from it, which adds 2. So the search needs no priority queue, and works in
//! *rounds*. A round expands all actions that lead closer, until no state is new. One action that
//! leads farther, from each state of that round, starts the next. A few rounds are usually enough
//! to arrive on the right colour, so the search stays near the best route without colour.
//!
//! States are grouped by *phase* in place of colour. The phase is the colour plus the heuristic,
//! modulo the number of colours. A roll toward the goal adds 1 to the first and takes 1 from the
//! second, so a whole straight run across a block stays in one word, and takes a few shifts.

use std::collections::VecDeque;

use super::bit_parallel_bfs::{BitParallelBfs, Gradient};
use crate::control::Control;
use crate::monocycle::bitboard;
use crate::monocycle::maze::Maze;
use crate::monocycle::parents::{self, Parents};
use crate::monocycle::rules::{Action, Goal, Heading, Pose, Rules};

const NOT_VISITED: u32 = u32::MAX;

/// A block that the search has entered.
struct VisitedBlock {
    block: usize,
    gradient: Gradient,
}

/// The states of one block in one phase. Each array has a set of cells for each heading.
#[derive(Clone, Copy, Default)]
struct Layer {
    parents: [Parents; 4],
    /// The states that have been seen, but not yet expanded.
    pending: [u64; 4],
    is_queued: bool,
    is_in_this_round: bool,
}

impl Layer {
    #[inline(always)]
    fn seen(&self, heading: Heading) -> u64 {
        parents::seen(self.parents[heading as usize])
    }

    /// Records that `action` leads to those of `cells` that are new, and returns them.
    #[inline(always)]
    fn enter(&mut self, heading: Heading, cells: u64, action: Action) -> u64 {
        let new_cells = cells & !self.seen(heading);
        parents::add(&mut self.parents[heading as usize], parents::of(new_cells, action));
        self.pending[heading as usize] |= new_cells;
        new_cells
    }
}

/// A block's index in `AStar::visited`, and a phase.
type LayerId = (u32, u8);

#[derive(Default)]
pub(crate) struct AStar {
    bfs: BitParallelBfs,
    phases: usize,
    /// For each block of the maze, its index in `visited`.
    slot_of_block: Vec<u32>,
    visited: Vec<VisitedBlock>,
    /// One layer for each visited block and each phase.
    layers: Vec<Layer>,
    /// The layers with pending states.
    queue: VecDeque<LayerId>,
    /// The layers that this round has expanded.
    this_round: Vec<LayerId>,
}

impl AStar {
    /// A route with the fewest actions, or `None` if there is none or the search was stopped. Both
    /// cells must be road.
    #[inline(always)]
    pub(crate) fn search(
        &mut self,
        rules: &Rules,
        maze: &Maze,
        start: Pose,
        goal: Goal,
        control: &Control,
    ) -> Option<Vec<Action>> {
        self.phases = usize::from(rules.colours.get());
        // Rolling one cell back and forth costs at most 3 rounds. Doing that once for each colour
        // reaches every colour that can be reached, so more rounds find nothing.
        let most_rounds = 3 * self.phases;
        self.layers.clear();
        let start_time = self.bfs.search(
            maze,
            goal.cell,
            (start.cell, start.heading),
            most_rounds + 1,
            control,
        )?;

        self.slot_of_block.clear();
        self.slot_of_block.resize(maze.blocks().len(), NOT_VISITED);
        self.visited.clear();
        self.queue.clear();
        self.this_round.clear();
        let (block, bit) = maze.locate(start.cell);
        let phase = (usize::from(start.colour) + start_time) % self.phases;
        self.roll_into(maze, block, phase as u8, start.heading, bit);

        for _ in 0..=most_rounds {
            while let Some(layer) = self.queue.pop_front() {
                if control.check().is_err() {
                    return None;
                }
                self.expand_closer(maze, layer);
            }
            // The heuristic charges a vertical arrival for a last turn that the rider need not
            // make. So of two arrivals in one round, a vertical one is quicker, and is tried first.
            for heading in [Heading::North, Heading::South, Heading::East, Heading::West] {
                let end = Pose { cell: goal.cell, heading, colour: goal.colour };
                let time = usize::from(heading.is_vertical());
                if self.action_into(maze, end, time).is_some() {
                    return Some(self.trace_back(rules, maze, start, end, time));
                }
            }
            let mut expanded = std::mem::take(&mut self.this_round);
            for layer in expanded.drain(..) {
                self.expand_farther(maze, layer);
            }
            self.this_round = expanded;
        }
        None
    }

    /// The number of states that the last search saw, including those of its breadth-first search.
    #[inline(always)]
    pub(crate) fn nodes(&self, maze: &Maze) -> u64 {
        let mut nodes = self.bfs.nodes(maze);
        for layer in &self.layers {
            for heading in Heading::ALL {
                nodes += u64::from(layer.seen(heading).count_ones());
            }
        }
        nodes
    }

    /// Takes every action that leads closer to the goal, from the pending states of a layer.
    #[inline(always)]
    fn expand_closer(&mut self, maze: &Maze, id @ (slot, phase): LayerId) {
        let VisitedBlock { block, gradient } = self.visited[slot as usize];
        let layer = self.layer(id);
        for heading in Heading::ALL {
            let facing = heading as usize;
            let run = bitboard::run(layer.pending[facing], gradient.roll_closer[facing], heading);
            layer.enter(heading, run, Action::Forward);
        }
        let cells = std::mem::take(&mut layer.pending);
        layer.is_queued = false;
        if !std::mem::replace(&mut layer.is_in_this_round, true) {
            self.this_round.push(id);
        }
        let turning = Heading::ALL.map(|from| cells[from as usize] & gradient.turn_closer(from));
        self.turn((slot, self.phase_after(phase, self.phases - 1)), turning);
        for heading in Heading::ALL {
            let facing = heading as usize;
            let crossing =
                bitboard::step_across(cells[facing] & gradient.roll_closer[facing], heading);
            if crossing != 0 {
                let next = bitboard::next(block, heading, maze.stride());
                self.roll_into(maze, next, phase, heading, crossing);
            }
        }
    }

    /// Takes every action that leads farther from the goal, from the expanded states of a layer.
    #[inline(always)]
    fn expand_farther(&mut self, maze: &Maze, id @ (slot, phase): LayerId) {
        let VisitedBlock { block, gradient } = self.visited[slot as usize];
        let layer = self.layer(id);
        layer.is_in_this_round = false;
        // Pending states were just added by this step in another layer, and belong to the next
        // round.
        let cells = Heading::ALL.map(|facing| layer.seen(facing) & !layer.pending[facing as usize]);
        let turning = Heading::ALL.map(|from| cells[from as usize] & !gradient.turn_closer(from));
        let turned = self.phase_after(phase, 1);
        self.turn((slot, turned), turning);

        let rolled = (slot, self.phase_after(turned, 1));
        let rolling = Heading::ALL
            .map(|facing| cells[facing as usize] & gradient.roll_farther[facing as usize]);
        let (layer, mut new_cells) = (self.layer(rolled), 0);
        for heading in Heading::ALL {
            let within = bitboard::step_within(rolling[heading as usize], heading);
            new_cells |= layer.enter(heading, within, Action::Forward);
        }
        self.enqueue(rolled, new_cells);
        for heading in Heading::ALL {
            let crossing = bitboard::step_across(rolling[heading as usize], heading);
            if crossing != 0 {
                let next = bitboard::next(block, heading, maze.stride());
                self.roll_into(maze, next, rolled.1, heading, crossing);
            }
        }
    }

    /// Turns left and right from `cells`, which are listed by their old heading, and records the
    /// new states in layer `id`.
    #[inline(always)]
    fn turn(&mut self, id: LayerId, cells: [u64; 4]) {
        let (layer, mut new_cells) = (self.layer(id), 0);
        for heading in Heading::ALL {
            new_cells |= layer.enter(heading, cells[heading.right() as usize], Action::Left);
            new_cells |= layer.enter(heading, cells[heading.left() as usize], Action::Right);
        }
        self.enqueue(id, new_cells);
    }

    #[inline(always)]
    fn roll_into(&mut self, maze: &Maze, block: usize, phase: u8, heading: Heading, cells: u64) {
        if self.slot_of_block[block] == NOT_VISITED {
            self.visit_block(maze, block);
        }
        let id = (self.slot_of_block[block], phase);
        let new_cells = self.layer(id).enter(heading, cells, Action::Forward);
        self.enqueue(id, new_cells);
    }

    #[inline(never)]
    fn visit_block(&mut self, maze: &Maze, block: usize) {
        self.slot_of_block[block] = self.visited.len() as u32;
        self.visited.push(VisitedBlock { block, gradient: self.bfs.gradient(maze, block) });
        self.layers.resize(self.visited.len() * self.phases, Layer::default());
    }

    /// Queues the layer if it has gained cells and is not queued yet.
    #[inline(always)]
    fn enqueue(&mut self, id: LayerId, new_cells: u64) {
        let layer = self.layer(id);
        if (new_cells != 0) & !layer.is_queued {
            layer.is_queued = true;
            self.queue.push_back(id);
        }
    }

    #[inline(always)]
    fn layer(&mut self, (slot, phase): LayerId) -> &mut Layer {
        &mut self.layers[slot as usize * self.phases + usize::from(phase)]
    }

    /// `phase + gain` modulo the number of phases, for a gain of at most that number.
    #[inline(always)]
    fn phase_after(&self, phase: u8, gain: usize) -> u8 {
        let sum = usize::from(phase) + gain;
        (if sum >= self.phases { sum - self.phases } else { sum }) as u8
    }

    /// The action that led to `pose`, if the search has seen it. `time` is the heuristic at `pose`.
    fn action_into(&self, maze: &Maze, pose: Pose, time: usize) -> Option<Action> {
        let (block, bit) = maze.locate(pose.cell);
        let slot = Some(self.slot_of_block[block]).filter(|&slot| slot != NOT_VISITED)?;
        let phase = (u32::from(pose.colour) + time as u32) % self.phases as u32;
        let layer = &self.layers[slot as usize * self.phases + phase as usize];
        parents::action_into(layer.parents[pose.heading as usize], bit)
    }

    /// Follows the parent pointers from `pose`, whose heuristic is `time`, and returns the route.
    fn trace_back(
        &self,
        rules: &Rules,
        maze: &Maze,
        start: Pose,
        mut pose: Pose,
        mut time: usize,
    ) -> Vec<Action> {
        let mut actions = Vec::new();
        while pose != start {
            let action = self.action_into(maze, pose, time).expect("a seen state has a parent");
            actions.push(action);
            pose = rules.undo(maze, pose, action);
            let (block, bit) = maze.locate(pose.cell);
            let gradient = &self.visited[self.slot_of_block[block] as usize].gradient;
            let closer = match action {
                Action::Forward => gradient.roll_closer[pose.heading as usize],
                Action::Left | Action::Right => gradient.turn_closer(pose.heading),
            };
            time = if closer & bit != 0 { time + 1 } else { time - 1 };
        }
        actions.reverse();
        actions
    }
}
