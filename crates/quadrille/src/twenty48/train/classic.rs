//! TD(λ) on greedy play for the 4×4 network, on one thread. Each episode is learnt from as soon as
//! it ends.

use super::classic_curriculum::ClassicCurriculum;
use super::learner::{self, LAMBDA, Learner};
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, Packed, Slides};
use crate::twenty48::board::representation::PackedSize;
use crate::twenty48::network::DISCOUNT;
use crate::twenty48::network::disorder::disorder;
use crate::twenty48::network::shape::Entries;

/// The number of episodes that are interleaved, so that one's weights are fetched from memory while
/// another's are added up.
const LANES: usize = 8;

/// A run of greedy play through one stage.
#[derive(Default)]
struct Episode {
    stage: usize,
    board: Packed,
    /// How much the sum of the tiles has yet to grow.
    sum_left: i64,
    /// Each position just after a move, with the risk that its disorder stands for.
    path: Vec<(Entries, f32)>,
}

pub(super) struct Round<'a> {
    pub(super) learner: &'a mut Learner,
    pub(super) stages: &'a mut ClassicCurriculum,
}

impl Round<'_> {
    pub(super) fn play(&mut self, moves: u64, mut random: Random) {
        self.stages.decay_counts();
        Kernel::with_best(
            #[inline(always)]
            |kernel| {
                let mut episodes: [Episode; LANES] = Default::default();
                episodes.iter_mut().for_each(|episode| self.begin(kernel, episode, &mut random));
                for _ in 0..moves / LANES as u64 {
                    self.advance(kernel, &mut episodes, &mut random);
                }
            },
        );
    }

    #[inline(always)]
    fn begin(&self, kernel: Kernel, episode: &mut Episode, random: &mut Random) {
        (episode.stage, episode.board) = self.stages.pick(kernel, random);
        episode.sum_left =
            ClassicCurriculum::end_of(episode.stage) as i64 - episode.board.sum() as i64;
        episode.path.clear();
    }

    #[inline(always)]
    fn advance(&mut self, kernel: Kernel, episodes: &mut [Episode; LANES], random: &mut Random) {
        let mut options = [(Slides::default(), [Entries::NONE; 4]); LANES];
        for (episode, (slides, entries)) in episodes.iter().zip(&mut options) {
            *slides = kernel.slides(episode.board);
            for (after, entries) in slides.after.iter().zip(entries) {
                *entries = kernel.entries(*after);
                self.learner.prefetch(entries);
            }
        }
        for (episode, (slides, entries)) in episodes.iter_mut().zip(&options) {
            let mut best = 0;
            let mut least = f32::INFINITY;
            for (way, entries) in entries.iter().enumerate() {
                let logit = self.learner.logit(entries);
                if (logit < least) & (slides.legal >> way & 1 == 1) {
                    (best, least) = (way, logit);
                }
            }
            if slides.legal == 0 || episode.sum_left <= 0 {
                let is_alive = slides.legal != 0;
                self.stages.record(episode.stage, is_alive.then_some(episode.board));
                self.learn(episode, if is_alive { DISCOUNT * learner::risk(least) } else { 1.0 });
                self.begin(kernel, episode, random);
                continue;
            }
            let after = slides.after[best];

            episode.path.push((entries[best], disorder(PackedSize::CLASSIC, after)));
            let (cell, rank) = kernel.draw_spawn(kernel.cells_of(after, 0), random);
            episode.board = kernel.place(after, cell, rank);
            episode.sum_left -= 1 << rank;
        }
    }

    /// TD(λ), backward from the risk at the episode's end.
    #[inline(always)]
    fn learn(&mut self, episode: &Episode, mut target: f32) {
        for (step, (entries, disorder)) in episode.path.iter().enumerate().rev() {
            self.learner.prefetch_for_learning(&episode.path[step.saturating_sub(3)].0);
            target += disorder * (1.0 - target);
            let estimate = self.learner.learn(entries, target);
            target = DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * estimate);
        }
    }
}
