//! The constructive method (Parberry, 2015), which is quick and always succeeds, but gives long
//! solutions.
//!
//! It brings the tiles of the top row or of the left column home one by one, and then goes on with
//! the smaller board. It gives the first solution of every board, and finishes the board when a
//! beam gives up.

use std::collections::VecDeque;
use std::time::Duration;

use super::rules::position::{Position, without_undoing};
use crate::grid::{Cell, Direction};

/// A row and a column of the subboard, in which the line that is being solved is the top row.
type Point = (isize, isize);

/// In the order of [`Direction::ALL`].
const STEPS: [Point; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The cells around a tile, clockwise from above it.
const RING: [Point; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// About how long the method takes on a board with this Manhattan `distance`.
pub(crate) fn expected_time(distance: usize) -> Duration {
    Duration::from_nanos(55 * distance as u64)
}

/// A solution of `position`, which must be solvable.
pub(crate) fn solve(position: &Position) -> Vec<Direction> {
    solve_except_corner(position, 2, |_| unreachable!("a 2×2 corner needs no help"))
}

/// A solution of a solvable position. If `corner` is more than 2, the last `corner` × `corner`
/// cells are left to `finish`, or as many of them as the board has.
pub(crate) fn solve_except_corner(
    position: &Position,
    corner: usize,
    finish: impl FnOnce(&Position) -> Vec<Direction>,
) -> Vec<Direction> {
    if position.is_solved() {
        return Vec::new();
    }
    // The method ends with the gap in the last cell, so it aims for the goal with the gap moved
    // there.
    let frame = position.frame;
    let (position, gap_walk) = position.cornered();
    let mut solver = LineSolver::new(position);
    let (mut height, mut width) = (frame.height, frame.width);
    while height.min(width) > 1 && height.max(width) > corner {
        solver.solve_line((height, width), width > height);
        *(if width > height { &mut width } else { &mut height }) -= 1;
    }
    let mut rest = solver.position.corner(height, width);
    let mut moves = solver.moves;
    if height.min(width) == 1 {
        moves.extend(vec![
            if width == 1 { Direction::Down } else { Direction::Right };
            rest.frame.home - rest.gap
        ]);
    } else if corner > 2 {
        moves.extend(finish(&rest));
    } else {
        while !rest.is_solved() {
            let clockwise =
                [[Direction::Right, Direction::Down, Direction::Up, Direction::Left][rest.gap]];
            rest.play(&clockwise);
            moves.extend(clockwise);
        }
    }
    moves.extend(gap_walk);
    without_undoing(moves)
}

struct LineSolver {
    position: Position,
    /// The cell of each tile.
    tile_cells: Vec<u32>,
    /// The row and column of each cell.
    coordinates: Vec<[i32; 2]>,
    moves: Vec<Direction>,
    subboard: Subboard,
    gap: Point,
    /// How many cells at the start of the top row must stay as they are.
    locked: isize,
}

/// The unsolved part of the board. It is transposed while a column is being solved, so that the
/// same code serves rows and columns.
#[derive(Clone, Copy, Default)]
struct Subboard {
    origin: usize,
    strides: Point,
    size: Point,
    /// 1 if transposed, else 0.
    turned: usize,
}

impl LineSolver {
    fn new(position: Position) -> Self {
        let frame = position.frame;
        let coordinates = (0..frame.cells())
            .map(|at| [frame.cell(at).row as i32, frame.cell(at).col as i32])
            .collect();
        let tile_cells = position.inverse().tiles;
        Self {
            position,
            tile_cells,
            coordinates,
            moves: Vec::new(),
            subboard: Subboard::default(),
            gap: (0, 0),
            locked: 0,
        }
    }

    /// Solves the top row, or the left column, of the bottom right `height` × `width` cells.
    fn solve_line(&mut self, (height, width): (usize, usize), is_column: bool) {
        let frame = self.position.frame;
        let turn = |(row, col): Point| if is_column { (col, row) } else { (row, col) };
        self.subboard = Subboard {
            origin: frame.index(Cell::new(frame.height - height, frame.width - width)),
            strides: turn((frame.width as isize, 1)),
            size: turn((height as isize, width as isize)),
            turned: is_column.into(),
        };
        self.gap = self.point(self.position.gap);
        let last = self.subboard.size.1 - 1;
        for col in 0..last {
            self.locked = col;
            self.move_tile((0, col), |point| point == (0, col));
        }
        // The last tile cannot get home without moving the one before, so a search takes both.
        self.locked = last;
        let is_close = |(row, col): Point, by: isize| row <= 2 + by && col >= last - 1 - by;
        let tile = self.move_tile((0, last), |point| is_close(point, 0));
        if tile != (0, last) {
            while !is_close(self.gap, 1) {
                self.approach(tile);
            }
            self.locked = last - 1;
            self.place_last_two(tile, |point| is_close(point, 1));
        }
    }

    /// Moves the tile that belongs on `home` toward it until `is_there`, and returns its spot.
    fn move_tile(&mut self, home: Point, is_there: impl Fn(Point) -> bool) -> Point {
        let mut tile = self.point(self.tile_cells[self.index(home)] as usize);
        while !is_there(tile) {
            let around = |gap: Point| RING.iter().position(|&step| sum(tile, step) == gap);
            while (self.gap.0 - tile.0).abs() > 1 || (self.gap.1 - tile.1).abs() > 1 {
                self.approach(tile);
            }
            let mut ring_index = around(self.gap).expect("the gap is next to the tile");
            let is_free = RING.map(|step| self.is_free(sum(tile, step)));
            let wanted = [(tile.0 > home.0, 0), (tile.1 < home.1, 2), (tile.1 > home.1, 6)];
            // The gap must go round the tile to a side from which the tile moves nearer. This is
            // the shortest such way: its steps, a tie-break, and 1 for clockwise or 7 for
            // anticlockwise.
            let mut best = (usize::MAX, 0, 0);
            for (side, sense) in wanted
                .into_iter()
                .filter(|&(is_wanted, _)| is_wanted)
                .flat_map(|(_, side)| [(side, 1), (side, 7)])
            {
                let steps = (side + 8 - ring_index) * sense % 8;
                let to_go = if side == 0 { tile.0 - home.0 } else { (tile.1 - home.1).abs() };
                if (1..=steps).all(|step| is_free[(ring_index + step * sense) % 8]) {
                    best = best.min((steps, -to_go, sense));
                }
            }
            for _ in 0..best.0 {
                ring_index = (ring_index + best.2) % 8;
                self.step_to(sum(tile, RING[ring_index]));
            }
            let was = std::mem::replace(&mut tile, self.gap);
            self.step_to(was);
        }
        tile
    }

    /// One step of the gap toward `target`. Of two ways, it takes one that helps the tile it moves.
    #[inline]
    fn approach(&mut self, target: Point) {
        let gap = self.gap;
        let apart = (target.0 - self.gap.0, target.1 - self.gap.1);
        let preference = |axis: usize, apart: isize, next: Point| {
            if apart == 0 || !self.is_free(next) {
                return isize::MIN;
            }
            let at = self.index(next);
            let axis = axis ^ self.subboard.turned;
            let to_home = self.coordinates[self.position.tiles[at] as usize][axis]
                - self.coordinates[at][axis];
            apart.abs() + if to_home as isize * apart < 0 { 1 << 20 } else { 0 }
        };
        let (down, across) = ((gap.0 + apart.0.signum(), gap.1), (gap.0, gap.1 + apart.1.signum()));
        self.step_to(if preference(0, apart.0, down) > preference(1, apart.1, across) {
            down
        } else {
            across
        });
    }

    /// Breadth-first search over where the gap and the last two tiles are, in a small window.
    fn place_last_two(&mut self, tile: Point, is_in_window: impl Fn(Point) -> bool) {
        let last = self.subboard.size.1 - 1;
        let number = |state: [Point; 3]| {
            state
                .iter()
                .fold(0, |number, point| 12 * number + (3 * point.0 + last - point.1) as usize)
        };
        let start = [self.gap, (0, last - 1), tile];
        let mut queue = VecDeque::from([start]);
        let mut parents = vec![None; 12 * 12 * 12];
        let mut state = loop {
            let state @ [gap, one, other] = queue.pop_front().expect("a 3×2 window is enough");
            if [one, other] == [(0, last - 1), (0, last)] {
                break state;
            }
            for next in STEPS
                .map(|step| sum(gap, step))
                .into_iter()
                .filter(|&next| self.is_free(next) && is_in_window(next))
            {
                let moved = |tile: Point| if tile == next { gap } else { tile };
                let after = [next, moved(one), moved(other)];
                if parents[number(after)].is_none() {
                    parents[number(after)] = Some(state);
                    queue.push_back(after);
                }
            }
        };
        let mut path = Vec::new();
        while state != start {
            path.push(state[0]);
            state = parents[number(state)].expect("a reached state has a parent");
        }
        path.into_iter().rev().for_each(|next| self.step_to(next));
    }

    /// Moves the gap to a neighbouring spot.
    #[inline]
    fn step_to(&mut self, next: Point) {
        let is_across = next.0 == self.gap.0;
        let way =
            2 * (usize::from(is_across) ^ self.subboard.turned) + usize::from(next > self.gap);
        let (from, to) = (self.index(next), self.position.gap);
        self.position.tiles.swap(from, to);
        self.tile_cells[self.position.tiles[to] as usize] = to as u32;
        (self.position.gap, self.gap) = (from, next);
        self.moves.push(Direction::ALL[way]);
    }

    #[inline]
    fn is_free(&self, (row, col): Point) -> bool {
        let least_col = if row == 0 { self.locked } else { 0 };
        (0..self.subboard.size.0).contains(&row) & (least_col..self.subboard.size.1).contains(&col)
    }

    #[inline]
    fn index(&self, (row, col): Point) -> usize {
        self.subboard.origin
            + (row * self.subboard.strides.0 + col * self.subboard.strides.1) as usize
    }

    fn point(&self, index: usize) -> Point {
        let offset = |axis: usize| {
            (self.coordinates[index][axis] - self.coordinates[self.subboard.origin][axis]) as isize
        };
        (offset(self.subboard.turned), offset(1 - self.subboard.turned))
    }
}

fn sum(one: Point, other: Point) -> Point {
    (one.0 + other.0, one.1 + other.1)
}
