//! Bit-parallel breadth-first search from the goal, which gives A* its heuristic.
//!
//! It solves an easier problem, in which colour is ignored and a half turn is free. A state is then
//! a cell and an *axis*, vertical or horizontal, and its time is a lower bound on the real one.
//!
//! Every action flips the parity of row + column + axis, which has two uses:
//!
//! - The time and the cell together tell the axis. At even times the cells of one chessboard colour
//!   roll horizontally and the others vertically, and at odd times they swap. So the frontier needs
//!   only one bit for each cell, and a block of 64 cells advances in a few shifts.
//! - The times of neighbouring states differ by exactly 1. So the two lowest bits of each time are
//!   enough to tell whether an action leads closer to the goal or farther from it.
//!
//! For the parity to hold, the search starts from the goal's horizontal axis alone.

use crate::control::Control;
use crate::grid::Cell;
use crate::monocycle::bitboard::{self, ODD_CELLS};
use crate::monocycle::maze::Maze;
use crate::monocycle::rules::Heading;

/// What the search knows about one block. Each word is a set of cells.
#[derive(Clone, Copy, Default)]
struct BlockState {
    unreached: u64,
    /// The frontier: the cells that roll at the next even time, and at the next odd time.
    rolling: [u64; 2],
    /// Bits 0 and 1 of the time at which each cell was reached.
    time_bits: [u64; 2],
}

/// Which actions in one block lead one step closer to the goal. Every other possible action leads
/// one step farther from it.
#[derive(Clone, Copy)]
pub(super) struct Gradient {
    /// For each heading, the cells from which a roll leads closer.
    pub(super) roll_closer: [u64; 4],
    /// For each heading, the cells from which a roll is possible and leads farther.
    pub(super) roll_farther: [u64; 4],
    turn_to_vertical_is_closer: u64,
}

impl Gradient {
    /// The cells on which a turn away from `heading` leads closer to the goal.
    #[inline(always)]
    pub(super) fn turn_closer(&self, heading: Heading) -> u64 {
        if heading.is_vertical() {
            !self.turn_to_vertical_is_closer
        } else {
            self.turn_to_vertical_is_closer
        }
    }
}

#[derive(Default)]
pub(super) struct BitParallelBfs {
    states: Vec<BlockState>,
    /// The blocks that hold frontier cells, for even and for odd times.
    active: [Vec<u32>; 2],
    /// The cells an odd number of steps from the goal.
    odd: u64,
}

impl BitParallelBfs {
    /// Searches from `goal`, and goes on for `margin` more levels after it has reached `start`.
    ///
    /// Returns the time from `start` in its heading, or `None` if no road joins the two cells or
    /// the search was stopped.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        maze: &Maze,
        goal: Cell,
        (start, heading): (Cell, Heading),
        margin: usize,
        control: &Control,
    ) -> Option<usize> {
        self.states.clear();
        let states = maze
            .blocks()
            .iter()
            .map(|&road| BlockState { unreached: road, ..BlockState::default() });
        self.states.extend(states);
        for list in &mut self.active {
            list.resize(self.states.len() + 1, 0);
        }
        let (goal_block, goal_bit) = maze.locate(goal);
        let (start_block, start_bit) = maze.locate(start);
        self.odd = if goal_bit & ODD_CELLS == 0 { ODD_CELLS } else { !ODD_CELLS };
        self.states[goal_block].rolling[0] = goal_bit;
        self.active[0][0] = goal_block as u32;

        let (mut active, mut time, mut arrival) = (1, 0, None);
        while active > 0 && arrival.is_none_or(|arrival| time <= arrival + margin) {
            active = match time % 4 {
                0 => self.advance::<0>(active, maze.stride()),
                1 => self.advance::<1>(active, maze.stride()),
                2 => self.advance::<2>(active, maze.stride()),
                _ => self.advance::<3>(active, maze.stride()),
            };
            if arrival.is_none() && self.states[start_block].unreached & start_bit == 0 {
                arrival = Some(time);
            }
            if control.check().is_err() {
                return None;
            }
            time += 1;
        }
        let must_be_odd = (self.odd & start_bit != 0) != heading.is_vertical();
        arrival.map(|time| time + usize::from((time % 2 == 1) != must_be_odd))
    }

    /// The number of states that the last search reached, which is two for each cell.
    #[inline(always)]
    pub(super) fn nodes(&self, maze: &Maze) -> u64 {
        let mut cells = 0;
        for (road, state) in maze.blocks().iter().zip(&self.states) {
            cells += u64::from((road & !state.unreached).count_ones());
        }
        2 * cells
    }

    /// Expands one level, whose time is `TIME` modulo 4. The level has `active` blocks, and the
    /// number in the next level is returned.
    #[inline(always)]
    fn advance<const TIME: usize>(&mut self, active: usize, stride: usize) -> usize {
        let (now, then) = (TIME % 2, 1 - TIME % 2);
        let [even_list, odd_list] = &mut self.active;
        let (list, next_list) =
            if now == 0 { (even_list, odd_list) } else { (odd_list, even_list) };
        let (states, next_list) = (&mut self.states[..], &mut next_list[..]);
        let vertical = if now == 0 { self.odd } else { !self.odd };
        let mut listed = 0;
        // The block is always written to the list, and counted only if it is new there. That is
        // faster than a branch that cannot be predicted.
        let mut add = |state: &mut BlockState, block: usize, cells: u64| {
            next_list[listed] = block as u32;
            listed += usize::from((state.rolling[then] == 0) & (cells != 0));
            state.rolling[then] |= cells;
        };
        for &block in &list[..active] {
            let block = block as usize;
            let state = &mut states[block];
            let rolling = std::mem::take(&mut state.rolling[now]);
            let new_cells = rolling & state.unreached;
            state.unreached ^= new_cells;
            for bit in 0..2 {
                if TIME >> bit & 1 == 1 {
                    state.time_bits[bit] |= new_cells;
                }
            }
            let toward = |heading: Heading| {
                rolling & if heading.is_vertical() { vertical } else { !vertical }
            };
            let mut within = 0;
            for heading in Heading::ALL {
                within |= bitboard::step_within(toward(heading), heading);
            }
            // A cell that is reached for the first time also turns, so it stays in the frontier to
            // roll along its other axis.
            add(state, block, new_cells | within & state.unreached);
            for heading in Heading::ALL {
                let next = bitboard::next(block, heading, stride);
                let state = &mut states[next];
                add(state, next, bitboard::step_across(toward(heading), heading) & state.unreached);
            }
        }
        listed
    }

    /// The gradient in a block that holds road. Cells that the search did not reach count as walls.
    #[inline(always)]
    pub(super) fn gradient(&self, maze: &Maze, block: usize) -> Gradient {
        // Bit 0 of a state's time follows from its cell and axis.
        let low_bit = |heading: Heading| if heading.is_vertical() { !self.odd } else { self.odd };
        // The stored time is that of the axis on which the cell was reached first. The other axis
        // takes 1 longer, which carries into bit 1 if the stored time is odd.
        let high_bit = |block: usize, heading: Heading| {
            let [low, high] = self.states[block].time_bits;
            high ^ (low & !low_bit(heading))
        };
        let reached = |block: usize| maze.blocks()[block] & !self.states[block].unreached;
        // Subtracting 1 keeps bit 1 of an odd time, and flips bit 1 of an even time.
        let is_closer = |heading: Heading, high_bit_after: u64| {
            high_bit(block, heading) ^ high_bit_after ^ low_bit(heading)
        };
        let mut gradient = Gradient {
            roll_closer: [0; 4],
            roll_farther: [0; 4],
            turn_to_vertical_is_closer: is_closer(Heading::East, high_bit(block, Heading::North)),
        };
        for heading in Heading::ALL {
            let next = bitboard::next(block, heading, maze.stride());
            let possible =
                reached(block) & bitboard::behind(reached(block), reached(next), heading);
            let ahead =
                bitboard::behind(high_bit(block, heading), high_bit(next, heading), heading);
            gradient.roll_closer[heading as usize] = possible & is_closer(heading, ahead);
            gradient.roll_farther[heading as usize] = possible & !is_closer(heading, ahead);
        }
        gradient
    }
}
