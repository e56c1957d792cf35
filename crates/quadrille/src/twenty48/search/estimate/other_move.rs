//! The chance of the next tile after a move that is not the advised one.
//!
//! It is a share of the advised move's chance, so noise never puts it above that, and it needs no
//! playouts. The ratio of the two values would be far too low a share: a value also counts disorder,
//! which the player mostly repairs. So a second neural network tells how much of that gap is real.

use super::bounds;
use super::measures::{self, Measures, Setting, log_odds};
use super::model::{self, ChanceTerms};
use crate::twenty48::board::packed::Packed;

/// How far an estimate stays from a certainty that is proved only for the advised move.
const DOUBT: f64 = 1e-4;

pub(crate) struct OtherMove {
    pub(super) setting: Setting,
    pub(super) after: Packed,
    pub(super) value: f64,
    pub(super) advised_after: Packed,
    pub(super) advised_value: f64,
    pub(super) advised_least_chance: f64,
    pub(super) advised_chance: f64,
    pub(super) has_shipped_weights: bool,
}

impl OtherMove {
    pub(crate) fn chance(&self) -> Option<f64> {
        if self.makes_tile() {
            return Some(1.0);
        }
        let greatest = bounds::greatest_chance(self.after, self.setting.rank);
        if greatest == 0.0 {
            return Some(0.0);
        }
        self.has_shipped_weights.then(|| self.terms_below(greatest).chance(model::OTHER_MOVE))
    }

    pub(crate) fn chance_terms(&self) -> ChanceTerms {
        self.terms_below(bounds::greatest_chance(self.after, self.setting.rank))
    }

    fn makes_tile(&self) -> bool {
        self.after.0.contains(&self.setting.rank)
    }

    fn terms_below(&self, greatest: f64) -> ChanceTerms {
        let gap = libm::log(self.advised_value / self.value);
        let inputs = Measures::of(self.setting, self.after, self.value).inputs_with([
            libm::log(gap + 0.001) / 3.0 + 0.7,
            log_odds(self.advised_chance),
            log_odds(self.advised_value),
            measures::scaled_misplacements(measures::misplacements_of(
                self.setting.formation,
                self.advised_after,
            )),
            measures::scaled_empty(16.0 - measures::count_from(self.advised_after, 1)),
            measures::count_from(self.advised_after, 5) / 4.0 - 1.5,
            2.0 * (1.0 - greatest),
            2.0 * self.advised_least_chance,
        ]);
        let most = match self.advised_chance {
            0.0 => DOUBT,
            1.0 => 1.0 - DOUBT,
            estimate => estimate,
        };
        let (least, span) = if self.makes_tile() { (1.0, 0.0) } else { (0.0, most.min(greatest)) };
        // Whatever the network says, the share goes to 1 as the gap closes.
        ChanceTerms { least, span, offset: -libm::log(gap), inputs, is_settled: false }
    }
}
