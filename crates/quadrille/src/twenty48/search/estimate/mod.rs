//! Estimates the chance that someone who follows the advice builds the next large tile on 4×4.
//!
//! An exhaustive search of the next few moves proves a lower and an upper bound (`bounds`). Between
//! them the chance is estimated from two factors. One is the measured rate at which games survive
//! the stages still to come (`stages`). The other is a small neural network's opinion of the
//! position at hand (`model`), whose inputs include Monte Carlo playouts (`playouts`).
//! The chances of the moves that are not advised follow from the advised one's (`other_move`).

mod bounds;
mod measures;
mod model;
mod other_move;
mod playouts;
mod stages;

use crate::grid::Direction;
use crate::twenty48::board::packed::{Kernel, Packed};
use crate::twenty48::formation::Formation;
pub(crate) use bounds::least_chance;
use measures::{Measures, Setting, log_odds, scaled_misplacements};
pub use model::{CHANCE_INPUTS, ChanceTerms};
use other_move::OtherMove;
use playouts::Playouts;

/// The rank of the next large tile.
pub(crate) fn next_rank(board: Packed) -> u8 {
    1 + board.0.into_iter().fold(10, u8::max)
}

/// All that the chance is computed from. That takes time, so it is done only when the chance is
/// asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    /// The board before the move.
    pub(crate) board: Packed,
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
    pub(crate) formation: Formation,
    /// Whether the advised move is the endgame table's.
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
        self.has_shipped_weights.then(|| self.terms_below(greatest).chance(model::ADVISED_MOVE))
    }

    pub(crate) fn chance_terms(self) -> ChanceTerms {
        self.terms_below(bounds::greatest_chance(self.after, self.rank))
    }

    /// A legal move of this `value` that is not the advised one, whose chance is `advised_chance`.
    pub(crate) fn other_move(self, way: Direction, value: f64, advised_chance: f64) -> OtherMove {
        OtherMove {
            setting: self.setting(),
            after: Kernel::with_best(|kernel| kernel.slides(self.board)).after[way as usize],
            value,
            advised_after: self.after,
            advised_value: self.value,
            advised_least_chance: self.least_chance,
            advised_chance,
            has_shipped_weights: self.has_shipped_weights,
        }
    }

    fn setting(self) -> Setting {
        let Self { rank, level, has_endgame, formation, is_solved, .. } = self;
        Setting { rank, level, has_endgame, formation, is_solved }
    }

    fn terms_below(self, greatest: f64) -> ChanceTerms {
        let Self { after, rank, value, .. } = self;
        let measures = Measures::of(self.setting(), after, value);
        let Measures { hazard, empty, misplacements, .. } = measures;

        // The value says enough about most positions of a good game, and playouts take time.
        let is_usual = self.is_solved || misplacements == 0.0 && value > 0.8;
        let is_far = after.sum() + playouts::GROWTH < self.tile();
        let is_calm = is_usual && is_far || value > 0.99 && empty >= 3.0;
        let playouts = if is_calm {
            Playouts { made: 0.0, lost: 0.0, survival: value, misplacements }
        } else {
            Playouts::from(self.formation, after, rank)
        };

        let inputs = measures.inputs_with([
            f64::from(u8::from(is_calm)),
            2.0 * playouts.made,
            2.0 * playouts.lost,
            log_odds(playouts.made + (1.0 - playouts.made - playouts.lost) * playouts.survival),
            log_odds(playouts.survival),
            scaled_misplacements(playouts.misplacements),
            2.0 * (1.0 - greatest),
            2.0 * self.least_chance,
        ]);
        let span = (greatest - self.least_chance).max(0.0) * libm::exp(-hazard);
        let is_settled = misplacements == 0.0 && value > 0.99;
        ChanceTerms { least: self.least_chance, span, offset: 0.0, inputs, is_settled }
    }
}

#[cfg(test)]
mod tests;
