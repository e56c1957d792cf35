//! A large board with its history, so that moves can be taken back.

use crate::grid::Direction;
use crate::sliding::rules::position::Position;

/// A row and a column.
pub(super) type Point = [i32; 2];

pub(super) struct LargeBoard {
    pub(super) size: Point,
    /// By cell: where its tile belongs.
    pub(super) homes: Vec<Point>,
    /// By home: where its tile is.
    pub(super) tile_points: Vec<Point>,
    pub(super) gap: Point,
    /// The Manhattan distance.
    pub(super) distance: usize,
    pub(super) moves: Vec<Direction>,
}

impl LargeBoard {
    pub(super) fn new(position: &Position) -> Self {
        let frame = position.frame;
        let point = |at: usize| [frame.cell(at).row as i32, frame.cell(at).col as i32];
        let points = |tiles: &[u32]| tiles.iter().map(|&tile| point(tile as usize)).collect();
        Self {
            size: [frame.height as i32, frame.width as i32],
            homes: points(&position.tiles),
            tile_points: points(&position.inverse().tiles),
            gap: point(position.gap),
            distance: position.manhattan_distance(),
            moves: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn index(&self, [row, col]: Point) -> usize {
        (row * self.size[1] + col) as usize
    }

    #[inline(always)]
    pub(super) fn play(&mut self, way: Direction) {
        self.slide(way);
        self.moves.push(way);
    }

    /// Takes back all moves but the first `count`.
    pub(super) fn rewind(&mut self, count: usize) {
        for way in self.moves.split_off(count).into_iter().rev() {
            self.slide(way.opposite());
        }
    }

    #[inline(always)]
    fn slide(&mut self, way: Direction) {
        let [down, right] = [[-1, 0], [1, 0], [0, -1], [0, 1]][way as usize];
        let (to, from) = (self.gap, [self.gap[0] + down, self.gap[1] + right]);
        let filled = self.index(to);
        let emptied = self.index(from);
        self.homes.swap(filled, emptied);
        let home = self.homes[filled];
        let tile = self.index(home);
        self.tile_points[tile] = to;
        self.distance = self.distance + apart(to, home) - apart(from, home);
        self.gap = from;
    }
}

#[inline(always)]
pub(super) fn apart(one: Point, other: Point) -> usize {
    (one[0].abs_diff(other[0]) + one[1].abs_diff(other[1])) as usize
}
