//! The endgame table's layout, and the look-up of a position. The layers of the row come first,
//! one after another, and then the moves of the block.

use std::ops::Range;
use std::sync::OnceLock;

use super::layer;
use super::pinned::{Pinned, Target};
use super::window::{self, LAYERS};
use crate::platform::memory::TableMemory;
use crate::twenty48::board::packed::{Kernel, Packed, bits};
use crate::twenty48::network::{Classic, DOUBLING, Network, logit, risk};
use crate::twenty48::search::expectimax::ILLEGAL;

/// A stage adds 256 to the sum of the tiles.
const STAGE: usize = LAYERS / 8;

/// The positions kept for each layer of a stage, in units. A stage with more large tiles is harder,
/// and gets more.
const SHARES: [usize; 8] = [2, 2, 2, 4, 2, 4, 6, 8];

/// Added to the network's logit for a position outside the table. The best of many noisy estimates
/// is too optimistic, and this offsets that bias.
const PESSIMISM: i32 = 3 * DOUBLING / 10;

/// The network's risk for a position that the table lacks.
#[inline(always)]
pub(super) fn network_risk(network: Network, kernel: Kernel, board: Packed) -> f32 {
    risk(network.logit(&Classic, kernel, board) + PESSIMISM)
}

/// The size of a table.
#[derive(Clone, Copy, Debug)]
pub(super) struct TableSize {
    /// The measure of the positions that the row keeps.
    pub(super) unit: usize,
    pub(super) targets: &'static [Target],
}

impl TableSize {
    /// The number of games that are played to find the positions at which play enters the table.
    pub(super) fn entry_games(self) -> u64 {
        self.unit as u64 / 4
    }

    pub(super) fn positions(self, layer: usize) -> usize {
        self.unit * SHARES[layer / STAGE]
    }

    pub(super) fn words_of(self, layer: usize) -> Range<usize> {
        let words = |stage| layer::words_for(self.positions(stage * STAGE));
        let before: usize = (0..layer / STAGE).map(|stage| STAGE * words(stage)).sum();
        let start = before + layer % STAGE * words(layer / STAGE);
        start..start + words(layer / STAGE)
    }

    pub(super) fn row_words(self) -> usize {
        self.words_of(LAYERS - 1).end
    }
}

pub(super) struct Table {
    pub(super) size: TableSize,
    pub(super) words: TableMemory,
    /// It is worked out when a block first needs it.
    pub(super) pinned: OnceLock<Pinned>,
}

impl Table {
    #[inline(always)]
    pub(super) fn pinned_move(&self, kernel: Kernel, board: Packed) -> Option<usize> {
        let pinned = self.pinned.get_or_init(|| Pinned::new(self.size.targets));
        pinned.best(&self.words[self.size.row_words()..], kernel, board)
    }

    /// The risk of a position just before its spawn.
    #[inline(always)]
    pub(super) fn risk(&self, kernel: Kernel, board: Packed) -> Option<f32> {
        let (board, index) = window::place(board)?;
        let layer = &self.words[self.size.words_of(index)];
        let images = window::images(kernel, board);
        images.iter().for_each(|&image| layer::prefetch(layer, image));
        images.into_iter().filter_map(|image| layer::get(layer, image)).reduce(f32::min)
    }

    /// The logit after each move, if the best move is one that the table has.
    #[inline(always)]
    pub(super) fn logits(
        &self,
        network: Network,
        kernel: Kernel,
        board: Packed,
    ) -> Option<[i32; 4]> {
        let slides = kernel.slides(board);
        let mut logits = [ILLEGAL; 4];
        let mut known = [false; 4];
        for way in bits(slides.legal) {
            let risk = self.risk(kernel, slides.after[way]);
            known[way] = risk.is_some();
            logits[way] =
                logit(risk.unwrap_or_else(|| network_risk(network, kernel, slides.after[way])));
        }
        known[(0..4).min_by_key(|&way| logits[way])?].then_some(logits)
    }
}
