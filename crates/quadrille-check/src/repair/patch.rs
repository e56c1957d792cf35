//! A candidate patch: an edited source, and how well it does.

use crate::result::PassedTests;

/// What an edit achieves on the tests that failed without it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Gain {
    /// How many of the failing tests it mends, and of how many.
    pub(super) mended: usize,
    pub(super) failed: usize,
    /// How much of the way to a right program it goes, from 0 to 1.
    pub(super) progress: f32,
    /// It passes the problem's own tests, but not all derived ones.
    pub(super) only_fits_suite: bool,
}

impl Gain {
    pub(super) const WHOLE: Self =
        Self { mended: 1, failed: 1, progress: 1.0, only_fits_suite: false };

    /// That of an edit which passes the problem's own tests, and this `share` of the derived ones.
    pub(super) fn on_derived(share: f32) -> Self {
        Self { progress: (1.0 + share) / 2.0, only_fits_suite: true, ..Self::WHOLE }
    }

    /// The share of the failing tests that it mends.
    pub(super) fn share(&self) -> f32 {
        self.mended as f32 / self.failed as f32
    }

    /// How much it promises at a `cost`. A usual edit that gains a little less is worth as much as an
    /// odd one.
    pub(super) fn merit(&self, cost: f32) -> f32 {
        self.progress - cost / 20.0
    }
}

/// An edited source, and how well it does.
#[derive(Clone)]
pub(super) struct Patch {
    pub(super) text: String,
    /// How many edits it has, and what they cost together.
    pub(super) edits: usize,
    pub(super) cost: f32,
    pub(super) gain: Gain,
}

impl Patch {
    /// Whether it passes all tests that it has been tried on.
    pub(super) fn passes(&self) -> bool {
        self.gain.mended == self.gain.failed && !self.gain.only_fits_suite
    }

    pub(super) fn merit(&self) -> f32 {
        self.gain.merit(self.cost)
    }
}

/// A patch that may be shown, with the tests that it has passed as the judge builds it.
pub(super) struct Verified {
    pub(super) patch: Patch,
    pub(super) tests: PassedTests,
}
