//! Parent pointers as bitboards: which states of a block a search has seen, and which action led to
//! each. A search follows them back from its end to get the route.

use super::rules::Action;

/// Two bits for each cell of a block, in one heading. A cell is set in the first word if a left
/// turn led to it, in the second if a right turn did, and in both if a roll did.
///
/// It is a plain array so that a table of them can be allocated as zeroed pages, which take no
/// memory until they are touched.
pub(super) type Parents = [u64; 2];

/// The pointers that say that `action` led to each of `cells`.
#[inline(always)]
pub(super) fn of(cells: u64, action: Action) -> Parents {
    [Action::Right, Action::Left].map(|other| if action == other { 0 } else { cells })
}

/// The cells that have a parent.
#[inline(always)]
pub(super) fn seen([by_left, by_right]: Parents) -> u64 {
    by_left | by_right
}

/// Adds cells that are not seen yet.
#[inline(always)]
pub(super) fn add(parents: &mut Parents, [by_left, by_right]: Parents) {
    *parents = [parents[0] | by_left, parents[1] | by_right];
}

/// The action that led to the cell `bit`, if that cell has been seen.
pub(super) fn action_into(parents: Parents, bit: u64) -> Option<Action> {
    match parents.map(|cells| cells & bit != 0) {
        [true, true] => Some(Action::Forward),
        [true, false] => Some(Action::Left),
        [false, true] => Some(Action::Right),
        [false, false] => None,
    }
}
