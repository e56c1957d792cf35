//! The adaptive curriculum for every size but 4×4. It keeps recent start positions for each stage,
//! and most often chooses the stages in which many games are lost.

use crate::random::Random;
use crate::twenty48::board::ranks::{Ranks, Size};

pub(super) const STAGES: usize = 256;

/// The starts kept for a stage.
pub(super) const STARTS: usize = 32;

/// Added to each stage's death rate, so that a stage without deaths is still played.
const BASE_DEATH_RATE: f32 = 0.02;

#[derive(Clone, Default)]
pub(super) struct Stage {
    /// The newest first.
    pub(super) starts: Vec<Ranks>,
    /// Recent episodes, and those of them that died.
    pub(super) record: [f32; 2],
}

impl Stage {
    fn death_rate(&self) -> f32 {
        self.record[1] / (self.record[0] + 1.0)
    }
}

pub(super) struct Curriculum {
    pub(super) stages: Vec<Stage>,
    /// How much the sum of the tiles grows in a stage.
    length: u64,
}

impl Curriculum {
    pub(super) fn new(size: Size) -> Self {
        let length = match size.cells() {
            ..=12 => 64,
            13..=16 => 256,
            _ => 4096,
        };
        Self { stages: vec![Stage::default(); STAGES], length }
    }

    /// The tile sum at which a stage is passed: late enough for its last merges to be made.
    pub(super) fn end_of(&self, stage: usize) -> u64 {
        self.length * (stage as u64 + 1) + self.length / 8
    }

    /// Draws `count` stages from those that have been reached, each with a start position. The
    /// first stage has none, since it starts with a new game.
    pub(super) fn pick(&self, count: usize, random: &mut Random) -> Vec<(usize, Option<Ranks>)> {
        let mut alive = 1.0f32;
        let mut total = 0.0;
        let reached = self
            .stages
            .iter()
            .enumerate()
            .take_while(|(at, stage)| *at == 0 || !stage.starts.is_empty());
        let totals: Vec<_> = reached
            .map(|(_, stage)| {
                // `alive` is the share of greedy games that get this far. A player that searches gets
                // further, so the share is raised to the power 3/4.
                let weight = alive.sqrt() * alive.sqrt().sqrt();
                // The last term favours a stage that has seldom been played.
                total += weight
                    * (stage.death_rate()
                        + BASE_DEATH_RATE
                        + 1.0 / (1.0 + stage.record[0] * stage.record[0]));
                alive *= 1.0 - stage.death_rate();
                total
            })
            .collect();
        let pick = |_| {
            let lot = total * random.below(1 << 24) as f32 / (1 << 24) as f32;
            let stage = totals.partition_point(|&total| total < lot).min(totals.len() - 1);
            (stage, (stage > 0).then(|| random.pick(&self.stages[stage].starts)))
        };
        (0..count).map(pick).collect()
    }

    /// Notes how an episode ended: with this position, or dead.
    pub(super) fn record(&mut self, stage: usize, end: Option<Ranks>) {
        let [episodes, deaths] = &mut self.stages[stage].record;
        (*episodes, *deaths) =
            (0.999 * *episodes + 1.0, 0.999 * *deaths + f32::from(end.is_none()));
        if let (Some(ranks), Some(Stage { starts, .. })) = (end, self.stages.get_mut(stage + 1)) {
            starts.insert(0, ranks);
            starts.truncate(STARTS);
        }
    }

    pub(super) fn mean_score(&self) -> f64 {
        let rate =
            |stage: &Stage| if stage.record[0] > 0.0 { stage.death_rate().into() } else { 1.0 };
        mean_score(self.length, self.stages.iter().map(rate))
    }
}

/// The mean score of games that die at these rates in stages of this length.
pub(super) fn mean_score(length: u64, death_rates: impl Iterator<Item = f64>) -> f64 {
    let mut alive = 1.0;
    let mut mean = 0.0;
    for (stage, rate) in (1..).zip(death_rates) {
        // Most games end just short of a large merge. Spawned fours earn nothing.
        let sum = length * stage - length / 8;
        let points: u64 = (2..32).map(|rank| (rank - 1) * (sum & 1 << rank)).sum();
        mean += alive * rate * (points - sum * 2 / 11) as f64;
        alive *= 1.0 - rate;
    }
    mean
}
