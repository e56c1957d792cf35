//! The fast twin of [`Goal::puzzle`], for boards that programs hold as numbers.

use super::board::Board;
use super::goal::Goal;
use super::notation::Tile;
use super::position::{Frame, Position};
use super::puzzle::{Puzzle, Variation, is_too_large};

/// A goal whose tiles are the numbers from 1 up, each once. It makes puzzles by looking each tile
/// up in an array, where [`Puzzle::new`] needs a hash table.
///
/// ```
/// use quadrille::sliding::{Goal, Heuristic, NumberedGoal, Order, Solver};
///
/// let goal = NumberedGoal::new(&Goal::Sorted(Order::GapLast), 2, 2).unwrap();
/// let puzzle = goal.puzzle(&[0, 1, 3, 2]).unwrap();
/// assert_eq!(Solver::default().estimate(&puzzle, Heuristic::Manhattan), 2);
/// ```
#[derive(Clone, Debug)]
pub struct NumberedGoal {
    frame: Frame,
    /// The cell where each number belongs. The gap is 0.
    homes: Vec<u32>,
}

impl NumberedGoal {
    /// `goal` for boards of this size. It is `None` if that goal has another size or other tiles, or
    /// if the size is empty or too large to solve.
    pub fn new(goal: &Goal<Tile>, width: usize, height: usize) -> Option<Self> {
        let cells = u32::try_from(width.checked_mul(height)?).ok()?;
        if is_too_large(width, height) {
            return None;
        }
        let numbers: Vec<u32> = match goal {
            Goal::Sorted(order) => {
                let tiles = (0..cells).map(|number| (number > 0).then_some(number)).collect();
                let sorted = Board::new(width, tiles).ok()?.sorted(*order);
                sorted.tiles().iter().map(|tile| tile.unwrap_or(0)).collect()
            }
            Goal::Given(goal) if (goal.width(), goal.height()) == (width, height) => {
                let number = |tile: &Option<Tile>| match *tile {
                    None => Some(0),
                    Some(Tile::Number(number)) => Some(number),
                    Some(Tile::Letter(_)) => None,
                };
                goal.tiles().iter().map(number).collect::<Option<_>>()?
            }
            Goal::Given(_) => return None,
        };
        if !is_permutation(&numbers) {
            return None;
        }
        let mut homes = vec![0; numbers.len()];
        (0..).zip(numbers).for_each(|(cell, number)| homes[number as usize] = cell);
        Some(Self { frame: Frame { width, height, home: homes[0] as usize }, homes })
    }

    /// The puzzle of the board with these `numbers` in reading order, where 0 is the gap. It is
    /// `None` unless they are the goal's numbers.
    pub fn puzzle(&self, numbers: &[u32]) -> Option<Puzzle> {
        if numbers.len() != self.homes.len() || !is_permutation(numbers) {
            return None;
        }
        let tiles = numbers.iter().map(|&number| self.homes[number as usize]).collect();
        let gap = numbers.iter().position(|&number| number == 0)?;
        Some(Puzzle(Position { frame: self.frame, tiles, gap }, Variation::default()))
    }
}

impl Board<Tile> {
    /// The board with these `numbers` in reading order, where 0 is the gap. It is `None` unless
    /// they fill whole rows, and are the numbers from 0 up in some order.
    pub fn numbered(width: usize, numbers: &[u32]) -> Option<Self> {
        let tiles = numbers.iter().map(|&number| (number > 0).then_some(Tile::Number(number)));
        is_permutation(numbers).then(|| Self::new(width, tiles.collect()).ok())?
    }
}

/// Whether each number below their count is among `numbers`.
fn is_permutation(numbers: &[u32]) -> bool {
    let count = numbers.len();
    if numbers.iter().any(|&number| number as usize >= count) {
        return false;
    }
    if count <= 64 {
        let seen = numbers.iter().fold(0u64, |seen, number| seen | 1 << number);
        return seen.count_ones() as usize == count;
    }
    let mut seen = vec![false; count];
    numbers.iter().all(|&number| !std::mem::replace(&mut seen[number as usize], true))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::sliding::rules::goal::Order;

    #[test]
    fn it_makes_the_plain_puzzle_or_declines() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let (width, height) = (random.between(1, 10), random.between(2, 10));
            let mut shuffled = || {
                let mut numbers = Vec::from_iter(0..(width * height) as u32);
                random.shuffle(&mut numbers);
                (Board::numbered(width, &numbers).unwrap(), numbers)
            };
            let ((board, mut numbers), (given, _)) = (shuffled(), shuffled());
            let sorted = [Order::GapLast, Order::GapFirst, Order::Spiral].map(Goal::Sorted);
            for goal in sorted.into_iter().chain([Goal::Given(given)]) {
                let numbered = NumberedGoal::new(&goal, width, height).unwrap();
                assert_eq!(numbered.puzzle(&numbers), goal.puzzle(&board).ok());
            }
            let goal = NumberedGoal::new(&Goal::Given(board), width, height).unwrap();
            let cell = random.below(numbers.len());
            numbers[cell] += 1;
            assert_eq!((goal.puzzle(&numbers), Board::numbered(width, &numbers)), (None, None));
        }
    }
}
