//! A board as a permutation, which is how the searches see it.
//!
//! Each tile is numbered by its home, so the goal is always the identity, whatever the labels are.

use crate::grid::{Cell, Direction};
pub(crate) use crate::symmetry::Symmetry;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) frame: Frame,
    /// For each cell, the cell where its tile belongs. The gap counts as a tile.
    pub(crate) tiles: Vec<u32>,
    pub(crate) gap: usize,
}

/// The board's size and the gap's home. Boards with the same frame can share their tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Frame {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The cell where the gap belongs.
    pub(crate) home: usize,
}

impl Frame {
    pub(crate) fn cells(self) -> usize {
        self.width * self.height
    }

    /// Whether the gap belongs in the last cell.
    pub(crate) fn is_cornered(self) -> bool {
        self.home + 1 == self.cells()
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.col
    }

    pub(crate) fn neighbour(self, index: usize, direction: Direction) -> Option<usize> {
        self.cell(index).neighbour(direction, self.width, self.height).map(|cell| self.index(cell))
    }

    /// For each cell, its neighbours in the order of [`Direction::ALL`].
    pub(crate) fn neighbours(self) -> Vec<[Option<usize>; 4]> {
        (0..self.cells()).map(|at| Direction::ALL.map(|way| self.neighbour(at, way))).collect()
    }

    pub(crate) fn distance(self, one: usize, other: usize) -> usize {
        let (one, other) = (self.cell(one), self.cell(other));
        one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
    }
}

impl Position {
    pub(crate) fn solved(frame: Frame) -> Self {
        Self { frame, tiles: (0..frame.cells() as u32).collect(), gap: frame.home }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.tiles.iter().zip(0..).all(|(&tile, cell)| tile == cell)
    }

    pub(crate) fn manhattan_distance(&self) -> usize {
        // Going row by row leaves one division for each tile, and in 32 bits that is a quick one.
        let width = self.frame.width as u32;
        let mut sum = 0;
        for (row, tiles) in (0u32..).zip(self.tiles.chunks_exact(self.frame.width)) {
            for (col, &home) in (0u32..).zip(tiles) {
                sum += (row.abs_diff(home / width) + col.abs_diff(home % width)) as usize;
            }
        }
        sum - self.frame.distance(self.gap, self.tiles[self.gap] as usize)
    }

    /// Makes moves that are known to be legal.
    pub(crate) fn play(&mut self, moves: &[Direction]) {
        for &direction in moves {
            let gap = self.gap;
            let width = self.frame.width;
            self.gap = [gap.wrapping_sub(width), gap + width, gap.wrapping_sub(1), gap + 1]
                [direction as usize];
            self.tiles.swap(gap, self.gap);
        }
    }

    /// The same board, aimed at a goal whose gap has been walked to the last cell. With it come the
    /// steps that lead from that goal back to the real one.
    pub(crate) fn cornered(&self) -> (Self, Vec<Direction>) {
        let frame = self.frame;
        let Cell { row, col } = self.frame.cell(self.frame.home);
        let down = vec![Direction::Down; frame.height - 1 - row];
        let gap_walk = [down, vec![Direction::Right; frame.width - 1 - col]].concat();
        let mut goal = Self::solved(frame);
        goal.play(&gap_walk);
        let homes = goal.inverse().tiles;
        let tiles = self.tiles.iter().map(|&tile| homes[tile as usize]).collect();
        (
            Self { frame: Frame { home: goal.gap, ..frame }, tiles, gap: self.gap },
            reversed(&gap_walk),
        )
    }

    /// The bottom right cells as a puzzle of their own. They must hold their own tiles and the gap.
    pub(crate) fn corner(&self, height: usize, width: usize) -> Self {
        let frame = self.frame;
        let (top, left) = (frame.height - height, frame.width - width);
        let inner = |at: usize| (frame.cell(at).row - top) * width + frame.cell(at).col - left;
        let cells =
            (top..frame.height).flat_map(|row| row * frame.width + left..(row + 1) * frame.width);
        let tiles = cells.map(|at| inner(self.tiles[at] as usize) as u32).collect();
        Self {
            frame: Frame { width, height, home: inner(frame.home) },
            tiles,
            gap: inner(self.gap),
        }
    }

    /// The smaller puzzle that is left without the solved rows at the top and the solved columns at
    /// the left. No side is cut below `side`. The gap's home must be the last cell.
    pub(crate) fn without_solved_lines(&self, side: usize) -> Self {
        let Frame { width, height, .. } = self.frame;
        let (mut rows, mut cols) = (side.min(height), side.min(width));
        for (at, _) in self.tiles.iter().enumerate().filter(|&(at, &tile)| tile as usize != at) {
            let Cell { row, col } = self.frame.cell(at);
            (rows, cols) = (rows.max(height - row), cols.max(width - col));
        }
        self.corner(rows, cols)
    }

    /// The puzzle with start and goal exchanged. Its solutions, played backward, solve this one.
    pub(crate) fn inverse(&self) -> Self {
        let mut tiles = vec![0; self.tiles.len()];
        (0..).zip(&self.tiles).for_each(|(cell, &tile)| tiles[tile as usize] = cell);
        Self { frame: Frame { home: self.gap, ..self.frame }, tiles, gap: self.frame.home }
    }

    pub(crate) fn transformed(&self, symmetry: Symmetry) -> Self {
        let moved = |index: usize| symmetry.cell(self.frame, index);
        let mut tiles = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            tiles[moved(cell)] = moved(tile as usize) as u32;
        }
        Self { frame: symmetry.frame(self.frame), tiles, gap: moved(self.gap) }
    }
}

/// `moves` played backward.
pub(crate) fn reversed(moves: &[Direction]) -> Vec<Direction> {
    moves.iter().rev().map(|direction| direction.opposite()).collect()
}

impl Symmetry {
    /// All eight. Their order breaks ties, and so decides which pattern tables a goal uses.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        [0, 2, 1, 3, 4, 6, 5, 7].into_iter().map(Self::numbered)
    }

    /// The symmetry that gives the *standard frame*: at least as tall as it is wide, with the gap's
    /// home as late in reading order as it can be. Goals that mirror each other thus share their
    /// tables.
    pub(crate) fn standard(frame: Frame) -> Self {
        let key = |symmetry: &Self| {
            let Frame { width, height, home } = symmetry.frame(frame);
            (height >= width, home)
        };
        Self::all().rev().max_by_key(key).expect("there are eight")
    }

    pub(crate) fn frame(self, frame: Frame) -> Frame {
        let Frame { width, height, home } = frame;
        let (width, height) = if self.transposes { (height, width) } else { (width, height) };
        Frame { width, height, home: self.cell(frame, home) }
    }

    pub(crate) fn cell(self, frame: Frame, index: usize) -> usize {
        self.apply_to_index(index, frame.width, frame.height)
    }

    /// Turns moves on the transformed board into moves on the original.
    pub(crate) fn restore(self, moves: &mut [Direction]) {
        let original = [0, 1, 2, 3].map(|index| {
            let index = index ^ (2 * usize::from(self.transposes));
            let is_flipped = if index < 2 { self.flips_rows } else { self.flips_columns };
            Direction::ALL[index ^ usize::from(is_flipped)]
        });
        moves.iter_mut().for_each(|direction| *direction = original[*direction as usize]);
    }
}

/// `moves` without any step that the next one takes back, and without that next one.
pub(crate) fn without_undoing(mut moves: Vec<Direction>) -> Vec<Direction> {
    let mut kept = 0;
    for at in 0..moves.len() {
        if kept > 0 && moves[kept - 1] == moves[at].opposite() {
            kept -= 1;
        } else {
            moves[kept] = moves[at];
            kept += 1;
        }
    }
    moves.truncate(kept);
    moves
}
