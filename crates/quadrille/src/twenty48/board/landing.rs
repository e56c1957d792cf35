//! Tracks where each tile goes in a move, for animations and explanations. The paths are derived
//! from the board before and after the move, so they cannot disagree with the rule.

use crate::grid::{Cell, Direction};
use crate::twenty48::board::{Board, TileOverflow};

/// A tile after the move, and the one or two that it came from. All are indices into the board.
pub(crate) struct Landing {
    pub(crate) at: usize,
    pub(crate) from: Vec<usize>,
}

/// The landings in one `line` of cells, counted from the wall. A tile that is larger than before
/// has merged with the next one.
pub(crate) fn landings(line: &[usize], before: &[u64], after: &[u64]) -> Vec<Landing> {
    let mut sources = line.iter().copied().filter(|&at| before[at] != 0).peekable();
    let landings = line.iter().filter(|&&at| after[at] != 0).map(|&at| {
        let has_grown = sources.peek().is_some_and(|&first| before[first] != after[at]);
        Landing { at, from: sources.by_ref().take(1 + usize::from(has_grown)).collect() }
    });
    landings.collect()
}

impl Board {
    /// Each tile's cell before and after a move toward `direction`, as an animation needs them.
    /// Two tiles that merge arrive on the same cell.
    ///
    /// # Errors
    /// If a sum does not fit 64 bits.
    pub fn shifts(&self, direction: Direction) -> Result<Vec<(Cell, Cell)>, TileOverflow> {
        let mut after = self.clone();
        after.slide(direction)?;
        let cell = |at: usize| Cell::new(at / self.width(), at % self.width());
        let all = (self.lines(direction))
            .flat_map(|line| landings(&line.collect::<Vec<_>>(), self.tiles(), after.tiles()));
        let shifts = all.flat_map(|Landing { at, from }| {
            from.into_iter().map(move |from| (cell(from), cell(at)))
        });
        Ok(shifts.collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_shifted_tiles_add_up_to_the_board_after_the_move() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let (width, height) = (random.between(1, 6), random.between(1, 6));
            let tiles = (0..width * height).map(|_| random.pick(&[0, 2, 2, 4, 8])).collect();
            let mut board = Board::new(width, tiles).unwrap();
            let way = random.pick(&Direction::ALL);
            let mut sums = vec![0; width * height];
            for (from, to) in board.shifts(way).unwrap() {
                sums[to.row * width + to.col] += board.tiles()[from.row * width + from.col];
            }
            board.slide(way).unwrap();
            assert_eq!(sums, board.tiles());
        }
    }
}
