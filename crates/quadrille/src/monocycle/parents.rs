//! Which states of a block a search has seen, and by which action it entered each.

use super::rules::Action;

/// Cells in one heading, marked in one word for a left turn, in the other for a right turn, and in
/// both for a roll. As a plain array, a table of these takes no memory until it is touched.
pub(super) type Parents = [u64; 2];

#[inline(always)]
pub(super) fn of(cells: u64, action: Action) -> Parents {
    [Action::Right, Action::Left].map(|other| if action == other { 0 } else { cells })
}

#[inline(always)]
pub(super) fn seen([by_left, by_right]: Parents) -> u64 {
    by_left | by_right
}

/// Adds cells that are not seen yet.
#[inline(always)]
pub(super) fn add(parents: &mut Parents, [by_left, by_right]: Parents) {
    *parents = [parents[0] | by_left, parents[1] | by_right];
}

pub(super) fn action_into(parents: Parents, bit: u64) -> Option<Action> {
    match parents.map(|cells| cells & bit != 0) {
        [true, true] => Some(Action::Forward),
        [true, false] => Some(Action::Left),
        [false, true] => Some(Action::Right),
        [false, false] => None,
    }
}
