//! A variant of the puzzle, as the searches see it: a position, the tiles that are equal, and the
//! metric.
//!
//! Equal tiles are of one *kind*. The variant is solved when each cell holds a tile of the same
//! kind as in the goal.

use super::metric::Metric;
use super::position::{Frame, Position, Symmetry};
use super::puzzle::Puzzle;
use crate::grid::Direction;

#[derive(Clone)]
pub(crate) struct Variant {
    /// Each tile is numbered by one of the homes of its kind. Until the homes have been assigned
    /// properly, this numbering may have the wrong parity.
    pub(crate) position: Position,
    /// The kind of tile on each cell of the goal. A kind is a number below the number of cells.
    pub(crate) kinds: Vec<u32>,
    pub(crate) has_repeats: bool,
    pub(crate) metric: Metric,
}

impl Variant {
    pub(crate) fn new(Puzzle(position, variation): &Puzzle, symmetry: Symmetry) -> Self {
        let mut kinds: Vec<_> = (0..position.tiles.len() as u32).collect();
        for (cell, &kind) in variation.kinds.iter().flatten().enumerate() {
            kinds[symmetry.cell(position.frame, cell)] = kind;
        }
        let has_repeats = variation.kinds.is_some();
        let metric = variation.metric;
        Self { position: position.transformed(symmetry), kinds, has_repeats, metric }
    }

    /// The kind of the tile that is on `cell` now.
    pub(crate) fn kind_on(&self, cell: usize) -> usize {
        self.kinds[self.position.tiles[cell] as usize] as usize
    }

    /// Whether `cell` holds a tile of another kind than in the goal.
    pub(crate) fn is_misplaced(&self, cell: usize) -> bool {
        cell != self.position.gap && self.kind_on(cell) != self.kinds[cell] as usize
    }

    pub(crate) fn misplaced(&self) -> usize {
        (0..self.kinds.len()).filter(|&cell| self.is_misplaced(cell)).count()
    }

    /// Makes a legal step, and keeps the number of tiles that are `misplaced` up to date.
    pub(crate) fn slide(&mut self, way: Direction, misplaced: &mut usize) {
        let to = self.position.gap;
        self.position.play(&[way]);
        let was_misplaced = self.kind_on(to) != self.kinds[self.position.gap] as usize;
        *misplaced = *misplaced + usize::from(self.is_misplaced(to)) - usize::from(was_misplaced);
    }

    /// How many of these legal `steps` it takes to reach the goal, if they ever do.
    pub(crate) fn steps_to_goal(&self, steps: &[Direction]) -> Option<usize> {
        let mut variant = self.clone();
        let mut misplaced = self.misplaced();
        let mut made = 0;
        while misplaced > 0 {
            variant.slide(*steps.get(made)?, &mut misplaced);
            made += 1;
        }
        Some(made)
    }

    /// For each kind of tile, the cells where it is and those where it belongs, in reading order.
    pub(crate) fn groups(&self) -> Vec<[Vec<usize>; 2]> {
        let mut groups = vec![[Vec::new(), Vec::new()]; self.kinds.len()];
        for cell in 0..self.kinds.len() {
            groups[self.kind_on(cell)][0].push(cell);
            groups[self.kinds[cell] as usize][1].push(cell);
        }
        groups.retain(|[cells, _]| cells.first().is_some_and(|&cell| cell != self.position.gap));
        groups
    }

    /// The steps that take the gap to each of the cells `stops` in turn. Each stop must share a row
    /// or a column with the one before.
    pub(crate) fn steps_through(&self, stops: impl IntoIterator<Item = usize>) -> Vec<Direction> {
        let frame @ Frame { width, .. } = self.position.frame;
        let mut gap = self.position.gap;
        let mut steps = Vec::new();
        for stop in stops {
            let way = Direction::ALL
                [2 * usize::from(stop / width == gap / width) + usize::from(stop > gap)];
            steps.resize(steps.len() + frame.distance(gap, stop), way);
            gap = stop;
        }
        steps
    }
}
