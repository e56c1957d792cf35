//! Multilayer perceptrons with one hidden layer, which turn measurements of a position into a chance.

/// The number of [`ChanceTerms::inputs`].
pub const CHANCE_INPUTS: usize = 24;

/// A row for each hidden unit: a weight for each input, its bias, and its weight in the output.
/// `cargo bench --bench twenty48 -- fit-chance` writes those of both networks.
type Units = [[f64; CHANCE_INPUTS + 2]];

#[allow(clippy::approx_constant, reason = "a fitted weight may look like a constant")]
pub(super) const ADVISED_MOVE: &Units = &include!("../../../../data/2048-chance.txt");

#[allow(clippy::approx_constant, reason = "a fitted weight may look like a constant")]
pub(super) const OTHER_MOVE: &Units = &include!("other_move.txt");

/// The terms of the chance of the next tile, which is `least + span * share`. A small neural network
/// computes the share from the `inputs`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ChanceTerms {
    /// The chance is at least this.
    pub least: f64,
    /// The most that the estimate can add to `least`.
    pub span: f64,
    /// What is added to the network's output, which is the log odds of the share.
    pub offset: f64,
    /// What the network is told about the position. Each is scaled to about -2 to 2.
    pub inputs: [f64; CHANCE_INPUTS],
    /// Whether the board is so tidy and safe that nearly all its risk lies in later stages.
    pub is_settled: bool,
}

impl ChanceTerms {
    /// The chance by a network with these hidden `units`.
    pub fn chance(&self, units: &[[f64; CHANCE_INPUTS + 2]]) -> f64 {
        self.least + self.span * self.share(units, |_| ())
    }

    /// The share of the span, from 0 to 1, by a network with these hidden `units`. A unit has a
    /// weight for each input, a bias, and its weight in the output. `observe` is handed each unit's
    /// activation, which a gradient needs.
    pub fn share(&self, units: &[[f64; CHANCE_INPUTS + 2]], mut observe: impl FnMut(f64)) -> f64 {
        let mut log_odds = self.offset;
        for unit in units {
            let terms = unit.iter().zip(&self.inputs).map(|(weight, input)| weight * input);
            let sum = unit[CHANCE_INPUTS] + terms.sum::<f64>();
            let activation = sum / libm::sqrt(1.0 + sum * sum);
            observe(activation);
            log_odds += unit[CHANCE_INPUTS + 1] * activation;
        }
        1.0 / (1.0 + libm::exp(-log_odds))
    }
}
