//! The recipe of other sizes than 4×4: TD(λ) on greedy play, on all cores. Threads play a few
//! stints on the same weights, and those are then learnt in order, so their number changes nothing.

use std::convert::Infallible;

use super::course::Course;
use super::learner::{LAMBDA, Learner, risk};
use crate::platform::threads::Threads;
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, bits};
use crate::twenty48::board::ranks::{self, Ranks};
use crate::twenty48::board::representation::Field;
use crate::twenty48::network::disorder::disorder;
use crate::twenty48::network::{DISCOUNT, Lens};

/// The stints that are played between two changes of the weights.
const STINTS: usize = 32;

type Board<L> = <<L as Lens>::Field as Field>::Board;

/// A run of greedy play through one stage.
struct Stint<Board> {
    stage: usize,
    /// Each position just after a move, the last first, and the risk that it should learn.
    lessons: Vec<(Board, f32)>,
    /// The last position, unless it died.
    end: Option<Ranks>,
}

pub(super) struct Round<'a> {
    pub(super) learner: &'a mut Learner,
    pub(super) course: &'a mut Course,
    pub(super) threads: Threads,
    pub(super) moves: u64,
    pub(super) random: Random,
}

impl Round<'_> {
    pub(super) fn play<L: Lens>(mut self, lens: &L) {
        let mut played = 0;
        while played < self.moves {
            let starts = self.course.pick(STINTS, &mut self.random);
            let seeds = Vec::from_iter(starts.iter().map(|_| self.random.bits()));
            let play = |(): &mut (), (start, seed)| {
                Kernel::with_best(
                    #[inline(always)]
                    |kernel| self.stint(lens, kernel, start, Random::new(seed)),
                )
            };
            let mut stints = Vec::new();
            let keep = |stint| {
                stints.push(stint);
                Ok::<(), Infallible>(())
            };
            let Ok(()) =
                self.threads.map_in_order(starts.into_iter().zip(seeds), || (), play, keep);
            for Stint { stage, lessons, end } in stints {
                played += 1 + lessons.len() as u64;
                self.course.record(stage, end);
                Kernel::with_best(
                    #[inline(always)]
                    |kernel| self.learn(lens, kernel, &lessons),
                );
            }
        }
    }

    /// Plays from `start`, or from a new game, to the end of the stage.
    #[inline(always)]
    fn stint<L: Lens>(
        &self,
        lens: &L,
        kernel: Kernel,
        (stage, start): (usize, Option<Ranks>),
        mut random: Random,
    ) -> Stint<Board<L>> {
        let field = lens.field();
        let mut board = start.map_or(L::Field::BLANK, |ranks| field.pack(&ranks));
        for _ in 0..if start.is_none() { 2 } else { 0 } {
            board = field.spawn(kernel, board, &mut random).0;
        }
        let (mut sum, mut lessons) = (ranks::sum(L::Field::ranks(&board)) as u64, Vec::new());
        let (end, mut target) = loop {
            let (slides, mut best, mut least) = (field.slides(kernel, board), 0, f32::INFINITY);
            for way in bits(slides.legal) {
                let danger = self.learner.danger_through(lens, kernel, slides.after[way]);
                (best, least) = if danger < least { (way, danger) } else { (best, least) };
            }
            if slides.legal == 0 {
                break (None, 1.0);
            } else if sum >= self.course.end_of(stage) {
                break (Some(field.unpack(board)), DISCOUNT * risk(least));
            }
            lessons.push((slides.after[best], risk(least)));
            let (spawned, rank) = field.spawn(kernel, slides.after[best], &mut random);
            (board, sum) = (spawned, sum + (1 << rank));
        };
        lessons.reverse();
        for (after, risk) in &mut lessons {
            target += disorder(field, *after) * (1.0 - target);
            let estimate = std::mem::replace(risk, target);
            target = DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * estimate);
        }
        Stint { stage, lessons, end }
    }

    #[inline(always)]
    fn learn<L: Lens>(&mut self, lens: &L, kernel: Kernel, lessons: &[(Board<L>, f32)]) {
        let mut entries = Vec::new();
        // The weights are asked for well before they are changed.
        for lessons in lessons.chunks(8) {
            entries.clear();
            for &(after, _) in lessons {
                lens.look(
                    kernel,
                    after,
                    #[inline(always)]
                    |entry| entries.push(entry),
                );
            }
            entries.iter().for_each(|&entry| self.learner.prefetch_one(entry));
            for (entries, &(_, target)) in
                entries.chunks(entries.len() / lessons.len()).zip(lessons)
            {
                self.learner.nudge(entries, target);
            }
        }
    }
}
