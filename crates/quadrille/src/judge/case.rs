//! What a puzzle has to offer so that its judge problems can be explained, generated and checked.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use super::compare::{Likeness, first_difference};
use super::explain::Story;
use super::language::Language;
use super::liberty::Liberty;
use super::svg::Svg;
use super::variant::Variant;
use crate::grid::Direction;
use crate::random::Random;

/// One case of a judge problem, apart from how a file spells it.
pub(super) trait Case: Clone + Send + Sync + 'static {
    type Answer;
    /// How the problems with this kind of case differ.
    type Statement;

    /// Whether any solution is right. Accepted programs are then slow, and must be replayed.
    const HAS_MANY_ANSWERS: bool = false;

    fn answer(&self) -> Self::Answer;

    /// The answer, or `None` if it takes long and `stop` is set meanwhile.
    fn answer_unless(&self, _stop: &AtomicBool) -> Option<Self::Answer> {
        Some(self.answer())
    }

    /// How a program's output for `cases` compares with the `expected` one.
    fn compare(_: &Self::Statement, _cases: &[Self], expected: &str, actual: &str) -> Likeness {
        Likeness::of(expected, actual)
    }

    /// The line and column, from 1, of the first difference that counts. It is the same in both.
    fn first_difference(
        _: &Self::Statement,
        _cases: &[Self],
        expected: &str,
        actual: &str,
    ) -> Option<(usize, usize)> {
        first_difference(expected, actual)
    }

    /// Edge cases within the statement.
    fn designed(statement: &Self::Statement) -> Vec<Self>;

    /// A case that takes no liberty but the one given.
    fn random(statement: &Self::Statement, random: &mut Random, liberty: Option<Liberty>) -> Self;

    /// The ways in which a case can go beyond the statement.
    fn liberties(statement: &Self::Statement) -> &'static [Liberty];

    fn takes(&self, statement: &Self::Statement, liberty: Liberty) -> bool;

    /// Valid cases that are strictly simpler, the boldest first.
    fn smaller(&self, statement: &Self::Statement) -> Vec<Self>;

    /// Models of the known mistakes. A mistake's first model is its most usual form.
    fn variants(statement: &Self::Statement) -> Vec<Variant<Self>>;

    /// What is notable about this case, to say when an unknown bug shows.
    fn circumstances(&self) -> Vec<Circumstance>;

    /// How big this case is, to say from which size an unknown bug shows.
    fn measure(&self) -> (Measure, u64);

    fn tell(&self, statement: &Self::Statement, language: Language) -> Story;

    fn draw(&self, statement: &Self::Statement, language: Language) -> Svg;

    /// Whether this case takes no liberty but the one given.
    fn keeps_within(&self, statement: &Self::Statement, allowed: Option<Liberty>) -> bool {
        let allows = |liberty: Liberty| allowed.is_some_and(|allowed| allowed.includes(liberty));
        Self::liberties(statement).iter().all(|&each| allows(each) || !self.takes(statement, each))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Circumstance {
    NoSolution,
    MovesSpanLines,
    GapAtAnEdge,
    TilesMerge,
    Direction(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    RouteTime,
    Moves,
    LargestTile,
}

/// Stretches of `0..length` to try removing: all of it, the halves, the quarters, and so on down to
/// each single item.
pub(super) fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halved = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    std::iter::successors((length > 0).then_some(length), halved).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// `items` without those in `stretch`.
pub(super) fn without<T: Clone>(items: &[T], stretch: Range<usize>) -> Vec<T> {
    [&items[..stretch.start], &items[stretch.end..]].concat()
}
