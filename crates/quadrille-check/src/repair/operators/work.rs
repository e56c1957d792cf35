//! The limit on the work of listing edits.
//!
//! Many operators compare each statement with every other, which would take hours on the largest
//! sources. They therefore count their work in steps, and stop at a fixed number. Unlike a
//! deadline, that gives the same edits on every machine and in every run.

use std::cell::Cell;

/// One step is about the work of comparing two names, so this is a few seconds of work.
pub(super) const MOST_STEPS: usize = 1_500_000_000;

/// The steps that it takes to look at one node of the syntax tree.
pub(super) const NODE_STEPS: usize = 8;

/// The steps for each byte of an edit's text. Counting these also limits the memory of the edits.
pub(super) const BYTE_STEPS: usize = 8;

pub(super) struct Work<'a> {
    steps_left: Cell<usize>,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Work<'a> {
    pub(super) fn new(steps: usize, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { steps_left: Cell::new(steps), should_stop }
    }

    pub(super) fn spend(&self, steps: usize) {
        self.steps_left.set(self.steps_left.get().saturating_sub(steps));
    }

    /// Whether the steps are used up, or the caller no longer wants the result.
    pub(super) fn is_over(&self) -> bool {
        self.steps_left.get() == 0 || (self.should_stop)()
    }
}
