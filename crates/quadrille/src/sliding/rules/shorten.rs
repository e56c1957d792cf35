//! Cuts the detours out of a sequence of steps.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::board::Board;
use crate::grid::{Cell, Direction};

/// The most steps of a shortcut. Five replace the seven of going the wrong way round a 2×2 square.
const LONGEST_SHORTCUT: usize = 6;

/// Steps from `start` to where the legal `steps` lead. No position comes twice, and a stretch is
/// replaced wherever a few steps do as much.
pub(super) fn shortened<Label: Clone + Hash>(
    start: &Board<Label>,
    steps: &[Direction],
) -> Vec<Direction> {
    let mut steps = steps.to_vec();
    loop {
        let shorter = one_pass(start, &steps);
        if shorter.len() == steps.len() {
            return steps;
        }
        steps = shorter;
    }
}

fn one_pass<Label: Clone + Hash>(start: &Board<Label>, steps: &[Direction]) -> Vec<Direction> {
    let mut walk = Walk { board: start.clone(), key: 0 };
    let mut last_visits = HashMap::from([(walk.key, 0)]);
    for (made, &way) in (1..).zip(steps) {
        walk.slide(way);
        last_visits.insert(walk.key, made);
    }
    let (mut walk, mut made, mut kept) = (Walk { board: start.clone(), key: 0 }, 0, Vec::new());
    while made < steps.len() {
        let mut best = (made + 1, vec![steps[made]]);
        walk.search(&last_visits, &mut Vec::new(), &mut best);
        for &way in &best.1 {
            walk.slide(way);
        }
        made = best.0;
        kept.extend(best.1);
    }
    kept
}

/// A board with a hash of 128 bits that each step updates, so that a step takes constant time.
struct Walk<Label> {
    board: Board<Label>,
    key: u128,
}

impl<Label: Hash> Walk<Label> {
    /// Makes the step, if it is legal.
    fn slide(&mut self, way: Direction) -> bool {
        let to = self.board.gap();
        let from = to.neighbour(way, self.board.width(), self.board.height());
        let (Some(from), Ok(tile)) = (from, self.board.slide(way)) else { return false };
        let hash = |cell: Cell| {
            let mut hasher = DefaultHasher::new();
            (tile, cell.row, cell.col).hash(&mut hasher);
            let high = hasher.finish();
            hasher.write_u8(0);
            u128::from(high) << 64 | u128::from(hasher.finish())
        };
        self.key ^= hash(from) ^ hash(to);
        true
    }

    /// Extends `path` in every way. `best` keeps the path that saves most, after the number of
    /// the original steps that lead to its end.
    fn search(
        &mut self,
        last_visits: &HashMap<u128, usize>,
        path: &mut Vec<Direction>,
        best: &mut (usize, Vec<Direction>),
    ) {
        if let Some(&made) =
            last_visits.get(&self.key).filter(|&&made| made + best.1.len() > best.0 + path.len())
        {
            *best = (made, path.clone());
        }
        for way in Direction::ALL {
            if path.len() < LONGEST_SHORTCUT
                && path.last() != Some(&way.opposite())
                && self.slide(way)
            {
                path.push(way);
                self.search(last_visits, path, best);
                path.pop();
                self.slide(way.opposite());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_steps_lead_to_the_same_board_and_pass_no_position_twice() {
        let mut random = Random::new(29);
        for _ in 0..200 {
            let (width, height, kinds) =
                (random.between(2, 4), random.between(2, 4), random.between(2, 20));
            let tiles = (0..width * height).map(|at| (at > 0).then_some(at % kinds));
            let start = Board::new(width, tiles.collect()).unwrap();
            let mut end = start.clone();
            let steps = Vec::from_iter(
                (0..60).map(|_| random.pick(&Direction::ALL)).filter(|&way| end.slide(way).is_ok()),
            );
            let mut passed = vec![start.clone()];
            for way in shortened(&start, &steps) {
                let mut next = passed[passed.len() - 1].clone();
                next.slide(way).unwrap();
                assert!(!passed.contains(&next));
                passed.push(next);
            }
            assert_eq!(passed.last(), Some(&end));
        }
    }

    #[test]
    fn the_long_way_round_a_square_becomes_the_short_way() {
        use Direction::{Down, Left, Right, Up};
        let start = Board::new(2, vec![None, Some(1), Some(2), Some(3)]).unwrap();
        assert_eq!(shortened(&start, &[Right, Down, Left, Up].repeat(2)), [Down, Right, Up, Left]);
    }
}
