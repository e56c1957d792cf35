//! Batched TD(λ) on greedy play, for every size but 4×4.
//!
//! Threads play a batch of episodes while the weights stay fixed. One thread then learns from them
//! in order, so the number of threads does not change the result.

use std::convert::Infallible;

use super::curriculum::Curriculum;
use super::learner::{LAMBDA, Learner, risk};
use crate::platform::threads::Threads;
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, bits};
use crate::twenty48::board::ranks::{self, Ranks};
use crate::twenty48::board::representation::Representation;
use crate::twenty48::network::disorder::disorder;
use crate::twenty48::network::{DISCOUNT, Features};

/// The episodes that are played between two changes of the weights.
const EPISODES: usize = 32;

type Board<L> = <<L as Features>::Representation as Representation>::Board;

/// A run of greedy play through one stage.
struct Episode<Board> {
    stage: usize,
    /// Each position just after a move, the last first, and the risk that it should learn.
    samples: Vec<(Board, f32)>,
    /// The last position, unless it died.
    end: Option<Ranks>,
}

pub(super) struct Round<'a> {
    pub(super) learner: &'a mut Learner,
    pub(super) curriculum: &'a mut Curriculum,
    pub(super) threads: Threads,
    pub(super) moves: u64,
    pub(super) random: Random,
}

impl Round<'_> {
    pub(super) fn play<L: Features>(mut self, features: &L) {
        let mut played = 0;
        while played < self.moves {
            let starts = self.curriculum.pick(EPISODES, &mut self.random);
            let seeds: Vec<_> = starts.iter().map(|_| self.random.bits()).collect();
            let play = |(): &mut (), (start, seed)| {
                Kernel::with_best(
                    #[inline(always)]
                    |kernel| self.episode(features, kernel, start, Random::new(seed)),
                )
            };
            let mut episodes = Vec::new();
            let keep = |episode| {
                episodes.push(episode);
                Ok::<(), Infallible>(())
            };
            let Ok(()) =
                self.threads.map_in_order(starts.into_iter().zip(seeds), || (), play, keep);
            for Episode { stage, samples, end } in episodes {
                played += 1 + samples.len() as u64;
                self.curriculum.record(stage, end);
                Kernel::with_best(
                    #[inline(always)]
                    |kernel| self.learn(features, kernel, &samples),
                );
            }
        }
    }

    /// Plays from `start`, or from a new game, to the end of the stage.
    #[inline(always)]
    fn episode<L: Features>(
        &self,
        features: &L,
        kernel: Kernel,
        (stage, start): (usize, Option<Ranks>),
        mut random: Random,
    ) -> Episode<Board<L>> {
        let representation = features.representation();
        let mut board = start.map_or(L::Representation::BLANK, |ranks| representation.pack(&ranks));
        for _ in 0..if start.is_none() { 2 } else { 0 } {
            board = representation.spawn(kernel, board, &mut random).0;
        }
        let mut sum = ranks::sum(L::Representation::ranks(&board)) as u64;
        let mut samples = Vec::new();
        let (end, mut target) = loop {
            let slides = representation.slides(kernel, board);
            let mut best = 0;
            let mut least = f32::INFINITY;
            for way in bits(slides.legal) {
                let logit = self.learner.logit_of(features, kernel, slides.after[way]);
                (best, least) = if logit < least { (way, logit) } else { (best, least) };
            }
            if slides.legal == 0 {
                break (None, 1.0);
            } else if sum >= self.curriculum.end_of(stage) {
                break (Some(representation.unpack(board)), DISCOUNT * risk(least));
            }
            samples.push((slides.after[best], risk(least)));
            let (spawned, rank) = representation.spawn(kernel, slides.after[best], &mut random);
            (board, sum) = (spawned, sum + (1 << rank));
        };
        samples.reverse();
        for (after, risk) in &mut samples {
            target += disorder(representation, *after) * (1.0 - target);
            let estimate = std::mem::replace(risk, target);
            target = DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * estimate);
        }
        Episode { stage, samples, end }
    }

    #[inline(always)]
    fn learn<L: Features>(&mut self, features: &L, kernel: Kernel, samples: &[(Board<L>, f32)]) {
        let mut entries = Vec::new();
        // The weights of eight samples are prefetched together, before any of them is updated.
        for samples in samples.chunks(8) {
            entries.clear();
            for &(after, _) in samples {
                features.for_each_entry(
                    kernel,
                    after,
                    #[inline(always)]
                    |entry| entries.push(entry),
                );
            }
            entries.iter().for_each(|&entry| self.learner.prefetch_one(entry));
            for (entries, &(_, target)) in
                entries.chunks(entries.len() / samples.len()).zip(samples)
            {
                self.learner.update(entries, target);
            }
        }
    }
}
