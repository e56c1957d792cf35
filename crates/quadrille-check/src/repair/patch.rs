//! A candidate patch: an edited source, and how well it does.

/// An edited source, and how well it does.
pub(super) struct Patch {
    pub(super) text: String,
    /// The costs of its edits together.
    pub(super) cost: f32,
    /// How many of the failing tests it mends, and of how many.
    pub(super) mended: usize,
    pub(super) failed: usize,
}

impl Patch {
    /// One that passes all tests that it has been tried on.
    pub(super) fn passing(text: String, cost: f32) -> Self {
        Self { text, cost, mended: 1, failed: 1 }
    }

    pub(super) fn passes(&self) -> bool {
        self.mended == self.failed
    }

    /// The share of the failing tests that it mends.
    pub(super) fn share(&self) -> f32 {
        self.mended as f32 / self.failed as f32
    }

    /// How much it promises. A usual edit that mends a little less is worth as much as an odd one.
    pub(super) fn merit(&self) -> f32 {
        self.share() - self.cost / 20.0
    }
}
