//! The exact search with colour: A* on the [`BitParallelBfs`]'s times, 64 cells at a time.
//!
//! An action goes either downhill on the wave, which wastes no time, or uphill, which wastes 2.
//! So the search floods everything downhill, takes one uphill action from all that it has seen,
//! floods again, and so on. Colour rarely needs more than a few such rounds, which keeps the flood
//! in a thin corridor around the colourless route.
//!
//! States are kept by *phase*, colour plus the wave's time, and not by colour. A downhill roll
//! leaves the phase alone, so a whole straight run across a block is a few shifts in one word.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};

use super::bit_parallel_bfs::{BitParallelBfs, Gradient};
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

/// The states of one patch in one phase, as cells by heading.
#[derive(Clone, Copy, Default)]
struct Layer {
    parents: [Parents; 4],
    /// Seen, but not yet flooded from.
    pending: [u64; 4],
    is_queued: bool,
    is_in_this_round: bool,
}

impl Layer {
    #[inline(always)]
    fn seen(&self, heading: Heading) -> u64 {
        parents::seen(self.parents[heading as usize])
    }

    /// Records those of `cells` that are new, and returns them.
    #[inline(always)]
    fn enter(&mut self, heading: Heading, cells: u64, action: Action) -> u64 {
        let new_cells = cells & !self.seen(heading);
        parents::add(&mut self.parents[heading as usize], parents::of(new_cells, action));
        self.pending[heading as usize] |= new_cells;
        new_cells
    }
}

/// A patch and a phase.
type LayerId = (u32, u8);

#[derive(Default)]
pub(crate) struct AStar {
    bfs: BitParallelBfs,
    phases: usize,
    slot_of_block: Vec<u32>,
    visited: Vec<VisitedBlock>,
    layers: Vec<Layer>,
    queue: VecDeque<LayerId>,
    this_round: Vec<LayerId>,
}

impl AStar {
    /// A route with the fewest actions, unless it is stopped. Both cells must be road.
    #[inline(always)]
    pub(crate) fn search(
        &mut self,
        rules: &Rules,
        maze: &Maze,
        start: Pose,
        goal: Goal,
        stop: &AtomicBool,
    ) -> Option<Vec<Action>> {
        self.phases = usize::from(rules.colours.get());
        // Shuttling back and forth wastes 3 rounds, and each colour needs that at most once.
        let most_rounds = 3 * self.phases;
        self.layers.clear();
        let start_time =
            self.bfs.search(maze, goal.cell, (start.cell, start.heading), most_rounds + 1, stop)?;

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
                if stop.load(Ordering::Relaxed) {
                    return None;
                }
                self.expand_closer(maze, layer);
            }
            // The wave charges a vertical arrival for a turn that the rider need not make, so
            // within a round a vertical arrival is the sooner.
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

    /// The states that the last search saw, with those of its wave.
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

    #[inline(always)]
    fn expand_farther(&mut self, maze: &Maze, id @ (slot, phase): LayerId) {
        let VisitedBlock { block, gradient } = self.visited[slot as usize];
        let layer = self.layer(id);
        layer.is_in_this_round = false;
        // What is pending was entered by this very step, and belongs to the next round.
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

    /// Enters layer `id` by both turns from `cells`, which are listed by their old heading.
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

    /// `phase + gain` around the wheel, for a gain of at most one revolution.
    #[inline(always)]
    fn phase_after(&self, phase: u8, gain: usize) -> u8 {
        let sum = usize::from(phase) + gain;
        (if sum >= self.phases { sum - self.phases } else { sum }) as u8
    }

    /// How `pose`, which is `time` from the goal on the wave, was entered, if it was.
    fn action_into(&self, maze: &Maze, pose: Pose, time: usize) -> Option<Action> {
        let (block, bit) = maze.locate(pose.cell);
        let slot = Some(self.slot_of_block[block]).filter(|&slot| slot != NOT_VISITED)?;
        let phase = (u32::from(pose.colour) + time as u32) % self.phases as u32;
        let layer = &self.layers[slot as usize * self.phases + phase as usize];
        parents::action_into(layer.parents[pose.heading as usize], bit)
    }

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
