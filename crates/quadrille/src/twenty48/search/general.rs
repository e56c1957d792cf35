//! Expectimax with iterative deepening and a heuristic evaluation, for the boards that have no
//! network: any size up to 8×8, and any tiles.
//!
//! It searches one move deeper at a time until its budget is spent, and keeps the last depth that
//! it finished.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::grid::Direction;
use crate::twenty48::board::ranks::{Ranks, Size};
use crate::twenty48::network::DISCOUNT;
use crate::twenty48::search::heuristic;

/// The greatest depth. No game on a small board lasts long enough for more to matter, and the limit
/// keeps the stack small.
const DEEPEST: u32 = 48;

/// On a board larger than 4×4 with more empty cells than this, the search samples the spawns: it
/// tries only a 2, on `SAMPLES` cells. Depth gains more there than trying every spawn.
const TIGHT: usize = 4;
const SAMPLES: usize = 3;

pub(crate) struct General {
    size: Size,
    /// The risk of positions just before a spawn, by a hash of each and its depth.
    memos: HashMap<u64, f32>,
    /// The budget that is left. Each move that is tried costs as much as the board has cells.
    work_left: i64,
}

impl General {
    pub(crate) fn new(size: Size, work: u32) -> Self {
        let work_left = work.into();
        Self { size, memos: HashMap::new(), work_left }
    }

    /// The risk after each legal move.
    pub(crate) fn risks(mut self, ranks: &Ranks) -> [Option<f32>; 4] {
        let afters = Direction::ALL.map(|direction| self.slide(ranks, direction));
        let mut risks = afters.map(|after| after.map(|after| self.first_risk(&after)));
        for depth in 1..=DEEPEST {
            let deeper = afters.map(|after| after.map(|after| self.risk_after(&after, depth)));
            if self.work_left < 0 {
                break;
            }
            risks = deeper;
        }
        risks
    }

    /// The risk that stands if no pass finishes. A move that leaves one empty cell is searched
    /// whatever the budget, since its spawn may end the game.
    fn first_risk(&mut self, after: &Ranks) -> f32 {
        let empty = after[..self.size.cells()].iter().filter(|&&rank| rank == 0).count();
        let work_left = std::mem::replace(&mut self.work_left, i64::MAX);
        let risk = self.risk_after(after, u32::from(empty == 1));
        self.work_left = work_left;
        risk
    }

    fn risk_after(&mut self, after: &Ranks, depth: u32) -> f32 {
        if self.work_left < 0 {
            return 0.0;
        }
        if depth == 0 {
            return heuristic::risk(self.size, after);
        }
        let key = xxh3_64_with_seed(after, depth.into());
        if let Some(&risk) = self.memos.get(&key) {
            return risk;
        }
        let mut sum = 0.0;
        let mut count = 0.0;
        let cells = self.size.cells();
        let empty = (0..cells).filter(|&cell| after[cell] == 0);
        let (step, spawns): (_, &[_]) = match empty.clone().count() {
            room if room > TIGHT && cells > Size::CLASSIC.cells() => {
                (room.div_ceil(SAMPLES), &[(1, 1.0)])
            }
            _ => (1, &[(1, 0.9), (2, 0.1)]),
        };
        for cell in empty.skip(step / 2).step_by(step) {
            for &(rank, share) in spawns {
                let mut spawned = *after;
                spawned[cell] = rank;
                let replies = Direction::ALL.map(|direction| self.slide(&spawned, direction));
                let risks = replies
                    .iter()
                    .flatten()
                    .map(|reply| DISCOUNT * self.risk_after(reply, depth - 1));
                sum += share * risks.fold(1.0, f32::min);
            }
            count += 1.0;
        }
        self.memos.insert(key, sum / count);
        sum / count
    }

    fn slide(&mut self, ranks: &Ranks, direction: Direction) -> Option<Ranks> {
        self.work_left -= self.size.cells() as i64;
        self.size.slide(ranks, direction)
    }
}
