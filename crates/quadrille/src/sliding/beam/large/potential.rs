//! A potential function, fitted by solving a Poisson equation: the part of a path's gain that
//! depends only on where the path ends.
//!
//! Near an edge all tiles want to go inward, so the gap gains by going outward, and would then stay
//! there. The potential has about the same gradient as those gains. Subtracting it removes that
//! bias.

use super::board::{LargeBoard, Point};
use super::window::Window;

/// The weights of the potential's two parts: the mean gains of whole rows and columns, and the
/// local gains that those leave unexplained.
const PROFILE_SHARE: f32 = 0.98;
const LOCAL_SHARE: f32 = 0.935;

/// Successive over-relaxation starts from the last fit, so a few rounds are enough, with one
/// more for every 40 cells of a side.
const ROUNDS: usize = 4;
const OVER_RELAXATION: f32 = 1.7;

pub(super) struct Potential {
    /// By cell.
    pub(super) values: Vec<i32>,
    /// The length of a row in the vectors below, which have a border of zeros around the board.
    stride: usize,
    /// The local part, room for its next step, and the sources of its Poisson equation.
    local: Vec<f32>,
    next: Vec<f32>,
    sources: Vec<f32>,
    /// For each colour of a chessboard: one over a cell's number of neighbours, or 0 on a cell of
    /// the other colour.
    shares: [Vec<f32>; 2],
}

impl Potential {
    pub(super) fn new(board: &LargeBoard) -> Self {
        let [height, width] = board.size.map(|side| side as usize);
        let stride = width + 2;
        let zeros = vec![0.0; (height + 2) * (width + 2)];
        let inside = |at: usize, side: usize| usize::from(at > 0) + usize::from(at + 1 < side);
        let mut shares = [zeros.clone(), zeros.clone()];
        for (row, col) in (0..height * width).map(|cell| (cell / width, cell % width)) {
            let neighbours = inside(row, height) + inside(col, width);
            shares[(row + col) % 2][(row + 1) * stride + col + 1] = 1.0 / neighbours as f32;
        }
        let values = vec![0; height * width];
        let local = zeros.clone();
        let next = zeros.clone();
        Self { values, stride, local, next, sources: zeros, shares }
    }

    /// Fits it by least squares to what the gap gains across each edge between two cells.
    #[inline(always)]
    pub(super) fn fit(&mut self, board: &LargeBoard, window: &Window) {
        let [height, width] = board.size.map(|side| side as usize);
        let stride = self.stride;
        // The gain across the edge below each cell, and right of it.
        let mut pulls = [vec![0.0; self.local.len()], vec![0.0; self.local.len()]];
        let (mut by_row, mut by_col) = (vec![0.0; height], vec![0.0; width]);
        let pull = |one: Point, other: Point, axis: usize, line: usize| {
            let step_gain = |home: Point| window.step_gain(home[axis] - line as i32);
            -0.5 * (step_gain(one) + step_gain(other)) as f32
        };
        for (row, homes) in board.homes.chunks_exact(width).enumerate() {
            let first = (row + 1) * stride + 1;
            let below = &board.homes[(row + 1) * width..];
            let downs = &mut pulls[0][first..][..width.min(below.len())];
            let mut sum = 0.0;
            for ((down, &home), &below) in downs.iter_mut().zip(homes).zip(below) {
                *down = pull(home, below, 0, row);
                sum += *down;
            }
            by_row[row] = sum / width as f32;
            downs.iter_mut().for_each(|down| *down -= by_row[row]);
            let rights = pulls[1][first..].iter_mut().zip(&mut by_col);
            for (col, (pair, (right, mean))) in homes.windows(2).zip(rights).enumerate() {
                *right = pull(pair[0], pair[1], 1, col);
                *mean += *right / height as f32;
            }
        }
        for rights in pulls[1].chunks_exact_mut(stride).skip(1).take(height) {
            rights[1..].iter_mut().zip(&by_col).for_each(|(right, mean)| *right -= mean);
        }
        let [downs, rights] = &pulls;
        let into = downs.iter().zip(&rights[stride - 1..]);
        let out_of = downs[stride..].iter().zip(&rights[stride..]);
        for ((source, into), out_of) in self.sources[stride..].iter_mut().zip(into).zip(out_of) {
            *source = into.0 + into.1 - out_of.0 - out_of.1;
        }
        for half in 0..2 * (ROUNDS + height.min(width) / 40) {
            self.relax(half % 2);
        }

        for means in [&mut by_row, &mut by_col] {
            let mut sum = 0.0;
            for mean in means {
                (*mean, sum) = (sum, sum + PROFILE_SHARE * *mean);
            }
        }
        for (row, values) in self.values.chunks_exact_mut(width).enumerate() {
            let local = &self.local[(row + 1) * stride + 1..];
            for ((value, local), of_col) in values.iter_mut().zip(local).zip(&by_col) {
                *value = (by_row[row] + of_col + LOCAL_SHARE * local) as i32;
            }
        }
    }

    /// One step for the cells of one `colour` of a chessboard.
    #[inline(always)]
    fn relax(&mut self, colour: usize) {
        let stride = self.stride;
        let count = self.local.len() - 2 * self.stride;
        let [above, left, old, right, below] =
            [0, stride - 1, stride, stride + 1, 2 * stride].map(|at| &self.local[at..][..count]);
        let sources = &self.sources[stride..][..count];
        let shares = &self.shares[colour][stride..][..count];
        let next = &mut self.next[stride..][..count];
        for at in 0..count {
            let mean = (above[at] + left[at] + right[at] + below[at] + sources[at]) * shares[at];
            let rate = if shares[at] > 0.0 { OVER_RELAXATION } else { 0.0 };
            next[at] = old[at] + rate * (mean - old[at]);
        }
        std::mem::swap(&mut self.local, &mut self.next);
    }
}
