//! The recipe of the 4×4 network: TD(λ) on greedy play, on one thread.

use super::learner::{self, LAMBDA, Learner};
use super::stages::Stages;
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, Packed, Slides};
use crate::twenty48::board::representation::Corner;
use crate::twenty48::network::DISCOUNT;
use crate::twenty48::network::disorder::disorder;
use crate::twenty48::network::shape::Entries;

/// Stints that advance in turn, so that one's weights arrive while another's are added up.
const LANES: usize = 8;

/// A run of greedy play through one stage.
#[derive(Default)]
struct Stint {
    stage: usize,
    board: Packed,
    /// How much the sum of the tiles has yet to grow.
    sum_left: i64,
    /// Each position just after a move, with the risk that its disorder stands for.
    path: Vec<(Entries, f32)>,
}

pub(super) struct Round<'a> {
    pub(super) learner: &'a mut Learner,
    pub(super) stages: &'a mut Stages,
}

impl Round<'_> {
    pub(super) fn play(&mut self, moves: u64, mut random: Random) {
        self.stages.fade_record();
        Kernel::with_best(
            #[inline(always)]
            |kernel| {
                let mut stints: [Stint; LANES] = Default::default();
                stints.iter_mut().for_each(|stint| self.begin(kernel, stint, &mut random));
                for _ in 0..moves / LANES as u64 {
                    self.advance(kernel, &mut stints, &mut random);
                }
            },
        );
    }

    #[inline(always)]
    fn begin(&self, kernel: Kernel, stint: &mut Stint, random: &mut Random) {
        (stint.stage, stint.board) = self.stages.pick(kernel, random);
        stint.sum_left = Stages::end_of(stint.stage) as i64 - stint.board.sum() as i64;
        stint.path.clear();
    }

    #[inline(always)]
    fn advance(&mut self, kernel: Kernel, stints: &mut [Stint; LANES], random: &mut Random) {
        let mut options = [(Slides::default(), [Entries::NONE; 4]); LANES];
        for (stint, (slides, entries)) in stints.iter().zip(&mut options) {
            *slides = kernel.slides(stint.board);
            for (after, entries) in slides.after.iter().zip(entries) {
                *entries = kernel.entries(*after);
                self.learner.prefetch(entries);
            }
        }
        for (stint, (slides, entries)) in stints.iter_mut().zip(&options) {
            let (mut best, mut least) = (0, f32::INFINITY);
            for (way, entries) in entries.iter().enumerate() {
                let danger = self.learner.danger(entries);
                if (danger < least) & (slides.legal >> way & 1 == 1) {
                    (best, least) = (way, danger);
                }
            }
            if slides.legal == 0 || stint.sum_left <= 0 {
                let is_alive = slides.legal != 0;
                self.stages.record(stint.stage, is_alive.then_some(stint.board));
                self.learn(stint, if is_alive { DISCOUNT * learner::risk(least) } else { 1.0 });
                self.begin(kernel, stint, random);
                continue;
            }
            let after = slides.after[best];

            stint.path.push((entries[best], disorder(Corner::WHOLE, after)));
            let (cell, rank) = kernel.draw_spawn(kernel.cells_of(after, 0), random);
            stint.board = kernel.place(after, cell, rank);
            stint.sum_left -= 1 << rank;
        }
    }

    /// TD(λ), backward from the risk at the stint's end.
    #[inline(always)]
    fn learn(&mut self, stint: &Stint, mut target: f32) {
        for (step, (entries, disorder)) in stint.path.iter().enumerate().rev() {
            self.learner.prefetch_for_learning(&stint.path[step.saturating_sub(3)].0);
            target += disorder * (1.0 - target);
            let estimate = self.learner.learn(entries, target);
            target = DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * estimate);
        }
    }
}
