//! What each search for unequal costs is asked.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::monocycle::maze::Maze;
use crate::monocycle::rules::{Goal, Pose, Rules};

/// Both cells are road, and the parity of the colours allows a route.
pub(crate) struct Query<'a> {
    pub(crate) rules: Rules,
    pub(crate) maze: &'a Maze,
    pub(crate) start: Pose,
    pub(crate) goal: Goal,
    pub(crate) stop: &'a AtomicBool,
}

/// A search has given up, or was stopped.
pub(super) struct GaveUp;

impl Query<'_> {
    #[inline(always)]
    pub(super) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub(super) fn colours(&self) -> usize {
        self.rules.colours.get().into()
    }

    /// How far around the wheel a route's rolls must go.
    pub(super) fn rolls(&self) -> usize {
        let colours = self.colours();
        (colours + usize::from(self.goal.colour) - usize::from(self.start.colour)) % colours
    }

    /// Routes between two cells differ by pairs of rolls. This many pairs bring a colour back.
    pub(super) fn phases(&self) -> usize {
        let colours = self.colours();
        if colours.is_multiple_of(2) { colours / 2 } else { colours }
    }

    /// The fewest pairs of rolls that make a route of `rolls` end on the goal's colour.
    pub(super) fn missing_roll_pairs(&self, rolls: usize) -> usize {
        let is_enough = |pairs: &usize| (rolls + 2 * pairs) % self.colours() == self.rolls();
        (0..self.phases()).find(is_enough).expect("the parity allows a route")
    }
}
