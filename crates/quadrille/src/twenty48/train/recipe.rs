//! What the trainings of the two 4×4 networks do differently, and the recipe for the row.

use super::classic_curriculum::ClassicCurriculum;
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, Packed};
use crate::twenty48::board::representation::PackedSize;
use crate::twenty48::network::disorder::disorder;

/// Where an episode starts.
#[derive(Clone, Copy, Default)]
pub(super) struct Start {
    pub(super) stage: usize,
    pub(super) board: Packed,
    /// The sum of the tiles at which the episode ends.
    pub(super) end: u64,
    /// Whether it was disordered on purpose, so that no later episode should go on from its end.
    pub(super) is_untidy: bool,
}

pub(super) trait Recipe {
    fn start(&self, stages: &ClassicCurriculum, kernel: Kernel, random: &mut Random) -> Start;

    /// The small risk that is added at each move for tiles that are out of the formation.
    fn penalty(&self, kernel: Kernel, after: Packed) -> f32;

    /// The move that a table will make here, in place of the network.
    #[inline(always)]
    fn table_move(&self, _: Kernel, _: Packed) -> Option<usize> {
        None
    }

    /// The risk after the best move, if another network takes over here.
    #[inline(always)]
    fn risk_on_leaving(&self, _: Kernel, _: Packed) -> Option<f32> {
        None
    }
}

/// Whole games, with the large tiles in a chain from a corner. Self-play makes a row of that.
pub(super) struct RowRecipe;

impl Recipe for RowRecipe {
    #[inline(always)]
    fn start(&self, stages: &ClassicCurriculum, kernel: Kernel, random: &mut Random) -> Start {
        let (stage, board) = stages.pick(kernel, random);
        Start { stage, board, end: ClassicCurriculum::end_of(stage), is_untidy: false }
    }

    #[inline(always)]
    fn penalty(&self, _: Kernel, after: Packed) -> f32 {
        disorder(PackedSize::CLASSIC, after)
    }
}
