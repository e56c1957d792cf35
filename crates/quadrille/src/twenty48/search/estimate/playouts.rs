//! Monte Carlo playouts: short games in which the network moves greedily, without a search.
//!
//! They expose positions that the network misjudges because they are unlike those of its training,
//! and they show whether the tile is built before the board fills up.

use super::measures::misplacements_of;
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, Packed, bits};
use crate::twenty48::board::representation::{PackedSize, Representation};
use crate::twenty48::formation::Formation;
use crate::twenty48::network::{Classic, Weights, risk};

const GAMES: u32 = 32;
const MOVES: u32 = 20;

/// The most that a playout adds to the sum of the tiles.
pub(super) const GROWTH: u64 = 4 * MOVES as u64;

pub(super) struct Playouts {
    /// The shares of the games that made the tile, and that were lost before it.
    pub(super) made: f64,
    pub(super) lost: f64,
    /// For the games that are still going: the mean value at their end, and the mean count of
    /// misplaced tiles.
    pub(super) survival: f64,
    pub(super) misplacements: f64,
}

impl Playouts {
    /// The spawns are seeded by the board, so the same position gets the same answer.
    pub(super) fn from(formation: Formation, after: Packed, rank: u8) -> Self {
        let network = Weights::network_for(formation);
        let mut random = Random::new(PackedSize::hash(after));
        let mut games = vec![(0, after); GAMES as usize];
        let mut made = 0;
        Kernel::with_best(
            #[inline(always)]
            |kernel| {
                // The games advance in turn, so that their loads from the network overlap.
                for _ in 0..MOVES {
                    let mut open = 0;
                    for game in 0..games.len() {
                        let slides = kernel.slides(kernel.spawn(games[game].1, &mut random));
                        let mut best = (i32::MAX, after);
                        for way in bits(slides.legal) {
                            let logit = network.logit(&Classic, kernel, slides.after[way]);
                            if logit < best.0 {
                                best = (logit, slides.after[way]);
                            }
                        }
                        let is_made = slides.legal != 0 && kernel.cells_of(best.1, rank) != 0;
                        made += u32::from(is_made);
                        games[open] = best;
                        open += usize::from(slides.legal != 0 && !is_made);
                    }
                    games.truncate(open);
                }
            },
        );
        let open = games.len().max(1) as f64;
        let survival = games.iter().map(|&(logit, _)| 1.0 - f64::from(risk(logit)));
        let misplacements = games.iter().map(|&(_, board)| misplacements_of(formation, board));
        Self {
            made: f64::from(made) / f64::from(GAMES),
            lost: f64::from(GAMES - made - games.len() as u32) / f64::from(GAMES),
            survival: survival.sum::<f64>() / open,
            misplacements: misplacements.sum::<f64>() / open,
        }
    }
}
