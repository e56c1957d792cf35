//! Generation and shrinking, as in property-based testing. Each type of case implements a trait
//! that makes edge cases and random cases, and proposes simpler versions of a failing one.

use std::ops::Range;

use super::relaxation::Relaxation;
use crate::judge::case::Case;
use crate::random::Random;

pub(crate) trait Generate: Case {
    /// Edge cases within the statement.
    fn designed(statement: &Self::Statement) -> Vec<Self>;

    /// Cases that cover every variant of one feature, such as each position of the gap. They share
    /// one file if the format allows it.
    fn systematic(_: &Self::Statement) -> Vec<Self> {
        Vec::new()
    }

    /// A case that needs no relaxation but the one given.
    fn random(
        statement: &Self::Statement,
        random: &mut Random,
        relaxation: Option<Relaxation>,
    ) -> Self;

    /// Valid cases that are strictly simpler, with the largest simplifications first.
    fn smaller(&self, statement: &Self::Statement) -> Vec<Self>;

    /// The ways in which a case can go beyond the statement.
    fn relaxations(_: &Self::Statement) -> &'static [Relaxation] {
        &[]
    }

    /// Whether this case goes beyond the statement in that way.
    fn needs(&self, _: &Self::Statement, _: Relaxation) -> bool {
        false
    }

    /// Whether this case needs no relaxation but the one given.
    fn keeps_within(&self, statement: &Self::Statement, allowed: Option<Relaxation>) -> bool {
        let allows = |each| allowed.is_some_and(|allowed| allowed.includes(each));
        Self::relaxations(statement)
            .iter()
            .all(|&each| allows(each) || !self.needs(statement, each))
    }
}

/// The stretches of `0..length` that delta debugging tries to remove: all of it, the halves, the quarters, and so on down to
/// each single item.
pub fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halved = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    std::iter::successors((length > 0).then_some(length), halved).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// `items` without those in `stretch`.
pub fn without<T: Clone>(items: &[T], stretch: Range<usize>) -> Vec<T> {
    [&items[..stretch.start], &items[stretch.end..]].concat()
}
