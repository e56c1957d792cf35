//! Estimates the chance that someone who follows the advice builds the next large tile on 4×4.
//!
//! An exhaustive search of the next few moves proves a lower and an upper bound (`bounds`). Between
//! them the chance is estimated from two factors. One is the measured rate at which games survive
//! the stages still to come (`stages`). The other is a small neural network's opinion of the
//! position at hand (`model`), whose inputs include Monte Carlo playouts (`playouts`).

mod bounds;
mod model;
mod playouts;
mod stages;

use crate::twenty48::board::packed::{Kernel, Packed};
use crate::twenty48::board::representation::PackedSize;
use crate::twenty48::network::disorder::misplacements;
use crate::twenty48::network::{self, Classic, Weights};
pub(crate) use bounds::least_chance;
pub use model::{CHANCE_INPUTS, ChanceTerms};
use playouts::Playouts;

/// How much each level gains over level 2, as an input of the model.
const STRENGTHS: [f64; 5] = [-1.0, 0.0, 0.7, 1.1, 1.3];

/// The rank of the next large tile.
pub(crate) fn next_rank(board: Packed) -> u8 {
    1 + board.0.into_iter().fold(10, u8::max)
}

/// All that the chance is computed from. That takes time, so it is done only when the chance is
/// asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    /// The board after the advised move, before its spawn. The network knows it.
    pub(crate) after: Packed,
    /// The rank of the tile to be built.
    pub(crate) rank: u8,
    /// The value of the advised move.
    pub(crate) value: f64,
    pub(crate) least_chance: f64,
    pub(crate) level: u8,
    pub(crate) has_shipped_weights: bool,
    /// Whether a sound endgame table serves some stage before the tile.
    pub(crate) has_endgame: bool,
    /// Whether the value is the endgame table's.
    pub(crate) is_solved: bool,
}

impl Estimate {
    pub(crate) fn tile(self) -> u64 {
        1 << self.rank
    }

    /// How well other weights play is unknown, so they get a chance only where it is proved.
    pub(crate) fn chance(self) -> Option<f64> {
        if self.least_chance == 1.0 {
            return Some(1.0);
        }
        let greatest = bounds::greatest_chance(self.after, self.rank);
        if greatest == 0.0 {
            return Some(0.0);
        }
        self.has_shipped_weights.then(|| self.terms_below(greatest).chance())
    }

    pub(crate) fn chance_terms(self) -> ChanceTerms {
        self.terms_below(bounds::greatest_chance(self.after, self.rank))
    }

    fn terms_below(self, greatest: f64) -> ChanceTerms {
        let Self { after, rank, value, .. } = self;
        let weights = Weights::shipped();
        let network = weights.network();
        let logit = Kernel::with_best(|kernel| network.logit(&Classic, kernel, after));
        let sum = after.sum();
        let tile = self.tile();
        let hazard = stages::hazard(sum, tile, self.level, self.has_endgame);
        let count_from = |least: u8| after.0.iter().filter(|&&rank| rank >= least).count() as f64;
        let empty = 16.0 - count_from(1);
        let misplacements = f64::from(misplacements(PackedSize::CLASSIC, after));
        let sizes = after.0.iter().fold(0u32, |sizes, rank| sizes | 1 << rank) >> 1;

        // The value says enough about most positions of a good game, and playouts take time.
        let is_usual = self.is_solved || misplacements == 0.0 && value > 0.8;
        let is_far = sum + playouts::GROWTH < tile;
        let is_calm = is_usual && is_far || value > 0.99 && empty >= 3.0;
        let playouts = if is_calm {
            Playouts { made: 0.0, lost: 0.0, survival: value, misplacements }
        } else {
            Playouts::from(network, after, rank)
        };

        let log_odds = |chance: f64| libm::log((chance + 0.002) / (1.002 - chance)) / 3.0;
        let inputs = [
            STRENGTHS[usize::from(self.level - 1)],
            f64::from(u8::from(self.has_endgame)),
            f64::from(u8::from(self.is_solved)),
            log_odds(value),
            log_odds(network::survival(logit)),
            libm::log(hazard + 0.003) / 3.0 + 1.0,
            libm::log1p(tile.saturating_sub(sum) as f64 / 16.0) / 2.0 - 1.5,
            libm::log2(sum.max(tile) as f64 / tile as f64),
            f64::from(rank - 11) / 3.0,
            libm::sqrt(misplacements) / 2.0 - 1.0,
            empty.min(8.0) / 3.0 - 1.0,
            count_from(5) / 4.0 - 1.5,
            count_from(8) / 3.0 - 1.0,
            count_from(rank - 1).min(2.0) - 1.0,
            f64::from(sizes.count_ones()) / 3.0 - 2.5,
            f64::from((sum >> 6).count_ones()) / 2.0 - 1.5,
            f64::from(u8::from(is_calm)),
            2.0 * playouts.made,
            2.0 * playouts.lost,
            log_odds(playouts.made + (1.0 - playouts.made - playouts.lost) * playouts.survival),
            log_odds(playouts.survival),
            libm::sqrt(playouts.misplacements) / 2.0 - 1.0,
            2.0 * (1.0 - greatest),
            2.0 * self.least_chance,
        ];
        let span = (greatest - self.least_chance).max(0.0) * libm::exp(-hazard);
        let is_settled = misplacements == 0.0 && value > 0.99;
        ChanceTerms { least: self.least_chance, span, inputs, is_settled }
    }
}

#[cfg(test)]
mod tests;
