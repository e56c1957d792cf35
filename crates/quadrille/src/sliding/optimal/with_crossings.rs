//! One iteration of IDA* on the bound from crossings, for variants that are too large for tables.

use super::crossings::Crossings;
use crate::control::Stopped;
use crate::grid::Direction;
use crate::sliding::monitor::Monitor;
use crate::sliding::rules::metric::Metric;
use crate::sliding::rules::variant::Variant;

const NODES_BETWEEN_CHECKS: u64 = 4096;

/// A solution of at most `length` moves. It does not recurse, since a path can have millions of
/// steps.
pub(crate) fn iterate(
    variant: &Variant,
    length: usize,
    monitor: Monitor,
) -> Result<Option<Vec<Direction>>, Stopped> {
    let mut board = Crossings::new(variant);
    let mut path = Vec::<Direction>::new();
    let is_free =
        |path: &[Direction], way| variant.metric == Metric::Multi && path.last() == Some(&way);
    let mut moves = 0;
    let mut next = 0;
    let mut nodes = 0;
    while !board.is_solved() {
        let last = path.last().copied();
        // A run may go on even where no new move could begin.
        let may_turn = next < 4 && moves + board.bound(last) <= length;
        let is_open =
            |&way: &Direction| is_free(&path, way) || may_turn && last != Some(way.opposite());
        let mut open = Direction::ALL[next..].iter().copied().filter(is_open);
        if let Some(way) = open.find(|&way| board.slide(way)) {
            moves += usize::from(!is_free(&path, way));
            path.push(way);
            (next, nodes) = (0, nodes + 1);
            if nodes == NODES_BETWEEN_CHECKS {
                monitor.count(std::mem::take(&mut nodes));
                monitor.check()?;
            }
        } else if let Some(way) = path.pop() {
            board.slide(way.opposite());
            moves -= usize::from(!is_free(&path, way));
            next = way as usize + 1;
        } else {
            break;
        }
    }
    monitor.count(nodes);
    Ok(board.is_solved().then_some(path))
}
