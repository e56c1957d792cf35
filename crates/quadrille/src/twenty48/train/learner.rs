//! Temporal coherence learning: full-precision weights, each with a learning rate of its own.
//!
//! A weight's rate is the absolute sum of its errors, divided by the sum of their absolute values.
//! It stays high while the errors have one sign, and falls once they are only noise.

use std::io;

use bytemuck::{cast_slice, cast_slice_mut};

use crate::platform::cpu::prefetch;
use crate::platform::memory::TableMemory;
use crate::twenty48::board::packed::Kernel;
use crate::twenty48::board::representation::Representation;
use crate::twenty48::network::shape::{self, CAPACITY, Entries};
use crate::twenty48::network::{self, BIAS, DOUBLING, Features};

/// The λ of TD(λ): the share of a position's target that comes from the moves after the next one.
pub(super) const LAMBDA: f32 = 0.5;

/// On 4×4, the learning rate of a weight whose errors all have one sign.
const RATE: f32 = 0.08;

/// On the other sizes, the learning rate of a position, which is divided among its weights.
const SHARED_RATE: f32 = 2.4;

/// On the other sizes, each weight begins as if it had seen this much error of one sign. That keeps
/// its rate high at first.
const PRIOR_ERROR: f32 = 3.0;

/// An error is divided by the standard deviation of its estimate, so that small risks are learnt
/// precisely. This is added to the variance, to keep the quotient bounded.
const VARIANCE_FLOOR: f32 = 0.01;

pub(super) struct Learner {
    weights: TableMemory,
    /// For each weight, the sum of its errors and the sum of their sizes. They lie apart from the
    /// weights, which are read five times as often.
    errors: TableMemory,
}

/// The risk that belongs to a logit in doublings.
#[inline(always)]
pub(super) fn risk(logit: f32) -> f32 {
    network::risk((logit * DOUBLING as f32) as i32)
}

#[inline(always)]
fn error(estimate: f32, target: f32) -> f32 {
    (target - estimate) / (estimate * (1.0 - estimate) + VARIANCE_FLOOR).sqrt()
}

impl Learner {
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self {
            weights: TableMemory::zeroed(CAPACITY / 2)?,
            errors: TableMemory::zeroed(CAPACITY)?,
        })
    }

    #[inline(always)]
    pub(super) fn parts(&self) -> (&[f32], &[[f32; 2]]) {
        (&cast_slice(&self.weights)[..CAPACITY], &cast_slice(&self.errors)[..CAPACITY])
    }

    #[inline(always)]
    pub(super) fn parts_mut(&mut self) -> (&mut [f32], &mut [[f32; 2]]) {
        (
            &mut cast_slice_mut(&mut self.weights)[..CAPACITY],
            &mut cast_slice_mut(&mut self.errors)[..CAPACITY],
        )
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, entries: &Entries) {
        let (weights, _) = self.parts();
        entries.iter().for_each(|entry| prefetch(&weights[entry]));
    }

    #[inline(always)]
    pub(super) fn prefetch_for_learning(&self, entries: &Entries) {
        entries.iter().for_each(|entry| self.prefetch_one(entry));
    }

    #[inline(always)]
    pub(super) fn prefetch_one(&self, entry: usize) {
        let (weights, errors) = self.parts();
        prefetch(&weights[entry % CAPACITY]);
        prefetch(&errors[entry % CAPACITY]);
    }

    /// The logit, in doublings.
    #[inline(always)]
    pub(super) fn logit_of<L: Features>(
        &self,
        features: &L,
        kernel: Kernel,
        board: <L::Representation as Representation>::Board,
    ) -> f32 {
        let (weights, _) = self.parts();
        let mut sum = (BIAS / DOUBLING) as f32;
        features.for_each_entry(
            kernel,
            board,
            #[inline(always)]
            |entry| sum += weights[entry % CAPACITY],
        );
        sum
    }

    /// Moves the risk of the position with these entries toward `target`.
    #[inline(always)]
    pub(super) fn update(&mut self, entries: &[usize], target: f32) {
        let (weights, errors) = self.parts_mut();
        let sum: f32 = entries.iter().map(|&entry| weights[entry]).sum();
        let error = error(risk((BIAS / DOUBLING) as f32 + sum), target);
        let step = SHARED_RATE * error / entries.len() as f32;
        for &entry in entries {
            let [sum, sizes] = errors[entry];
            weights[entry] += step * (sum.abs() + PRIOR_ERROR) / (sizes + PRIOR_ERROR);
            errors[entry] = [sum + error, sizes + error.abs()];
        }
    }

    /// The logit, in doublings.
    #[inline(always)]
    pub(super) fn logit(&self, entries: &Entries) -> f32 {
        let (weights, _) = self.parts();
        let mut sums = [(BIAS / DOUBLING) as f32, 0.0, 0.0, 0.0];
        entries.iter().enumerate().for_each(|(at, entry)| sums[at % 4] += weights[entry]);
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }

    /// Moves the position's risk toward `target`, and returns what it was before.
    #[inline(always)]
    pub(super) fn learn(&mut self, entries: &Entries, target: f32) -> f32 {
        let estimate = risk(self.logit(entries));
        let error = error(estimate, target);
        let (weights, errors) = self.parts_mut();
        // A loop of its own lets the divisions run as vectors.
        let mut seen = [[0.0; 2]; shape::PLACEMENTS.len()];
        seen.iter_mut().zip(entries.iter()).for_each(|(seen, entry)| *seen = errors[entry]);
        let mut steps = [0.0; shape::PLACEMENTS.len()];
        for (step, [sum, sizes]) in steps.iter_mut().zip(seen) {
            *step = RATE * error * (sum.abs() + 1e-20) / (sizes + 1e-20);
        }
        for (entry, step) in entries.iter().zip(steps) {
            weights[entry] += step;
            errors[entry] = [errors[entry][0] + error, errors[entry][1] + error.abs()];
        }
        estimate
    }
}
