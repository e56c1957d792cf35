//! The query that every search for unequal costs takes, and the arithmetic of its colours.

use crate::control::Control;
use crate::monocycle::maze::Maze;
use crate::monocycle::rules::{Goal, Pose, Rules};

/// A query that the solver has validated: both cells are road, and parity does not rule out a
/// route.
pub(crate) struct Query<'a> {
    pub(crate) rules: Rules,
    pub(crate) maze: &'a Maze,
    pub(crate) start: Pose,
    pub(crate) goal: Goal,
    pub(crate) control: &'a Control,
}

/// A search ended without an answer, because it got too slow or too large, or was stopped.
pub(super) struct GaveUp;

impl Query<'_> {
    #[inline(always)]
    pub(super) fn is_stopped(&self) -> bool {
        self.control.check().is_err()
    }

    pub(super) fn colours(&self) -> usize {
        self.rules.colours.get().into()
    }

    /// The number of rolls, modulo the number of colours, that changes the start's colour into the
    /// goal's.
    pub(super) fn rolls(&self) -> usize {
        let colours = self.colours();
        (colours + usize::from(self.goal.colour) - usize::from(self.start.colour)) % colours
    }

    /// The number of different colours on which the rider can arrive. All routes between two cells
    /// differ by an even number of rolls, so an even wheel leaves only half of its colours.
    pub(super) fn phases(&self) -> usize {
        let colours = self.colours();
        if colours.is_multiple_of(2) { colours / 2 } else { colours }
    }

    /// The fewest pairs of rolls to add to a route of `rolls` rolls, so that it ends on the goal's
    /// colour.
    pub(super) fn missing_roll_pairs(&self, rolls: usize) -> usize {
        let is_enough = |pairs: &usize| (rolls + 2 * pairs) % self.colours() == self.rolls();
        (0..self.phases()).find(is_enough).expect("the parity allows a route")
    }
}
