//! The fixed curriculum for 4×4. It keeps the latest start positions for each stage, and chooses a
//! stage more often the more large tiles its boards have.

use super::curriculum;
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, Packed};

/// The stages reach to a tile sum of 65536.
pub(super) const STAGES: usize = 256;

/// The starts kept for a stage. Few, so that an old style of play is soon forgotten.
pub(super) const STARTS: usize = 8;

pub(super) struct ClassicCurriculum {
    /// The newest first. An empty board stands for none.
    pub(super) starts: Vec<[Packed; STARTS]>,
    /// Each stage, as many times as it should be played.
    weighted_stages: Vec<u8>,
    /// Recent episodes and deaths. Training does not depend on them.
    record: Vec<(f64, f64)>,
}

impl ClassicCurriculum {
    pub(super) fn new() -> Self {
        // Each set bit of a stage's number is a tile of 256 or more on the board, and makes the
        // stage harder. The stages past 32768 are played less, since few games get there.
        let share = |stage: u8| {
            let share = [16, 20, 25, 32, 40, 50, 64, 80, 80][stage.count_ones() as usize];
            if stage < 128 { share } else { share / 12 }
        };
        Self {
            starts: vec![Default::default(); STAGES],
            weighted_stages: (0..=u8::MAX)
                .flat_map(|stage| std::iter::repeat_n(stage, share(stage)))
                .collect(),
            record: vec![(0.0, 0.0); STAGES],
        }
    }

    /// The tile sum at which a stage is passed: late enough for its last merges to be made.
    pub(super) fn end_of(stage: usize) -> u64 {
        256 * (stage as u64 + 1) + 32
    }

    /// The latest positions at which episodes have entered this stage.
    pub(super) fn starts_of(&self, stage: usize) -> &[Packed] {
        let starts = &self.starts[stage];
        &starts[..starts.partition_point(|&start| start != Packed::default())]
    }

    /// A stage that has been reached, and a position at its start.
    pub(super) fn pick(&self, kernel: Kernel, random: &mut Random) -> (usize, Packed) {
        for stage in (1..=usize::from(random.pick(&self.weighted_stages))).rev() {
            if let starts @ [_, ..] = self.starts_of(stage) {
                return (stage, random.pick(starts));
            }
        }
        let first = kernel.spawn(Packed::default(), random);
        (0, kernel.spawn(first, random))
    }

    /// Notes how an episode ended: with this position, or dead.
    pub(super) fn record(&mut self, stage: usize, end: Option<Packed>) {
        self.record[stage].0 += 1.0;
        self.record[stage].1 += f64::from(end.is_none());
        if let (Some(board), Some(starts)) = (end, self.starts.get_mut(stage + 1)) {
            starts.rotate_right(1);
            starts[0] = board;
        }
    }

    pub(super) fn decay_counts(&mut self) {
        self.record.iter_mut().for_each(|counts| *counts = (0.98 * counts.0, 0.98 * counts.1));
    }

    /// A stage that has not been played is lost at the rate `unplayed`.
    pub(super) fn mean_score(&self, unplayed: f64) -> f64 {
        let rate = |&(episodes, deaths): &(f64, f64)| {
            if episodes > 0.0 { deaths / episodes } else { unplayed }
        };
        curriculum::mean_score(256, self.record.iter().map(rate))
    }
}
