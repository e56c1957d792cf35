//! The 15×15 cells around the gap, in which a beam looks ahead, and what each move there gains.
//!
//! The window has a fixed size, so the cost of a beam does not grow with the board.

use std::ops::Range;

use super::board::{LargeBoard, Point};

/// Window cells are numbered on a 16×16 torus, whose last row and column are the wall on all four
/// sides.
pub(super) const WINDOW_CELLS: usize = 256;
const SIDE: usize = 15;

/// The window cell on which the gap starts. A tile is numbered by the window cell on which it
/// starts.
pub(super) const MIDDLE: u8 = 0x77;

/// What to add to a window cell to reach each neighbour, in the order of the directions.
pub(super) const STEPS: [u8; 4] = [0xf0, 0x10, 0xff, 0x01];

/// The penalty for entering a wall. No path through it can be the best.
pub(super) const WALL: i32 = 1 << 29;

pub(super) type Tiles = [u8; WINDOW_CELLS];

/// What a path gains and loses. A beam looks for the greatest sum.
pub(super) struct Window {
    /// By tile: its home, relative to the window's top left cell.
    pub(super) homes: [Point; WINDOW_CELLS],
    /// By tile: how many times its steps count in a weighted search.
    pub(super) weights: [i32; WINDOW_CELLS],
    /// By window cell: what it costs the gap to enter.
    pub(super) penalties: [i32; WINDOW_CELLS],
    /// By window cell: what it is worth that a path ends there.
    pub(super) end_values: [i32; WINDOW_CELLS],
    /// What a step to the next row or column gains, by how far ahead the tile's home is. The
    /// middle entry is for a home just where the tile stands.
    step_gains: Vec<i32>,
    /// In a weighted search, the cost of a linear conflict between two tiles of weight 1.
    pub(super) conflict: i32,
}

impl Window {
    pub(super) fn new(longest_side: usize) -> Box<Self> {
        Box::new(Self {
            homes: [[0; 2]; WINDOW_CELLS],
            weights: [0; WINDOW_CELLS],
            penalties: [WALL; WINDOW_CELLS],
            end_values: [0; WINDOW_CELLS],
            step_gains: vec![0; 2 * (longest_side + 2 * SIDE)],
            conflict: 0,
        })
    }

    /// `worth` gives the gain of a step toward home, from the tile's distance along that axis
    /// halfway through the step.
    pub(super) fn set_step_gains(&mut self, worth: impl Fn(f32) -> f32) {
        let middle = self.step_gains.len() / 2;
        for steps in 0..middle - 1 {
            let worth = worth(steps as f32 + 0.5) as i32;
            (self.step_gains[middle + 1 + steps], self.step_gains[middle - steps]) =
                (worth, -worth);
        }
    }

    #[inline(always)]
    pub(super) fn step_gain(&self, ahead: i32) -> i32 {
        self.step_gains[(self.step_gains.len() / 2).wrapping_add_signed(ahead as isize)]
    }

    /// Centres the window on the gap, with walls above and left of `corner`. For each row, `fill`
    /// gets the range of window cells, and the first one's index and point on the board. It must
    /// set their penalties.
    #[inline(always)]
    pub(super) fn open(
        &mut self,
        board: &LargeBoard,
        corner: Point,
        mut fill: impl FnMut(&mut Self, Range<usize>, usize, Point),
    ) {
        let origin = board.gap.map(|at| at - SIDE as i32 / 2);
        let [rows, cols] = [0, 1].map(|axis| {
            origin[axis].max(corner[axis])..board.size[axis].min(origin[axis] + SIDE as i32)
        });
        self.penalties.fill(WALL);
        for row in rows {
            let first = (16 * (row - origin[0]) + cols.start - origin[1]) as usize;
            let window_cells = first..first + cols.len();
            let cell = board.index([row, cols.start]);
            for (near, home) in
                self.homes[window_cells.clone()].iter_mut().zip(&board.homes[cell..])
            {
                *near = [home[0] - origin[0], home[1] - origin[1]];
            }
            fill(self, window_cells, cell, [row, cols.start]);
        }
    }

    /// The gain of moving the gap from the window cell `gap` in direction `WAY`.
    #[inline(always)]
    pub(super) fn gain<const WAY: usize, const IS_WEIGHTED: bool>(
        &self,
        tiles: &Tiles,
        gap: u8,
    ) -> i32 {
        let from = gap.wrapping_add(STEPS[WAY]);
        let axis = WAY / 2;
        let tile = usize::from(tiles[usize::from(from)]);
        if self.penalties[usize::from(from)] == WALL {
            return -WALL;
        }
        let ahead = self.homes[tile][axis] - line(gap, axis);
        // The tile goes against the gap.
        let gain = if WAY % 2 == 1 { -self.step_gain(ahead) } else { self.step_gain(ahead + 1) };
        if !IS_WEIGHTED {
            return gain - self.penalties[usize::from(from)];
        }
        let conflicts = match ahead - [-1, 1][WAY % 2] {
            0 => self.conflicts(tiles, tile, from, axis),
            _ if ahead == 0 => -self.conflicts(tiles, tile, gap, axis),
            _ => 0,
        };
        gain * self.weights[tile] + conflicts * self.conflict
    }

    /// The summed weight of the linear conflicts that `tile` has on `window_cell`, with tiles up to
    /// two cells away.
    #[inline(always)]
    fn conflicts(&self, tiles: &Tiles, tile: usize, window_cell: u8, axis: usize) -> i32 {
        let home = self.homes[tile];
        let mut sum = 0;
        for apart in [-2i8, -1, 1, 2] {
            let window_cell =
                window_cell.wrapping_add_signed(if axis == 0 { apart } else { 16 * apart });
            let other = usize::from(tiles[usize::from(window_cell)]);
            let theirs = self.homes[other];
            let must_pass = (theirs[axis] == home[axis])
                & ((theirs[1 - axis] < home[1 - axis]) == (apart > 0))
                & (self.penalties[usize::from(window_cell)] != WALL);
            sum += i32::from(must_pass) * self.weights[tile].min(self.weights[other]);
        }
        sum
    }
}

#[inline(always)]
fn line(window_cell: u8, axis: usize) -> i32 {
    i32::from(if axis == 0 { window_cell >> 4 } else { window_cell & 15 })
}
