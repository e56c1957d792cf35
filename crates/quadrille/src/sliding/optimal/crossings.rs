//! An admissible heuristic for the variants, on boards of any size.
//!
//! It counts the tiles that must cross each boundary between two rows or two columns. One move
//! takes at most one tile over each boundary. In the multi-tile metric, the moves of a shortest
//! solution also alternate between the two axes.

use crate::grid::Direction;
use crate::sliding::rules::metric::Metric;
use crate::sliding::rules::variant::Variant;

/// A board that keeps its counts of crossings up to date, step by step.
pub(crate) struct Crossings {
    variant: Variant,
    misplaced: usize,
    /// For the rows, and for the columns.
    axes: [Axis; 2],
}

struct Axis {
    /// The kind and the line of every tile, in ascending order.
    tiles: Vec<(u32, u32)>,
    /// The same in the goal. Pairing the two in order makes the fewest crossings of every line.
    homes: Vec<(u32, u32)>,
    /// How many tiles must cross between each line and the next.
    counts: Vec<u32>,
    total: usize,
}

impl Crossings {
    pub(crate) fn new(variant: &Variant) -> Self {
        let frame = variant.position.frame;
        let axes = [0, 1].map(|axis| {
            let line = |cell: usize| [cell / frame.width, cell % frame.width][axis] as u32;
            let sorted = |gap: usize, kind: &dyn Fn(usize) -> u32| {
                let cells = (0..frame.cells()).filter(|&cell| cell != gap);
                let mut tiles: Vec<_> = cells.map(|cell| (kind(cell), line(cell))).collect();
                tiles.sort_unstable();
                tiles
            };
            let tiles = sorted(variant.position.gap, &|cell| variant.kind_on(cell) as u32);
            let homes = sorted(frame.home, &|cell| variant.kinds[cell]);
            let mut counts = vec![0; [frame.height, frame.width][axis]];
            for (&(_, from), &(_, to)) in tiles.iter().zip(&homes) {
                counts[from.min(to) as usize..from.max(to) as usize]
                    .iter_mut()
                    .for_each(|count| *count += 1);
            }
            let total = counts.iter().map(|&count| count as usize).sum();
            Axis { tiles, homes, counts, total }
        });
        Self { variant: variant.clone(), misplaced: variant.misplaced(), axes }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.misplaced == 0
    }

    /// Makes a step, and tells whether it was legal.
    pub(crate) fn slide(&mut self, way: Direction) -> bool {
        let frame = self.variant.position.frame;
        let to = self.variant.position.gap;
        let Some(from) = frame.neighbour(to, way) else { return false };
        let kind = self.variant.kind_on(from) as u32;
        let axis = way as usize / 2;
        self.variant.slide(way, &mut self.misplaced);
        let [from, to] =
            [from, to].map(|cell| [cell / frame.width, cell % frame.width][axis] as u32);
        let Axis { tiles, homes, counts, total } = &mut self.axes[axis];
        // Any equal tile in the same line may stand for the moved one. Take the one that keeps
        // `tiles` sorted.
        let at =
            tiles.partition_point(|&tile| tile < (kind, from.max(to))) - usize::from(to > from);
        tiles[at].1 = to;
        let count = &mut counts[from.min(to) as usize];
        (*count, *total) = if to.abs_diff(homes[at].1) < from.abs_diff(homes[at].1) {
            (*count - 1, *total - 1)
        } else {
            (*count + 1, *total + 1)
        };
        true
    }

    /// A lower bound on the further moves, if the `last` one is neither undone nor continued.
    pub(crate) fn bound(&self, last: Option<Direction>) -> usize {
        if self.variant.metric == Metric::Single {
            return self.misplaced.max(self.axes[0].total + self.axes[1].total);
        }
        let needs = self.axes.each_ref().map(|axis| axis.counts.iter().fold(0, |a, &b| b.max(a)));
        let starting = |axis: usize| (2 * needs[axis]).saturating_sub(1).max(2 * needs[1 - axis]);
        let moves = last.map_or(starting(0).min(starting(1)), |way| starting(1 - way as usize / 2));
        let frame = self.variant.position.frame;
        (moves as usize).max(self.misplaced.div_ceil(frame.width.max(frame.height).max(2) - 1))
    }
}
