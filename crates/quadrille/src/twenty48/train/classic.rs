//! TD(λ) on greedy play for a 4×4 network, on one thread. Each episode is learnt from as soon as
//! it ends.

use super::classic_curriculum::ClassicCurriculum;
use super::learner::{self, LAMBDA, Learner};
use super::recipe::{Recipe, Start};
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, Packed, Slides};
use crate::twenty48::network::DISCOUNT;
use crate::twenty48::network::shape::Entries;

/// The number of episodes that are interleaved, so that one's weights are fetched from memory while
/// another's are added up.
const LANES: usize = 8;

/// Where a table would move otherwise, the network still has its way this often, in percent. It
/// thus meets the positions that it overrates.
const OWN_MOVES: usize = 20;

/// A position just after a move.
struct Step {
    entries: Entries,
    penalty: f32,
    /// The risk after the table's move, if another was made. The earlier positions learn from that
    /// risk, since the table will be followed in a game.
    passed_over: Option<f32>,
}

/// A run of greedy play through one stage.
#[derive(Default)]
struct Episode {
    start: Start,
    board: Packed,
    /// How much the sum of the tiles has yet to grow.
    sum_left: i64,
    path: Vec<Step>,
}

pub(super) struct Round<'a, R> {
    pub(super) learner: &'a mut Learner,
    pub(super) stages: &'a mut ClassicCurriculum,
    pub(super) recipe: &'a R,
}

impl<R: Recipe> Round<'_, R> {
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
        episode.start = self.recipe.start(self.stages, kernel, random);
        episode.board = episode.start.board;
        episode.sum_left = episode.start.end as i64 - episode.board.sum() as i64;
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
            let mut passed_over = None;
            if let Some(way) =
                self.recipe.table_move(kernel, episode.board).filter(|&it| it != best)
            {
                least = self.learner.logit(&entries[way]);
                match random.percent(OWN_MOVES) {
                    true => passed_over = Some(learner::risk(least)),
                    false => best = way,
                }
            }
            let on_leaving = self.recipe.risk_on_leaving(kernel, episode.board);
            if slides.legal == 0 || episode.sum_left <= 0 || on_leaving.is_some() {
                let is_alive = slides.legal != 0;
                if !episode.start.is_untidy {
                    self.stages.record(episode.start.stage, is_alive.then_some(episode.board));
                }
                let risk = on_leaving.unwrap_or_else(|| learner::risk(least));
                self.learn(episode, if is_alive { DISCOUNT * risk } else { 1.0 });
                self.begin(kernel, episode, random);
                continue;
            }
            let after = slides.after[best];
            let penalty = self.recipe.penalty(kernel, after);
            episode.path.push(Step { entries: entries[best], penalty, passed_over });
            let (cell, rank) = kernel.draw_spawn(kernel.cells_of(after, 0), random);
            episode.board = kernel.place(after, cell, rank);
            episode.sum_left -= 1 << rank;
        }
    }

    /// TD(λ), backward from the risk at the episode's end.
    #[inline(always)]
    fn learn(&mut self, episode: &Episode, mut target: f32) {
        for (at, Step { entries, penalty, passed_over }) in episode.path.iter().enumerate().rev() {
            self.learner.prefetch_for_learning(&episode.path[at.saturating_sub(3)].entries);
            target += penalty * (1.0 - target);
            let estimate = self.learner.learn(entries, target);
            target = DISCOUNT * passed_over.unwrap_or(LAMBDA * target + (1.0 - LAMBDA) * estimate);
        }
    }
}
