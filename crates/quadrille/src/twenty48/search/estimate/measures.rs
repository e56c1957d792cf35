//! What both models are told about a move: counts on the board after it, each scaled to about -2 to 2.

use super::model::CHANCE_INPUTS;
use super::stages;
use crate::twenty48::board::packed::{Kernel, Packed};
use crate::twenty48::board::representation::PackedSize;
use crate::twenty48::formation::Formation;
use crate::twenty48::network::disorder::misplacements;
use crate::twenty48::network::{self, Classic, Weights};

/// How much each level gains over level 2, as an input of the models.
const STRENGTHS: [f64; 5] = [-1.0, 0.0, 0.7, 1.1, 1.3];

/// The number of inputs that the models have in common.
const COMMON: usize = 16;

/// What is the same for all moves of a position.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// The rank of the tile to be built.
    pub(super) rank: u8,
    pub(super) level: u8,
    pub(super) has_endgame: bool,
    pub(super) formation: Formation,
    pub(super) is_solved: bool,
}

pub(super) struct Measures {
    pub(super) hazard: f64,
    pub(super) empty: f64,
    pub(super) misplacements: f64,
    inputs: [f64; COMMON],
}

impl Measures {
    pub(super) fn of(setting: Setting, after: Packed, value: f64) -> Self {
        let Setting { rank, level, has_endgame, formation, is_solved } = setting;
        let network = Weights::network_for(formation);
        let logit = Kernel::with_best(|kernel| network.logit(&Classic, kernel, after));
        let (sum, tile) = (after.sum(), 1 << rank);
        let hazard = stages::hazard(sum, tile, level, has_endgame);
        let empty = 16.0 - count_from(after, 1);
        let misplacements = misplacements_of(formation, after);
        let sizes = after.0.iter().fold(0u32, |sizes, rank| sizes | 1 << rank) >> 1;
        let inputs = [
            STRENGTHS[usize::from(level - 1)],
            f64::from(u8::from(has_endgame)),
            f64::from(u8::from(is_solved)),
            log_odds(value),
            log_odds(network::survival(logit)),
            libm::log(hazard + 0.003) / 3.0 + 1.0,
            libm::log1p(tile.saturating_sub(sum) as f64 / 16.0) / 2.0 - 1.5,
            libm::log2(sum.max(tile) as f64 / tile as f64),
            f64::from(rank - 11) / 3.0,
            scaled_misplacements(misplacements),
            scaled_empty(empty),
            count_from(after, 5) / 4.0 - 1.5,
            count_from(after, 8) / 3.0 - 1.0,
            count_from(after, rank - 1).min(2.0) - 1.0,
            f64::from(sizes.count_ones()) / 3.0 - 2.5,
            f64::from((sum >> 6).count_ones()) / 2.0 - 1.5,
        ];
        Self { hazard, empty, misplacements, inputs }
    }

    /// The common inputs, and then a model's `own`.
    pub(super) fn inputs_with(&self, own: [f64; CHANCE_INPUTS - COMMON]) -> [f64; CHANCE_INPUTS] {
        std::array::from_fn(|at| if at < COMMON { self.inputs[at] } else { own[at - COMMON] })
    }
}

/// The number of tiles from this rank up.
pub(super) fn count_from(board: Packed, least: u8) -> f64 {
    board.0.iter().filter(|&&rank| rank >= least).count() as f64
}

/// The block breaks the chain of large tiles once on purpose, between its two rows.
pub(super) fn misplacements_of(formation: Formation, board: Packed) -> f64 {
    let on_purpose = u16::from(formation == Formation::Block);
    misplacements(PackedSize::CLASSIC, board).saturating_sub(on_purpose).into()
}

pub(super) fn log_odds(chance: f64) -> f64 {
    libm::log((chance + 0.002) / (1.002 - chance)) / 3.0
}

pub(super) fn scaled_misplacements(count: f64) -> f64 {
    libm::sqrt(count) / 2.0 - 1.0
}

pub(super) fn scaled_empty(cells: f64) -> f64 {
    cells.min(8.0) / 3.0 - 1.0
}
