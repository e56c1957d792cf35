//! Expectimax for boards that the network does not know: any size up to 8×8, and any tiles.
//!
//! It deepens one move at a time while the work lasts. Spawns and replies are weighed by
//! the rules, and only the positions at the horizon are judged by a rule of thumb.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::grid::Direction;
use crate::twenty48::board::ranks::{Ranks, Size};
use crate::twenty48::network::DISCOUNT;
use crate::twenty48::search::heuristic;

/// No game on a small board lasts long enough for more to matter, and the stack stays small.
const DEEPEST: u32 = 48;

/// On a board larger than 4×4 with more empty cells than this, a 2 on a few of them stands for all
/// spawns. Looking further ahead is worth more there than looking everywhere.
const TIGHT: usize = 4;
const SAMPLES: usize = 3;

pub(crate) struct General {
    size: Size,
    /// The risk of positions just before a spawn, by a hash of each and its depth.
    memos: HashMap<u64, f32>,
    /// The cells that may yet be looked at.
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

    /// However little the work, a move that fills the board is searched, since it may be the last.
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
        let (mut sum, mut count) = (0.0, 0.0);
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
                let risks =
                    replies.iter().flatten().map(|it| DISCOUNT * self.risk_after(it, depth - 1));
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
