//! Colourless times to the goal, spread over 64 cells at a time.
//!
//! Forget colour and let a half turn be free: a state is then a cell and an axis. Every action
//! flips the parity of row + column + axis, so the time tells the axis. At even times the cells of
//! one chessboard colour roll sideways and the others up and down, at odd times they swap, and the
//! whole search is a wave over *one* bit a cell. For the same reason neighbouring states differ in
//! time by exactly 1, so two bits of each time are enough to tell uphill from downhill.
//!
//! The wave starts from the goal's horizontal axis alone, to keep that parity.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::grid::Cell;
use crate::monocycle::bitboard::{self, ODD_CELLS};
use crate::monocycle::maze::Maze;
use crate::monocycle::rules::Heading;

#[derive(Clone, Copy, Default)]
struct BlockState {
    unreached: u64,
    /// The cells that roll at the next even and the next odd time.
    rolling: [u64; 2],
    /// Bits 0 and 1 of the time at which each cell was reached.
    time_bits: [u64; 2],
}

/// Which actions in one block lead nearer to the goal. Every other action leads one further away.
#[derive(Clone, Copy)]
pub(super) struct Gradient {
    /// By heading, the cells from which a roll goes downhill.
    pub(super) roll_closer: [u64; 4],
    /// By heading, the cells from which a roll is possible and goes uphill.
    pub(super) roll_farther: [u64; 4],
    turn_to_vertical_is_closer: u64,
}

impl Gradient {
    /// The cells on which a turn away from `heading` goes downhill.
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
    /// The blocks with rolling cells, now and at the next time.
    active: [Vec<u32>; 2],
    /// The cells an odd number of steps from the goal.
    odd: u64,
}

impl BitParallelBfs {
    /// Spreads from `goal` until `margin` after it reaches `start`, and returns the time from
    /// `start` in that heading. `None` if no road joins the two, or it is stopped.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        maze: &Maze,
        goal: Cell,
        (start, heading): (Cell, Heading),
        margin: usize,
        stop: &AtomicBool,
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
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            time += 1;
        }
        let must_be_odd = (self.odd & start_bit != 0) != heading.is_vertical();
        arrival.map(|time| time + usize::from((time % 2 == 1) != must_be_odd))
    }

    /// The states that the last wave reached, which are two for each cell.
    #[inline(always)]
    pub(super) fn nodes(&self, maze: &Maze) -> u64 {
        let mut cells = 0;
        for (road, state) in maze.blocks().iter().zip(&self.states) {
            cells += u64::from((road & !state.unreached).count_ones());
        }
        2 * cells
    }

    /// Takes the first `active` blocks one time further, and returns how many are active then.
    #[inline(always)]
    fn advance<const TIME: usize>(&mut self, active: usize, stride: usize) -> usize {
        let (now, then) = (TIME % 2, 1 - TIME % 2);
        let [even_list, odd_list] = &mut self.active;
        let (list, next_list) =
            if now == 0 { (even_list, odd_list) } else { (odd_list, even_list) };
        let (states, next_list) = (&mut self.states[..], &mut next_list[..]);
        let vertical = if now == 0 { self.odd } else { !self.odd };
        let mut listed = 0;
        // Always writing and sometimes keeping is faster than a branch that cannot be predicted.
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
            // A fresh cell turns, and so rolls once more on its other axis.
            add(state, block, new_cells | within & state.unreached);
            for heading in Heading::ALL {
                let next = bitboard::next(block, heading, stride);
                let state = &mut states[next];
                add(state, next, bitboard::step_across(toward(heading), heading) & state.unreached);
            }
        }
        listed
    }

    /// The slopes in a block that holds road. Cells that the wave did not reach count as walls.
    #[inline(always)]
    pub(super) fn gradient(&self, maze: &Maze, block: usize) -> Gradient {
        // Bit 0 of a state's time follows from its cell and axis.
        let low_bit = |heading: Heading| if heading.is_vertical() { !self.odd } else { self.odd };
        // The cell's later axis takes one longer, which carries into bit 1 from an odd time.
        let high_bit = |block: usize, heading: Heading| {
            let [low, high] = self.states[block].time_bits;
            high ^ (low & !low_bit(heading))
        };
        let reached = |block: usize| maze.blocks()[block] & !self.states[block].unreached;
        // Counting down keeps bit 1 from an odd time and flips it from an even one.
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
