//! A survival model for the far future, since the search's value covers only a few hundred moves.
//!
//! A game is cut into stages by the sum of its tiles. Each stage has a hazard, which depends on how
//! many large tiles crowd the board then. The hazards are fitted to games at levels 1 to 3.

use crate::twenty48::formation::BLOCK_RANK;
use crate::twenty48::network::DISCOUNT;

/// The sum of the tiles grows by this much in a stage, and on average by 2.2 in a move.
const STAGE: u64 = 256;

/// By the number of tiles from 256 up, minus the logarithm of the chance of passing a stage.
const HAZARDS: [f64; 11] =
    [0.0002, 0.0002, 0.0002, 0.0003, 0.001, 0.004, 0.04, 0.33, 2.0, 5.0, 10.0];

/// The factor on those hazards at each level.
const FACTORS: [f64; 5] = [1.55, 1.1, 0.85, 0.65, 0.6];

/// The hazards at any level for the stages that are played as a block. Its tables do not reach to
/// eight large tiles.
const IN_BLOCK: [f64; 11] = [0.0, 0.0, 0.0, 0.0004, 0.0005, 0.0014, 0.0095, 0.165, 3.5, 5.0, 10.0];

/// Minus the logarithm of the chance of passing the stages from this `sum` of the tiles to `tile`.
pub(super) fn hazard(sum: u64, tile: u64, level: u8, has_endgame: bool) -> f64 {
    let discount = |growth: u64| libm::pow(DISCOUNT.into(), growth as f64 / 2.2);
    let of_stage = discount(STAGE);
    // This share of a stage's risk is in the search's value already.
    let mut covered = discount(STAGE - sum % STAGE);
    let mut total = 0.0;
    for stage in sum / STAGE..tile / STAGE {
        let is_late = ((stage * STAGE) >> BLOCK_RANK).count_ones() >= 3;
        let large = stage.count_ones() as usize;
        let hazard = if has_endgame && is_late {
            IN_BLOCK[large]
        } else {
            FACTORS[usize::from(level - 1)] * HAZARDS[large]
        };
        total += hazard * (1.0 - covered);
        covered *= of_stage;
    }
    total
}

#[cfg(test)]
mod tests {
    /// In 250 games at level 2 from 32768, 8192 and 4096, none made 65536.
    #[test]
    fn the_table_gives_little_chance_of_65536() {
        assert!(libm::exp(-super::hazard(32768 + 8192 + 4096, 65536, 2, true)) < 0.012);
    }
}
